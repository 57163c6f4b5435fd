"""Local explanations of one model, each scored beside a random one on the same rows."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from claimbook.data.dataset import Dataset
from claimbook.evaluate.intervals import mean_interval
from claimbook.evaluate.quality import Explainer, assess
from claimbook.explain.local import METHODS, explain_locally
from claimbook.explain.question import Budget
from claimbook.models.predictor import Predictor
from claimbook.seeds import derive
from claimbook.studies.own.sides import turns

RECHECKED = 12
MEASURES = ("faithfulness", "stability", "change", "sparsity")


def stock(name: str, train: Dataset, budget: Budget | None = None) -> Explainer:
    def explain(model: Predictor, x: np.ndarray, **asked: Any) -> np.ndarray:
        return explain_locally(name, model, x, train, budget=budget, **asked).values

    return explain


def scored(
    explainers: Mapping[str, Explainer],
    model: Predictor,
    untrained: Predictor,
    x: np.ndarray,
    reference: Dataset,
    units: str,
    seed: int,
) -> tuple[dict[str, np.ndarray], list[dict[str, Any]], dict[str, Any]]:
    """Each method's values, its scores, and the measures of the first, which is the one that the report rests on."""
    found = {
        name: assess(
            explain, model, x, reference, untrained=untrained, rechecked=RECHECKED, shared=True, seed=derive(seed, name)
        )
        for name, explain in {**explainers, "random": stock("random", reference)}.items()
    }
    guess = found["random"].scores["faithfulness"]
    rows = [
        {"label": METHODS[name].label, "baseline": METHODS[name].baseline}
        | {measure: mean_interval(own.scores[measure], units) for measure in MEASURES}
        for name, own in found.items()
    ]
    first = next(iter(found.values())).scores["faithfulness"]
    measures = {"explained": len(x), "faithfulness_lead": mean_interval(first - guess, units)}
    return {name: own.values for name, own in found.items()}, rows, measures


def examples(truth: np.ndarray, predicted: np.ndarray, count: int) -> np.ndarray:
    """Right answers of the classes in turn, and last a mistake if there is one. Nothing else guides the choice."""
    right, wrong = np.flatnonzero(truth == predicted), np.flatnonzero(truth != predicted)
    right = right[turns(truth[right])]
    lead = count - 1 if count > 1 and len(wrong) else count
    return np.concatenate([right[:lead], wrong])[:count]
