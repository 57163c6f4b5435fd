"""Section 5.3: LIME and SHAP on XGBoost's reading of the slices."""

from typing import Any

import numpy as np
from scipy import ndimage

from claimbook.evaluate.intervals import mean_interval, rate
from claimbook.evaluate.removal import removal_curves
from claimbook.explain.lime_segments import lime_segments
from claimbook.explain.lime_tabular import lime_tabular
from claimbook.explain.superpixels import superpixels
from claimbook.explain.tree_shap import tree_shap
from claimbook.pipeline.results import MEASURES
from claimbook.pipeline.stage import Results, flattened
from claimbook.studies.survey.eight_models.on_images import fit
from claimbook.studies.survey.images import load, names


def in_turn(labels: np.ndarray, count: int) -> np.ndarray:
    """The first row of each class, then the second of each, and so on."""
    turns = np.array([np.sum(labels[:row] == label) for row, label in enumerate(labels)])
    return np.lexsort((labels, turns))[:count]


def strongest(weights: np.ndarray, top: int) -> np.ndarray:
    """Whether each pixel of a row is among its `top` by size."""
    return np.argsort(np.argsort(-np.abs(weights), kind="stable")) < top


def largest_patch(chosen: np.ndarray) -> float:
    """The share of an image's chosen pixels that lie in its largest patch. Corners count as touching."""
    patches, _ = ndimage.label(chosen, np.ones((3, 3)))
    return np.bincount(patches[chosen]).max() / chosen.sum()


def explain_slices(images: dict[str, Any], settings: dict[str, Any]) -> Results:
    (train, test), seed, sizes = load(images), images["seed"], settings["sizes"]
    model, few = fit("xgboost", train, seed, settings), test.take(in_turn(test.y, sizes["slices"]))
    maps = {
        "pixel": lime_tabular(model, few.x, train, samples=sizes["pixel_samples"], seed=seed).values,
        "segment": lime_segments(model, few.x, superpixels(few), samples=sizes["segment_samples"], seed=seed).values,
        "shap": tree_shap(model, few.x).values,
    }
    orders = maps | {"random": np.random.default_rng(seed).random(few.x.shape)}
    blank = train.x.mean(axis=0)
    top, shown = strongest(maps["pixel"], sizes["top"]), slice(len(test.classes))
    drawn = maps | {"pixel": np.where(top, maps["pixel"], np.nan), "truth": few.y, "predicted": model.labels(few.x)}
    return {
        **{name: own[shown] for name, own in drawn.items()},
        **{f"deletion.{k}": removal_curves(model, few.x, v, baseline=blank).deletion_auc for k, v in orders.items()},
        "weight": np.mean(np.abs(maps["pixel"]), axis=1, where=top),
        "patch": [largest_patch(chosen) for chosen in top.reshape(-1, images["side"], images["side"])],
        "right": model.labels(test.x) == test.y,
        "images": names(images, few.x[shown]),
        "classes": np.array(test.classes),
    }


def slice_results(found: Results) -> Results:
    deletion = {name: found[f"deletion.{name}"] for name in ("pixel", "segment", "shap", "random")}
    by_slice = {
        "lime": {name: found[name] for name in ("weight", "patch")},
        "deletion": deletion | {"gain": deletion["pixel"] - deletion["segment"]},
    }
    measures = {name: mean_interval(values, "slices") for name, values in flattened(by_slice).items()}
    drawn = ("images", "pixel", "segment", "shap", "truth", "predicted", "classes")
    return {
        MEASURES: measures | {"accuracy.xgboost": rate(found["right"], "images")},
        "maps.npz": {name: found[name] for name in drawn},
    }
