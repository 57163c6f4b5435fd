"""Attacks that stop once the answer changes, and so end just past a decision boundary."""

from collections.abc import Callable

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from claimbook.errors import ClaimbookError
from claimbook.models.batches import device_of
from claimbook.models.pixels import as_batch, as_images, exact_kernels

OVERSHOOT = 1.02
# The largest change that one step of DeepFool may make to a value, in grey levels, from the least that rounding keeps.
REACHES = np.geomspace(0.51, 255, 64).tolist()

Move = Callable[[Tensor, Tensor, Tensor, int], Tensor]


def stopped_pgd(model: nn.Module, image: NDArray, *, epsilon: int, alpha: float, steps: int) -> tuple[NDArray, bool]:
    """PGD away from the model's answer until the 8-bit image gets another: that image, and whether it did."""
    start = as_batch(image).to(device_of(model))

    def move(exact: Tensor, rounded: Tensor, logits: Tensor, answer: int) -> Tensor:
        (gradient,) = torch.autograd.grad(-logits.log_softmax(dim=0)[answer], rounded)
        return (exact + alpha * gradient.sign()).clamp(start - epsilon, start + epsilon)

    return _until_fooled(model, image, move, steps)


def deepfool(model: nn.Module, image: NDArray, *, steps: int) -> tuple[NDArray, bool]:
    """DeepFool (Moosavi-Dezfooli et al. 2016) towards the runner-up: an 8-bit image, and whether its answer changed.

    Rounding would undo most of the published step, so each is the shortest that crosses the linearised boundary after
    rounding.
    """

    def move(_: Tensor, rounded: Tensor, logits: Tensor, __: int) -> Tensor:
        top, second = logits.topk(2).values
        (gradient,) = torch.autograd.grad(second - top, rounded)
        direction = gradient / gradient.abs().max().clamp(min=torch.finfo().tiny)
        with torch.no_grad():
            for reach in REACHES:
                moved = (rounded + reach * direction).round().clamp(0, 255)
                if ((moved - rounded) * gradient).sum() > OVERSHOOT * (top - second):
                    break
        return moved

    return _until_fooled(model, image, move, steps)


def _until_fooled(model: nn.Module, image: NDArray, move: Move, steps: int) -> tuple[NDArray, bool]:
    if image.dtype != np.uint8 or image.ndim != 3 or steps < 1:
        raise ClaimbookError("this attack needs one 8-bit image (uint8) and at least one step.")
    exact, answers = as_batch(image).to(device_of(model)), []
    with exact_kernels():
        for step in range(steps + 1):
            rounded = exact.round().requires_grad_()
            logits = model(rounded)[0]
            answers.append(int(logits.argmax()))
            if answers[-1] != answers[0] or step == steps:
                break
            exact = move(exact, rounded, logits, answers[0]).clamp(0, 255)
    return as_images(rounded)[0].astype(np.uint8), answers[-1] != answers[0]
