"""An image as it is, mirrored and enlarged. The scene stays the same, but a perturbation no longer fits the network."""

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from claimbook.models.batches import device_of, in_batches
from claimbook.models.pixels import as_batch, exact_kernels

BORDER = 12 / 224  # the share that enlarging cuts from each side


def viewed(model: nn.Module, pixels: Tensor) -> Tensor:
    """The logits of a batch's three views, (n, 3, classes), with their gradients."""
    rows, columns = (_enlarging(side).to(pixels) for side in pixels.shape[2:])
    views = torch.stack([pixels, pixels.flip(3), (rows @ pixels @ columns.T).clamp(0, 255)], dim=1)
    return model(views.flatten(0, 1)).unflatten(0, views.shape[:2])


def view_logits(model: nn.Module, images: NDArray) -> NDArray[np.float32]:
    """The same for one image or a stack of them, as arrays."""
    with torch.inference_mode(), exact_kernels():
        return in_batches(lambda part: viewed(model, part), as_batch(images), device=device_of(model), size=1).numpy()


def _enlarging(side: int) -> Tensor:
    """Bicubic enlargement along one axis as a matrix, since `interpolate` has no repeatable gradient on a GPU."""
    cut = round(BORDER * side)
    return nn.functional.interpolate(torch.eye(side)[None, None, cut : side - cut], side, mode="bicubic")[0, 0]
