"""The eight models that sections 4.8 and 5.8 compare, and the pixels on which they are compared."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from claimbook.data.dataset import Dataset
from claimbook.models import zoo
from claimbook.models.predictor import Predictor
from claimbook.pipeline.checkpoints import TRAINING
from claimbook.seeds import derive
from claimbook.studies.survey.eight_models.comparison import Setup

NETWORKS = ("cnn", "lstm")
BAYES = ("bernoulli_nb", "gaussian_nb")
HEAVY = ("xgboost", *NETWORKS)  # trained once
MODELS = ("cnn", "xgboost", "lstm", "tree", "bernoulli_nb", "mlp", "gaussian_nb", "deep_mlp")  # the longest first
IN_ZOO = {"cnn": "cnn_2d"}
GRID = (0, 0.5, 1)


def fit(name: str, train: Dataset, seed: int, options: Mapping[str, Any]) -> Predictor:
    """`options` holds those of each model by its name."""
    own = options.get(name, {}) | ({"folder": TRAINING} if name in NETWORKS else {})
    return zoo.fit(IN_ZOO.get(name, name), train, seed=seed, **own)


def weights_of(model: Any) -> dict[str, np.ndarray]:
    return {key: value.cpu().numpy() for key, value in model.network.state_dict().items()}


def restored(name: str, train: Dataset, weights: Mapping[str, np.ndarray], options: Mapping[str, Any]) -> Predictor:
    """A network from its `weights_of`. One step on an image of each class builds its layers."""
    import torch

    few = train.take(np.unique(train.y, return_index=True)[1])
    model: Any = zoo.fit(IN_ZOO.get(name, name), few, seed=0, **options[name] | {"epochs": 1})
    model.network.load_state_dict({key: torch.from_numpy(value) for key, value in weights.items()})
    return model


def first_pixels(count: int, total: int, seed: int) -> np.ndarray:
    """The start of one random order, so that a smaller choice lies within a larger one. It is sorted for searching."""
    return np.sort(np.random.default_rng(derive(seed, "pixels")).permutation(total)[:count])


def setup_of(train: Dataset, test: Dataset, seed: int, pixels: int, options: Mapping[str, Any]) -> Setup:
    """Each seed has its own choice of pixels, which all the models share."""
    sizes = {name: options["sizes"][name] for name in ("explained", "shuffled", "repeats")}
    chosen = first_pixels(pixels, len(train.features), seed)
    return Setup(train, test, seed, options["neighbourhood"], chosen, GRID, true_class=True, **sizes)
