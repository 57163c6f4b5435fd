"""Matching names as people type them, and telling people what was decided."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice


@dataclass(frozen=True)
class Note:
    """One decision of a reader. `text` is plain text that quotes the user's own, so a page must escape it."""

    topic: str
    text: str
    column: str | None = None


def folded(text: str) -> str:
    """What is left of a name without its letter case, spacing, Unicode form, style of apostrophe and full stop."""
    plain = " ".join(unicodedata.normalize("NFKC", text).replace("\ufeff", "").casefold().split())
    plain = plain.replace("’", "'")
    return plain.removesuffix(".") or plain


def natural(text: str) -> tuple[list[str], str]:
    """A sort key that puts 'room 9' before 'room 10'."""
    return [part.zfill(20) if part.isdecimal() else part for part in re.split(r"(\d+)", folded(text))], text


def listed(items: Iterable[object], most: int = 5) -> str:
    """The first few items, with text in quotes."""
    first = list(islice(items, most + 1))
    shown = ", ".join(quoted(item) if isinstance(item, str) else str(item) for item in first[:most])
    return shown + (" and more" if len(first) > most else "")


def quoted(text: str) -> str:
    mark = '"' if "'" in text else "'"
    return f"{mark}{text[:120]}{'…' * (len(text) > 120)}{mark}"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def choices(name: str, names: Sequence[str]) -> str:
    """A sentence that offers the nearest of `names`, or else lists them."""
    by_key = {folded(each): each for each in names}
    nearest = difflib.get_close_matches(folded(name), by_key, n=1)
    return f"Did you mean {quoted(by_key[nearest[0]])}?" if nearest else f"It has {listed(names, 20)}."
