"""The first point at which a path from a query reaches its target, for many queries at once."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from claimbook.counterfactual.constraints import Constraints
from claimbook.counterfactual.queries import Queries, check_confidence
from claimbook.counterfactual.result import Counterfactuals, Outcome
from claimbook.data.domain import Domain
from claimbook.errors import ClaimbookError

Path = Callable[[np.ndarray, np.ndarray], np.ndarray]
"""From the indices of queries, and a position λ for each, to the rows there. λ is 0 at the query and 1 at the end."""


@dataclass(frozen=True, eq=False)
class Crossings(Counterfactuals):
    """`position` is the λ of each answer, or NaN for a failure."""

    position: np.ndarray


def cross(
    queries: Queries,
    path: Path,
    *,
    steps: int = 10,
    bisections: int = 8,
    confidence: float = 0,
    reach: float = 1,
    constraints: Constraints | None = None,
    among: np.ndarray | None = None,
) -> Crossings:
    """Raise λ from 0 to `reach`, by 1/`steps`, until the model gives the target with that `confidence`.

    A third class does not stop the walk. The last step is then halved `bisections` times, always keeping an end that is
    valid. `constraints` are enforced on each row before the model sees it. Only the queries `among` have a path.
    """
    check_confidence(confidence)
    if not (steps >= 1 and bisections >= 0 and 0 < reach < np.inf):
        raise ClaimbookError("A walk needs at least one step, a positive reach, and zero or more bisections.")
    features, count = queries.model.features, len(queries.x)
    whole = Domain.of(queries.train).whole if constraints else None
    proposed: dict[int, np.ndarray] = {}
    before, position = np.zeros(count), np.full(count, np.nan)

    def visit(own: np.ndarray, at: np.ndarray) -> np.ndarray:
        rows, allowed = path(own, at), np.ones(len(own), bool)
        if constraints:
            rows = constraints.enforce(rows, queries.x[own], features, whole)
            allowed = ~constraints.broken(rows, queries.x[own], features)
        valid = queries.met(own, queries.model.predict(rows), confidence) & allowed
        proposed.update(zip(own[valid], rows[valid], strict=True))
        position[own[valid]], before[own[~valid]] = at[valid], at[~valid]
        return valid

    waiting = queries.open if among is None else among
    for at in np.minimum(np.arange(np.ceil(reach * steps) + 1) / steps, reach):
        if waiting.size:
            waiting = waiting[~visit(waiting, np.full(len(waiting), at))]
    crossed = np.flatnonzero(position > 0)
    for _ in range(bisections if crossed.size else 0):
        visit(crossed, (before[crossed] + position[crossed]) / 2)
    answers = queries.answer(proposed, Outcome.CONSTRAINED if constraints else Outcome.EXHAUSTED)
    return Crossings(**vars(answers), position=np.where(answers.found, position, np.nan))
