"""Every attribution method behind one signature: `explain_locally(name, model, x, train, seed=0)`.

Each function imports its method when it is called, so that the table loads at once and a tree needs no torch.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike

from claimbook.data.dataset import Dataset
from claimbook.errors import ClaimbookError
from claimbook.explain.baselines import centre_map, distance_map, edge_map, random_map
from claimbook.explain.inputs import outputs_of, rows_for, rows_of
from claimbook.explain.question import Budget, Question
from claimbook.explain.results import Attributions
from claimbook.models.predictor import Predictor, Unsupported

Needs = Literal["predictions", "gradients", "a network", "trees", "its own importance", "nothing"]
_PARTS = {"a network": "network", "trees": "estimator"}  # where a Predictor keeps them


@dataclass(frozen=True)
class Method:
    label: str
    needs: Needs  # of the model
    values: Callable[[Question], np.ndarray]  # (rows, features), or (features,) for all rows alike
    images: bool = False  # it takes no table
    classes: bool = False  # it takes no regression
    shared: bool = False  # most of its work serves any number of rows at once

    @property
    def baseline(self) -> bool:
        return self.needs == "nothing"


def _gradient_input(asked: Question) -> np.ndarray:
    return asked.model.gradient(asked.x, asked.output) * (asked.x - asked.blank)


def _saliency(asked: Question) -> np.ndarray:
    from claimbook.explain.saliency import saliency

    return saliency(asked.model, asked.x, output=asked.output).values


def _guided(asked: Question) -> np.ndarray:
    from claimbook.explain.saliency import guided_backprop

    return guided_backprop(asked.model, asked.x, output=asked.output).values


def _gradcam(asked: Question) -> np.ndarray:
    from claimbook.explain.gradcam_rows import gradcam_rows

    return gradcam_rows(asked.model, asked.x, asked.train.shape, output=asked.output).values


def _integrated(asked: Question) -> np.ndarray:
    from claimbook.explain.local_torch import complete_paths

    return complete_paths(asked)


def _expected(asked: Question) -> np.ndarray:
    from claimbook.explain.local_torch import expected_paths

    return expected_paths(asked)


def _partition(asked: Question) -> np.ndarray:
    from claimbook.explain.local_torch import partitions

    return partitions(asked)


def _tree_shap(asked: Question) -> np.ndarray:
    from claimbook.explain.tree_shap import tree_shap

    return tree_shap(asked.model, asked.x, output=asked.output).values


def _shap(asked: Question) -> np.ndarray:
    from claimbook.explain.shap_tabular import shap_tabular

    # A few images would each leave their own outline in the map, so an image is set against the mean one.
    train = asked.train
    against = replace(train, x=asked.blank[None], y=train.y[:1]) if train.shape else train
    return shap_tabular(
        asked.model, asked.x, against, output=asked.output, background=asked.budget.orders, seed=asked.seed
    ).values


def _lime(asked: Question) -> np.ndarray:
    from claimbook.explain.lime_tabular import lime_tabular

    return lime_tabular(
        asked.model, asked.x, asked.train, output=asked.output, samples=asked.budget.samples, seed=asked.seed
    ).values


def _segments(asked: Question) -> np.ndarray:
    from claimbook.explain.superpixels import superpixels

    return superpixels(replace(asked.train, x=asked.x, y=np.zeros(len(asked.x))), count=asked.budget.segments)


def _lime_segments(asked: Question) -> np.ndarray:
    from claimbook.explain.lime_segments import lime_segments

    samples, parts = asked.budget.samples, _segments(asked)
    return lime_segments(
        asked.model, asked.x, parts, output=asked.output, fill=asked.blank, samples=samples, seed=asked.seed
    ).values


def _anchors(asked: Question) -> np.ndarray:
    """1 inside the anchor of the model's own class, whatever the `output`. A search that fails gives all zeros."""
    from claimbook.explain.anchor_segments import anchor_segments
    from claimbook.explain.anchors import anchors

    model, x, bound = asked.model, asked.x, asked.budget.max_calls
    if asked.train.shape:
        parts = anchor_segments(model, x, _segments(asked), fill=asked.blank, max_calls=bound, seed=asked.seed)
        masks, searches = parts.masks, parts.found
    else:
        rules = anchors(model, x, asked.train, max_calls=bound, seed=asked.seed)
        named = [[condition.feature for condition in rule.conditions] for rule in rules.rules]
        masks, searches = np.array([np.isin(np.arange(x.shape[1]), own) for own in named]), rules.found
    return masks * np.array([[found.certified] for found in searches])


def _flips(asked: Question) -> np.ndarray:
    from claimbook.explain.finite_differences import finite_differences

    seen = np.concatenate([asked.x, asked.train.x])
    over = None if asked.train.shape else 0  # pixels share one range
    bounds = seen.min(axis=over), seen.max(axis=over)
    return -finite_differences(asked.model, asked.x, output=asked.output, bounds=bounds).values


def _scored(asked: Question) -> Dataset:
    return asked.train.take(np.random.default_rng(asked.seed).permutation(len(asked.train))[: asked.budget.scored])


def _permutation(asked: Question) -> np.ndarray:
    from claimbook.explain.permutation import permutation_importance

    return permutation_importance(asked.model, _scored(asked), repeats=1, seed=asked.seed).mean


def _ablation(asked: Question) -> np.ndarray:
    from claimbook.explain.ablation import ablation_importance

    return ablation_importance(asked.model, _scored(asked)).mean


def _native(asked: Question) -> np.ndarray:
    return asked.model.native_importance()


METHODS = {
    "saliency": Method("Saliency", "a network", _saliency),
    "gradient_input": Method("Gradient × input", "gradients", _gradient_input),
    "guided": Method("Guided backpropagation", "a network", _guided),
    "gradcam": Method("Grad-CAM", "a network", _gradcam, images=True),
    "integrated": Method("Integrated gradients", "a network", _integrated),
    "expected": Method("Expected gradients", "a network", _expected, classes=True),
    "tree_shap": Method("Tree SHAP", "trees", _tree_shap, shared=True),
    "shap": Method("SHAP", "predictions", _shap),
    "partition": Method("Partition SHAP", "predictions", _partition, images=True, classes=True),
    "lime": Method("LIME by feature", "predictions", _lime, shared=True),
    "lime_segments": Method("LIME by superpixel", "predictions", _lime_segments, images=True),
    "anchors": Method("Anchors", "predictions", _anchors, classes=True),
    "flips": Method("Finite differences", "predictions", _flips),
    "permutation": Method("Permutation", "predictions", _permutation, shared=True),
    "ablation": Method("Ablation", "predictions", _ablation, shared=True),
    "native": Method("Native importance", "its own importance", _native, shared=True),
    "random": Method("Random", "nothing", random_map),
    "distance": Method("Distance from the mean", "nothing", distance_map),
    "edges": Method("Edge detector", "nothing", edge_map, images=True),
    "centre": Method("Centre prior", "nothing", centre_map, images=True),
}


def explain_locally(
    name: str,
    model: Predictor,
    x: ArrayLike,
    train: Dataset,
    *,
    output: ArrayLike | None = None,
    budget: Budget | None = None,
    seed: int,
) -> Attributions:
    """A value for each feature of each row: the larger, the more it counts for the `output`, by default the predicted.

    `train` gives the features' usual values and the images' shape. A method that does not fit raises `Unsupported`.
    """
    if name not in METHODS:
        raise ClaimbookError(f"There is no attribution method {name!r}. The methods are {', '.join(METHODS)}.")
    method, rows = METHODS[name], rows_for(model, x)
    rows_of(model, train)
    if method.images and not train.shape:
        raise Unsupported(f"{method.label} needs images, and the data is a table.")
    if method.classes and not model.classes:
        raise Unsupported(f"{method.label} needs classes, and {model.name} is a regression.")
    if (part := _PARTS.get(method.needs)) and getattr(model, part, None) is None:
        raise Unsupported(f"{method.label} needs {method.needs}, which {model.name} does not have.")
    outputs = outputs_of(model, rows, output)
    values = method.values(Question(model, rows, outputs, train, budget or Budget(), seed))
    return Attributions(model.features, rows, outputs, np.broadcast_to(values, rows.shape).astype(np.float64))
