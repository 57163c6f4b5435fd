"""A user's table, as typed columns with notes of all that was decided."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import pandas as pd

from claimbook.data.own.cells import read_cells
from claimbook.data.own.codes import likely_codes
from claimbook.data.own.columns import Reader
from claimbook.data.own.layout import lay_out
from claimbook.data.own.options import TableOptions
from claimbook.data.own.split import linked
from claimbook.data.own.target import read_classes
from claimbook.data.own.words import Note, choices, counted, folded, listed, quoted
from claimbook.errors import ClaimbookError


@dataclass(frozen=True, eq=False)
class Table:
    """`frame`, `target` and `ids` share one index: each row's line in the file.

    A column of `frame` is of floats, of dates or of categories, and may have missing values.
    """

    frame: pd.DataFrame
    target: pd.Series
    ids: pd.DataFrame
    group: str | None  # the column of `ids` whose rows belong together
    units: dict[str, str]
    notes: tuple[Note, ...]

    @property
    def classes(self) -> tuple[str, ...]:
        return tuple(self.target.cat.categories)

    @property
    def y(self) -> np.ndarray:
        return self.target.cat.codes.to_numpy(np.int64)

    def copies(self) -> np.ndarray:
        """(rows,): a number that rows with the same features share."""
        return pd.factorize(pd.util.hash_pandas_object(self.frame, index=False))[0]

    def groups(self, *, copies: bool = True) -> np.ndarray:
        """(rows,): a number shared by rows that a split must keep together: copies, and the rows of one id."""
        keys = [self.copies() if copies else np.arange(len(self.frame))]
        return linked(*keys, *([] if self.group is None else [pd.factorize(self.ids[self.group])[0]]))


def read_table(path: str | Path, target: str, options: TableOptions | None = None) -> Table:
    options = options or TableOptions()
    cells = read_cells(Path(path), target, options)
    notes = list(cells.notes)
    texts = lay_out(cells, notes)

    def find(names: Iterable[str], asker: str) -> list[str]:
        return [_column(name, list(texts), f"{path} has no column {quoted(name)}{asker}.") for name in names]

    [target] = find([target], "")
    ignore, categories, numbers, groups = (
        find(names, f", which the option `{option}` names")
        for option, names in {
            "ignore": options.ignore,
            "categories": options.categories,
            "numbers": options.numbers,
            "group": [options.group] if options.group else [],
        }.items()
    )
    if target in ignore + groups:
        raise ClaimbookError(f"The target {quoted(target)} cannot be in the option `ignore` or `group`.")
    # Rows without a class go first, so that footnotes and rows of units spoil no column.
    labels = read_classes(Reader(texts.pop(target), options, notes), as_written=target in categories).rename(target)
    readers = {
        name: Reader(text.take(text.cells.index.isin(labels.index)), options, notes) for name, text in texts.items()
    }
    free = [reader for name, reader in readers.items() if name not in ignore + categories + groups]
    marks = {mark for reader in free if reader.is_numeric for mark in reader.numerals.shown()}

    features, ids = {}, {}
    units: dict[str, str] = {}
    for name, reader in readers.items():
        if name in ignore:
            reader.note("left out", "is left out, as the option `ignore` asks")
            continue
        if name in groups or (name not in categories + numbers and reader.is_id()):
            ids[name] = reader.text.spread(reader.names)
            reader.note("left out", "is an id, and no feature. The option `numbers` or `categories` would make it one")
            continue
        values, unit = (
            (reader.as_written(), "")
            if name in categories
            else (reader.as_numbers if name in numbers else reader.as_feature)(marks)
        )
        if values is None:
            reader.note("left out", f"is left out as free text: it has {len(reader.names):,} different values")
        elif values.nunique(dropna=False) < 2:
            reader.note("left out", f"is left out: it is {'constant' if values.count() else 'empty'}")
        else:
            features[name] = values if values.nunique() > 1 else _present(reader, values)
            units |= {name: unit} if unit else {}
    if not features:
        reasons = " ".join(note.text for note in notes if note.topic == "left out")
        raise ClaimbookError(f"{path} has no column to predict {quoted(target)} from. {reasons}".strip())
    frame = pd.DataFrame(features)
    if coded := coded_columns(frame):
        codes = listed(sorted(set().union(*coded.values())), 20)
        doubt = f"The values {codes} of {listed(coded, 3)} are read as quantities, but look like codes for no answer."
        notes.append(Note("codes", f"{doubt} If they are, add them to the option `missing`."))
    group = next(iter(groups + [name for name, values in ids.items() if values.nunique() < values.count()]), None)
    if group is not None:
        shared = f"Rows that share a value of {quoted(group)} ({counted(ids[group].nunique(), 'value')})"
        notes.append(Note("split", f"{shared} stay on one side. The option `group` names another column.", group))
    return Table(frame, labels, pd.DataFrame(ids, labels.index), group, units, tuple(notes))


def coded_columns(frame: pd.DataFrame) -> dict[str, list[int]]:
    return {name: codes for name, own in frame.items() if own.dtype.kind == "f" and (codes := likely_codes(own))}


def _present(reader: Reader, values: pd.Series) -> pd.Series:
    """A column of one value and gaps, such as ticks, says something only as a category."""
    names = reader.text.cells.where(values.notna())
    return names.where(names.isna(), names.dropna().iloc[0]).astype("category")


def _column(name: str, names: Sequence[str], lacking: str) -> str:
    matches = [name] if name in names else [each for each in names if folded(each) == folded(name)]
    if not matches:
        raise ClaimbookError(f"{lacking} {choices(name, names)}")
    if len(matches) > 1:
        raise ClaimbookError(f"{quoted(name)} could be any of the columns {listed(matches)}. Spell it exactly.")
    return matches[0]
