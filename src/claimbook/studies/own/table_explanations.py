"""What a table's model uses, over all rows and for single ones."""

from dataclasses import replace
from typing import Any

import numpy as np

from claimbook.data.dataset import Dataset
from claimbook.data.own.encoder import Encoder
from claimbook.evaluate.quality import Explainer
from claimbook.explain.dependence import partial_dependence
from claimbook.explain.lime_tabular import lime_tabular
from claimbook.explain.permutation import permutation_importance
from claimbook.explain.shapley import sampled_values
from claimbook.models.predictor import Predictor
from claimbook.studies.own.sides import evened
from claimbook.studies.own.terms import in_words, proposable

BACKGROUND, NEIGHBOURS = 32, 2000  # SHAP's rows, and LIME's
SHUFFLED, AVERAGED = 2000, 400  # rows behind permutation importance, and behind a curve
CURVES, CURVE_CLASSES, BARS = 6, 5, 8


def explainers(encoder: Encoder, even: Dataset) -> dict[str, Explainer]:
    """`even` has its classes in turns, since the models weigh them equally."""
    players, classes = np.arange(len(even.features)), len(even.classes)

    def shap(model: Predictor, x: np.ndarray, *, output: np.ndarray, seed: int) -> np.ndarray:
        rng = np.random.default_rng(seed)
        background = even.x[(classes * rng.integers(len(even) // classes) + np.arange(BACKGROUND)) % len(even)]
        if classes > BACKGROUND:
            background = even.x[rng.choice(len(even), BACKGROUND, replace=False)]
        return sampled_values(model, x, output, players, background, rng)[0]

    def lime(model: Predictor, x: np.ndarray, **asked: Any) -> np.ndarray:
        return lime_tabular(model, x, even, categorical=encoder.categorical, samples=NEIGHBOURS, **asked).values

    return {"shap": shap, "lime": lime}


def reference(encoder: Encoder, even: Dataset) -> Dataset:
    """For the quality measures, which average a column and add noise to it. A category can take neither."""
    x = even.x.copy()
    for j in encoder.categorical:
        x[:, j] = np.bincount(x[:, j].astype(int)).argmax()
    return replace(even, x=x)


def importance(model: Predictor, test: Dataset, shap: np.ndarray, seed: int) -> list[dict[str, Any]]:
    """The most important first. On rows with even classes, a fall in accuracy is one in balanced accuracy."""
    drops = permutation_importance(model, evened(test, SHUFFLED), repeats=3, seed=seed).mean
    sizes = np.abs(shap).mean(axis=0)
    return [{"column": test.features[j], "shap": sizes[j], "drop": drops[j]} for j in np.argsort(-sizes, kind="stable")]


def effects(model: Predictor, encoder: Encoder, train: Dataset, names: list[str]) -> dict[str, Any]:
    """Partial dependence on the first few of `names`, for the rarer of two classes or the few that move most."""
    rows, panels, curves = evened(train, AVERAGED).x, [], []
    for j in map(train.features.index, names[:CURVES]):
        column = encoder.columns[j]
        if len(grid := proposable(column, train.x[:, j])):
            curves.append(partial_dependence(model, rows, features=[j], grid=grid).curves[0][:, 0])
            values = grid if column.kind == "number" else [in_words(column, value) for value in grid]
            panels.append({"column": column.name, "kind": column.kind, "values": values})
    movement = sum((np.ptp(curve, axis=0) for curve in curves), np.zeros(model.outputs))
    shown = (
        [1 - np.bincount(train.y).argmax()] if model.outputs == 2 else np.sort(np.argsort(-movement)[:CURVE_CLASSES])
    )
    return {
        "classes": [model.classes[label] for label in shown],
        "panels": [
            panel | {"chances": curve[:, shown].T.round(5)} for panel, curve in zip(panels, curves, strict=True)
        ],
    }


def cell(encoder: Encoder, row: np.ndarray, gaps: np.ndarray, j: int) -> str:
    return "(missing)" if gaps[j] else in_words(encoder.columns[j], row[j])


def reasons(encoder: Encoder, row: np.ndarray, gaps: np.ndarray, values: np.ndarray) -> dict[str, Any]:
    """The few cells of one row that count most. Its other cells are not published."""
    order = np.argsort(-np.abs(values), kind="stable")
    shown = [j for j in order[:BARS] if values[j]]
    bars = [{"column": encoder.features[j], "value": cell(encoder, row, gaps, j), "shap": values[j]} for j in shown]
    return {"bars": bars, "others": len(order) - len(shown), "rest": values.sum() - values[shown].sum()}
