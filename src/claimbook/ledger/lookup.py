"""Finding the one value that an address names, in a table or in nested keys."""

import csv
import io
import json
import math
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML, YAMLError

from claimbook.errors import ClaimbookError
from claimbook.ledger.address import Address
from claimbook.pipeline.validation import nearest

Rows = dict[str, Any]  # by what a message calls each, such as "line 4"

SEPARATORS = ",;\t|"
HEADER_WITHIN = 100  # rows
MOST_NAMED = 8
UNDEFINED = {"", "na", "n/a", "#n/a", "nan", "null", "inf", "+inf", "-inf"}
_NUMBER = re.compile(r"[+-]?(?!0\d)(?:(?:\d+|\d{1,3}(?: \d{3})+)(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?")  # 007 is text
_MAYBE_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")


def _tidy(text: Any) -> str:
    return " ".join(unicodedata.normalize("NFC", str(text)).split())


def _number(text: str) -> float | None:
    text = text.replace("−", "-")
    if not _NUMBER.fullmatch(text):
        return None
    text = text.replace(" ", "")
    return int(text) if text.lstrip("+-").isdecimal() and len(text) < 20 else float(text)


def _hint(name: str, known: Sequence[str]) -> str:
    known = [*dict.fromkeys(filter(None, known))]
    more = " and more" if known[MOST_NAMED:] else ""
    return nearest(name, known) or (f" (it has {', '.join(known[:MOST_NAMED])}{more})" if known else "")


def _equal(cell: Any, wanted: str) -> bool:
    """As text, or as numbers, so that 0.10 finds 0.1. Languages spell true and false in different cases."""
    text = _tidy(cell)
    if wanted.lower() in ("true", "false"):
        return text.lower() == wanted.lower()
    return text == wanted or ((number := _number(wanted)) is not None and number == _number(text.replace(",", ".")))


class ResultFile:
    """A file that is read once, however many values are taken from it."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._suffix = path.suffix.lower()
        self._records: dict[str, list[tuple[int, list[str]]]] = {}

    def values(self, address: Address) -> list[Any]:
        """The value, and then its low and high ends if the address names them."""
        names = [_tidy(name) for name in (address.value, *address.ends)]
        where = {_tidy(column): _tidy(wanted) for column, wanted in address.where.items()}
        if self._suffix == ".parquet":
            row = self._only(self._parquet_rows([*names, *where]), where)[1]
            return [self._plain(row[name], name) for name in names]
        if self._suffix in (".csv", ".tsv"):
            return self._from_text(names, where)
        return [self._plain(self._nested(name, where), name) for name in names]

    def _fault(self, problem: str) -> ClaimbookError:
        return ClaimbookError(f"{self._path.as_posix()} {problem}.")

    def _only(self, rows: Rows, where: Mapping[str, str]) -> tuple[str, Any]:
        if not rows:
            raise self._fault("has no rows")
        met: list[str] = []
        for column, wanted in where.items():
            cells = {place: row[column] for place, row in rows.items() if column in row}
            if not cells:
                raise self._fault(f"has no key {column}{_hint(column, [k for row in rows.values() for k in row])}")
            rows = {place: rows[place] for place, cell in cells.items() if _equal(cell, wanted)}
            met.append(f"{column} = {wanted}")
            if not rows:
                raise self._fault(f"has no row where {' and '.join(met)}{_hint(wanted, [*map(_tidy, cells.values())])}")
        if len(rows) > 1:
            which = f" where {' and '.join(met)}" if met else ""
            raise self._fault(
                f"has {len(rows):,} rows{which}, such as {' and '.join(islice(rows, 2))}, but exactly one must match."
                f" Add `{'and' if met else 'where'} COLUMN = TEXT`"
            )
        return next(iter(rows.items()))

    def _columns(self, header: Sequence[str], names: Sequence[str]) -> dict[str, int]:
        places = {}
        for name in names:
            alike = [index for index, title in enumerate(header) if title.casefold() == name.casefold()]
            found = [index for index in alike if header[index] == name] or alike
            if not found:
                raise self._fault(f"has no column {name}{_hint(name, header)}")
            if len(found) > 1:
                raise self._fault(f"has {len(found)} columns named {name}")
            places[name] = found[0]
        return places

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
        text = _tidy(value)
        return None if text.lower() in UNDEFINED else text if (number := _number(text)) is None else number

    @cached_property
    def _text(self) -> str:
        try:
            return self._path.read_text(encoding="utf-8-sig")
        except UnicodeDecodeError as error:
            raise self._fault("is not UTF-8 text. Let its stage write it in that encoding") from error

    def _split_by(self, separator: str, most: int | None = None) -> Iterator[tuple[int, list[str]]]:
        reader = csv.reader(io.StringIO(self._text), delimiter=separator, skipinitialspace=True)
        try:
            yield from ((reader.line_num, cells) for cells in islice(reader, most) if any(map(str.strip, cells)))
        except csv.Error as error:
            raise self._fault(f"cannot be read at line {reader.line_num}: {error}") from error

    def _from_text(self, names: list[str], where: Mapping[str, str]) -> list[Any]:
        # The header is the first row that names the most of our columns. Titles and comments may stand above it.
        wanted = [*names, *where]
        starts = [
            (separator, line, [*map(_tidy, cells)])
            for separator in SEPARATORS
            for line, cells in self._split_by(separator, HEADER_WITHIN)
        ]
        if not starts:
            raise self._fault("is empty")
        folded = {name.casefold() for name in wanted}
        separator, start, header = max(starts, key=lambda at: len(folded & {*map(str.casefold, at[2])}))
        if folded.isdisjoint(map(str.casefold, header)):
            separator, start, header = max(starts, key=lambda at: len(at[2]))
        columns = self._columns(header, wanted)
        if separator not in self._records:
            self._records[separator] = list(self._split_by(separator))
        records = {f"line {line}": cells for line, cells in self._records[separator] if line > start}
        rows = {
            place: {name: cells[index] if index < len(cells) else "" for name, index in columns.items()}
            for place, cells in records.items()
        }
        place, row = self._only(rows, where)
        cells = records[place]
        if any(header[len(cells) :]) or any(map(str.strip, cells[len(header) :])):
            raise self._fault(f"has {len(cells)} cells in {place}, but {len(header)} in its header")
        return [self._cell(_tidy(row[name]), name, place, separator) for name in names]

    def _cell(self, text: str, name: str, place: str, separator: str) -> Any:
        # Semicolons mark the custom in which a comma is the decimal sign, and a point may group thousands.
        if _MAYBE_THOUSANDS.fullmatch(text):
            other_sign = r"\d\.\d" if "," in text else r"\d,\d"
            if re.search(other_sign, self._text) if separator == ";" else "," in text:
                raise self._fault(f"has {text} in {place}, which may be a fraction or thousands. Write it as 1234.5")
        number = _number(text.replace(",", "."))
        return self._plain(text if number is None else number, name)

    def _parquet_rows(self, names: list[str]) -> Rows:
        from pyarrow import ArrowException, parquet

        try:
            with parquet.ParquetFile(self._path) as file:
                spelt = file.schema_arrow.names
                columns = self._columns([*map(_tidy, spelt)], names)
                rows = file.read(list({spelt[index] for index in columns.values()})).to_pylist()
        except (ArrowException, OSError) as error:
            raise self._fault(f"is not a Parquet file ({error})") from error
        return {
            f"row {number}": {name: row[spelt[index]] for name, index in columns.items()}
            for number, row in enumerate(rows, 1)
        }

    @cached_property
    def _content(self) -> Any:
        def once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
            if len(keys := dict(pairs)) < len(pairs):
                raise self._fault(f"has the key {max(keys, key=[key for key, _ in pairs].count)} twice")
            return keys

        text = self._text
        try:
            if self._suffix == ".json":
                return json.loads(text, object_pairs_hook=once_each)
            return YAML(typ="safe").load(text)
        except (json.JSONDecodeError, YAMLError) as error:
            raise self._fault(f"is not valid {self._suffix[1:].upper()}: {error}") from error

    def _nested(self, name: str, where: Mapping[str, str]) -> Any:
        """A key may itself hold dots, so every way of cutting the name is tried."""
        found: list[Any] = []
        misses: list[tuple[int, str]] = []

        def walk(at: Any, rest: list[str], unused: Mapping[str, str]) -> None:
            here = name.removesuffix(".".join(rest)).rstrip(".") or "its top level"
            if not rest:
                if unused:
                    raise self._fault(f"has no list of records on the way to {name}, from which `where` could pick")
                found.append(at)
            elif isinstance(at, list) and rest[0].isdecimal():
                if int(rest[0]) < len(at):
                    walk(at[int(rest[0])], rest[1:], unused)
                misses.append((len(rest), f"has only {len(at)} items at {here}, counted from 0"))
            elif isinstance(at, list) and all(isinstance(item, dict) for item in at):
                walk(self._only({f"item {i}": _tidy_keys(item) for i, item in enumerate(at)}, unused)[1], rest, {})
            else:
                keys = _tidy_keys(at) if isinstance(at, dict) else {}
                for cut in range(1, len(rest) + 1):
                    if (key := ".".join(rest[:cut])) in keys:
                        walk(keys[key], rest[cut:], unused)
                hint = nearest(rest[0], keys) or _hint(".".join(rest), [*keys])
                misses.append((len(rest), f"has no key {rest[0]} at {here}{hint}"))

        walk(self._content, re.sub(r"\[(\d+)\]", r".\1", name).removeprefix(".").split("."), where)
        if len(found) != 1:
            raise self._fault(
                f"has {len(found)} values at {name}, but exactly one must match" if found else min(misses)[1]
            )
        return found[0]


def _tidy_keys(mapping: Mapping[Any, Any]) -> dict[str, Any]:
    return {_tidy(key): value for key, value in mapping.items()}
