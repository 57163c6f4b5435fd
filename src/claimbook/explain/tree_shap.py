"""Tree SHAP (Lundberg and others, "From Local Explanations to Global Understanding with Explainable AI for Trees",
2020), through `shap`.
"""

from collections.abc import Callable

import numpy as np
import shap
from numpy.typing import ArrayLike
from shap.utils._exceptions import InvalidModelError

from claimbook.errors import ClaimbookError
from claimbook.explain.inputs import batches, outputs_of, rows_for
from claimbook.explain.results import Attributions
from claimbook.models.predictor import Predictor, Unsupported


def tree_shap(model: Predictor, x: ArrayLike, *, output: ArrayLike | None = None) -> Attributions:
    """Exact Shapley values of a tree model's raw output, with absent features weighted by the training rows' paths.

    The raw output is a probability for scikit-learn's trees and forests, and log-odds for boosted trees.
    """
    rows, estimator = rows_for(model, x), getattr(model, "estimator", None)
    explainer = tree_explainer(model, estimator)
    if model.classes and list(getattr(estimator, "classes_", [])) not in ([*range(model.outputs)], [*model.classes]):
        raise ClaimbookError(f"Tree SHAP needs {model.name} to be fitted on all its classes, in their order.")
    return tree_attributions(model, rows, output, explainer, explainer.shap_values)


def tree_explainer(model: Predictor, estimator: object) -> shap.TreeExplainer:
    try:
        return shap.TreeExplainer(estimator)
    except InvalidModelError as error:
        raise Unsupported(f"{model.name} has no trees that Tree SHAP can read. Use `shap_tabular`.") from error


def tree_attributions(
    model: Predictor,
    rows: np.ndarray,
    output: ArrayLike | None,
    explainer: shap.TreeExplainer,
    shap_values: Callable[[np.ndarray], np.ndarray],
) -> Attributions:
    """Each row's own output, from `shap_values`, which takes some of the checked `rows` to the `explainer`."""
    outputs = outputs_of(model, rows, output)
    values, base = np.empty(rows.shape), np.empty(len(rows))
    for batch in batches(len(rows), rows.shape[1] * model.outputs):
        every, chosen = shap_values(rows[batch]), outputs[batch]
        if every.ndim == 3:
            values[batch], base[batch] = (
                every[np.arange(len(chosen)), :, chosen],
                np.take(explainer.expected_value, chosen),
            )
        else:
            # A boosted model of two classes has one output, the log-odds of the second.
            sign = 2 * chosen - 1 if model.classes else np.ones(len(chosen))
            values[batch], base[batch] = every * sign[:, None], np.ravel(explainer.expected_value)[0] * sign
    return Attributions(model.features, rows, outputs, values, base)
