"""Equation 2 of Na and Lee: the code that decodes to a given row. It runs where the generator lies."""

import math

import numpy as np
import torch
from torch import Tensor

from claimbook.counterfactual.descent import batch_size
from claimbook.errors import ClaimbookError
from claimbook.models.stargan import StarGan

STEPS, RATE = 100, 0.05


def _tensors(generator: StarGan, *arrays: np.ndarray) -> list[Tensor]:
    weights = next(generator.decoder.parameters())
    return [weights.new_tensor(a.copy(), dtype=torch.int64 if a.dtype.kind == "i" else None) for a in arrays]


@torch.no_grad()
def encode(generator: StarGan, x: np.ndarray, classes: np.ndarray) -> Tensor:
    """E(x, class) for each row."""
    rows, wanted = _tensors(generator, x, classes)
    size = batch_size(rows)
    return torch.cat([generator.encoder(*batch) for batch in zip(rows.split(size), wanted.split(size), strict=True)])


def _terms(
    generator: StarGan, codes: Tensor, rows: Tensor, targets: Tensor, references: Tensor, unit: Tensor
) -> Tensor:
    made = generator.decoder(codes)
    misses = (made - rows) / unit, generator.encoder(made, targets) - references
    return torch.stack([miss.square().sum(dim=1) for miss in misses], dim=1)


@torch.no_grad()
def residuals(generator: StarGan, codes: Tensor, x: np.ndarray, targets: np.ndarray, unit: np.ndarray) -> np.ndarray:
    """(rows, 2): the equation's squared errors at `codes`, in data space and in the latent space."""
    rows, wanted, units = _tensors(generator, x, targets, unit)
    return _terms(generator, codes, rows, wanted, encode(generator, x, targets), units).cpu().numpy()


@torch.enable_grad()
def invert(
    generator: StarGan, x: np.ndarray, labels: np.ndarray, targets: np.ndarray, unit: np.ndarray, *, steps: int = STEPS
) -> Tensor:
    """Adam on the sum of both errors, from each row's code for its own class. Rows do not affect each other."""
    if steps < 0:
        raise ClaimbookError(f"The inversion needs zero or more steps, not {steps}.")
    starts = encode(generator, x, labels)
    *given, units = _tensors(generator, x, targets, unit)
    batches = (part.split(batch_size(starts)) for part in (starts, *given, encode(generator, x, targets)))
    found = []
    for start, rows, wanted, references in zip(*batches, strict=True):
        codes = start.clone().requires_grad_()
        optimiser = torch.optim.Adam([codes], RATE, fused=True)
        for step in range(steps):
            optimiser.param_groups[0]["lr"] = RATE * math.cos(math.pi / 2 * step / steps) ** 2
            loss = _terms(generator, codes, rows, wanted, references, units).sum()
            (codes.grad,) = torch.autograd.grad(loss, codes)
            optimiser.step()
        found.append(codes.detach())
    return torch.cat(found)
