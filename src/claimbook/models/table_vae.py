"""A dense variational autoencoder for a table, with the interface of the one for images."""

from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from torch import Tensor, nn

from claimbook.data.dataset import Dataset, as_rows
from claimbook.errors import ClaimbookError
from claimbook.models.dense import Unstandardise, hidden_layers
from claimbook.models.generative import run
from claimbook.models.network import Standardise
from claimbook.models.training import Training, train_learner
from claimbook.models.vae import Vae, VariationalLearner

NOISE = 0.3
"""The decoder's standard deviation, as a share of each column's. At 1, most of the code would go unused."""


class GaussianLearner(VariationalLearner):
    def misfit(self, decoded: Tensor, x: Tensor) -> Tensor:
        spread = self.network[0].get_buffer("0.spread")
        return ((decoded - x) / (NOISE * spread)).square().sum() / 2


class TableVae(Vae):
    """Its `decoder` gives rows in the table's own units."""

    def encode(self, x: ArrayLike) -> np.ndarray:
        return run(self.encoder, as_rows(x, self.features))[:, : self.latent]


def fit_table_vae(train: Dataset, *, seed: int, latent: int = 20, width: int = 64, **training: Any) -> Vae:
    if min(latent, width) < 1:
        raise ClaimbookError("The options latent and width must be positive.")
    features, options = len(train.features), replace(Training(), **training)

    def build() -> GaussianLearner:
        scale, unscale = (kind.fit(train.x, image=False) for kind in (Standardise, Unstandardise))
        encode = nn.Sequential(scale, *hidden_layers(features, width), nn.Linear(width, 2 * latent))
        decode = nn.Sequential(*hidden_layers(latent, width), nn.Linear(width, features), unscale)
        return GaussianLearner(nn.ModuleList([encode, decode]), train, seed, options)

    learner = train_learner(build, seed)
    encoder, decoder = learner.network.children()
    return TableVae(encoder, decoder, train.features, latent, learner.curve)
