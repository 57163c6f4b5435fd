"""What the networks' shortcuts for `Predictor.vary` share: trace some rows once, then answer for many features."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Protocol

import numpy as np
import torch
from torch import Tensor

from claimbook.models.batches import batches

TRACED_CELLS = 2**25
"""The activations that one trace keeps on the processor: 128 MB."""
GATHERED_CELLS = 2**23
"""The most predictions gathered across features. Rows are traced again for each such group."""
Change = Callable[[Tensor, Tensor, Tensor], Tensor]
"""From the row, feature and new value of some places, all in one run of features: how far their scores move."""


class Shortcut(Protocol):
    run: int
    """How many neighbouring features can be answered together."""
    cells: int
    """The numbers that a trace keeps for each row."""
    batch: int
    """The places to answer at a time on the processor."""

    def trace(self, x: Tensor) -> Change: ...


def score_shifts(
    shortcut: Shortcut,
    scale: Callable[[Tensor, Tensor | slice], Tensor],
    x: np.ndarray,
    features: np.ndarray,
    values: np.ndarray,
    outputs: int,
    like: Tensor,
) -> Iterator[Tensor]:
    """For each feature, its (k, rows, outputs) changes of score, on the processor. The work is done where `like` lies.

    `scale` takes values and their features to what the shortcut's first layer reads.
    """

    def shifts(columns: np.ndarray, rows: Tensor, new: Tensor) -> Tensor:
        rows, new, chosen = rows.to(like.dtype), new.to(like.dtype), torch.tensor(columns, device=rows.device)
        found, changed = new.new_zeros(*new.shape, outputs), new != rows[:, chosen, None]
        change, runs = shortcut.trace(scale(rows, slice(None))), columns // shortcut.run
        for run in np.unique(runs):
            own = torch.tensor(np.flatnonzero(runs == run), device=rows.device)

            def answer(places: Tensor, own: Tensor = own) -> None:
                row, column, value = places[:, 0], own[places[:, 1]], places[:, 2]
                found[row, column, value] = change(row, chosen[column], scale(new[row, column, value], chosen[column]))

            list(batches(answer, changed[:, own].nonzero(), device=rows.device, size=shortcut.batch))
        return found.cpu()

    table = torch.from_numpy(np.require(x, requirements=["C", "W"]))
    size = max(1, GATHERED_CELLS // (values.shape[1] * len(x) * outputs))
    for first in range(0, len(features), size):
        group = slice(first, first + size)
        by_row = torch.from_numpy(values[group].transpose(2, 0, 1).astype(x.dtype, order="C"))
        work, traced = partial(shifts, features[group]), max(1, TRACED_CELLS // shortcut.cells)
        yield from torch.cat(list(batches(work, table, by_row, device=like.device, size=traced))).permute(1, 2, 0, 3)
