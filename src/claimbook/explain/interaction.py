"""The H statistic (Friedman and Popescu, "Predictive Learning via Rule Ensembles", 2008)."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from claimbook.errors import ClaimbookError
from claimbook.explain.inputs import at_least, batches, columns_of, rows_for
from claimbook.explain.results import drawn
from claimbook.models.predictor import Predictor

if TYPE_CHECKING:
    from matplotlib.figure import Figure

MAX_FEATURES = 32
"""The most features whose every pair is taken unasked."""


@dataclass(frozen=True, eq=False)
class Interactions:
    """Variances over the rows, summed over the outputs.

    `joint` is that of a pair's partial dependence, `residual` that of the part which the two features do not give
    apart, and `total` that of the predictions.
    """

    pairs: tuple[tuple[str, str], ...]
    residual: np.ndarray
    joint: np.ndarray
    total: float

    @property
    def h(self) -> np.ndarray:
        """Friedman's H, not its square. It can be large for a pair that barely matters, and is NaN for an idle one."""
        return self._over(self.joint)

    @property
    def h_of_total(self) -> np.ndarray:
        """The same against the variance of the predictions, which makes pairs comparable."""
        return self._over(np.full(len(self.pairs), self.total))

    def to_frame(self) -> pd.DataFrame:
        return pd.DataFrame(self.pairs, columns=["first", "second"]).assign(h=self.h, h_of_total=self.h_of_total)

    def plot(self, **options: Any) -> "Figure":
        return drawn("importances.interactions", self.to_frame(), **options)

    def _over(self, variance: np.ndarray) -> np.ndarray:
        # Below this share a variance is the rounding error of a single-precision model.
        return np.sqrt(self.residual / np.where(variance > 1e-12 * self.total, variance, np.nan))


def friedman_h(model: Predictor, x: ArrayLike, *, pairs: Sequence[tuple[int, int]] | None = None) -> Interactions:
    """How much of each pair's joint effect is interaction. A pair costs rows × its distinct values in predictions."""
    rows = rows_for(model, x)
    if pairs is None:
        if rows.shape[1] > MAX_FEATURES:
            raise ClaimbookError(f"{rows.shape[1]} features make too many pairs. Name those to measure in `pairs`.")
        pairs = list(combinations(range(rows.shape[1]), 2))
    at_least(1, pairs=len(pairs))
    names = tuple(columns_of(model.features, pair)[1] for pair in pairs)
    if any(len(pair) != 2 for pair in names):
        raise ClaimbookError("Each of `pairs` must hold two features.")
    predictions = model.predict(rows)
    if not np.ptp(predictions, axis=0).any():
        raise ClaimbookError(f"{model.name} predicts the same for every row, so there is no effect to divide.")
    alone = {j: _dependence(model, rows, [j]) for j in np.unique(pairs)}
    residual, joint = np.empty((2, len(pairs)))
    for index, (j, k) in enumerate(pairs):
        both = _dependence(model, rows, [j, k])
        residual[index], joint[index] = (both - alone[j] - alone[k]).var(axis=0).sum(), both.var(axis=0).sum()
    return Interactions(tuple((a, b) for a, b in names), residual, joint, predictions.var(axis=0).sum())


def _dependence(model: Predictor, x: np.ndarray, columns: list[int]) -> np.ndarray:
    """(rows, outputs): the partial dependence on these columns together, at each row's own values."""
    points, point_of_row = np.unique(x[:, columns], axis=0, return_inverse=True)
    means = []
    for batch in batches(len(points), x.size):
        changed = np.tile(x, (len(points[batch]), 1))
        changed[:, columns] = points[batch].repeat(len(x), axis=0)
        means.append(model.predict(changed).reshape(-1, len(x), model.outputs).mean(axis=1))
    return np.concatenate(means)[point_of_row]
