"""Finding the one value that an address names in a table: text with separators, or Parquet."""

import csv
import io
import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from pathlib import Path
from typing import Any

from claimbook.ledger.lookup import ResultFile, Rows, as_number, hint, tidy

SEPARATORS = ",;\t|"
HEADER_WITHIN = 100  # rows
_MAYBE_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")


class _TableFile(ResultFile):
    def _columns(self, header: Sequence[str], names: Sequence[str]) -> dict[str, int]:
        places = {}
        for name in names:
            alike = [index for index, title in enumerate(header) if title.casefold() == name.casefold()]
            found = [index for index in alike if header[index] == name] or alike
            if not found:
                raise self._fault(f"has no column {name}{hint(name, header)}")
            if len(found) > 1:
                raise self._fault(f"has {len(found)} columns named {name}")
            places[name] = found[0]
        return places


class TextTable(_TableFile):
    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self._records: dict[str, list[tuple[int, list[str]]]] = {}

    def _split_by(self, separator: str, most: int | None = None) -> Iterator[tuple[int, list[str]]]:
        reader = csv.reader(io.StringIO(self._text), delimiter=separator, skipinitialspace=True)
        try:
            yield from ((reader.line_num, cells) for cells in islice(reader, most) if any(map(str.strip, cells)))
        except csv.Error as error:
            raise self._fault(f"cannot be read at line {reader.line_num}: {error}") from error

    def _values(self, names: list[str], where: Mapping[str, str]) -> list[Any]:
        # The header is the first row that names the most of our columns. Titles and comments may stand above it.
        wanted = [*names, *where]
        starts = [
            (separator, line, [*map(tidy, cells)])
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
        return [self._cell(tidy(row[name]), name, place, separator) for name in names]

    def _cell(self, text: str, name: str, place: str, separator: str) -> Any:
        # Semicolons mark the custom in which a comma is the decimal sign, and a point may group thousands.
        if _MAYBE_THOUSANDS.fullmatch(text):
            other_sign = r"\d\.\d" if "," in text else r"\d,\d"
            if re.search(other_sign, self._text) if separator == ";" else "," in text:
                raise self._fault(f"has {text} in {place}, which may be a fraction or thousands. Write it as 1234.5")
        number = as_number(text.replace(",", "."))
        return self._plain(text if number is None else number, name)


class ParquetTable(_TableFile):
    def _values(self, names: list[str], where: Mapping[str, str]) -> list[Any]:
        row = self._only(self._rows([*names, *where]), where)[1]
        return [self._plain(row[name], name) for name in names]

    def _rows(self, names: list[str]) -> Rows:
        from pyarrow import ArrowException, parquet

        try:
            with parquet.ParquetFile(self._path) as file:
                spelt = file.schema_arrow.names
                columns = self._columns([*map(tidy, spelt)], names)
                rows = file.read(list({spelt[index] for index in columns.values()})).to_pylist()
        except (ArrowException, OSError) as error:
            raise self._fault(f"is not a Parquet file ({error})") from error
        return {
            f"row {number}": {name: row[spelt[index]] for name, index in columns.items()}
            for number, row in enumerate(rows, 1)
        }
