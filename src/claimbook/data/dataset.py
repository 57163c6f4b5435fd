"""The one type in which tables and image sets reach the models."""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from claimbook.errors import ClaimbookError


def by_name(x: Any, features: Sequence[str]) -> Any:
    """A data frame whose columns are the `features` in another order, put in theirs. Anything else is left as it is."""
    columns = list(getattr(x, "columns", ()))
    shuffled = columns != list(features) and len(columns) == len(features) and set(columns) == set(features)
    return x[list(features)] if shuffled else x


def as_rows(x: ArrayLike, features: Sequence[str]) -> np.ndarray:
    """`x` as a finite (rows, features) array. Single precision is kept, since image sets are large."""
    try:
        rows = np.asarray(by_name(x, features))
        rows = rows if rows.dtype == np.float32 else rows.astype(np.float64, copy=False)
    except (TypeError, ValueError) as error:
        raise ClaimbookError(f"The data must be a table of numbers: {error}") from error
    if rows.ndim != 2 or rows.shape[1] != len(features):
        raise ClaimbookError(f"The data must have the shape (rows, {len(features)} features), but has {rows.shape}.")
    if rows.size == 0:
        raise ClaimbookError(f"The data is empty: it has {len(rows)} rows and {len(features)} features.")
    # The extremes show any NaN or infinity, without a mask as large as the data.
    if not (np.isfinite(rows.min()) and np.isfinite(rows.max())):
        row, column = np.argwhere(~np.isfinite(rows))[0]
        raise ClaimbookError(f"Column {features[column]!r} holds {_describe(rows[row, column])} in row {row}.")
    return rows


@dataclass(frozen=True, eq=False)
class Dataset:
    """Rows `x` with their targets `y`.

    `y` holds indices into `classes`, or any numbers when `classes` is empty. Images are flat too: `shape` is that of
    one image, as (height, width) or (channels, height, width).
    """

    x: np.ndarray
    y: np.ndarray
    features: tuple[str, ...]
    classes: tuple[str, ...]
    shape: tuple[int, ...] | None = None

    def __post_init__(self) -> None:
        for field in ("features", "classes"):
            names = tuple(getattr(self, field))
            if repeated := [name for name, count in Counter(names).items() if count > 1]:
                raise ClaimbookError(f"The {field} need distinct names, but {repeated[0]!r} is repeated.")
            object.__setattr__(self, field, names)
        object.__setattr__(self, "x", as_rows(self.x, self.features))
        object.__setattr__(self, "y", _as_targets(self.y, len(self.x), self.classes))
        if self.shape is not None and math.prod(self.shape) != len(self.features):
            raise ClaimbookError(f"Images of shape {self.shape} do not have {len(self.features)} features.")

    def __len__(self) -> int:
        return len(self.x)

    def take(self, rows: np.ndarray | slice) -> "Dataset":
        return replace(self, x=self.x[rows], y=self.y[rows])

    def split(self, test_share: float, seed: int) -> tuple["Dataset", "Dataset"]:
        """A random (train, test) split."""
        held_out = round(test_share * len(self)) if 0 < test_share < 1 else 0
        if not 0 < held_out < len(self):
            raise ClaimbookError(f"A test share of {test_share} leaves one side of {len(self)} rows empty.")
        order = np.random.default_rng(seed).permutation(len(self))
        return self.take(order[held_out:]), self.take(order[:held_out])


def _as_targets(y: ArrayLike, rows: int, classes: tuple[str, ...]) -> np.ndarray:
    try:
        targets = np.asarray(y, dtype=np.float64)
    except (TypeError, ValueError) as error:
        raise ClaimbookError(f"The target column must hold numbers or class indices: {error}") from error
    if targets.shape != (rows,):
        raise ClaimbookError(f"The target column has the shape {targets.shape}, but the data has {rows} rows.")
    if (bad := np.flatnonzero(~np.isfinite(targets))).size:
        raise ClaimbookError(f"The target column holds {_describe(targets[bad[0]])} in row {bad[0]}.")
    if not classes:
        return targets
    if (bad := np.flatnonzero(~np.isin(targets, np.arange(len(classes))))).size:
        raise ClaimbookError(
            f"The target column holds {targets[bad[0]]:g} in row {bad[0]}, "
            f"but class indices run from 0 to {len(classes) - 1}."
        )
    return targets.astype(np.int64)


def _describe(value: float) -> str:
    return "a missing value (NaN)" if np.isnan(value) else "an infinite value"
