"""From a fitted model and a table to a Predictor, checked against the model's own predictions."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pandas as pd

from claimbook.data.dataset import Dataset
from claimbook.data.own.words import quoted
from claimbook.errors import ClaimbookError
from claimbook.models.foreign import ForeignBooster, comes_from, foreign
from claimbook.models.frame_codec import GAP, FrameCodec, as_frame, selected
from claimbook.models.frame_predictor import FramePredictor
from claimbook.models.predictor import Predictor, Unsupported
from claimbook.notebook.terms import Labels, Terms

CHECKED_ROWS = 200


@dataclass(frozen=True, eq=False)
class Wrapped:
    """The model and X as the methods see them. Without a `y`, the targets of `data` are zeros."""

    model: Predictor
    data: Dataset
    terms: Terms
    labelled: bool

    def rows(self, rows: Any) -> tuple[np.ndarray, pd.Index]:
        """The rows encoded, and their index, or their positions where that repeats."""
        frame = as_frame(rows, self.terms.codec.keys)
        if not isinstance(self.model, FramePredictor):
            frame = _for_network(selected(frame, self.model.features))
        index = frame.index.to_flat_index() if frame.index.is_unique else pd.RangeIndex(len(frame))
        return self.terms.codec.encode(frame), index

    def columns(self, features: Sequence[str] | None) -> list[int]:
        return self.terms.codec.places(self.model.features if features is None else features)

    def outputs(self, output: Any) -> np.ndarray | None:
        return None if output is None else self.terms.labels.indices(output)

    def known(self, j: int, x: np.ndarray) -> np.ndarray:
        """A column without its gaps."""
        return x[x[:, j] != GAP, j]

    def unordered(self, columns: Sequence[int]) -> list[int]:
        """Those that are categories of more than two values, between which nothing lies."""
        categorical = self.terms.codec.categorical
        return [j for j in columns if categorical[j] and len(np.unique(self.data.x[:, j])) > 2]

    def need_numbers(self, what: str, x: np.ndarray) -> None:
        """Refuse a method that does arithmetic on values, unless all of them are quantities."""
        every, names = range(x.shape[1]), self.model.features
        if unordered := self.unordered(every):
            raise Unsupported(f"{what} needs ordered values, and {quoted(names[unordered[0]])} holds categories.")
        if (gappy := self.terms.gappy | (x == GAP).any(axis=0)).any():
            raise Unsupported(f"{what} needs complete columns, and {quoted(names[gappy.argmax()])} has gaps.")

    def typical(self) -> np.ndarray:
        """Each column's median, or a category's commonest value."""
        values = []
        for j, categorical in enumerate(self.terms.codec.categorical):
            known = self.known(j, self.data.x)
            usual = np.bincount(known.astype(int), minlength=1).argmax() if categorical else None
            values.append(GAP if not known.size else np.median(known) if usual is None else usual)
        return np.array(values, dtype=float)

    def filled(self, columns: np.ndarray, seed: int) -> Dataset:
        """X with the gaps of the marked columns drawn from their other values, for methods that sample by column."""
        x, rng = self.data.x.copy(), np.random.default_rng(seed)
        for j in np.flatnonzero(columns & self.terms.gappy).tolist():
            if (known := self.known(j, x)).size:
                x[x[:, j] == GAP, j] = rng.choice(known, len(x) - len(known))
        return replace(self.data, x=x)


def by_gaps(x: np.ndarray) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """The places of each set of rows with the same gaps, and a mask of those columns."""
    patterns, which = np.unique(x == GAP, axis=0, return_inverse=True)
    return ((np.flatnonzero(which == number), gaps) for number, gaps in enumerate(patterns))


def wrap(fitted: Any, table: Any, y: Any, classes: Sequence[Any] | None, categorical: Sequence[str]) -> Wrapped:
    categorical = [categorical] if isinstance(categorical, str) else [str(name) for name in categorical]
    if comes_from(fitted, "torch", "Module"):
        model, codec, x, labels = _network(fitted, as_frame(table), y, classes, categorical)
    else:
        model, codec, x, labels = _estimator(fitted, table, classes, categorical)
    targets = np.zeros(len(x)) if y is None else targets_of(y, table, labels)
    data = Dataset(x, targets, model.features, model.classes)
    return Wrapped(model, data, Terms(codec, labels, (x == GAP).any(axis=0)), y is not None)


def targets_of(y: Any, rows: Any, labels: Labels) -> np.ndarray:
    values = np.asarray(y)
    values = values[:, 0] if values.shape[1:] == (1,) else values
    if values.shape != (len(rows),):
        raise ClaimbookError(f"y must hold one value for each of {len(rows)} rows, but has the shape {values.shape}.")
    if isinstance(y, pd.Series | pd.DataFrame) and isinstance(rows, pd.DataFrame):
        mine, theirs = y.index, rows.index
        if not mine.equals(theirs) and mine.is_unique and set(mine) == set(theirs):
            raise ClaimbookError(
                "y has the index of the rows in another order. Pass `y.loc[X.index]` to match them by index, or "
                "`y.to_numpy()` to match them by position."
            )
    if (gaps := pd.isna(values)).any():
        raise ClaimbookError(f"y has a missing value in row {gaps.argmax()}.")
    return labels.indices(values) if labels.own else values


def _estimator(
    fitted: Any, table: Any, classes: Sequence[Any] | None, categorical: list[str]
) -> tuple[Predictor, FrameCodec, np.ndarray, Labels]:
    own, framed = foreign(fitted), isinstance(table, pd.DataFrame)
    frame = as_frame(table, pd.Index(own.names) if own.names and not framed else None)
    frame = selected(frame, own.names or [str(key) for key in frame.columns])
    numeric = all(dtype.kind in "iufb" for dtype in frame.dtypes)
    checks_names = hasattr(fitted, "n_features_in_") or isinstance(own, ForeignBooster)
    arrays = not own.names and (not framed or (numeric and checks_names))
    codec = FrameCodec(frame, categorical + own.categories([str(key) for key in frame.columns]))
    x, labels = codec.encode(frame), Labels(own.labels, classes)
    model = FramePredictor(own, codec, labels.texts, x, arrays=arrays)

    # With each column's least value comes a row with its gap.
    some = np.union1d(np.arange(0, len(x), max(1, len(x) // CHECKED_ROWS)), x.argmin(axis=0))
    try:
        theirs = np.asarray(own.predict(frame.iloc[some].to_numpy() if arrays else frame.iloc[some]))
    except Exception as error:
        raise ClaimbookError(f"{own.name} cannot predict X. Give X as the model takes it: {error}") from error
    if theirs.size != len(some) * model.outputs or theirs.dtype.kind not in "iuf":
        raise Unsupported(f"{own.name} gives neither one number a row nor one probability a class.")
    theirs = theirs.reshape(len(some), -1)
    if not np.allclose(model.predict(x[some]), theirs, rtol=1e-5, atol=1e-6 * np.abs(theirs).max()):
        raise ClaimbookError(
            f"{own.name} predicts otherwise on a copy of X. It may be random or read the index, or a column may mix "
            "None with NaN."
        )
    return model, codec, x, labels


def _network(
    module: Any, table: pd.DataFrame, y: Any, classes: Sequence[Any] | None, categorical: list[str]
) -> tuple[Predictor, FrameCodec, np.ndarray, Labels]:
    from claimbook.models.foreign_network import foreign_network

    if categorical:
        raise Unsupported("A torch module is explained in the numbers that it takes, so it has no `categorical`.")
    frame = _for_network(table)
    codec = FrameCodec(frame)
    x = codec.encode(frame)
    two = len(classes) == 2 if classes is not None else y is not None and len(pd.unique(np.ravel(y))) == 2
    model = foreign_network(module, x, codec.features, two_classes=two)
    labels = Labels(range(len(model.classes)), classes)
    model.classes = labels.texts
    return model, codec, x, labels


def _for_network(frame: pd.DataFrame) -> pd.DataFrame:
    for name, column in frame.infer_objects().items():
        if column.dtype.kind not in "iufb" or column.hasnans:
            raise ClaimbookError(f"A torch module takes numbers without gaps, which {quoted(str(name))} does not hold.")
    return frame.astype(float)
