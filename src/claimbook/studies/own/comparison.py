"""Rival models on the test rows, and the choice among them, which is made on the validation rows."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np
from sklearn.metrics import roc_auc_score, roc_curve

from claimbook.evaluate.classifier import balanced_accuracy, mean_auc
from claimbook.evaluate.intervals import Estimate
from claimbook.models.predictor import Predictor
from claimbook.studies.own.sides import Part

LABELS = {
    "majority": "Majority class",
    "colour": "Mean colour alone",
    "logistic": "Logistic regression",
    "tree": "Decision tree",
    "forest": "Random forest",
    "boosting": "Boosted trees",
    "cnn": "Small CNN",
}
BASELINES = ("majority", "colour")
ROC_POINTS = 150


def choose(models: Mapping[str, Predictor], validation: Part, asked: str) -> tuple[str, dict[str, float]]:
    """The model to explain, and each one's balanced accuracy. A tie goes to the AUC, and then to the first."""
    y, scores = validation.data.y, {}
    for name, model in models.items():
        chances = model.predict(validation.data.x)
        accuracy = balanced_accuracy(y, chances.argmax(axis=1), validation.groups)
        scores[name] = round(accuracy.value, 12), round(mean_auc(y, chances, validation.groups).value, 12)
    best = max((name for name in models if name not in BASELINES), key=scores.__getitem__)
    return best if asked == "best" else asked, {name: own[0] for name, own in scores.items()}


def compare(
    models: Mapping[str, Predictor], train: Part, validation: Part, test: Part, asked: str
) -> tuple[str, dict[str, Any], dict[str, Any]]:
    """The name of the model to explain, what the pages show of every model, and the measures."""
    chosen, validated = choose(models, validation, asked)
    y, classes = test.data.y, test.data.classes
    chance, commonest = 1 / len(classes), np.eye(len(classes))[np.bincount(train.data.y).argmax()]
    answers = {"majority": np.tile(commonest, (len(y), 1))}
    answers |= {name: model.predict(test.data.x) for name, model in models.items()}
    rows: dict[str, dict[str, Any]] = {}
    for name, chances in answers.items():
        confusion = np.zeros((len(classes), len(classes)), int)
        np.add.at(confusion, (y, chances.argmax(axis=1)), 1)
        rows[name] = {
            "label": LABELS[name],
            "validation": validated.get(name),
            "balanced_accuracy": balanced_accuracy(y, chances.argmax(axis=1), test.groups),
            "auc": mean_auc(y, chances, test.groups),
            "confusion": confusion,
            "roc": [_roc(y == label, chances[:, label]) for label in range(len(classes))],
        }
    # One answer for all scores the same on any sample.
    rows["majority"] |= {
        name: Estimate(value, value, value, "exact") for name, value in (("balanced_accuracy", chance), ("auc", 0.5))
    }
    score = rows[chosen]["balanced_accuracy"]
    measures = {
        "model": LABELS[chosen],
        "balanced_accuracy": score,
        "auc": rows[chosen]["auc"],
        "chance": chance,
        "lead": replace(score, value=score.value - chance, low=score.low - chance, high=score.high - chance),
    }
    return chosen, {"classes": classes, "chosen": chosen, "asked": asked, "models": rows}, measures


def _roc(truth: np.ndarray, scores: np.ndarray) -> dict[str, Any]:
    """The curve is thinned, and its area is not."""
    false, true, _ = roc_curve(truth, scores)
    kept = np.unique((false + true).searchsorted(np.linspace(0, 2, ROC_POINTS)))
    return {"false": false[kept].round(4), "true": true[kept].round(4), "auc": roc_auc_score(truth, scores)}
