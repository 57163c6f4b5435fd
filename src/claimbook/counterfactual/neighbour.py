"""Two searches that need no generator: the nearest training row of the target class, and the straight line to it."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from sklearn.metrics import pairwise_distances_argmin

from claimbook.counterfactual.constraints import Constraints
from claimbook.counterfactual.path import Crossings, Path, cross
from claimbook.counterfactual.queries import Queries
from claimbook.counterfactual.result import Counterfactuals, Outcome
from claimbook.data.dataset import Dataset
from claimbook.data.domain import Domain
from claimbook.models.predictor import Predictor


def _neighbours(queries: Queries, train: Dataset, unit: np.ndarray) -> dict[int, np.ndarray]:
    """For each query that has one, the nearest row that the model gives its target."""
    labels, scale = queries.model.labels(train.x), unit.astype(train.x.dtype)
    found: dict[int, np.ndarray] = {}
    kinds = np.where(queries.targets < 0, -1 - queries.labels, queries.targets)  # queries that accept the same rows
    for kind in np.unique(kinds[queries.open]):
        own = queries.open[kinds[queries.open] == kind]
        unlike = train.x[queries.reached(np.full(len(train), own[0]), labels)]
        if len(unlike):
            found |= dict(
                zip(own, unlike[pairwise_distances_argmin(queries.x[own] / scale, unlike / scale)], strict=True)
            )
    return found


def nearest_unlike(
    model: Predictor, x: ArrayLike, train: Dataset, *, target: ArrayLike | None = None, seed: int = 0
) -> Counterfactuals:
    """The training row nearest by Euclidean distance in the data's `Domain`. The answer is someone's real record."""
    queries = Queries(model, x, train, target)
    return queries.answer(_neighbours(queries, train, Domain.of(train).unit), Outcome.EXHAUSTED)


def line(x: np.ndarray, ends: np.ndarray, domain: Domain) -> Path:
    """The straight path in data space from each row to its end."""
    return lambda own, at: domain.settle(x[own] + at[:, None] * (ends[own] - x[own]), x[own])


def straight_line(
    model: Predictor,
    x: ArrayLike,
    train: Dataset,
    *,
    target: ArrayLike | None = None,
    constraints: Constraints | None = None,
    seed: int = 0,
    **walk: Any,
) -> Crossings:
    """Blend each query with its nearest unlike neighbour until the class changes. `walk` goes to `cross`."""
    queries, domain = Queries(model, x, train, target), Domain.of(train)
    if constraints:
        constraints.check(train)
    neighbours, ends = _neighbours(queries, train, domain.unit), queries.x.copy()
    for query, row in neighbours.items():
        ends[query] = row
    among = np.array(sorted(neighbours), dtype=int)
    return cross(queries, line(queries.x, ends, domain), constraints=constraints, among=among, **walk)
