"""An AC-GAN (Odena, Olah and Shlens, 2017) with spectral normalisation and the hinge loss (Miyato and others, 2018)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, one_hot, relu
from torch.nn.utils.parametrizations import spectral_norm

from claimbook.data.dataset import Dataset
from claimbook.errors import ClaimbookError
from claimbook.models.fitting import check_classes
from claimbook.models.generative import GenerativeLearner, checked_planes, run
from claimbook.models.image_layers import Planes, decoder, encoder
from claimbook.models.training import Training, train_learner

NOISE, EMBEDDING = 100, 10
CLASS_WEIGHT = 0.1
"""With a wide embedding and a class loss at full weight, the generator draws one image for each class."""


class Generator(nn.Module):
    """From rows of noise followed by a one-hot class, to pixels."""

    def __init__(self, planes: Planes, classes: int, width: int) -> None:
        super().__init__()
        self.embedding = nn.Parameter(torch.randn(classes, EMBEDDING))
        self.decoder = decoder(NOISE + EMBEDDING, planes, width)

    def forward(self, codes: Tensor) -> Tensor:
        return self.decoder(torch.cat([codes[:, :NOISE], codes[:, NOISE:] @ self.embedding], dim=1)).sigmoid()


class Discriminator(nn.Module):
    def __init__(self, planes: Planes, classes: int, width: int) -> None:
        super().__init__()
        self.shared = encoder(planes, width, spectral_norm)
        self.realness = spectral_norm(nn.Linear(4 * width, 1))
        self.classes = nn.Linear(4 * width, classes)

    def forward(self, x: Tensor) -> tuple[Tensor, Tensor]:
        hidden = self.shared(2 * x - 1)
        return self.realness(hidden), self.classes(hidden)


class AdversarialLearner(GenerativeLearner):
    """One step of each player a batch, on the same generated images. The class head learns from real ones alone."""

    automatic_optimization = False
    network: nn.ModuleList

    def configure_optimizers(self) -> Any:
        rate = self.options.learning_rate
        return [torch.optim.Adam(player.parameters(), rate, (0.0, 0.99), fused=True) for player in self.network]

    def on_train_epoch_start(self) -> None:
        super().on_train_epoch_start()
        # The players circle each other at a fixed rate, so it falls over the second half.
        left = 1 - self.current_epoch / self.options.epochs
        for optimiser in self.trainer.optimizers:
            optimiser.param_groups[0]["lr"] = self.options.learning_rate * min(1, 2 * left)

    def training_step(self, start: int) -> Tensor:
        generator, discriminator = self.network
        rows = self.take(start)
        real, labels = self.x[rows], self.y[rows]
        noise = torch.randn(len(rows), NOISE, device=self.device)
        fake = generator(torch.cat([noise, one_hot(labels, len(self.data.classes))], dim=1))

        realness, scores = discriminator(torch.cat([real, fake.detach()]))
        hinge = relu(1 - realness[: len(rows)]).mean() + relu(1 + realness[len(rows) :]).mean()
        real_class = cross_entropy(scores[: len(rows)], labels)
        self._step(1, hinge + real_class)

        discriminator.requires_grad_(False)
        realness, scores = discriminator(fake)
        fake_class = cross_entropy(scores, labels)
        loss = CLASS_WEIGHT * fake_class - realness.mean()
        self._step(0, loss)
        discriminator.requires_grad_(True)
        self.note(loss=loss, hinge=hinge, real_class=real_class, fake_class=fake_class)
        return loss.detach()

    def _step(self, player: int, loss: Tensor) -> None:
        optimiser = self.optimizers()[player]  # type: ignore[index]
        optimiser.zero_grad()
        self.manual_backward(loss)
        optimiser.step()


@dataclass(frozen=True, eq=False)
class AcGan:
    """The trained players. `like` is one training row, for its features, classes and shape."""

    generator: nn.Module
    discriminator: nn.Module
    like: Dataset
    curve: Sequence[dict[str, float]]

    def sample(self, rows: int, *, seed: int) -> Dataset:
        """Generated images of each class in turn, labelled with the class that was asked for."""
        if rows < 1:
            raise ClaimbookError(f"`rows` must be at least 1, not {rows}.")
        labels = np.arange(rows) % len(self.like.classes)
        noise = np.random.default_rng(seed).standard_normal((rows, NOISE))
        codes = np.column_stack([noise, np.eye(len(self.like.classes))[labels]])
        return replace(self.like, x=run(self.generator, codes), y=labels)


def fit_acgan(train: Dataset, *, seed: int, width: int = 64, **training: Any) -> AcGan:
    """At the default `width`, digits grow from 128×7×7 and are judged from 256×4×4, as in Chaliuk's thesis (2025)."""
    check_classes(train, "An AC-GAN")
    options = replace(Training(learning_rate=0.08 / max(width, 16)), **training)
    sizes = checked_planes(train, "An AC-GAN", options, width=width), len(train.classes), width

    def build() -> AdversarialLearner:
        return AdversarialLearner(nn.ModuleList([Generator(*sizes), Discriminator(*sizes)]), train, seed, options)

    learner = train_learner(build, seed)
    generator, discriminator = learner.network.children()
    return AcGan(generator, discriminator, train.take(np.arange(1)), learner.curve)
