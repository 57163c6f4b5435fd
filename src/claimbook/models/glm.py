"""Binomial and gamma generalised linear models, by statsmodels."""

import warnings
from typing import Any

import numpy as np
from statsmodels.genmod import families
from statsmodels.genmod.generalized_linear_model import GLM
from statsmodels.tools.sm_exceptions import DomainWarning, PerfectSeparationWarning

from claimbook.data.dataset import Dataset
from claimbook.errors import ClaimbookError
from claimbook.models.fitting import check_classes, check_learnable
from claimbook.models.predictor import Predictor

GAMMA_LINKS = {"inverse": families.links.InversePower, "log": families.links.Log, "identity": families.links.Identity}


class GlmPredictor(Predictor):
    """`estimator` is statsmodels' result, with `converged` and `conf_int()`. Its first parameter is any intercept."""

    def __init__(self, estimator: Any, features: tuple[str, ...], classes: tuple[str, ...], shift: float) -> None:
        super().__init__(features, classes)
        self.estimator = estimator
        self.coefficients: np.ndarray = estimator.params[-len(features) :]
        self.intercept = float(estimator.params[: -len(features)].sum())
        self._shift = shift

    @property
    def name(self) -> str:
        return f"{type(self.estimator.family).__name__} GLM"

    def native_importance(self) -> np.ndarray:
        return np.abs(self.coefficients)

    def _predict(self, x: np.ndarray) -> np.ndarray:
        mean = self.estimator.family.link.inverse(x @ self.coefficients + self.intercept) - self._shift
        return np.column_stack([1 - mean, mean] if self.classes else [mean])

    def _gradient(self, x: np.ndarray, output: np.ndarray) -> np.ndarray:
        slope = self.estimator.family.link.inverse_deriv(x @ self.coefficients + self.intercept)
        return np.outer(slope * (2 * output - 1) if self.classes else slope, self.coefficients)


def fit_binomial_glm(train: Dataset, *, seed: int, intercept: bool = True) -> GlmPredictor:
    """An unpenalised logit. Where the classes are separable, only its coefficients' proportions mean anything."""
    check_classes(train, "A binomial GLM", binary=True)
    with warnings.catch_warnings(action="ignore", category=PerfectSeparationWarning):
        return GlmPredictor(_fit(train.x, train.y, families.Binomial(), intercept), train.features, train.classes, 0)


def fit_gamma_glm(
    train: Dataset, *, seed: int, link: str = "inverse", intercept: bool = True, iterations: int = 100
) -> GlmPredictor:
    """A regression on a positive target. Class indices are raised by one for the fit, and predictions lowered again."""
    check_learnable(train)
    if link not in GAMMA_LINKS:
        raise ClaimbookError(f"A gamma GLM has no link {link!r}. Its links are {', '.join(GAMMA_LINKS)}.")
    shift = 1 if train.classes else 0
    if train.y.min() + shift <= 0:
        raise ClaimbookError(f"A gamma GLM needs a positive target, but the least is {train.y.min():g}.")
    # statsmodels warns of its own default link, since that could predict a negative mean.
    with warnings.catch_warnings(action="ignore", category=DomainWarning):
        result = _fit(train.x, train.y + shift, families.Gamma(GAMMA_LINKS[link]()), intercept, iterations)
    return GlmPredictor(result, train.features, (), shift)


class _LeanGlm(GLM):
    """statsmodels' GLM, in memory that does not grow with the iterations."""

    def _update_history(self, tmp_result: Any, mu: np.ndarray, history: dict[str, Any]) -> Any:
        # Each iteration's result refers to itself, so its weighted copy of the design would wait for the collector.
        del tmp_result.model
        return super()._update_history(tmp_result, mu, history)


def _fit(x: np.ndarray, y: np.ndarray, family: Any, intercept: bool, iterations: int = 100) -> Any:
    design = np.column_stack([np.ones(len(x)), x]) if intercept else x.astype(np.float64)
    return _LeanGlm(y, design, family=family).fit(maxiter=iterations)
