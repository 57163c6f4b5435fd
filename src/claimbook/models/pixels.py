"""Calling an image classifier on arrays.

Every image method takes a torch module from (n, 3, height, width) grey levels (0 to 255) to logits, in evaluation
mode, and images as (height, width, 3) arrays in the same units. It runs where the model is, and returns arrays.
"""

from collections.abc import Callable
from contextlib import AbstractContextManager

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from claimbook.errors import ClaimbookError
from claimbook.models.batches import device_of, in_batches

# Larger batches push the first layers' activations out of the processor's cache, and run slower.
BATCH = 4
GRADIENT_BATCH = 2  # a backward pass keeps every layer's activations


def exact_kernels() -> AbstractContextManager[None]:
    """Keep a GPU's convolutions repeatable and in single precision. By default cuDNN rounds their inputs to TF32."""
    return torch.backends.cudnn.flags(enabled=True, benchmark=False, deterministic=True, allow_tf32=False)


def as_batch(images: NDArray) -> Tensor:
    """One image or a stack of them as the classifier's input."""
    if images.ndim not in (3, 4) or images.shape[-1] != 3:
        raise ClaimbookError(f"an image must be a (height, width, 3) array, not one of shape {images.shape}.")
    if not np.isfinite(images).all():
        raise ClaimbookError("the image holds NaN or infinity.")
    return torch.from_numpy(np.array(images, dtype=np.float32, ndmin=4)).permute(0, 3, 1, 2)


def as_images(batch: Tensor) -> NDArray[np.float32]:
    return batch.detach().cpu().permute(0, 2, 3, 1).numpy()


def probabilities(model: nn.Module, images: NDArray) -> NDArray[np.float64]:
    """Class probabilities, (n, classes), in double precision so that confident answers stay distinct."""
    return probabilities_of(model, lambda batch: batch, as_batch(images))


def probabilities_of(model: nn.Module, draw: Callable[[Tensor], Tensor], rows: Tensor) -> NDArray[np.float64]:
    """The same for the images that `draw` makes of `rows`, a batch at a time and on the model's device."""
    with torch.inference_mode(), exact_kernels():
        logits = in_batches(lambda part: model(draw(part)), rows, device=device_of(model), size=BATCH)
    return logits.double().softmax(dim=1).numpy()
