"""Sections 3.4, 3.5 and 3.7: each explainer on one XOR run. A method gives its measures, tables and `importance`."""

from typing import NamedTuple

import numpy as np
import pandas as pd

from claimbook.counterfactual.dice import dice
from claimbook.counterfactual.result import Counterfactuals
from claimbook.data.dataset import Dataset
from claimbook.explain.anchors import anchors
from claimbook.explain.dependence import centred_ice, ice, partial_dependence
from claimbook.explain.interaction import friedman_h
from claimbook.explain.lime_tabular import lime_tabular
from claimbook.explain.tcav import tcav
from claimbook.explain.tree_shap import tree_shap
from claimbook.models.predictor import Predictor
from claimbook.pipeline.stage import Results
from claimbook.studies.survey.tables import curve_table
from claimbook.studies.survey.xor.marks import SIGNAL, by_feature


class Case(NamedTuple):
    """`few` are the test rows that the costlier methods explain."""

    model: Predictor
    train: Dataset
    test: Dataset
    few: np.ndarray
    seed: int


def lime(case: Case, kernel_width: float | None = None) -> Results:
    model, train, _, few, seed = case
    found = lime_tabular(model, few, train, categorical=(), kernel_width=kernel_width, seed=seed)
    confidence = model.predict(few).max(axis=1)
    shown = {
        f"Row {row + 1}: x1 = {x[0]:g}, x2 = {x[1]:g}\nclass {found.outputs[row]}, at {confidence[row]:.1%}": weights
        for row, (x, weights) in enumerate(zip(few[:3], found.values, strict=False))
    }
    return {
        "importance": found.importance().mean,
        "largest": np.abs(found.values).max(axis=1).mean(),
        "confidence": confidence.mean(),
        "csv": by_feature(model.features, shown),
    }


def shap(case: Case) -> Results:
    x, names = case.test.x, case.model.features
    found = tree_shap(case.model, x, output=1)
    sizes = found.importance().mean
    points = (
        {
            "panel": f"{names[own]}, marked by {names[other]}",
            "x": x[:, own],
            "y": found.values[:, own],
            "group": x[:, other].astype(int),
        }
        for own, other in ((0, 1), (1, 0), (2, 0))
    )
    return {
        "importance": sizes,
        "balance": sizes[:SIGNAL].min() / sizes[:SIGNAL].max(),
        "signs": np.mean((found.values[:, :SIGNAL] > 0) == (x[:, [0]] != x[:, [1]])),
        "csv": pd.concat(map(pd.DataFrame, points)),
    }


def anchor(case: Case) -> Results:
    found = anchors(case.model, case.few, case.train, seed=case.seed)
    named = [condition.feature for rule in found.rules for condition in rule.conditions]
    return {
        "importance": np.bincount(named, minlength=len(found.features)),
        **found.to_frame()[["precision", "conditions", "coverage"]].mean(),
    }


def curves(case: Case) -> dict[str, Results]:
    methods = {"ice": ice, "centred": centred_ice, "dependence": partial_dependence}
    effects = {name: method(case.model, case.test.x) for name, method in methods.items()}
    found: dict[str, Results] = {}
    for name, own in effects.items():
        table = curve_table(own, output=1)
        table = table.assign(marked=table.panel.isin(own.features[:SIGNAL]))
        found[name] = {"importance": own.ranges()[..., 1].mean(axis=1), "csv": table}
    ranges, levels = found["ice"]["importance"], np.array(effects["dependence"].curves)[..., 1]
    found["ice"] |= {"signal": ranges[:SIGNAL].min(), "noise": ranges[SIGNAL:].max()}
    found["dependence"] |= {"level": levels.mean(), "distance": np.abs(levels - 0.5).max()}
    return found


def interaction(case: Case) -> Results:
    """A bit is as important as its strongest pair."""
    found = friedman_h(case.model, case.test.x)
    members = np.array([[name in pair for pair in found.pairs] for name in case.model.features])
    return {"importance": (members * found.h_of_total).max(axis=1)}


def changes(model: Predictor, answers: Counterfactuals) -> Results:
    """A bit is as important as it is often changed."""
    queries, rows = answers.queries[answers.found], answers.rows[answers.found]
    alone = (np.where(np.arange(rows.shape[1]) == bit, rows, queries) for bit in range(SIGNAL))
    return {
        "importance": (rows != queries).mean(axis=0),
        "found": answers.found.mean(),
        "changed": np.nanmean(answers.changed),
        "impossible": (~np.isin(rows, (0, 1))).any(axis=1).mean(),
        "enough": np.any([model.labels(tried) != model.labels(queries) for tried in alone], axis=0).mean(),
    }


def counterfactuals(case: Case) -> dict[str, Results]:
    model, train, _, few, seed = case
    numbers, bits = (dice(model, few, train, categorical=kinds, seed=seed) for kinds in ((), None))
    first = (numbers.found & bits.found).argmax()
    rows = np.array([few[first], numbers.rows[first], bits.rows[first]])
    table = pd.DataFrame(rows, columns=model.features).assign(Class=model.labels(rows))
    table.insert(0, "label", ["Query", "As numbers", "As categories"])
    return {"dice": changes(model, numbers), "dice_bits": changes(model, bits), "counterfactual": {"csv": table}}


def concepts(network: Predictor, case: Case, repeats: int) -> Results:
    x1, x2 = case.train.x[:, :SIGNAL].T == 1
    shown = {"x1": x1, "x2": x2, "both": x1 & x2}
    found = tcav(network, case.test.x, case.train.x, shown, output=case.test.y, repeats=repeats, seed=case.seed)
    distance = np.abs(found.scores - 0.5)
    parts = {"score": found.scores, "control": found.controls, "presence": found.presence, "distance": distance}
    return {
        **{
            f"{concept}.{group}.{name}": values[i, j].mean()
            for name, values in parts.items()
            for i, concept in enumerate(found.concepts)
            for j, group in enumerate(found.groups)
        },
        **{f"{concept}.accuracy": found.accuracy[i].mean() for i, concept in enumerate(found.concepts)},
        "single.distance": distance[:SIGNAL].mean(),
    }
