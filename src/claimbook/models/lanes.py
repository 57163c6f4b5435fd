"""A frozen network's batches side by side, one thread each.

Winograd's transforms keep to one thread, so threads that share a batch wait for them. With a batch each, none waits.
"""

import math
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from typing import Any

import torch
from torch import Tensor, nn

from claimbook.models.batches import batches, device_of
from claimbook.models.frozen import uses_winograd


@contextmanager
def lanes(model: nn.Module, rows: int, *, size: int) -> Iterator[Callable[..., Iterable[Any]]]:
    """Gives a function that works as `batches` does, for about that many `rows`.

    Make the model's other calls inside the block too, since its filters are packed for one number of threads.
    """
    threads = torch.get_num_threads()
    if threads == 1 or rows < threads or not uses_winograd(model):
        yield partial(batches, device=device_of(model), size=size)
        return

    def side_by_side(function: Callable[..., Any], *inputs: Tensor) -> Iterable[Any]:
        share = min(size, math.ceil(len(inputs[0]) / threads))
        return pool.map(function, *(part.split(share) for part in inputs))

    pool = ThreadPoolExecutor(threads)
    torch.set_num_threads(1)  # a new thread takes the present number
    try:
        yield side_by_side
    finally:
        pool.shutdown(cancel_futures=True)
        torch.set_num_threads(threads)
