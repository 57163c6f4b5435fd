"""Simple models that imitate another (Molnar, "Interpretable Machine Learning", on surrogate models)."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from sklearn.linear_model import LinearRegression
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

from claimbook.errors import ClaimbookError
from claimbook.explain.inputs import Bounds, at_least, bounds_of, constant, rows_for
from claimbook.explain.results import Importance, drawn, tidy
from claimbook.models.estimator import EstimatorPredictor
from claimbook.models.predictor import Predictor

if TYPE_CHECKING:
    from matplotlib.figure import Figure


@dataclass(frozen=True, eq=False)
class Surrogate:
    """A fitted `estimator`, with the model's `original` (rows, outputs) and its own `imitation` on the scored rows."""

    estimator: Any
    importance: Importance
    original: np.ndarray
    imitation: np.ndarray

    @property
    def rmse(self) -> float:
        return float(np.sqrt(np.mean((self.original - self.imitation) ** 2)))

    @property
    def r2(self) -> float:
        """Over all outputs together. NaN where the model is constant, since nothing is left to explain."""
        if not np.ptp(self.original, axis=0).any():
            return np.nan
        return float(1 - self.rmse**2 / self.original.var(axis=0).mean())

    def to_frame(self) -> pd.DataFrame:
        rows, outputs = self.original.shape
        return tidy({"original": self.original, "imitation": self.imitation}, row=range(rows), output=range(outputs))

    def plot(self, **options: Any) -> "Figure":
        return drawn("points.imitation", self.to_frame(), **options)


def linear_surrogate(model: Predictor, x: ArrayLike, scored: ArrayLike) -> Surrogate:
    """Least squares on each output of the model over `x`, judged on `scored`.

    Its importance is the coefficients' size, with the outputs as repeats. It is local if `x` is a `neighbourhood`.
    """
    rows, held_out = rows_for(model, x), rows_for(model, scored)
    fitted = LinearRegression().fit(rows.astype(np.float64), model.predict(rows))
    idle = constant(rows)
    # The solver leaves rounding error here, which would count towards the explanation's size.
    importance = Importance(model.features, np.where(idle, 0, np.abs(fitted.coef_)), idle)
    return Surrogate(fitted, importance, model.predict(held_out), fitted.predict(held_out))


def tree_surrogate(model: Predictor, x: ArrayLike, scored: ArrayLike, *, depth: int | None, seed: int) -> Surrogate:
    """A tree fitted to the model's classes, or a regression's values, over `x`, and judged on `scored`."""
    rows, held_out = rows_for(model, x), rows_for(model, scored)
    at_least(1, depth=1 if depth is None else depth)
    target = model.labels(rows) if model.classes else model.predict(rows)[:, 0]
    if np.ptp(target) == 0:
        raise ClaimbookError(f"{model.name} gives these rows a single class or value, so a tree has nothing to learn.")
    family = DecisionTreeClassifier if model.classes else DecisionTreeRegressor
    tree = EstimatorPredictor(
        family(max_depth=depth, random_state=seed).fit(rows, target), model.features, model.classes
    )
    importance = Importance(model.features, tree.native_importance()[None], constant(rows))
    return Surrogate(tree.estimator, importance, model.predict(held_out), tree.predict(held_out))


def neighbourhood(
    model: Predictor, row: ArrayLike, *, samples: int, share: float, bounds: Bounds = (0, 1), seed: int
) -> np.ndarray:
    """Copies of one row, in which each feature is flipped within its `bounds` with probability `share`."""
    centre = rows_for(model, np.reshape(row, (1, -1)))
    low, high = bounds_of(centre, model.features, bounds)
    at_least(2, samples=samples)
    if not 0 < share < 1:
        raise ClaimbookError(f"The share of flipped features must lie between 0 and 1, not {share}.")
    flipped = np.random.default_rng(seed).random((samples, centre.size), dtype=np.float32) < share
    return np.where(flipped, (low + high - centre).astype(centre.dtype), centre)
