"""From a table's frame to the numbers that methods see, and back. All is learnt from training rows alone."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from claimbook.data.dataset import Dataset
from claimbook.data.own.table import Table
from claimbook.data.own.words import natural, quoted
from claimbook.errors import ClaimbookError

DAY = 86_400
MOST_DECIMALS = 6


@dataclass(frozen=True)
class Quantity:
    """Numbers as they are, or dates as days since 1970. A missing one takes the training rows' median."""

    name: str
    kind: Literal["number", "date"]
    steps: int | None  # values in one unit: 1 for whole numbers or days, 100 for cents, None for any number
    median: float
    mean: float
    scale: float

    @classmethod
    def fit(cls, column: pd.Series) -> "Quantity":
        dated = column.dtype.kind == "M"
        known = _numbers(column.dropna()) if column.count() else np.zeros(1)
        if dated:
            steps: int | None = 1 if (known % 1 == 0).all() else DAY
        else:
            steps = next((10**d for d in range(MOST_DECIMALS + 1) if (known.round(d) == known).all()), None)
        median = float(np.quantile(known, 0.5, method="lower"))  # a value that occurs
        return cls(str(column.name), "date" if dated else "number", steps, median, known.mean(), known.std() or 1.0)

    @property
    def width(self) -> int:
        return 1

    def encode(self, column: pd.Series) -> np.ndarray:
        return np.where(column.isna(), self.median, _numbers(column))

    def snap(self, values: np.ndarray) -> np.ndarray:
        return values if self.steps is None else np.rint(values * self.steps) / self.steps

    def expand(self, values: np.ndarray) -> np.ndarray:
        return ((self.snap(values) - self.mean) / self.scale)[:, None]

    def decode(self, values: np.ndarray) -> pd.Series:
        values = self.snap(values)
        if self.kind == "date":
            return pd.Series(np.rint(values * DAY).astype("datetime64[s]"))
        whole = self.steps == 1 and not (abs(values) > 2**53).any()
        return pd.Series(values, dtype="Int64" if whole else float)


@dataclass(frozen=True)
class Category:
    """Codes into `levels`, whose last two are for missing values, and for rare or unseen ones."""

    name: str
    levels: tuple[str, ...]
    trained: tuple[int, ...]  # the codes that training rows have
    kind: Literal["category"] = "category"

    @classmethod
    def fit(cls, column: pd.Series, most: int) -> "Category":
        counts = column.value_counts(sort=False).loc[lambda counts: counts > 0]
        levels = sorted(counts.nlargest(most).index, key=natural)
        trained = [*range(len(levels))] + [len(levels)] * column.hasnans + [len(levels) + 1] * (len(counts) > most)
        for label in ("(missing)", "(other)"):
            while label in levels:
                label = f"({label})"
            levels.append(label)
        return cls(str(column.name), tuple(levels), tuple(trained))

    @property
    def width(self) -> int:
        return len(self.trained)

    def encode(self, column: pd.Series) -> np.ndarray:
        codes = pd.Index(self.levels).get_indexer(column)
        return np.where(column.isna(), len(self.levels) - 2, codes % len(self.levels))

    def snap(self, values: np.ndarray) -> np.ndarray:
        return np.rint(values).clip(0, len(self.levels) - 1)

    def expand(self, values: np.ndarray) -> np.ndarray:
        return self.snap(values)[:, None] == np.array(self.trained)

    def decode(self, values: np.ndarray) -> pd.Series:
        names = dict(enumerate(self.levels))
        del names[len(self.levels) - 2]
        return pd.Series(self.snap(values)).map(names).astype("str")


@dataclass(frozen=True)
class Encoder:
    """One feature for each of the user's columns, so that every explanation speaks of those columns."""

    columns: tuple[Quantity | Category, ...]

    @classmethod
    def fit(cls, train: pd.DataFrame, *, most_categories: int = 30) -> "Encoder":
        return cls(
            tuple(
                Quantity.fit(column) if column.dtype.kind in "iufM" else Category.fit(column, most_categories)
                for _, column in train.items()
            )
        )

    @property
    def features(self) -> tuple[str, ...]:
        return tuple(column.name for column in self.columns)

    @property
    def categorical(self) -> tuple[int, ...]:
        """For the methods' argument of this name."""
        return tuple(j for j, column in enumerate(self.columns) if column.kind == "category")

    @property
    def owners(self) -> np.ndarray:
        """The feature behind each column of `expand`."""
        return np.repeat(np.arange(len(self.columns)), [column.width for column in self.columns])

    def encode(self, frame: pd.DataFrame) -> np.ndarray:
        if absent := [name for name in self.features if name not in frame]:
            raise ClaimbookError(f"The rows lack the column {quoted(absent[0])}.")
        return np.column_stack([column.encode(frame[column.name]) for column in self.columns]).astype(float)

    def dataset(self, table: Table, rows: np.ndarray) -> Dataset:
        return Dataset(self.encode(table.frame.iloc[rows]), table.y[rows], self.features, table.classes)

    def snap(self, x: ArrayLike) -> np.ndarray:
        """The nearest rows that the user's table could hold. A model of codes needs this as its first step."""
        return np.column_stack([column.snap(values) for column, values in self._paired(x)])

    def expand(self, x: ArrayLike) -> np.ndarray:
        """Snapped, then one-hot and standardised: the first step of a model that weighs or measures distance."""
        return np.hstack([column.expand(values) for column, values in self._paired(x)], dtype=np.float32)

    def decode(self, x: ArrayLike, *, original: pd.DataFrame | None = None) -> pd.DataFrame:
        """Rows in the user's terms. A row of NaN, such as a failed search leaves, is missing throughout.

        Given the `original` rows that `x` was changed from, an unchanged cell keeps its gap or its rare category.
        """
        frame = pd.DataFrame({column.name: column.decode(values) for column, values in self._paired(x)})
        if original is None:
            return frame
        if len(original) != len(frame):
            raise ClaimbookError(f"There are {len(frame)} rows to decode, but {len(original)} original rows.")
        frame, same = frame.set_axis(original.index), self.snap(x) == self.snap(self.encode(original))
        for j, column in enumerate(self.columns):
            before = original[column.name]
            kept = before.astype("str") if column.kind == "category" else frame[column.name].mask(before.isna())
            frame[column.name] = frame[column.name].mask(same[:, j], kept)
        return frame

    def _paired(self, x: ArrayLike) -> list[tuple[Quantity | Category, np.ndarray]]:
        rows = np.asarray(x, dtype=float)
        if rows.ndim != 2 or rows.shape[1] != len(self.columns):
            raise ClaimbookError(f"The rows must have the shape (rows, {len(self.columns)}), but have {rows.shape}.")
        return list(zip(self.columns, rows.T, strict=True))


def _numbers(column: pd.Series) -> np.ndarray:
    if column.dtype.kind == "M":
        return column.to_numpy("datetime64[s]").astype(np.int64) / DAY
    return column.to_numpy(float, na_value=np.nan)
