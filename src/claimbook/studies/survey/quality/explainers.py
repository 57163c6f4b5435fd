"""Several explainers of an MLP in one form, with their cost, for a table or for images."""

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
from claimbook.explain.shap_tabular import shap_tabular
from claimbook.explain.superpixels import superpixels
from claimbook.models.estimator import EstimatorPredictor
from claimbook.seeds import derive
from claimbook.studies.survey.quality.hidden_pixels import over_segments, walked_shapley

Options = Mapping[str, Any]
BEAM = 1  # Anchors' default beams differ between tables and images, which would pass for an effect of the data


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
    model: EstimatorPredictor, rows: Dataset, train: Dataset, test: Dataset, options: Options, seed: int
) -> dict[str, list[Explanation]]:
    """By method. Permutation explains the model as a whole, so every row gets the same values and the whole cost."""
    counted, blank, single = Counted(model), average(train), np.arange(len(model.features))
    found: dict[str, list[Explanation]] = {}
    for index in range(len(rows)):
        row, own = rows.take(slice(index, index + 1)), derive(seed, str(index))
        each = _of_image(model, row, blank, options, own) if row.shape else _of_row(model, row, train, options, own)
        slopes = gradients(counted, row.x, output=model.labels(row.x)).values
        each["gradient"] = Explanation((slopes * (row.x - blank.x))[0], single, counted.spent())
        each["random"] = Explanation(np.random.default_rng(own).random(len(single)), single, 0)
        for method, explanation in each.items():
            found.setdefault(method, []).append(explanation)
    scored = test.take(slice(options["permuted"]))
    drops = permutation_importance(counted, scored, repeats=options["repeats"], seed=seed).mean
    return found | {"permutation": [Explanation(drops, single, counted.spent())] * len(rows)}


def _of_row(
    model: EstimatorPredictor, row: Dataset, train: Dataset, options: Options, seed: int
) -> dict[str, Explanation]:
    counted, single = Counted(model), np.arange(len(model.features))
    chosen: Options = {"output": model.labels(row.x), "seed": seed}
    anchor = anchors(counted, row.x, train, beam=BEAM, max_calls=options["max_calls"], seed=seed)
    named = np.isin(single, [condition.feature for condition in anchor.rules[0].conditions])
    found = {"anchors": _of_anchor(named, single, counted.spent(), anchor.found[0].certified)}
    shap = shap_tabular(counted, row.x, average(train), background=options["orders"], **chosen)
    found["shap"] = Explanation(shap.values[0], single, counted.spent())
    lime = lime_tabular(counted, row.x, train, samples=options["samples"], **chosen)
    return found | {"lime": Explanation(lime.values[0], single, counted.spent())}


def _of_image(
    model: EstimatorPredictor, row: Dataset, blank: Dataset, options: Options, seed: int
) -> dict[str, Explanation]:
    label, single = int(model.labels(row.x)[0]), np.arange(len(model.features))
    sampling: Options = {"output": label, "samples": options["samples"], "seed": seed}
    segments = np.unique(superpixels(row)[0], return_inverse=True)[1]
    coarse = Counted(over_segments(model, row.x[0], blank.x[0], segments))
    shown, numbers = np.ones((1, len(coarse.features))), np.arange(len(coarse.features))
    anchor = anchor_segments(coarse, shown, numbers, fill=0, beam=BEAM, max_calls=options["max_calls"], seed=seed)
    found = {"anchors": _of_anchor(anchor.masks[0, segments], segments, coarse.spent(), anchor.found[0].certified)}
    lime = lime_segments(coarse, shown, numbers, fill=0, **sampling)
    found["lime"] = Explanation(lime.values[0, segments], segments, coarse.spent())
    values, calls = walked_shapley(model, row.x[0], blank.x[0], label, orders=options["orders"], seed=seed)
    found["shap"] = Explanation(values, single, calls)
    fine = Counted(model)
    lime = lime_segments(fine, row.x, single, fill=blank.x, **sampling)
    return found | {"pixel_lime": Explanation(lime.values[0], single, fine.spent())}


def _of_anchor(named: np.ndarray, parts: np.ndarray, calls: int, certified: bool) -> Explanation:
    return Explanation(named * float(certified), parts, calls, failed=not certified)
