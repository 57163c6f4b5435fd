"""One XOR run of XGBoost under every explainer, and of their hybrids."""

from collections.abc import Sequence

import numpy as np

from claimbook.counterfactual.flip import single_flip
from claimbook.explain.ablation import ablation_importance
from claimbook.explain.ale import ale
from claimbook.explain.causal import causal_effects
from claimbook.explain.finite_differences import finite_differences
from claimbook.explain.gradients import gradients
from claimbook.explain.hybrid import hybrid, meta_model, shares
from claimbook.explain.permutation import permutation_importance
from claimbook.explain.results import Importance
from claimbook.explain.surrogates import linear_surrogate, tree_surrogate
from claimbook.models.boosting import fit_xgboost
from claimbook.models.mlp import fit_mlp
from claimbook.pipeline.stage import Results, flattened
from claimbook.studies.survey.runs import storable
from claimbook.studies.survey.xor import explainers
from claimbook.studies.survey.xor.draws import Draw, split_of
from claimbook.studies.survey.xor.marks import SIGNAL, by_feature, scores, truth

HYBRID = {
    "shap": "SHAP",
    "permutation": "Permutation",
    "lime": "LIME",
    "causal": "Causal effect",
    "tree_surrogate": "Surrogate tree",
}


def hybrids(importances: dict[str, Importance], inputs: Sequence[str]) -> dict[str, Results]:
    meta = meta_model({name: importances[name] for name in inputs}, importances["ablation"])
    mixed = {label: importances[name] for name, label in HYBRID.items()}
    return {
        "meta": {
            **flattened(meta.to_frame().set_index("feature").to_dict("index")),
            "r2": meta.r2,
            "shares": meta.shares.to_numpy(),
            "target": meta.target,
            "weights": np.array([*meta.weights.values(), meta.intercept]),
        },
        "hybrid": {"importance": hybrid(mixed, dict.fromkeys(mixed, 1)).mean, "csv": shares(mixed).reset_index()},
    }


def explain(
    draw: Draw,
    meta: Sequence[str],
    searches: bool,
    explained: int,
    narrow_kernel: float,
    concept_units: int,
    concept_repeats: int,
) -> Results:
    """The `searches` are Anchors and DiCE, which cost several times as much as all the rest."""
    (train, test), seed = split_of(draw), draw["seed"]
    model, network = fit_xgboost(train, seed=seed), fit_mlp(train, seed=seed, hidden=(concept_units,))
    case = explainers.Case(model, train, test, test.x[:explained], seed)
    drops = permutation_importance(model, test, seed=seed).mean
    plain = {
        "gain": model.native_importance(),
        "permutation": drops.clip(min=0),
        "ablation": ablation_importance(model, test).mean.clip(min=0),
        "ale": ale(model, test.x).ranges()[:, 0, 1],
        "flips": finite_differences(model, test.x).importance().mean,
        "gradients": gradients(network, test.x).importance().mean,
        "linear_surrogate": linear_surrogate(model, train.x, test.x).importance.mean,
        "tree_surrogate": tree_surrogate(model, train.x, test.x, depth=None, seed=seed).importance.mean,
        "causal": causal_effects(train).importance().mean,
    }
    found: dict[str, Results] = {name: {"importance": values} for name, values in plain.items()} | {
        "lime": explainers.lime(case),
        "narrow_lime": explainers.lime(case, narrow_kernel),
        "shap": explainers.shap(case),
        "interaction": explainers.interaction(case),
        "first_flip": explainers.changes(model, single_flip(model, test.x, train)),
        "concept": explainers.concepts(network, case, concept_repeats),
        **explainers.curves(case),
    }
    if searches:
        found |= {"anchors": explainers.anchor(case), **explainers.counterfactuals(case)}
    found["permutation"] |= {"x1": drops[0], "x2": drops[1], "noise": drops[SIGNAL:].max()}
    found |= hybrids(
        {name: Importance(train.features, found[name]["importance"][None]) for name in (*HYBRID, "ablation")}, meta
    )
    bars = by_feature(train.features, {"shap": found["shap"]["importance"], "permutation": drops})
    for own in found.values():
        if "importance" in own:
            own |= truth(own.pop("importance"))
    return storable(flattened(found) | {"accuracy": scores(model, test)["accuracy"], "importances.csv": bars})
