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
MODELS = ("cnn", "xgboost", "lstm", "tree", "bernoulli_nb", "mlp", "gaussian_nb", "deep_mlp")  # balances two workers
GRID = (0, 0.5, 1)


def fit(name: str, train: Dataset, seed: int, options: Mapping[str, Any]) -> Predictor:
    """`options` holds those of each model by its name."""
    own = options.get(name, {}) | ({"folder": TRAINING} if name in NETWORKS else {})
    return zoo.fit("cnn_2d" if name == "cnn" else name, train, seed=seed, **own)


def first_pixels(count: int, total: int, seed: int) -> np.ndarray:
    """The start of one random order, so that a smaller choice lies within a larger one. It is sorted for searching."""
    return np.sort(np.random.default_rng(derive(seed, "pixels")).permutation(total)[:count])


def setup_of(train: Dataset, test: Dataset, seed: int, pixels: int, options: Mapping[str, Any]) -> Setup:
    """Each seed has its own choice of pixels, which all the models share."""
    sizes = {name: options["sizes"][name] for name in ("explained", "shuffled", "repeats")}
    chosen = first_pixels(pixels, len(train.features), seed)
    return Setup(train, test, seed, options["neighbourhood"], chosen, GRID, true_class=True, **sizes)
