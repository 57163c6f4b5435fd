"""A CSV, Excel or Parquet file as a grid of text, so that all three are interpreted by the same rules."""

import csv
import datetime as dt
import re
import zipfile
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice, zip_longest
from pathlib import Path
from typing import Any

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum

from claimbook.data.own.limits import table_within, within
from claimbook.data.own.options import TableOptions
from claimbook.data.own.words import Note, choices, folded, listed, quoted
from claimbook.errors import ClaimbookError

SEPARATORS = ",;\t|"
WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
HEAD = 100  # the rows in which the header is sought
BATCH = 2000  # rows held as Python objects at once


@dataclass(frozen=True)
class Cells:
    """`text` is indexed by line, has the header as its first row, and is null past the end of a short line."""

    text: pd.DataFrame
    notes: list[Note]
    # By column, the cells that the file stores as numbers, whose point is a decimal point. None stands for all.
    stored: dict[int, set[str] | None] = field(default_factory=dict)
    place: str = "line"


def read_cells(path: Path, target: str, options: TableOptions) -> Cells:
    if not path.is_file():
        raise ClaimbookError(f"There is no file {path}.")
    within("bytes", path.stat().st_size, path, "Use a sample of its rows.")
    suffix = path.suffix.lower()
    try:
        if suffix in (".parquet", ".pq"):
            return _parquet(path)
        return _workbook(path, target, options.sheet) if suffix in WORKBOOKS else _delimited(path, target, options)
    except (OSError, CalamineError, zipfile.BadZipFile, pa.ArrowException) as error:
        raise ClaimbookError(f"{path} cannot be read as a {suffix} file: {error}") from error


def _filled(row: Sequence[str]) -> list[str]:
    return [cell.strip() for cell in row if cell.strip()]


def _header(rows: Sequence[Sequence[str]], target: str) -> int | None:
    """The first row that names the target and is as wide as a header, which a title is not."""
    filled = [_filled(row) for row in rows]
    least, name = max(2, max(map(len, filled), default=0) / 2), folded(target)
    naming = [i for i, row in enumerate(filled) if name in map(folded, row)]
    return next((i for i in naming if len(filled[i]) >= least), naming[0] if naming else None)


def _no_header(holder: object, rows: Sequence[Sequence[str]], target: str, hint: str = "") -> ClaimbookError:
    widest = max(map(_filled, rows), key=len, default=[])
    if not widest:
        return ClaimbookError(f"{holder} is empty.")
    return ClaimbookError(f"{holder} has no column {quoted(target)}. {choices(target, widest)}{hint}")


def _grid(lines: Iterator[tuple[int, Sequence[str]]], target: str, path: Path) -> tuple[pd.DataFrame, list[Note]]:
    head = list(islice(lines, HEAD))
    table_within(0, max((len(row) for _, row in head), default=0), path)
    rows = [row for _, row in head]
    if (start := _header(rows, target)) is None:
        narrow = max(map(len, rows), default=0) < 2
        raise _no_header(path, rows, target, " If that is several names, set the option `separator`." * narrow)
    notes = []
    if above := [" ".join(_filled(row)) for row in rows[:start] if _filled(row)]:
        notes.append(Note("layout", f"The header is on line {head[start][0]}. Left out above it: {listed(above)}."))
    parts, count, width, batch = [], -1, 0, head[start:]
    while batch:
        numbers, cells = zip(*batch, strict=True)
        count, width = count + len(batch), max(width, *map(len, cells))
        table_within(count, width, path)
        columns = {j: pd.array(pa.array(each, pa.large_string()), "str") for j, each in enumerate(zip_longest(*cells))}
        parts.append(pd.DataFrame(columns, index=list(numbers)))
        batch = list(islice(lines, BATCH))
    return pd.concat(parts).astype("str"), notes


def _delimited(path: Path, target: str, options: TableOptions) -> Cells:
    try:
        with path.open(encoding=options.encoding, newline="") as file:
            separator = options.separator or _separator(file.read(2**17).splitlines()[:HEAD], target)
            file.seek(0)
            return Cells(*_grid(_records(file, separator, path), target, path))
    except (UnicodeError, LookupError) as error:
        raise ClaimbookError(
            f"{path} cannot be read as {options.encoding.removesuffix('-sig')} text ({error}). If it is CSV, set the "
            "option `encoding` to the one it was saved in, such as cp1252 or utf-16. Excel and Parquet files are "
            "known by their suffix."
        ) from error


def _separator(lines: list[str], target: str) -> str:
    """The one that makes the target a column. `csv.Sniffer` is misled by titles and by decimal commas."""

    def merit(separator: str) -> tuple[bool, int]:
        rows = list(csv.reader(lines, delimiter=separator, skipinitialspace=True))
        widths = Counter(len(row) for row in rows if len(row) > 1)
        return _header(rows, target) is not None, max(widths.values(), default=0)

    return max(SEPARATORS, key=merit)


def _records(file: Iterable[str], separator: str, path: Path) -> Iterator[tuple[int, list[str]]]:
    # Strict, because an unclosed quote would otherwise swallow the lines below it.
    reader, line = csv.reader(file, delimiter=separator, skipinitialspace=True, strict=True), 1
    try:
        for row in reader:
            if row:
                yield line, row
            line = reader.line_num + 1
    except csv.Error as error:
        raise ClaimbookError(
            f"Line {line} of {path} is not valid CSV ({error}). Look for a stray or unclosed quotation mark there."
        ) from error


def _workbook(path: Path, target: str, sheet: str | None) -> Cells:
    _check_unpacked(path)
    with CalamineWorkbook.from_path(path) as book:
        every = [each.name for each in book.sheets_metadata if each.typ == SheetTypeEnum.WorkSheet]
        names = [name for name in every if sheet is None or folded(name) == folded(str(sheet))]
        if not names:
            raise ClaimbookError(f"{path} has no sheet {quoted(str(sheet))}. {choices(str(sheet), every)}")
        merges = path.suffix.lower() in (".xlsx", ".xlsm", ".xls")
        sheets = {name: book.get_sheet_by_name(name, load_merged_cells=merges) for name in names}
    heads = {name: [list(map(_text, row)) for row in each.to_python(nrows=HEAD)] for name, each in sheets.items()}
    found = [name for name, head in heads.items() if _header(head, target) is not None]
    if not found:
        raise _no_header(path, [row for head in heads.values() for row in head], target)
    if len(found) > 1:
        raise ClaimbookError(
            f"The sheets {listed(found, 20)} of {path} all have a column {quoted(target)}. "
            "Name one in the option `sheet`."
        )
    table_within(sheets[found[0]].height - 1, sheets[found[0]].width, path)
    stored: dict[int, Any] = {}

    def lines() -> Iterator[tuple[int, list[str]]]:
        for line, cells in enumerate(sheets[found[0]].iter_rows(), 1):
            row = [""] * (sheets[found[0]].start or (0, 0))[1] + cells  # Empty columns on the left are not given.
            text = list(map(_text, row))
            for j, value in enumerate(row):
                if type(value) is float and "." in text[j]:
                    stored.setdefault(j, set()).add(text[j])
            yield line, text

    text, notes = _grid(lines(), target, path)
    for (top, left), (bottom, _) in (merges and sheets[found[0]].merged_cell_ranges) or ():
        if bottom > top and top + 1 in text.index[1:] and left in text:  # A merged cell holds for all its rows.
            text.loc[top + 1 : bottom + 1, left] = text.loc[top + 1, left]
    if others := [name for name in every if name != found[0]]:
        notes.insert(0, Note("layout", f"The sheet {quoted(found[0])} was read, and not {listed(others)}."))
    return Cells(text, notes, stored, "row")


def _check_unpacked(path: Path) -> None:
    """A sheet is loaded whole and dense, so its size is judged first from what the archive declares."""
    if not zipfile.is_zipfile(path):
        return
    with zipfile.ZipFile(path) as archive:
        within("bytes", sum(part.file_size for part in archive.infolist()), f"{path}, unpacked,", "Save it as CSV.")
        for name in filter(re.compile(r"xl/worksheets/[^/]+\.xml").fullmatch, archive.namelist()):
            with archive.open(name) as part:
                span = re.search(rb'dimension ref="\w+:([A-Z]+)(\d+)"', part.read(4096))
            if span:
                columns = sum((letter - 64) * 26**i for i, letter in enumerate(reversed(span[1])))
                remedy = "Delete stray cells far from the table, or save it as CSV."
                within("cells", columns * int(span[2]), f"A sheet of {path}", remedy)


def _text(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.0f}" if value.is_integer() else f"{value:.15g}"  # Excel shows 15 digits
    return value.isoformat(" ") if isinstance(value, dt.datetime) else str(value)


def _parquet(path: Path) -> Cells:
    with pq.ParquetFile(path) as file:
        table_within(file.metadata.num_rows, file.metadata.num_columns, path)
        unpacked = sum(file.metadata.row_group(i).total_byte_size for i in range(file.num_row_groups))
        within("bytes", unpacked, f"{path}, unpacked,", "Use a sample of its rows.")
        table = file.read()
    columns, notes = {}, []
    stored: dict[int, set[str] | None] = {}
    for j, (name, column) in enumerate(zip(table.column_names, table.columns, strict=True)):
        try:
            text = column.cast(pa.large_string()).fill_null("")
        except pa.ArrowException:
            notes.append(Note("left out", f"{quoted(name)} is left out: it holds values of type {column.type}.", name))
            continue
        if pa.types.is_floating(column.type) or pa.types.is_decimal(column.type):
            stored[j] = None
        header = "" if name.startswith("__index_level_") else name
        columns[j] = pd.array(pa.chunked_array([pa.array([header], pa.large_string()), *text.chunks]), "str")
    if not columns:
        raise ClaimbookError(f"{path} has no column of text, numbers or dates.")
    return Cells(pd.DataFrame(columns), notes, stored, "row")
