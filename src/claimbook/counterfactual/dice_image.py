"""DiCE's searches (Mothilal, Sharma and Tan, 2020) on arrays, for rows too wide for the package's data frames.

Each gives one counterfactual a query, so DiCE's term for diversity has no part. Pixels stay within their range in the
training data and the queries.
"""

import numpy as np
import torch
from numpy.typing import ArrayLike

from claimbook.counterfactual.descent import descend
from claimbook.counterfactual.queries import Queries
from claimbook.counterfactual.result import Counterfactuals, Outcome
from claimbook.data.dataset import Dataset
from claimbook.errors import ClaimbookError
from claimbook.models.device import device
from claimbook.models.predictor import Predictor
from claimbook.seeds import derive


def dice_random(
    model: Predictor,
    x: ArrayLike,
    train: Dataset,
    *,
    target: ArrayLike | None = None,
    candidates: int = 100,
    rounds: int = 50,
    per_round: int | None = None,
    seed: int,
) -> Counterfactuals:
    """DiCE's default: each round redraws more pixels, uniformly, in each of `candidates` copies of the query.

    The first round with a valid copy gives the nearest. The package redraws one pixel a round; `per_round` defaults to
    a fiftieth of them. The package's last pass, which moves small changes back, is left out.
    """
    queries = Queries(model, x, train, target)
    (low, high), width = _range(queries, train), len(model.features)
    per_round = max(1, width // 50) if per_round is None else per_round
    if min(candidates, rounds, per_round) < 1:
        raise ClaimbookError("`candidates`, `rounds` and `per_round` must each be at least 1.")
    proposed = {}
    for query in queries.open:
        rng, copies = np.random.default_rng(derive(seed, "dice", str(query))), queries.x[[query] * candidates]
        for _ in range(rounds):
            pixels = rng.integers(width, size=(candidates, per_round))
            np.put_along_axis(copies, pixels, rng.uniform(low[pixels], high[pixels]), axis=1)
            valid = copies[queries.reached(np.full(candidates, query), model.labels(copies))]
            if len(valid):
                proposed[query] = valid[np.abs(valid - queries.x[query]).sum(axis=1).argmin()]
                break
    return queries.answer(proposed, Outcome.GAVE_UP)


def dice_gradient(
    model: Predictor,
    x: ArrayLike,
    train: Dataset,
    *,
    target: ArrayLike | None = None,
    proximity: float = 0.5,
    steps: int = 200,
    rate: float = 0.05,
    confidence: float = 0,
    seed: int = 0,
) -> Counterfactuals:
    """DiCE's descent on the pixels, at a cost of `proximity` × the mean absolute change.

    It takes the package's log loss, where the paper and the package's default take a hinge loss for two classes.
    Changes are not scaled by each pixel's median deviation, which is mostly zero. Nothing is random.
    """
    queries = Queries(model, x, train, target)
    if not proximity >= 0:
        raise ClaimbookError(f"The proximity must be zero or more, not {proximity}.")
    starts = torch.tensor(np.ascontiguousarray(queries.x), device=device())
    low, high = map(starts.new_tensor, _range(queries, train))
    return descend(
        queries,
        starts,
        torch.clone,
        lambda shift: proximity * shift.abs().mean(dim=1),
        box=(low, high),
        steps=steps,
        rate=rate,
        confidence=confidence,
    )


def _range(queries: Queries, train: Dataset) -> tuple[np.ndarray, np.ndarray]:
    low = np.minimum(train.x.min(axis=0), queries.x.min(axis=0))
    high = np.maximum(train.x.max(axis=0), queries.x.max(axis=0))
    return low, high
