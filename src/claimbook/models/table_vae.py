"""A dense variational autoencoder for a table, with the interface of the one for images."""

from dataclasses import replace
from typing import Any

import numpy as np
import torch
from numpy.typing import ArrayLike
from torch import Tensor, nn

from claimbook.data.dataset import Dataset, as_rows
from claimbook.errors import ClaimbookError
from claimbook.models.dense import Unstandardise, hidden_layers
from claimbook.models.generative import GenerativeLearner, run
from claimbook.models.network import Standardise
from claimbook.models.training import Training, train_learner
from claimbook.models.vae import Vae

NOISE = 0.3
"""The decoder's standard deviation, as a share of each column's. At 1, most of the code would go unused."""


class GaussianLearner(GenerativeLearner):
    """The negative evidence bound for each row, with Gaussian columns and a standard normal prior."""

    network: nn.ModuleList

    def training_step(self, start: int) -> Tensor:
        encode, decode = self.network
        x = self.x[self.take(start)]
        mean, log_variance = encode(x).chunk(2, dim=1)
        made = decode(mean + torch.randn_like(mean) * (log_variance / 2).exp())
        misfit = (made - x) / (NOISE * encode.get_buffer("0.spread"))
        loss = (misfit.square().sum() + (mean**2 + log_variance.exp() - 1 - log_variance).sum()) / (2 * len(x))
        self.note(loss=loss)
        return loss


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
