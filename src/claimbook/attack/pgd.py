"""Gradient-sign attacks under an L-infinity bound: PGD (Madry et al. 2018) and FGSM (Goodfellow et al. 2015)."""

from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import ArrayLike, NDArray
from torch import Tensor, nn

from claimbook.errors import ClaimbookError
from claimbook.models.lanes import lanes
from claimbook.models.pixels import GRADIENT_BATCH, as_batch, as_images, exact_kernels, probabilities


@dataclass(frozen=True)
class Attack:
    images: NDArray[np.uint8]
    probabilities: NDArray[np.float64]  # of the 8-bit images
    succeeded: NDArray[np.bool_]  # judged on the 8-bit images
    first_success: NDArray[np.float64]  # steps taken until the goal was first met; infinite if it never was


def pgd(
    model: nn.Module,
    images: NDArray[np.uint8],
    classes: ArrayLike,
    *,
    targeted: ArrayLike,
    epsilon: float,
    alpha: float,
    steps: int,
) -> Attack:
    """Push each image towards its class where `targeted`, and away from it elsewhere.

    `epsilon` and `alpha` are in grey levels. The search starts at the image itself and takes every step. The results
    are rounded to 8 bits, and differ from the originals by at most `epsilon` after that rounding.
    """
    if images.dtype != np.uint8:
        raise ClaimbookError(f"an attack needs 8-bit images (uint8), not {images.dtype}.")
    if not (epsilon >= 1 and alpha > 0 and steps >= 1):
        raise ClaimbookError("an attack on 8-bit images needs epsilon >= 1 grey level, alpha > 0 and steps >= 1.")
    clean = as_batch(images)
    if not len(clean):
        raise ClaimbookError("an attack needs at least one image.")
    goal, towards = np.broadcast_to(classes, len(clean)), np.broadcast_to(targeted, len(clean))
    stride = torch.tensor(np.where(towards, -alpha, alpha), dtype=clean.dtype).view(-1, 1, 1, 1)

    def search(start: Tensor, aim: Tensor, step: Tensor) -> tuple[NDArray, NDArray]:
        """The 8-bit images, and the class predicted before each step."""
        lowest, highest = (start - epsilon).clamp(min=0), (start + epsilon).clamp(max=255)
        current, predicted = start, []
        for _ in range(steps):
            current = current.detach().requires_grad_()
            logits = model(current)
            count = logits.shape[1]
            if goal.min() < 0 or goal.max() >= count:
                raise ClaimbookError(f"the model's classes run from 0 to {count - 1}, but it was given {goal}.")
            predicted.append(logits.argmax(dim=1))
            (gradient,) = torch.autograd.grad(nn.functional.cross_entropy(logits, aim, reduction="sum"), current)
            current = (current.detach() + step * gradient.sign()).clamp(lowest, highest)
        whole = float(np.floor(epsilon))  # in single precision, `start + epsilon` may itself round up to a grey level
        rounded = as_images(current.round().clamp(start - whole, start + whole)).astype(np.uint8)
        return rounded, torch.stack(predicted, dim=1).cpu().numpy()

    with exact_kernels(), lanes(model, len(clean), size=GRADIENT_BATCH) as batches:
        found = batches(search, clean, torch.tensor(goal).long(), stride)
        attacked, predicted = map(np.concatenate, zip(*found, strict=True))
        final = probabilities(model, attacked)
    met = (np.vstack([predicted.T, final.argmax(axis=1)]) == goal) == towards
    return Attack(attacked, final, met[-1], np.where(met.any(axis=0), met.argmax(axis=0), np.inf))


def fgsm(model: nn.Module, images: NDArray[np.uint8], classes: ArrayLike, *, epsilon: float) -> Attack:
    """One full-sized step away from each image's class."""
    return pgd(model, images, classes, targeted=False, epsilon=epsilon, alpha=epsilon, steps=1)
