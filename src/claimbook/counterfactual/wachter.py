"""Wachter, Mittelstadt and Russell (2017): the least change, by L1 distance, that gives the target class."""

import numpy as np
from numpy.typing import ArrayLike

from claimbook.counterfactual.queries import Queries, check_confidence
from claimbook.counterfactual.result import Counterfactuals, Outcome
from claimbook.data.dataset import Dataset
from claimbook.data.domain import Domain
from claimbook.errors import ClaimbookError
from claimbook.models.predictor import Predictor

GROWTH = 1.1


def wachter(
    model: Predictor,
    x: ArrayLike,
    train: Dataset,
    *,
    target: ArrayLike | None = None,
    steps: int = 200,
    rate: float = 0.2,
    confidence: float = 0,
    seed: int = 0,
) -> Counterfactuals:
    """Proximal descent on weight × the model's loss + distance. The answer is the nearest valid row on the way.

    Each query's weight rises while its row is invalid, and falls while it is valid. Distance is in the units of the
    data's `Domain`, since the paper's median deviation is zero for most pixels and many counts. Nothing is random.
    """
    queries, domain = Queries(model, x, train, target), Domain.of(train)
    check_confidence(confidence)
    if not (steps >= 1 and rate > 0):
        raise ClaimbookError("A search needs at least one step and a positive rate.")
    own = queries.open
    if not own.size:
        return queries.answer({}, Outcome.GAVE_UP)
    origins, aims = queries.x[own], queries.aims[own]
    low, high = ((end - origins) / domain.unit for end in domain.around(origins))
    shift, weight = np.zeros(origins.shape), np.ones((len(own), 1))
    best, least = origins.copy(), np.full(len(own), np.inf)
    for step in range(steps):
        slope = model.gradient(origins + shift * domain.unit, aims) * domain.unit
        # Scaled so that, at a weight of 1, the strongest feature that can still move just pays for its distance.
        free = np.where(slope > 0, shift < high, shift > low)
        slope /= np.abs(slope * free).max(axis=1, keepdims=True, initial=1e-300)
        # The rate holds until a query has an answer, and then falls so that the answer can settle.
        size = rate * np.where(np.isinf(least), 1, 1 - step / steps)[:, None] / np.maximum(weight, 1)
        shift += size * weight * slope
        shift = (np.sign(shift) * np.maximum(np.abs(shift) - size, 0)).clip(low, high)

        rows = domain.settle(origins + shift * domain.unit, origins)
        valid = queries.met(own, model.predict(rows), confidence)
        distance = (np.abs(rows - origins) / domain.unit).sum(axis=1)
        nearer = valid & (distance < least)
        best[nearer], least[nearer] = rows[nearer], distance[nearer]
        weight = (weight * np.where(valid, 1 / GROWTH, GROWTH)[:, None]).clip(1e-3, 1e3)
    found = np.isfinite(least)
    return queries.answer(dict(zip(own[found], best[found], strict=True)), Outcome.GAVE_UP)
