"""Running a torch function over many inputs, in batches that suit the device."""

from collections.abc import Callable, Iterator
from itertools import chain
from typing import TypeVar

import torch
from torch import Tensor, nn

from claimbook.errors import ClaimbookError

# A GPU starts with batches this many times the processor's: it needs many inputs at once to be busy.
GPU_FACTOR = 64

T = TypeVar("T")


def device_of(model: nn.Module) -> torch.device:
    """Where the model's weights are; the processor for a model without any."""
    return next(chain(model.parameters(), model.buffers()), torch.empty(0)).device


def batches(function: Callable[..., T], *inputs: Tensor, device: torch.device, size: int) -> Iterator[T]:
    """`function` of each run of rows of the `inputs`, in order. Only the rows in use are moved to `device`.

    `size` is the number of rows that runs fastest on the processor. On a GPU batches are larger, and are halved until
    they fit. A batch may thus be tried twice, so `function` must change nothing and draw no random numbers.
    """
    size *= 1 if device.type == "cpu" else GPU_FACTOR
    start, count = 0, len(inputs[0])
    while start < count:
        size = min(size, count - start)
        try:
            result = function(*(rows[start : start + size].to(device) for rows in inputs))
        except torch.OutOfMemoryError as error:
            if size == 1:
                raise ClaimbookError(f"a single input does not fit in the free memory of {device}.") from error
            size //= 2
        else:
            yield result
            start += size


def in_batches(function: Callable[..., Tensor], *inputs: Tensor, device: torch.device, size: int) -> Tensor:
    """The results of `batches`, joined into one tensor on the processor. No inputs are one empty batch."""
    parts = [part.detach().cpu() for part in batches(function, *inputs, device=device, size=size)]
    return torch.cat(parts) if parts else function(*(rows.to(device) for rows in inputs)).detach().cpu()
