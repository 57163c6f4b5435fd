"""The study's networks: how each is fitted, and how its weights pass from one stage to the next."""

from collections.abc import Callable, Mapping
from typing import Any

import numpy as np
import torch
from torch import nn

from claimbook.data.dataset import Dataset
from claimbook.models.class_autoencoders import fit_class_autoencoders
from claimbook.models.cnn import fit_cnn_2d
from claimbook.models.dense import fit_dense
from claimbook.models.network import NetworkPredictor
from claimbook.models.stargan import fit_stargan
from claimbook.models.table_vae import fit_table_vae
from claimbook.models.vae import fit_vae

WEIGHTS = "private-weights.npz"
# For digits, and for the table.
FITS: dict[str, tuple[Callable[..., Any], Callable[..., Any]]] = {
    "classifier": (fit_cnn_2d, fit_dense),
    "generator": (fit_stargan, fit_stargan),
    "vae": (fit_vae, fit_table_vae),
    "autoencoders": (fit_class_autoencoders, fit_class_autoencoders),
}


def fit(kind: str, train: Dataset, seed: int, **options: Any) -> Any:
    return FITS[kind][train.shape is None](train, seed=seed, **options)


def weights_of(model: Any, name: str) -> dict[str, np.ndarray]:
    return {f"private-{name}.{key}": values.cpu().numpy() for key, values in _module(model).state_dict().items()}


def restore(
    kind: str, train: Dataset, networks: Mapping[str, Any], weights: Mapping[str, np.ndarray], name: str | None = None
) -> Any:
    """A step on a few rows builds the network and puts it on the device. Every value is then replaced."""
    model = fit(kind, train.take(slice(64)), 0, **networks[kind] | {"epochs": 1})
    module = _module(model)
    module.load_state_dict({key: torch.tensor(weights[f"private-{name or kind}.{key}"]) for key in module.state_dict()})
    module.requires_grad_(False)
    return model


def _module(model: Any) -> nn.Module:
    if isinstance(model, nn.Module):
        return model
    return model.network if isinstance(model, NetworkPredictor) else nn.ModuleList([model.encoder, model.decoder])
