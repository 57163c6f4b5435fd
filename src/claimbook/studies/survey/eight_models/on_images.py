"""The eight models that sections 4.8 and 5.8 compare. Each is trained once, for all the stages that use it."""

import os
import pickle
from collections.abc import Mapping
from importlib import metadata
from pathlib import Path
from typing import Any

import numpy as np
from threadpoolctl import threadpool_limits

from claimbook.data.dataset import Dataset
from claimbook.files import atomic, sha256
from claimbook.models import zoo
from claimbook.models.predictor import Predictor
from claimbook.pipeline.checkpoints import TRAINING, Checkpoint
from claimbook.pipeline.workers import ONE_THREAD

NETWORKS = ("cnn", "lstm")
MLPS = ("mlp", "deep_mlp")
BAYES = ("bernoulli_nb", "gaussian_nb")
MODELS = ("xgboost", "deep_mlp", "cnn", "lstm", "mlp", "tree", *BAYES)  # the longest to train first
IN_ZOO = {"cnn": "cnn_2d"}


def keep_to_one_thread() -> None:
    """Makes a stage's own process work as a job's worker does."""
    os.environ.update(ONE_THREAD)  # for the libraries that are still to load
    threadpool_limits(1)


def fit(name: str, train: Dataset, seed: int, options: Mapping[str, Any]) -> Predictor:
    """`options` holds those of each model by its name. A model that this machine has trained before is read back.

    Call it on one thread, so that the model does not depend on which stage came first.
    """
    own = options.get(name, {})
    if name in NETWORKS:
        return zoo.fit(IN_ZOO.get(name, name), train, seed=seed, folder=TRAINING, **own)
    if name in BAYES:  # as quick to train as to find
        return zoo.fit(name, train, seed=seed, **own)
    kept = _place(name, seed, own, train.x, train.y, train.features, train.classes)
    if not kept.is_file():
        with atomic(kept) as draft:
            draft.write_bytes(pickle.dumps(zoo.fit(name, train, seed=seed, **own)))
    return pickle.loads(kept.read_bytes())  # only this function writes there: the record holds none of that folder


def _place(*determinants: Any) -> Path:
    code = [sha256(file) for file in sorted(Path(zoo.__file__).parent.glob("*.py"))]
    versions = [metadata.version(package) for package in ("numpy", "scikit-learn", "xgboost")]
    return TRAINING / f"{Checkpoint.of(code, versions, *determinants).arrays.stem}.pickle"


def weights_of(model: Any) -> dict[str, np.ndarray]:
    return {key: value.cpu().numpy() for key, value in model.network.state_dict().items()}


def restored(name: str, train: Dataset, weights: Mapping[str, np.ndarray], options: Mapping[str, Any]) -> Predictor:
    """A network from its `weights_of`. One step on an image of each class builds its layers."""
    import torch

    few = train.take(np.unique(train.y, return_index=True)[1])
    model: Any = zoo.fit(IN_ZOO.get(name, name), few, seed=0, **options[name] | {"epochs": 1})
    model.network.load_state_dict({key: torch.from_numpy(value) for key, value in weights.items()})
    return model
