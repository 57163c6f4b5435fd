"""The results that several methods share."""

from collections.abc import Sequence
from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from claimbook.errors import ClaimbookError

if TYPE_CHECKING:
    from matplotlib.figure import Figure


def drawn(plot: str, *data: Any, **options: Any) -> "Figure":
    """Call a function of `claimbook.plots`, named as "module.function", or by its module if the two are alike.

    A stage reruns when anything that an import statement names changes, even inside a function. The name is computed
    so that a change to a plot retrains nothing.
    """
    module, _, function = plot.partition(".")
    return getattr(import_module(f"claimbook.plots.{module}"), function or module)(*data, **options)


def tidy(values: dict[str, np.ndarray], **axes: Sequence[Any]) -> pd.DataFrame:
    """A table with one row for each cell of the arrays, and a column for each of their axes."""
    index = pd.MultiIndex.from_product(list(axes.values()), names=list(axes))
    columns = {name: np.broadcast_to(array, index.levshape).ravel() for name, array in values.items()}
    return pd.DataFrame(columns, index=index).reset_index()


@dataclass(frozen=True, eq=False)
class Importance:
    """One score for each feature. `repeats` is (repeats, features).

    `constant` marks the features that never varied in the data, whose zero says nothing about the model.
    """

    features: tuple[str, ...]
    repeats: np.ndarray
    constant: np.ndarray | bool = False

    @property
    def mean(self) -> np.ndarray:
        return self.repeats.mean(axis=0)

    def shares(self) -> np.ndarray:
        """The means scaled to sum to one. A negative mean is no importance, and counts as zero."""
        positive = self.mean.clip(min=0)
        if not positive.sum() > 0:
            raise ClaimbookError("No feature has a positive importance, so the importances cannot be normalised.")
        return positive / positive.sum()

    def to_frame(self) -> pd.DataFrame:
        values = {"importance": self.repeats, "constant": np.asarray(self.constant)}
        return tidy(values, repeat=range(len(self.repeats)), feature=self.features)

    def plot(self, **options: Any) -> "Figure":
        return drawn("importances", self.to_frame(), **options)


@dataclass(frozen=True, eq=False)
class Attributions:
    """A signed value for each row and feature of `x`. `outputs` holds the output that each row explains.

    Additive methods give each row's `base` value, and LIME gives the weighted R² of each row's model as `fit`.
    `constant` is as in `Importance`.
    """

    features: tuple[str, ...]
    x: np.ndarray
    outputs: np.ndarray
    values: np.ndarray
    base: np.ndarray | None = None
    fit: np.ndarray | None = None
    constant: np.ndarray | bool = False

    def importance(self) -> Importance:
        """The absolute values, with the rows as repeats."""
        return Importance(self.features, np.abs(self.values), self.constant)

    def to_frame(self) -> pd.DataFrame:
        values = {
            "value": self.x,
            "output": self.outputs[:, None],
            "attribution": self.values,
            "constant": np.asarray(self.constant),
        }
        return tidy(values, row=range(len(self.values)), feature=self.features)

    def plot(self, *, shape: Sequence[int] | None = None, **options: Any) -> "Figure":
        """Given the `shape` of the images that the rows are, their maps."""
        if shape is None:
            return drawn("attributions", self.to_frame(), **options)
        if np.prod(shape) != len(self.features):
            raise ClaimbookError(f"Images of shape {shape} do not have {len(self.features)} features.")
        return drawn("maps", self.values.reshape(-1, *shape), self.x.reshape(-1, *shape), **options)


@dataclass(frozen=True, eq=False)
class Effects:
    """Predictions along a grid for each feature. `curves[j]` is (len(grids[j]), curves, outputs).

    ICE has one curve for each row. Partial dependence and ALE have one in all.
    """

    features: tuple[str, ...]
    grids: tuple[np.ndarray, ...]
    curves: tuple[np.ndarray, ...]

    def ranges(self) -> np.ndarray:
        """(features, curves, outputs): how far each curve moves. NaN for a constant feature, whose grid is a point."""
        return np.array([np.ptp(curve, axis=0) * (1 if len(curve) > 1 else np.nan) for curve in self.curves])

    def to_frame(self) -> pd.DataFrame:
        _, count, outputs = self.curves[0].shape
        sizes = [len(grid) for grid in self.grids]
        frame = tidy(
            {"effect": np.concatenate(self.curves)}, point=range(sum(sizes)), curve=range(count), output=range(outputs)
        )
        point = frame.pop("point").to_numpy()
        frame.insert(0, "value", np.concatenate(self.grids)[point])
        frame.insert(0, "feature", np.repeat(np.array(self.features, dtype=object), sizes)[point])
        return frame

    def plot(self, **options: Any) -> "Figure":
        return drawn("effects", self.to_frame(), **options)
