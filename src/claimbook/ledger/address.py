"""The name of one value in a result file: `FILE#VALUE from LOW to HIGH where COLUMN = TEXT and COLUMN = TEXT`."""

import re
from dataclasses import dataclass
from functools import cache

from claimbook.errors import ClaimbookError

SUFFIXES = ("csv", "tsv", "parquet", "json", "yaml", "yml")
# A stage's folder, a slash and a name in its measures; or an address. Editors read this pattern too.
PATTERN = r"^(\S+/[^/\s]+|[^#]+#.+)$"
FORMS = "`scores.csv#accuracy where model = forest`, `metrics.json#test.accuracy` or `FOLDER/NAME`"

_FILE = re.compile(rf"(.+?\.(?:{'|'.join(SUFFIXES)}))\s*#(.*)", re.IGNORECASE)
_WORDS = re.compile(r'"[^"]*"|=|[^\s="]+|"')


@dataclass(frozen=True)
class Address:
    file: str
    value: str  # a column, or keys joined by dots
    ends: tuple[str, ...]  # the same for low and high, or nothing
    where: dict[str, str]


def _split(words: list[str], at: str) -> list[list[str]]:
    parts: list[list[str]] = [[]]
    for word in words:
        if word == at:
            parts.append([])
        else:
            parts[-1].append(word)
    return parts


@cache
def parse_address(name: str) -> Address | None:
    """None for the name of a measure in a stage's `measures.json`."""
    if not (found := _FILE.fullmatch(name)):
        if re.fullmatch(r"\S+/[^/\s]+", name):
            return None
        formats = f". A result may be {', '.join(SUFFIXES)}" if "#" in name else ""
        raise ClaimbookError(f"{name!r} names no value. Write it like {FORMS}{formats}")

    def refused(problem: str) -> ClaimbookError:
        return ClaimbookError(f"{name!r} {problem}. Put double quotes round a name that holds a word of this syntax")

    def text(words: list[str]) -> str:
        if not words or {"=", '"'} & set(words):
            raise refused("is not of the form FILE#VALUE from LOW to HIGH where COLUMN = TEXT and COLUMN = TEXT")
        return " ".join(word.strip('"') for word in words)

    selected, *filters = _split(_WORDS.findall(found[2]), "where")
    value, *ranges = _split(selected, "from")
    ends = [end for words in ranges for end in _split(words, "to")]
    pairs = [_split(words, "=") for clause in filters for words in _split(clause, "and")]
    if ranges and (len(ranges), len(ends)) != (1, 2):
        raise refused("needs one low and one high end, as in `from low to high`")
    if any(len(pair) != 2 for pair in pairs):
        raise refused("needs one = in each condition, as in `where model = forest and split = test`")
    where = {text(column): text(wanted) for column, wanted in pairs}
    if len(where) < len(pairs):
        raise refused("names a column twice after `where`")
    return Address(found[1], text(value), tuple(map(text, ends)), where)
