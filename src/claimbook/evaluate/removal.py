"""What happens to a prediction as an explanation's features are taken away or put back, for any Predictor.

The curves are those of Petsiuk, Das and Saenko ("RISE", 2018). `relevance` is (rows, features), or (features,) for a
global explanation, and the largest value comes first: pass absolute values to rank by size. A missing feature takes
its value from `baseline`: a number, one row, or one for each row.
"""

from dataclasses import dataclass
from importlib import import_module
from typing import TYPE_CHECKING

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from claimbook.data.dataset import as_rows
from claimbook.errors import ClaimbookError
from claimbook.evaluate.ranking import ranks, stages
from claimbook.models.predictor import Predictor

if TYPE_CHECKING:
    from matplotlib.figure import Figure


@dataclass(frozen=True, eq=False)
class Curves:
    """(rows, steps + 1): the probability of each row's predicted class, as `shares` of its features go or return."""

    shares: np.ndarray
    deletion: np.ndarray
    insertion: np.ndarray

    @property
    def deletion_auc(self) -> np.ndarray:
        """(rows,): lower is better."""
        return np.trapezoid(self.deletion, self.shares)

    @property
    def insertion_auc(self) -> np.ndarray:
        """(rows,): higher is better."""
        return np.trapezoid(self.insertion, self.shares)

    def to_frame(self) -> pd.DataFrame:
        areas = {"deletion_auc": self.deletion_auc, "insertion_auc": self.insertion_auc}
        return pd.DataFrame(areas).rename_axis("row").reset_index()

    def plot(self) -> "Figure":
        # With an import statement, a change to the plot would make stages run again.
        return import_module("claimbook.plots.removal").removal(self.shares, self.deletion, self.insertion)


@dataclass(frozen=True, eq=False)
class ProbabilityFidelity:
    """(rows,): how far the predicted class's probability moves with only the key features `kept`, or them `removed`."""

    kept: np.ndarray
    removed: np.ndarray

    def to_frame(self) -> pd.DataFrame:
        return pd.DataFrame(vars(self)).rename_axis("row").reset_index()


def removal_curves(
    model: Predictor, x: ArrayLike, relevance: ArrayLike, *, baseline: ArrayLike = 0, steps: int = 20
) -> Curves:
    """Deletion and insertion curves, in `steps` even steps, or a step for each feature if they are fewer."""
    if steps < 1:
        raise ClaimbookError(f"`steps` must be at least 1, not {steps}.")
    curves, steps = [], min(steps, len(model.features))
    for row, values, empty, label in _cases(model, x, relevance, baseline):
        taken = stages(values, steps)
        curves.append(model.predict(np.where(np.concatenate([taken, ~taken]), empty, row))[:, label])
    deletion, insertion = np.split(np.array(curves), 2, axis=1)
    return Curves(taken.mean(axis=1), deletion, insertion)


def probability_fidelity(
    model: Predictor, x: ArrayLike, relevance: ArrayLike, *, top: int, baseline: ArrayLike = 0
) -> ProbabilityFidelity:
    """The `top` features of a faithful explanation move the probability little when kept, and far when removed."""
    if not 1 <= top <= len(model.features):
        raise ClaimbookError(f"`top` must be from 1 to the {len(model.features)} features, not {top}.")
    moves = []
    for row, values, empty, label in _cases(model, x, relevance, baseline):
        key = ranks(values) < top
        whole, *parts = model.predict(np.vstack([row, np.where([key, ~key], row, empty)]))[:, label]
        moves.append(np.abs(parts - whole))
    return ProbabilityFidelity(*np.transpose(moves))


def _cases(model: Predictor, x: ArrayLike, relevance: ArrayLike, baseline: ArrayLike) -> zip:
    rows = as_rows(x, model.features)

    def fitted(given: ArrayLike, name: str) -> np.ndarray:
        array = np.asarray(given)
        if array.shape not in ((), rows.shape[1:], rows.shape):
            raise ClaimbookError(f"The {name} has the shape {array.shape}, which does not fit {rows.shape} rows.")
        return as_rows(np.broadcast_to(array, rows.shape), model.features)

    empty = fitted(baseline, "baseline").astype(rows.dtype)
    return zip(rows, fitted(relevance, "relevance"), empty, model.labels(rows), strict=True)
