"""The numbers that a claim file reports, found by the keys of their rows and columns."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from decimal import Decimal

from claimbook.errors import ClaimbookError
from claimbook.ledger.claims import Claim, Table
from claimbook.ledger.intervals import Interval, unrounded
from claimbook.ledger.tolerance import Quantity, number
from claimbook.pipeline.validation import nearest


@dataclass(frozen=True)
class Cell:
    what: str
    keys: tuple[str, str]  # its row and column; for a claim, nothing and its measure
    value: Decimal
    printed: str
    like: Quantity | None

    @property
    def interval(self) -> Interval:
        return unrounded(self.value, self.like)

    @property
    def whole(self) -> int:
        """What all of something is, in this cell's unit."""
        if self.like == "percentage":
            return 100
        if self.value > 1 and self.like != "proportion":
            raise ClaimbookError(f"{self.what} is {self.printed}. If that is in per cent, give it `like: percentage`.")
        return 1

    def names(self, word: str) -> bool:
        """Whether a key holds this word between dots, slashes or underscores."""
        return any(re.search(rf"(^|[./_]){re.escape(word)}($|[./_])", key, re.IGNORECASE) for key in self.keys)


class Printed:
    """An entry's reported numbers. Empty cells, and texts such as "several hundred", are left out."""

    def __init__(self, item: Table | Claim) -> None:
        if isinstance(item, Table):
            self.labels = tuple({line.key: line.label for line in lines} for lines in (item.rows, item.columns))
            found = [
                ((row.key, column.key), check, row.like or column.like or item.like)
                for row, column, check in item.cell_checks()
            ]
        else:
            self.labels = ({"": ""}, {check.measure: check.what for check in item.checks})
            found = [(("", check.measure), check, check.like) for check in item.checks]
        self.cells = {
            keys: Cell(check.what, keys, value, check.reported, like)
            for keys, check, like in found
            if check.reported and (value := number(check.reported)) is not None and math.isfinite(value)
        }

    def _axis(self, key: str) -> int:
        axes = [axis for axis, labels in enumerate(self.labels) if key in labels]
        if len(axes) == 2:
            raise ClaimbookError(f"{key} is the key of both a row and a column.")
        if not axes:
            raise ClaimbookError(f"nothing has the key {key}{nearest(key, self.labels[0] | self.labels[1])}.")
        return axes[0]

    def label(self, key: str) -> str:
        return self.labels[self._axis(key)][key]

    def along(self, keys: Sequence[str], only: Sequence[str] = ()) -> Iterator[dict[str, Cell]]:
        """The cells of some columns row by row, or of some rows column by column, wherever all are printed."""
        axes = {self._axis(key) for key in keys}
        if len(axes) != 1 or any(self._axis(key) in axes for key in only):
            raise ClaimbookError("its keys must all name rows or all name columns, and `only` the other kind.")
        rows = axes == {0}
        for place in only or self.labels[rows]:
            places = {key: (key, place) if rows else (place, key) for key in keys}
            if all(found in self.cells for found in places.values()):
                yield {key: self.cells[found] for key, found in places.items()}
