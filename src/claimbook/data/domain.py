"""The values that a data set's rows can take, and the units in which distances between them are fair."""

from dataclasses import dataclass
from typing import Self

import numpy as np

from claimbook.data.dataset import Dataset


@dataclass(frozen=True, eq=False)
class Domain:
    """Each feature's range, whether it holds `whole` numbers alone, and its `unit` of distance.

    A table's unit is each column's standard deviation. Pixels share one range, are never rounded, and have the unit 1.
    """

    low: np.ndarray
    high: np.ndarray
    whole: np.ndarray
    unit: np.ndarray

    @classmethod
    def of(cls, data: Dataset) -> Self:
        x, ones = data.x, np.ones(len(data.features))
        if data.shape is not None:
            return cls(x.min() * ones, x.max() * ones, ones < 0, ones)
        low, high = x.min(axis=0), x.max(axis=0)
        return cls(low, high, (x == x.round()).all(axis=0), np.where(low < high, x.std(axis=0, dtype=np.float64), 1))

    def around(self, origins: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The range for each of `origins`. It is widened to hold the row, which need not change just to come within."""
        return np.minimum(self.low, origins), np.maximum(self.high, origins)

    def settle(self, rows: np.ndarray, origins: np.ndarray) -> np.ndarray:
        """Changed copies of `origins` as records could be: within range, and whole where the data is."""
        rounded = np.where(self.whole & (rows != origins), rows.round(), rows) if self.whole.any() else rows
        return rounded.clip(*self.around(origins)).astype(origins.dtype)
