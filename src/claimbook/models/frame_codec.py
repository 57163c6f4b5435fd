"""A DataFrame as finite numbers, and back without loss, so that a model sees the dtypes and gaps it was fitted on.

`data.own.encoder` serves models that we fit ourselves, and so may fill gaps and pool rare categories. This may not.
"""

from collections.abc import Collection, Hashable, Iterable, Sequence
from typing import Any

import numpy as np
import pandas as pd
from pandas.api.types import is_integer_dtype

from claimbook.data.own.words import choices, natural, quoted
from claimbook.errors import ClaimbookError

GAP = -(2.0**80)
"""Stands for a missing value. It lies below all real ones, and is exact in single precision."""
MISSING = "(missing)"
DAY = pd.Timedelta(days=1)


class Numbers:
    kind = "number"

    def __init__(self, column: pd.Series) -> None:
        self.name, self.dtype, self.whole = str(column.name), column.dtype, is_integer_dtype(column.dtype)

    def encode(self, column: pd.Series) -> np.ndarray:
        try:
            values = pd.to_numeric(column).to_numpy(float, na_value=np.nan)
        except (TypeError, ValueError) as error:
            raise ClaimbookError(f"Column {quoted(self.name)} must hold numbers: {error}") from error
        if (wrong := np.abs(values) >= -GAP / 4).any():
            raise ClaimbookError(f"Column {quoted(self.name)} holds {values[wrong][0]:g}, which is too large.")
        values = np.nan_to_num(values, nan=GAP)
        if (wrong := self.snap(values) != values).any():
            raise ClaimbookError(
                f"Column {quoted(self.name)} is of type {self.dtype} in X, which cannot hold {values[wrong][0]:g}."
            )
        return values

    def snap(self, values: np.ndarray) -> np.ndarray:
        """The nearest values that the column can hold."""
        if not self.whole:
            return values
        limits = np.iinfo(getattr(self.dtype, "numpy_dtype", self.dtype))
        return np.where(values == GAP, GAP, np.rint(values).clip(limits.min, limits.max))

    def decode(self, values: np.ndarray) -> pd.Series:
        gaps = values == GAP
        column = pd.Series(np.where(gaps, np.nan, self.snap(values)))
        # NumPy's integers have no gap, so pandas too would give the model floats.
        return column if self.whole and isinstance(self.dtype, np.dtype) and gaps.any() else column.astype(self.dtype)

    def text(self, value: float) -> str:
        return np.format_float_positional(value, None if self.whole else 7, fractional=False, trim="-")


class Dates:
    """Days since 1970, to the millisecond."""

    kind = "date"

    def __init__(self, column: pd.Series) -> None:
        self.name, self.dtype = str(column.name), column.dtype
        self.origin = pd.Timestamp(0, unit="s", tz=column.dt.tz)
        self.whole = True  # until a time of day is met

    def encode(self, column: pd.Series) -> np.ndarray:
        try:
            days = ((pd.to_datetime(column, format="ISO8601") - self.origin) / DAY).to_numpy(float, na_value=GAP)
        except (TypeError, ValueError) as error:
            raise ClaimbookError(f"Column {quoted(self.name)} must hold dates, as it does in X: {error}") from error
        self.whole = self.whole and bool((days % 1 == 0).all())
        return days

    def snap(self, values: np.ndarray) -> np.ndarray:
        return np.rint(values) if self.whole else values

    def decode(self, values: np.ndarray) -> pd.Series:
        milliseconds = np.where(values == GAP, np.nan, np.rint(self.snap(values) * 86_400_000))
        return (self.origin + pd.Series(milliseconds.astype("timedelta64[ms]"))).astype(self.dtype)

    def text(self, value: float) -> str:
        return f"{self.origin + value * DAY:%Y-%m-%d{'' if self.whole else ' %H:%M'}}"


class Categories:
    """Indices into `levels`. A value first met in later rows is appended, and left for the model to judge."""

    kind = "category"
    whole = True

    def __init__(self, column: pd.Series) -> None:
        self.name, self.dtype = str(column.name), column.dtype
        self.closed = isinstance(column.dtype, pd.CategoricalDtype)
        if self.closed:
            self.levels = list(column.cat.categories)
        else:
            order = None if column.dtype.kind in "iufb" else lambda level: natural(str(level))
            self.levels = sorted(column.dropna().unique().tolist(), key=order)
        # scikit-learn tells None from NaN.
        self.gap = column[column.isna()].iloc[0] if column.hasnans else np.nan

    def encode(self, column: pd.Series) -> np.ndarray:
        values = column.astype(object)
        known = set(self.levels)
        if new := [value for value in values.dropna().unique() if value not in known]:
            if self.closed or self.dtype.kind in "bM" or (self.dtype.kind in "iuf" and isinstance(new[0], str)):
                offer = choices(str(new[0]), [str(level) for level in self.levels])
                raise ClaimbookError(f"Column {quoted(self.name)} has no category {quoted(str(new[0]))}. {offer}")
            self.levels += new
        codes = values.map({level: code for code, level in enumerate(self.levels)})
        return codes.to_numpy(float, na_value=GAP)

    def snap(self, values: np.ndarray) -> np.ndarray:
        return np.where(values == GAP, GAP, np.rint(values).clip(0, len(self.levels) - 1))

    def decode(self, values: np.ndarray) -> pd.Series:
        gaps = values == GAP
        gapless = isinstance(self.dtype, np.dtype) and self.dtype.kind in "iub"
        levels = pd.Series(self.levels + [self.gap] * bool(gaps.any()), dtype=None if gapless else self.dtype)
        if gapless and not gaps.any():
            levels = levels.astype(self.dtype)
        return levels.take(np.where(gaps, -1, self.snap(values)).astype(np.intp)).reset_index(drop=True)

    def text(self, value: float) -> str:
        return str(self.levels[int(value)])


Column = Numbers | Dates | Categories


class FrameCodec:
    """One feature for each column of `frame`. Columns that are neither numbers nor dates are categories."""

    def __init__(self, frame: pd.DataFrame, categorical: Collection[str] = ()) -> None:
        self.keys, self.features = frame.columns, tuple(map(str, frame.columns))
        self.places(categorical)
        self.columns = [_column(column, str(key) in categorical) for key, column in frame.items()]
        self.categorical = np.array([column.kind == "category" for column in self.columns])

    def places(self, names: Iterable[Hashable]) -> list[int]:
        """The indices of columns, given by name."""
        wanted = [str(name) for name in ([names] if isinstance(names, str) else names)]
        if unknown := [name for name in wanted if name not in self.features]:
            raise ClaimbookError(f"The model has no column {quoted(unknown[0])}. {choices(unknown[0], self.features)}")
        return [self.features.index(name) for name in wanted]

    def encode(self, frame: pd.DataFrame) -> np.ndarray:
        chosen = selected(frame, self.features)
        return np.column_stack([column.encode(chosen.iloc[:, j]) for j, column in enumerate(self.columns)])

    def snap(self, x: np.ndarray) -> np.ndarray:
        return np.column_stack([column.snap(values) for column, values in zip(self.columns, x.T, strict=True)])

    def decode(self, x: np.ndarray) -> pd.DataFrame:
        decoded = {j: column.decode(x[:, j]) for j, column in enumerate(self.columns)}
        return pd.DataFrame(decoded, copy=False).set_axis(self.keys, axis=1)

    def label(self, feature: int, value: float) -> str:
        """One cell as the user would write it."""
        return MISSING if value == GAP else self.columns[feature].text(value)


def selected(frame: pd.DataFrame, names: Sequence[str]) -> pd.DataFrame:
    """The named columns, in that order. Any others are left out."""
    present = pd.Index([str(key) for key in frame.columns])
    if repeated := [name for name in present[present.duplicated()] if name in names]:
        raise ClaimbookError(f"The rows have two columns named {quoted(repeated[0])}.")
    if absent := [name for name in names if name not in present]:
        spare = [name for name in present if name not in names]
        offer = f" {choices(absent[0], spare)}" if spare else ""
        raise ClaimbookError(
            f"The table lacks the column {quoted(absent[0])}.{offer.replace('Did you mean', 'Is it', 1)}"
        )
    return frame.iloc[:, present.get_indexer_for(names)]


def as_frame(rows: Any, keys: pd.Index | None = None) -> pd.DataFrame:
    """A DataFrame, one row of it, a dict, or an array whose columns are the `keys`."""
    if isinstance(rows, dict | pd.Series):
        rows = pd.DataFrame([rows])
    elif not isinstance(rows, pd.DataFrame):
        array = np.asarray(rows)
        if array.ndim != 2 or (keys is not None and array.shape[1] != len(keys)):
            width = "columns" if keys is None else f"{len(keys)} columns"
            raise ClaimbookError(f"Give a DataFrame or an array of (rows, {width}), not the shape {array.shape}.")
        rows = pd.DataFrame(array, columns=keys).infer_objects()
    if rows.empty:
        raise ClaimbookError(f"The table is empty: it has {len(rows)} rows and {rows.shape[1]} columns.")
    return rows


def _column(column: pd.Series, categorical: bool) -> Column:
    if categorical or column.dtype.kind not in "iufM":
        return Categories(column)
    return Dates(column) if column.dtype.kind == "M" else Numbers(column)
