"""Searches in a StarGAN's latent space: Na and Lee's walk, and the optimisation that it was meant to replace."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from numpy.typing import ArrayLike
from torch import Tensor

from claimbook.counterfactual.constraints import Constraints
from claimbook.counterfactual.descent import batch_size, descend
from claimbook.counterfactual.inversion import STEPS, encode, invert
from claimbook.counterfactual.path import Crossings, cross
from claimbook.counterfactual.queries import Queries
from claimbook.counterfactual.result import Counterfactuals
from claimbook.data.dataset import Dataset
from claimbook.data.domain import Domain
from claimbook.errors import ClaimbookError
from claimbook.models.predictor import Predictor
from claimbook.models.stargan import StarGan, fit_stargan

PROXIMITY, RATE = 0.1, 0.02  # of the descent


@dataclass(frozen=True, eq=False)
class LatentPath:
    """Equation 3: the straight line from each query's code to its reference's, decoded and settled in the `domain`."""

    decoder: torch.nn.Module
    starts: Tensor
    ends: Tensor
    x: np.ndarray
    domain: Domain

    @torch.no_grad()
    def __call__(self, own: np.ndarray, at: np.ndarray) -> np.ndarray:
        codes = self.starts[own].lerp(self.ends[own], self.starts.new_tensor(at)[:, None])
        rows = torch.cat([self.decoder(batch) for batch in codes.split(batch_size(codes))])
        return self.domain.settle(rows.cpu().numpy(), self.x[own])


def translate(generator: StarGan, x: np.ndarray, targets: np.ndarray, domain: Domain) -> np.ndarray:
    """Each row's reference counterfactual, D(E(x, target))."""
    codes = encode(generator, x, targets)
    return LatentPath(generator.decoder, codes, codes, x, domain)(np.arange(len(x)), np.ones(len(x)))


def fit_generator(model: Predictor, train: Dataset, *, seed: int, **options: Any) -> StarGan:
    """A StarGAN of the classes that `model` predicts, and not of the true ones. The options are `fit_stargan`'s."""
    predicted = Dataset(train.x, model.labels(train.x), train.features, train.classes, train.shape)
    return fit_stargan(predicted, seed=seed, **options)


def latent_path(queries: Queries, generator: StarGan, domain: Domain, inversion_steps: int = STEPS) -> LatentPath:
    if (generator.features, generator.classes) != (queries.model.features, queries.model.classes):
        raise ClaimbookError(f"The generator's features and classes are not those of {queries.model.name}.")
    starts = invert(generator, queries.x, queries.labels, queries.aims, domain.unit, steps=inversion_steps)
    return LatentPath(generator.decoder, starts, encode(generator, queries.x, queries.aims), queries.x, domain)


def latent_walk(
    model: Predictor,
    x: ArrayLike,
    train: Dataset,
    *,
    target: ArrayLike | None = None,
    generator: StarGan | None = None,
    inversion_steps: int = STEPS,
    constraints: Constraints | None = None,
    seed: int,
    **walk: Any,
) -> Crossings:
    """Walk from each query's code towards that of its translation into the target class. `walk` goes to `cross`.

    The model needs no gradients. With no `generator`, one is fitted under `seed`; the search itself is not random.
    """
    queries = Queries(model, x, train, target)
    if constraints:
        constraints.check(train)
    generator = generator or fit_generator(model, train, seed=seed)
    path = latent_path(queries, generator, Domain.of(train), inversion_steps)
    return cross(queries, path, constraints=constraints, **walk)


def latent_descent(
    model: Predictor,
    x: ArrayLike,
    train: Dataset,
    *,
    target: ArrayLike | None = None,
    generator: StarGan | None = None,
    inversion_steps: int = STEPS,
    proximity: float = PROXIMITY,
    steps: int = 200,
    rate: float = RATE,
    confidence: float = 0,
    seed: int,
) -> Counterfactuals:
    """Follow the model's gradient from each query's code (after Liu and others, 2019), at a cost of `proximity` × the
    mean squared move.
    """
    queries = Queries(model, x, train, target)
    model.gradient(queries.x[:1], 0)  # A model without them is refused before any training.
    if not proximity >= 0:
        raise ClaimbookError(f"The proximity must be zero or more, not {proximity}.")
    generator = generator or fit_generator(model, train, seed=seed)
    path = latent_path(queries, generator, Domain.of(train), inversion_steps)
    return descend_from(queries, path, proximity=proximity, steps=steps, rate=rate, confidence=confidence)


def descend_from(
    queries: Queries,
    path: LatentPath,
    *,
    proximity: float = PROXIMITY,
    steps: int,
    rate: float = RATE,
    confidence: float = 0,
) -> Counterfactuals:
    """`latent_descent` from codes that a path has already found."""
    return descend(
        queries,
        path.starts,
        path.decoder,
        lambda shift: proximity * shift.square().mean(dim=1),
        domain=path.domain,
        steps=steps,
        rate=rate,
        confidence=confidence,
    )
