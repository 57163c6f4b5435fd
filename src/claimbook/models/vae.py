"""A convolutional variational autoencoder (Kingma and Welling, "Auto-Encoding Variational Bayes", 2014)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import torch
from numpy.typing import ArrayLike
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits

from claimbook.data.dataset import Dataset, as_rows
from claimbook.data.image_rows import check_unit_range
from claimbook.models.generative import GenerativeLearner, checked_planes, run
from claimbook.models.image_layers import decoder, encoder
from claimbook.models.training import Training, train_learner


class VariationalLearner(GenerativeLearner):
    """The negative evidence bound for each row, with a standard normal prior."""

    network: nn.ModuleList

    def training_step(self, start: int) -> Tensor:
        encode, decode = self.network
        x = self.x[self.take(start)]
        mean, log_variance = encode(x).chunk(2, dim=1)
        decoded = decode(mean + torch.randn_like(mean) * (log_variance / 2).exp())
        reconstruction = self.misfit(decoded, x) / len(x)
        divergence = (mean**2 + log_variance.exp() - 1 - log_variance).sum() / (2 * len(x))
        loss = reconstruction + divergence
        self.note(loss=loss, reconstruction=reconstruction, divergence=divergence)
        return loss

    def misfit(self, decoded: Tensor, x: Tensor) -> Tensor:
        """The rows' negative log-likelihood. Here each pixel is Bernoulli, with the `decoded` logit."""
        return binary_cross_entropy_with_logits(decoded, x, reduction="sum")


@dataclass(frozen=True, eq=False)
class Vae:
    """`encoder` gives each row's latent means and then their log variances. `decoder` gives pixels from 0 to 1."""

    encoder: nn.Module
    decoder: nn.Module
    features: tuple[str, ...]
    latent: int
    curve: Sequence[dict[str, float]]

    def encode(self, x: ArrayLike) -> np.ndarray:
        """(rows, latent): the mean of each row's code."""
        rows = as_rows(x, self.features)
        check_unit_range(rows, "A VAE")
        return run(self.encoder, rows)[:, : self.latent]

    def decode(self, codes: ArrayLike) -> np.ndarray:
        return run(self.decoder, as_rows(codes, [f"z{j}" for j in range(self.latent)]))


def fit_vae(train: Dataset, *, seed: int, latent: int = 20, width: int = 16, **training: Any) -> Vae:
    options = replace(Training(epochs=10, batch_size=32), **training)
    planes = checked_planes(train, "A VAE", options, latent=latent, width=width)

    def build() -> VariationalLearner:
        encode = encoder(planes, width).append(nn.Linear(4 * width, 2 * latent))
        decode = decoder(latent, planes, width)
        # From mid-grey, a short run would be spent on learning to darken the background.
        *_, last_bias = decode.parameters()
        nn.init.constant_(last_bias, torch.tensor(train.x.mean()).logit(eps=0.01).item())
        return VariationalLearner(nn.ModuleList([encode, decode]), train, seed, options)

    learner = train_learner(build, seed)
    encode, logits = learner.network.children()
    return Vae(encode, nn.Sequential(logits, nn.Sigmoid()).eval(), train.features, latent, learner.curve)
