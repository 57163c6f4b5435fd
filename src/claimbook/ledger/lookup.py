"""What reading a value from a table and from nested keys have in common."""

import math
import re
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any

from claimbook.errors import ClaimbookError
from claimbook.ledger.address import Address
from claimbook.pipeline.validation import nearest

Rows = dict[str, Any]  # by what a message calls each, such as "line 4"

MOST_NAMED = 8
UNDEFINED = {"", "na", "n/a", "#n/a", "nan", "null", "inf", "+inf", "-inf"}
_NUMBER = re.compile(r"[+-]?(?!0\d)(?:(?:\d+|\d{1,3}(?: \d{3})+)(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?")  # 007 is text


def tidy(text: Any) -> str:
    return " ".join(unicodedata.normalize("NFC", str(text)).split())


def as_number(text: str) -> float | None:
    text = text.replace("−", "-")
    if not _NUMBER.fullmatch(text):
        return None
    text = text.replace(" ", "")
    return int(text) if text.lstrip("+-").isdecimal() and len(text) < 20 else float(text)


def hint(name: str, known: Sequence[str]) -> str:
    known = [*dict.fromkeys(filter(None, known))]
    more = " and more" if known[MOST_NAMED:] else ""
    return nearest(name, known) or (f" (it has {', '.join(known[:MOST_NAMED])}{more})" if known else "")


def _equal(cell: Any, wanted: str) -> bool:
    """As text, or as numbers, so that 0.10 finds 0.1. Languages spell true and false in different cases."""
    text = tidy(cell)
    if wanted.lower() in ("true", "false"):
        return text.lower() == wanted.lower()
    return text == wanted or ((number := as_number(wanted)) is not None and number == as_number(text.replace(",", ".")))


class ResultFile(ABC):
    """A file that is read once, however many values are taken from it."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def values(self, address: Address) -> list[Any]:
        """The value, and then its low and high ends if the address names them."""
        names = [tidy(name) for name in (address.value, *address.ends)]
        return self._values(names, {tidy(column): tidy(wanted) for column, wanted in address.where.items()})

    @abstractmethod
    def _values(self, names: list[str], where: Mapping[str, str]) -> list[Any]: ...

    def _fault(self, problem: str) -> ClaimbookError:
        return ClaimbookError(f"{self._path.as_posix()} {problem}.")

    def _only(self, rows: Rows, where: Mapping[str, str]) -> tuple[str, Any]:
        if not rows:
            raise self._fault("has no rows")
        met: list[str] = []
        for column, wanted in where.items():
            cells = {place: row[column] for place, row in rows.items() if column in row}
            if not cells:
                raise self._fault(f"has no key {column}{hint(column, [k for row in rows.values() for k in row])}")
            rows = {place: rows[place] for place, cell in cells.items() if _equal(cell, wanted)}
            met.append(f"{column} = {wanted}")
            if not rows:
                raise self._fault(f"has no row where {' and '.join(met)}{hint(wanted, [*map(tidy, cells.values())])}")
        if len(rows) > 1:
            which = f" where {' and '.join(met)}" if met else ""
            raise self._fault(
                f"has {len(rows):,} rows{which}, such as {' and '.join(islice(rows, 2))}, but exactly one must match."
                f" Add `{'and' if met else 'where'} COLUMN = TEXT`"
            )
        return next(iter(rows.items()))

    def _plain(self, value: Any, name: str) -> Any:
        """Some languages write a single value as a list of one."""
        if isinstance(value, list) and len(value) == 1:
            value = value[0]
        if isinstance(value, dict) and "value" in value and value.keys() <= {"value", "low", "high", "spread"}:
            return {key: self._plain(part, f"{name}.{key}") for key, part in value.items()}
        if isinstance(value, dict | list):
            first = next(iter(value), "KEY") if isinstance(value, dict) else 0
            raise self._fault(f"holds {len(value)} values at {name}. Name one, as in {name}.{first}")
        if isinstance(value, float) and not math.isfinite(value):
            return None
        if value is None or type(value) in (int, float):
            return value
        text = tidy(value)
        return None if text.lower() in UNDEFINED else text if (number := as_number(text)) is None else number

    @cached_property
    def _text(self) -> str:
        try:
            return self._path.read_text(encoding="utf-8-sig")
        except UnicodeDecodeError as error:
            raise self._fault("is not UTF-8 text. Let its stage write it in that encoding") from error
