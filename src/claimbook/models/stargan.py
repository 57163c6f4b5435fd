"""A StarGAN (Choi and others, 2018), cut into an encoder and a decoder as in Na and Lee's counterfactuals."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, one_hot, relu

from claimbook.data.dataset import Dataset
from claimbook.data.domain import Domain
from claimbook.data.image_rows import check_unit_range
from claimbook.errors import ClaimbookError
from claimbook.models.acgan import AdversarialLearner
from claimbook.models.fitting import check_classes
from claimbook.models.stargan_layers import for_images, for_tables
from claimbook.models.training import Training, train_learner

STEPS = 3000
"""About how many batches the default number of epochs makes."""
MARGIN = 5.0
"""The logits by which a fake must clear the critic's class boundary, since the labels' own lies a little off it."""


@dataclass(frozen=True)
class Weights:
    """Of the class and cycle losses, beside the adversarial loss's 1."""

    classes: float
    cycle: float


class TranslationLearner(AdversarialLearner):
    """Each row is turned into a random class, and back. The critic learns with the hinge loss."""

    whole: Tensor
    unit: Tensor

    def __init__(self, network: nn.Module, data: Dataset, seed: int, options: Training, weights: Weights) -> None:
        # Kept in the network, so that a checkpoint of other weights is never taken for this run's.
        network.register_buffer("weights", torch.tensor([weights.classes, weights.cycle]))
        super().__init__(network, data, seed, options)
        self.weights = weights
        domain = Domain.of(data)
        self.register_buffer("whole", torch.tensor(domain.whole, dtype=torch.float32), persistent=False)
        self.register_buffer("unit", torch.tensor(domain.unit, dtype=torch.float32), persistent=False)

    def training_step(self, start: int) -> Tensor:
        generator, critic = self.network
        encode, decode = generator.children()
        rows = self.take(start)
        real, labels, count = self.x[rows], self.y[rows], len(self.data.classes)
        targets = torch.randint_like(labels, count)
        fake = decode(encode(real, targets))
        # Rounded, or the critic would know a fake by its decimals. Gradients pass as if it were not.
        fake = fake + self.whole * (fake.round() - fake).detach()

        realness, scores = critic(torch.cat([real, fake.detach()]))
        of_real, of_fake = (realness * one_hot(torch.cat([labels, targets]), count)).sum(dim=1).chunk(2)
        hinge = relu(1 - of_real).mean() + relu(1 + of_fake).mean()
        real_class = cross_entropy(scores[: len(rows)], labels)
        self._step(1, hinge + real_class)

        critic.requires_grad_(False)
        realness, scores = critic(fake)
        adversarial = -(realness * one_hot(targets, count)).sum(dim=1).mean()
        fake_class = cross_entropy(scores - MARGIN * one_hot(targets, count), targets)
        cycle = ((decode(encode(fake, labels)) - real).abs() / self.unit).mean()
        loss = adversarial + self.weights.classes * fake_class + self.weights.cycle * cycle
        self._step(0, loss)
        critic.requires_grad_(True)
        self.note(loss=loss, hinge=hinge, real_class=real_class, fake_class=fake_class, cycle=cycle)
        return loss.detach()


@dataclass(frozen=True, eq=False)
class StarGan:
    """`encoder(rows, classes)` gives flat codes, and `decoder(codes)` gives rows in the data's own units."""

    encoder: nn.Module
    decoder: nn.Module
    features: tuple[str, ...]
    classes: tuple[str, ...]
    curve: Sequence[dict[str, float]] = ()


def fit_stargan(
    train: Dataset, *, seed: int, width: int = 16, class_weight: float = 1, cycle_weight: float = 10, **training: Any
) -> StarGan:
    """To explain a model, give `train` that model's predictions as its labels."""
    check_classes(train, "A StarGAN")
    defaults = Training(batch_size=64, learning_rate=0.001 if train.shape is None else 0.002)
    options = replace(replace(defaults, epochs=max(1, STEPS * defaults.batch_size // len(train))), **training)
    if options.validation is not None:
        raise ClaimbookError("A StarGAN takes no validation data.")
    if not (width >= 1 and class_weight >= 0 and cycle_weight >= 0):
        raise ClaimbookError("A StarGAN needs a positive width, and weights of zero or more.")
    if train.shape is not None:
        check_unit_range(train.x, "A StarGAN")

    def build() -> TranslationLearner:
        *generator, critic = (for_tables if train.shape is None else for_images)(train, width)
        players = nn.ModuleList([nn.ModuleList(generator), critic])
        return TranslationLearner(players, train, seed, options, Weights(class_weight, cycle_weight))

    learner = train_learner(build, seed)
    encoder, decoder = next(learner.network.children()).children()
    return StarGan(encoder, decoder, train.features, train.classes, learner.curve)
