"""The ledger as CSV that a spreadsheet opens as it is, and never runs."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from typing import Any

from claimbook.ledger.tolerance import number
from claimbook.review.ledgers import Row
from claimbook.review.text import flat, printable

FIRST = ("id", "paper", "kind", "section", "verdict", "evidence", "text", "reported", "measured", "why")
BY_VALUE = ("id", "paper", "kind", "verdict", "evidence")
LONGEST_CELL = 32_000  # Excel splits a row at a cell of more than 32,767 characters
_FORMULA = tuple("=+-@\uff1d\uff0b\uff0d\uff20")  # with their full-width forms
_LIKE_A_DATE = re.compile(r"\d+([./:-]\d+)+")


def cell(value: Any) -> str | float:
    """A spreadsheet would run a text that starts like a formula. An apostrophe in front keeps it text."""
    if isinstance(value, int | float) and not isinstance(value, bool):
        return value
    text = printable(flat(value))
    if len(text) > LONGEST_CELL:
        text = f"{text[:LONGEST_CELL]}…"
    if number(text) is not None and re.fullmatch(r"-?[\d.]+(e[+-]?\d+)?", text, re.IGNORECASE):
        return text
    return f"'{text}" if text.startswith(_FORMULA) or _LIKE_A_DATE.fullmatch(text) else text


def _by_entry(entry: Row) -> Iterator[Row]:
    section = entry["section"] or ""
    yield (
        {name: entry.get(name) for name in FIRST}
        | entry
        | {
            "section": f"§ {section}" if section[:1].isdigit() else section,  # or 4.10 would open as 4.1
            "measured": {what: measure["value"] for what, measure in entry["measured"].items()},
            "checks": {what: check["outcome"] for what, check in entry["checks"].items() if check["outcome"]},
        }
    )


def _by_value(entry: Row) -> Iterator[Row]:
    own = {name: entry[name] for name in BY_VALUE}
    for what, measure in entry["measured"].items():
        yield own | {"what": what, "reported": entry["reported"].get(what)} | measure | entry["checks"][what]


def as_csv(entries: Sequence[Row], *, by_value: bool = False) -> bytes:
    """A row an entry, or a row for each check and cell. The byte-order mark tells Excel that it is UTF-8."""
    rows = [row for entry in entries for row in (_by_value if by_value else _by_entry)(entry)]
    columns = list(dict.fromkeys(name for row in rows for name in row)) or list(BY_VALUE if by_value else FIRST)
    text = io.StringIO()
    csv.writer(text).writerows([columns, *([cell(row.get(name)) for name in columns] for row in rows)])
    return text.getvalue().encode("utf-8-sig")
