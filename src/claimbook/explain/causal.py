"""Average causal effects by back-door adjustment, through DoWhy (Sharma and Kiciman, "DoWhy: An End-to-End Library
for Causal Inference", 2020).
"""

import warnings
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import networkx as nx
import numpy as np
import pandas as pd
from dowhy import EstimandType, identify_effect_auto
from dowhy.causal_estimators.linear_regression_estimator import LinearRegressionEstimator

from claimbook.data.dataset import Dataset
from claimbook.errors import ClaimbookError
from claimbook.explain.inputs import Columns, columns_of, constant
from claimbook.explain.results import Importance, drawn

if TYPE_CHECKING:
    from matplotlib.figure import Figure

MAX_FEATURES = 64


@dataclass(frozen=True, eq=False)
class CausalEffects:
    """Each feature's signed effect and its standard error. Both are NaN for a constant feature."""

    features: tuple[str, ...]
    effects: np.ndarray
    errors: np.ndarray

    def importance(self) -> Importance:
        return Importance(self.features, np.nan_to_num(np.abs(self.effects))[None], np.isnan(self.effects))

    def to_frame(self) -> pd.DataFrame:
        return pd.DataFrame({"feature": self.features, "effect": self.effects, "error": self.errors})

    def plot(self, **options: Any) -> "Figure":
        return drawn("importances.estimates", self.to_frame(), **options)


def causal_effects(data: Dataset, *, features: Columns | None = None, output: int | None = None) -> CausalEffects:
    """The change in the target, or in the chance of class `output`, as a feature goes from its least to its greatest.

    This describes the data, not a model. It assumes that the other chosen features are all the common causes, and that
    effects are linear. Of two classes, `output` defaults to the second.
    """
    columns, names = columns_of(data.features, features)
    if len(columns) > MAX_FEATURES:
        raise ClaimbookError(f"Causal effects take at most {MAX_FEATURES} features. Name them in `features`.")
    outcome = _outcome(data, output)
    varying = np.flatnonzero(~constant(data.x[:, columns]))
    x = data.x[:, columns[varying]].astype(np.float64)
    x = (x - x.min(axis=0)) / np.ptp(x, axis=0)
    if not 0 < len(varying) < len(x) - 1 or np.linalg.matrix_rank(x - x.mean(axis=0), rtol=1e-6) < len(varying):
        raise ClaimbookError(
            "The features are constant, collinear or too many for the rows to tell their effects apart."
        )
    # Plain names keep the user's own out of DoWhy's symbolic formulas.
    frame = pd.DataFrame(x, columns=[f"v{j}" for j in varying]).assign(outcome=outcome)
    effects, errors = np.full((2, len(columns)), np.nan)
    for j in varying:
        effects[j], errors[j] = _effect(frame, f"v{j}")
    return CausalEffects(names, effects, errors)


def _outcome(data: Dataset, output: int | None) -> np.ndarray:
    outcome = data.y
    if data.classes:
        output = 1 if output is None and len(data.classes) == 2 else output
        if output not in range(len(data.classes)):
            raise ClaimbookError(f"Name the class to explain in `output`, from 0 to {len(data.classes) - 1}.")
        outcome = (data.y == output).astype(np.float64)
    if np.ptp(outcome) == 0:
        raise ClaimbookError("The data has a single class or target value, so nothing has an effect on it.")
    return outcome


def _effect(frame: pd.DataFrame, treatment: str) -> tuple[float, float]:
    causes = frame.columns.drop([treatment, "outcome"])
    graph = nx.DiGraph([(treatment, "outcome"), *((c, end) for c in causes for end in (treatment, "outcome"))])
    estimand = identify_effect_auto(graph, [treatment], ["outcome"], list(frame), EstimandType.NONPARAMETRIC_ATE)
    estimand.set_identifier_method("backdoor")
    # DoWhy takes these from a set, whose order, and so the fit's rounding, differs from one process to the next.
    estimand.set_backdoor_variables(sorted(estimand.get_backdoor_variables()))
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "The copy keyword")  # DoWhy's use of an option that pandas has deprecated.
        estimate = LinearRegressionEstimator(estimand).fit(frame).estimate_effect(frame)
    return estimate.value, estimate.get_standard_error()[0]
