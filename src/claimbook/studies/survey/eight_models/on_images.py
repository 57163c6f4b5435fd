"""The eight models that sections 4.8 and 5.8 compare. Each is trained once, for all the stages that use it."""

import os
import pickle
from collections.abc import Callable, Mapping
from importlib import metadata
from inspect import getfile
from pathlib import Path
from typing import Any

import numpy as np
from threadpoolctl import threadpool_limits

from claimbook.data.dataset import Dataset
from claimbook.files import atomic, sha256
from claimbook.models.bayes import fit_bernoulli_nb, fit_gaussian_nb
from claimbook.models.mlp import fit_deep_mlp, fit_mlp
from claimbook.models.predictor import Predictor
from claimbook.models.tree import fit_tree
from claimbook.pipeline.checkpoints import TRAINING, Checkpoint
from claimbook.pipeline.workers import ONE_THREAD

NETWORKS = ("cnn", "lstm")
MLPS = ("mlp", "deep_mlp")
BAYES = ("bernoulli_nb", "gaussian_nb")
MODELS = ("xgboost", "deep_mlp", "cnn", "lstm", "mlp", "tree", *BAYES)  # the longest to train first


def keep_to_one_thread() -> None:
    """Makes a stage's own process work as a job's worker does."""
    os.environ.update(ONE_THREAD)  # for the libraries that are still to load
    threadpool_limits(1)


def trainer(name: str) -> Callable[..., Predictor]:
    """Each job loads only its own model's library. The zoo would tie these stages to models that they do not use."""
    match name:
        case "cnn":
            from claimbook.models.cnn import fit_cnn_2d

            return fit_cnn_2d
        case "lstm":
            from claimbook.models.lstm import fit_lstm

            return fit_lstm
        case "xgboost":
            from claimbook.models.boosting import fit_xgboost

            return fit_xgboost
    light: dict[str, Callable[..., Predictor]] = {
        "tree": fit_tree,
        "mlp": fit_mlp,
        "deep_mlp": fit_deep_mlp,
        "bernoulli_nb": fit_bernoulli_nb,
        "gaussian_nb": fit_gaussian_nb,
    }
    return light[name]


def fit(name: str, train: Dataset, seed: int, options: Mapping[str, Any]) -> Predictor:
    """`options` holds those of each model by its name. A model that this machine has trained before is read back.

    Call it on one thread, so that the model does not depend on which stage came first.
    """
    own = options.get(name, {})
    if name in NETWORKS:
        return trainer(name)(train, seed=seed, folder=TRAINING, **own)
    if name in BAYES:  # as quick to train as to find
        return trainer(name)(train, seed=seed, **own)
    kept = _place(name, seed, own, train.x, train.y, train.features, train.classes)
    if not kept.is_file():
        with atomic(kept) as draft:
            draft.write_bytes(pickle.dumps(trainer(name)(train, seed=seed, **own)))
    return pickle.loads(kept.read_bytes())  # only this function writes there: the record holds none of that folder


def _place(*determinants: Any) -> Path:
    code = [sha256(file) for file in (Path(__file__), *sorted(Path(getfile(Predictor)).parent.glob("*.py")))]
    versions = [metadata.version(package) for package in ("numpy", "scikit-learn", "xgboost")]
    return TRAINING / f"{Checkpoint.of(code, versions, *determinants).arrays.stem}.pickle"


def weights_of(model: Any) -> dict[str, np.ndarray]:
    return {key: value.cpu().numpy() for key, value in model.network.state_dict().items()}


def restored(name: str, train: Dataset, weights: Mapping[str, np.ndarray], options: Mapping[str, Any]) -> Predictor:
    """A network from its `weights_of`. One step on an image of each class builds its layers."""
    import torch

    few = train.take(np.unique(train.y, return_index=True)[1])
    model: Any = trainer(name)(few, seed=0, **options[name] | {"epochs": 1})
    model.network.load_state_dict({key: torch.from_numpy(value) for key, value in weights.items()})
    return model
