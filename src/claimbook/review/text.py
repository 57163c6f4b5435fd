"""Values as one line of harmless text."""

import re
from collections.abc import Mapping
from typing import Any

# Control characters drive a terminal, and the marks of writing direction reorder what it shows.
_HIDDEN = re.compile("[\x00-\x1f\x7f-\x9f\u200e\u200f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def visible(line: str) -> str:
    return _HIDDEN.sub(lambda found: " " if found[0].isspace() else "\ufffd", line)


def printable(text: str) -> str:
    """On one line, with single spaces."""
    return visible(" ".join(text.split()))


def flat(value: Any) -> str:
    """Any JSON value, whatever fields it has."""
    if isinstance(value, Mapping):
        return " | ".join(f"{name}: {flat(item)}" for name, item in value.items() if item not in (None, "", [], {}))
    if isinstance(value, list | tuple):
        return " | ".join(map(flat, value))
    return "" if value is None else str(value)


def counted(count: int, noun: str, plural: str | None = None) -> str:
    return f"{count} {noun if count == 1 else plural or f'{noun}s'}"
