"""The networks that the image chapters explain. Their checkpoints let a stopped or a later stage take them up."""

from typing import Any

from claimbook.data.dataset import Dataset
from claimbook.models.cnn import fit_cnn_2d
from claimbook.models.deep_cnn import fit_deep_cnn, fit_resnet
from claimbook.models.network import NetworkPredictor
from claimbook.models.vae import Vae, fit_vae
from claimbook.pipeline.checkpoints import TRAINING
from claimbook.seeds import derive


def network(kind: str, train: Dataset, seed: int, options: dict[str, Any]) -> NetworkPredictor:
    fit = fit_deep_cnn if kind == "deep" else fit_resnet if kind == "resnet" else fit_cnn_2d
    return fit(train, seed=derive(seed, kind), folder=TRAINING, **options)


def autoencoder(train: Dataset, seed: int, epochs: int) -> Vae:
    return fit_vae(train, seed=derive(seed, "vae"), epochs=epochs, folder=TRAINING)
