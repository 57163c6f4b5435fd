"""The attribution methods on encoded rows, with what categories and gaps ask of each."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from scipy import sparse

from claimbook.explain.local import METHODS, explain_locally
from claimbook.explain.results import Attributions
from claimbook.models.foreign import comes_from
from claimbook.models.frame_predictor import FramePredictor
from claimbook.models.predictor import Predictor, Unsupported
from claimbook.notebook.wrapping import Wrapped, by_gaps

_NO_ARITHMETIC = ("permutation", "native", "random")


def attribute(
    name: str, wrapped: Wrapped, model: Predictor, x: np.ndarray, output: np.ndarray | None, seed: int, **options: Any
) -> Attributions:
    """Any method of `explain.local`. `model` is the wrapped one, or one that counts its calls."""
    if name == "shap":
        from claimbook.explain.shap_tabular import shap_tabular

        return shap_tabular(model, x, wrapped.data, output=output, seed=seed, **options)
    if name == "lime":
        return _lime(wrapped, model, x, output, seed, **options)
    if name == "tree_shap":
        return _tree_shap(wrapped.model, x, output, **options)
    if name in ("permutation", "ablation") and not wrapped.labelled:
        raise Unsupported(f"{METHODS[name].label} scores the model, so the Explainer needs y.")
    if name in METHODS and name not in _NO_ARITHMETIC and METHODS[name].needs in ("predictions", "nothing"):
        wrapped.need_numbers(METHODS[name].label, x)
    return explain_locally(name, model, x, wrapped.data, output=output, seed=seed, **options)


def each(given: np.ndarray | None, count: int, places: np.ndarray) -> np.ndarray | None:
    """The part for these places of one value, or of one for each of `count` rows. Any other is left to be refused."""
    return given[places] if given is not None and given.shape == (count,) else given


def in_order(parts: Sequence[tuple[np.ndarray, Any]], *fields: str) -> dict[str, np.ndarray]:
    """The `fields` of results for several sets of places, joined in the order of the places."""
    order = np.concatenate([places for places, _ in parts]).argsort()
    return {name: np.concatenate([getattr(part, name) for _, part in parts])[order] for name in fields}


def _lime(
    wrapped: Wrapped, model: Predictor, x: np.ndarray, output: np.ndarray | None, seed: int, **options: Any
) -> Attributions:
    """Where a row has a gap, its neighbours are alike by having one too. Elsewhere quartiles are of known values."""
    from claimbook.explain.lime_tabular import lime_tabular

    few = [len(np.unique(column)) <= 2 for column in wrapped.data.x.T]
    parts = []
    for places, gaps in by_gaps(x):
        exact = wrapped.terms.codec.categorical | few | gaps
        train, chosen = wrapped.filled(~exact, seed), each(output, len(x), places)
        found = lime_tabular(
            model, x[places], train, output=chosen, categorical=np.flatnonzero(exact), seed=seed, **options
        )
        parts.append((places, found))
    return replace(found, **in_order(parts, "x", "outputs", "values", "base", "fit"))  # type: ignore[arg-type]


def _tree_shap(model: Predictor, x: np.ndarray, output: np.ndarray | None) -> Attributions:
    """The values of a pipeline's last step, summed over the inputs that each column becomes."""
    from claimbook.explain.tree_shap import tree_attributions, tree_explainer

    if not isinstance(model, FramePredictor):
        raise Unsupported(f"{model.name} has no trees. Use `shap`.")
    explainer = tree_explainer(model, model.own.final)

    def values(rows: np.ndarray) -> np.ndarray:
        inputs = model.own.prepared(model.given(rows))
        # To XGBoost, a sparse matrix's zeros are gaps.
        if sparse.issparse(inputs) and not comes_from(model.own.final, "xgboost", "XGBModel"):
            inputs = inputs.toarray()
        return model.by_column(explainer.shap_values(inputs))

    return tree_attributions(model, x, output, explainer, values)
