"""Gradient descent towards a class, over any space from which rows can be made, for many queries at once."""

from collections.abc import Callable

import numpy as np
import torch
from torch import Tensor

from claimbook.counterfactual.queries import Queries, check_confidence
from claimbook.counterfactual.result import Counterfactuals, Outcome
from claimbook.data.domain import Domain
from claimbook.errors import ClaimbookError


def batch_size(points: Tensor) -> int:
    """How many rows or codes go through a network at once: what a processor's cache holds, or more on a GPU."""
    return max(64, (2**22 if points.is_cuda else 2**16) // points.shape[1])


def descend(
    queries: Queries,
    starts: Tensor,
    render: Callable[[Tensor], Tensor],
    penalty: Callable[[Tensor], Tensor],
    *,
    box: tuple[Tensor, Tensor] | None = None,
    domain: Domain | None = None,
    steps: int,
    rate: float,
    confidence: float,
) -> Counterfactuals:
    """Adam on −log p(aim) + `penalty(point − start)`, with points kept in `box` and made into rows by `render`.

    A query ends at its first row that the model gives the target, with a probability of at least `confidence`.
    With a `domain`, each row is settled in it before the model sees it.
    """
    if not (steps >= 1 and rate > 0):
        raise ClaimbookError("A search needs at least one step and a positive rate.")
    check_confidence(confidence)
    model, aim, size = queries.model, queries.aims, batch_size(starts)
    proposed: dict[int, np.ndarray] = {}
    for first in range(0, len(queries.open), size):
        batch = queries.open[first : first + size]
        points, waiting = starts[batch].clone().requires_grad_(), np.arange(len(batch))
        optimiser = torch.optim.Adam([points], rate)
        for step in range(steps + 1):
            own = batch[waiting]
            with torch.enable_grad():
                made, cost = render(points[waiting]), penalty(points[waiting] - starts[own])
            # In double precision, a confident model's smaller probabilities do not round to zero.
            rows = made.detach().cpu().double().numpy()
            if domain:
                rows = domain.settle(rows, queries.x[own].astype(np.float64))
            chances = model.predict(rows)
            done = queries.met(own, chances, confidence)
            proposed |= dict(zip(own[done], rows[done], strict=True))
            if done.all() or step == steps:
                break
            chance = chances[np.arange(len(own)), aim[own]].clip(min=np.finfo(np.float64).tiny)
            slope = made.new_tensor(-model.gradient(rows, aim[own]) / chance[:, None])
            (points.grad,) = torch.autograd.grad([made, cost], points, [slope, torch.ones_like(cost)])
            optimiser.step()
            if box:
                points.detach().clamp_(*box)
            waiting = waiting[~done]
    return queries.answer(proposed, Outcome.GAVE_UP)
