"""The networks that the image chapters explain. Their checkpoints let a later job or stage take them up."""

from collections.abc import Callable
from typing import Any

from claimbook.data.dataset import Dataset
from claimbook.models.cnn import fit_cnn_2d
from claimbook.models.deep_cnn import fit_deep_cnn, fit_resnet
from claimbook.models.dense import fit_dense
from claimbook.models.network import NetworkPredictor
from claimbook.models.vae import Vae, fit_vae
from claimbook.pipeline.checkpoints import TRAINING
from claimbook.seeds import derive

FITS: dict[str, Callable[..., NetworkPredictor]] = {
    "dense": fit_dense,
    "cnn": fit_cnn_2d,
    "deep": fit_deep_cnn,
    "resnet": fit_resnet,
}


def network(kind: str, train: Dataset, seed: int, sizes: dict[str, Any]) -> NetworkPredictor:
    """`sizes` is a section of the parameters, with the options of each kind under its name."""
    return FITS[kind](train, seed=derive(seed, kind), folder=TRAINING, **sizes[kind])


def autoencoder(train: Dataset, seed: int, sizes: dict[str, Any]) -> Vae:
    return fit_vae(train, seed=derive(seed, "vae"), epochs=sizes["vae_epochs"], folder=TRAINING)
