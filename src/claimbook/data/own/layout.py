"""From a grid of text to named columns, without the rows that are no data."""

import re
import unicodedata
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
import pandas as pd

from claimbook.data.own.cells import Cells
from claimbook.data.own.words import Note, counted, folded, listed, quoted
from claimbook.errors import ClaimbookError

TOTAL = re.compile(r"((grand|sub) ?)?(totals?|totaal|totale|sum|summe|somme|gesamt\w*|average|mean|итого|合计|合計):?")
PADDING = " \t\r\n\0\xa0\u200b\u202f\u3000\ufeff"


@dataclass(frozen=True)
class Text:
    """One column's cells, by line. Each distinct spelling is interpreted once, and then spread over its rows."""

    name: str
    cells: pd.Series
    stored: set[str] | None
    place: str

    @cached_property
    def _distinct(self) -> tuple[np.ndarray, pd.Series]:
        codes, spellings = self.cells.factorize()
        return codes, pd.Series(spellings)

    @property
    def spellings(self) -> pd.Series:
        return self._distinct[1]

    @cached_property
    def counts(self) -> pd.Series:
        return pd.Series(np.bincount(self._distinct[0]))

    def spread(self, values: pd.Series) -> pd.Series:
        """Each row's value, from those of some spellings. Rows of any other spelling are missing."""
        return values.reindex(self.spellings.index).take(self._distinct[0]).set_axis(self.cells.index)

    def take(self, rows: pd.Series) -> "Text":
        return replace(self, cells=self.cells[rows])

    def at(self, spelling: int) -> str:
        """Where a spelling first stands, for a message."""
        line = self.cells.index[np.argmax(self._distinct[0] == spelling)]
        return f"{quoted(self.spellings[spelling])} in column {quoted(self.name)}, {self.place} {line}"


def lay_out(cells: Cells, notes: list[Note]) -> dict[str, Text]:
    grid = cells.text.apply(lambda column: column.str.strip(PADDING))
    ends = grid.notna().sum(axis=1)
    grid = grid.fillna("")
    header, body, reach = grid.iloc[0], grid.iloc[1:], int(ends.iloc[0])
    filled = body != ""
    if (spilt := filled.iloc[:, reach:].any(axis=1)).any():
        line = spilt.idxmax()
        raise ClaimbookError(
            f"Line {line} has {ends[line]} cells, but the header has {reach}. A value that holds the separator, such "
            "as a decimal comma, needs quotation marks, and every column needs a place in the header."
        )

    def leave_out(rows: pd.Series, what: str) -> pd.Series:
        if rows.any():
            notes.append(Note("layout", f"Left out as {what}: {cells.place} {listed(body.index[rows])}."))
        return rows

    dropped = leave_out(~filled.any(axis=1), "empty")
    dropped |= leave_out((body == header).all(axis=1) & ~dropped, "a repeat of the header")
    dropped |= leave_out(_totals(body[~dropped]).reindex(body.index, fill_value=False), "totals")
    if dropped.all():
        raise ClaimbookError("The table has a header but no rows.")
    named = int(np.flatnonzero(header != "").max(initial=-1)) + 1
    if (short := (ends.iloc[1:] < named) & ~dropped).any():
        where = f"{counted(short.sum(), 'line')} ({listed(body.index[short])})"
        notes.append(Note("layout", f"The last cells count as missing in {where} shorter than the header."))
    kept = header[(header != "") | filled[~dropped].any()]
    return {
        name: Text(name, body.loc[~dropped, j], cells.stored.get(j, set()), cells.place)
        for j, name in _names(kept, notes).items()
    }


def _totals(body: pd.DataFrame) -> pd.Series:
    """The last rows, if they begin with a word such as 'Total' that is no ordinary value of its column."""
    found = pd.Series(False, body.index)
    for line, row in body.iloc[:-6:-1].iterrows():
        cells = row[row != ""]
        if TOTAL.fullmatch(folded(cells.iloc[0])) and (body[cells.index[0]] == cells.iloc[0]).sum() == 1:
            found[line] = True
        elif len(cells) > 1:  # A footnote may stand below the totals.
            break
    return found


def _names(header: pd.Series, notes: list[Note]) -> dict[int, str]:
    header = header.map(lambda name: unicodedata.normalize("NFC", name))
    names: dict[int, str] = {}
    taken, used = set(header), set()
    for j, given in header.items():
        name = given
        if not given or given in used:
            name = stem = given or f"column {j + 1}"
            copy = 1
            while name in taken:
                copy += 1
                name = f"{stem} ({copy})"
            why = "repeats an earlier name" if given else "has no name"
            notes.append(Note("layout", f"Column {j + 1} {why}, and is called {quoted(name)}.", name))
        names[j] = name
        taken.add(name)
        used.add(name)
    return names
