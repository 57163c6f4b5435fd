"""Several explainers in one form, with their cost, for a table or for images."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np

from claimbook.data.dataset import Dataset
from claimbook.evaluate.cost import Counted
from claimbook.explain.anchor_segments import anchor_segments
from claimbook.explain.anchors import anchors
from claimbook.explain.gradients import gradients
from claimbook.explain.lime_segments import lime_segments
from claimbook.explain.lime_tabular import lime_tabular
from claimbook.explain.permutation import permutation_importance
from claimbook.explain.superpixels import superpixels
from claimbook.models.predictor import Predictor
from claimbook.seeds import derive

Options = Mapping[str, Any]


@dataclass(frozen=True, eq=False)
class Explanation:
    """Of one row. A search that reaches its bound has `failed`, and its values are all zero."""

    values: np.ndarray  # how much each feature counts for the predicted class
    parts: np.ndarray  # a number for each feature, shared by those that the method treats as one
    calls: int
    failed: bool = False


def average(train: Dataset) -> Dataset:
    """The mean row, whose values stand for those of a missing feature."""
    return Dataset(train.x.mean(axis=0, keepdims=True), train.y[:1], train.features, train.classes, train.shape)


def explain_rows(
    model: Predictor, rows: Dataset, train: Dataset, test: Dataset, options: Options, seed: int
) -> dict[str, list[Explanation]]:
    """By method. Permutation explains the model as a whole, so every row gets the same values and the whole cost."""
    counted, blank = Counted(model), average(train)
    each = [
        _explain_row(counted, rows.take(slice(index, index + 1)), train, blank, options, derive(seed, str(index)))
        for index in range(len(rows))
    ]
    scored = test.take(slice(options["permuted"]))
    drops = permutation_importance(counted, scored, repeats=options["repeats"], seed=seed).mean
    whole = Explanation(drops, np.arange(len(drops)), counted.spent())
    return {method: [row[method] for row in each] for method in each[0]} | {"permutation": [whole] * len(rows)}


def _explain_row(
    model: Counted, row: Dataset, train: Dataset, blank: Dataset, options: Options, seed: int
) -> dict[str, Explanation]:
    from claimbook.explain.shap_tabular import shap_tabular  # the process that only hands out jobs is spared shap

    single = np.arange(len(model.features))
    parts = superpixels(row)[0] if row.shape else single
    chosen = {"output": model.model.labels(row.x)}
    lime: Options = chosen | {"samples": options["samples"], "seed": seed}

    def made(values: np.ndarray, units: np.ndarray = single) -> Explanation:
        return Explanation(values[0], units, model.spent())

    found = {
        "anchors": _anchor(model, row, train, blank, parts, options["max_calls"], seed),
        "shap": made(shap_tabular(model, row.x, blank, background=options["orders"], seed=seed, **chosen).values),
        "gradient": made(gradients(model, row.x, **chosen).values * (row.x - blank.x)),
        "random": made(np.random.default_rng(seed).random(row.x.shape)),
    }
    if not row.shape:
        return found | {"lime": made(lime_tabular(model, row.x, train, **lime).values)}
    for name, units in (("lime", parts), ("pixel_lime", single)):
        found[name] = made(lime_segments(model, row.x, units, fill=blank.x, **lime).values, units)
    return found


def _anchor(
    model: Counted, row: Dataset, train: Dataset, blank: Dataset, parts: np.ndarray, max_calls: int, seed: int
) -> Explanation:
    # The default beams differ between tables and images, which would pass for an effect of the data.
    search: Options = {"beam": 1, "max_calls": max_calls, "seed": seed}
    if row.shape:
        segments = anchor_segments(model, row.x, parts, fill=blank.x, **search)
        mask, certified = segments.masks[0], segments.found[0].certified
    else:
        rules = anchors(model, row.x, train, **search)
        named = [condition.feature for condition in rules.rules[0].conditions]
        mask, certified = np.isin(parts, named), rules.found[0].certified
    return Explanation(mask * float(certified), parts, model.spent(), failed=not certified)
