"""A counterfactual that changes few columns, each to one of a list of values. It takes any model, and categories."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from claimbook.counterfactual.constraints import Constraints
from claimbook.counterfactual.queries import ANY_OTHER, Queries
from claimbook.counterfactual.result import Counterfactuals, Outcome
from claimbook.data.dataset import Dataset
from claimbook.data.domain import Domain
from claimbook.errors import ClaimbookError
from claimbook.models.predictor import Predictor

LEVELS = np.linspace(0.02, 0.98, 25)
LEAD = 0.01  # in log odds, so that no answer is a mere tie, as the votes of a forest can be
PULL = 1e-6  # towards a real row of the target, where a tree's probability is flat


def usual_values(column: np.ndarray) -> np.ndarray:
    """All the values of a column that has few, or else its quantiles without the extremes."""
    distinct = np.unique(column)
    return distinct if len(distinct) <= len(LEVELS) else np.unique(np.quantile(column, LEVELS, method="nearest"))


def few_changes(
    model: Predictor,
    x: ArrayLike,
    train: Dataset,
    *,
    target: ArrayLike | None = None,
    values: Sequence[np.ndarray] | None = None,
    categorical: Sequence[int] = (),
    constraints: Constraints | None = None,
    changes: int = 5,
    seed: int = 0,
) -> Counterfactuals:
    """Make the one change that helps most, until the class turns or `changes` are made. Then shrink or undo each.

    `values` lists what each column may become, by default its `usual_values`. The search is greedy, so an answer need
    not be the least, except that a single change is always found if one will do. Nothing is random.
    """
    queries, rules = Queries(model, x, train, target), constraints or Constraints()
    rules.check(train)
    values = [usual_values(column) for column in train.x.T] if values is None else values
    if changes < 1 or len(values) != len(model.features):
        raise ClaimbookError("A search needs at least one change, and a list of values for each feature.")
    moves = _Moves(queries, train, values, categorical, rules)
    answers = {query: moves.search(query, changes) for query in queries.open}
    return queries.answer({query: row for query, row in answers.items() if row is not None}, Outcome.GAVE_UP)


class _Moves:
    """Every pair of a column and a value."""

    def __init__(
        self,
        queries: Queries,
        train: Dataset,
        values: Sequence[np.ndarray],
        categorical: Sequence[int],
        rules: Constraints,
    ) -> None:
        self.queries, self.rules = queries, rules
        self.columns = np.repeat(np.arange(len(values)), [len(own) for own in values])
        self.values = np.concatenate(values)
        self.unit, self.coded = Domain.of(train).unit, np.isin(np.arange(len(values)), categorical)
        self.real, self.labels = train.x, queries.model.labels(train.x)

    def search(self, query: int, changes: int) -> np.ndarray | None:
        origin = row = self.queries.x[query]
        unlike = self.real[self.queries.reached(np.full(len(self.labels), query), self.labels)]
        guide = unlike[self._distance(unlike, origin).argmin()] if len(unlike) else origin
        for _ in range(changes):
            rows = self._made(row, origin, (row == origin)[self.columns] & (self.values != origin[self.columns]))
            if not len(rows):
                break
            margins = self._margin(query, rows)
            if len(valid := rows[margins > LEAD]):
                return self._shrunk(query, valid[self._distance(valid, origin).argmin()])
            row = rows[(margins - PULL * self._distance(rows, guide)).argmax()]
        return None

    def _shrunk(self, query: int, row: np.ndarray) -> np.ndarray:
        origin = self.queries.x[query]
        for column in np.flatnonzero(row != origin):
            undone = np.where(np.arange(len(row)) == column, origin, row)
            rows = np.vstack([row, undone, self._made(row, origin, self.columns == column)])
            rows = rows[~self._broken(rows, origin)]
            valid = rows[self._margin(query, rows) > LEAD]
            row = valid[self._distance(valid, origin).argmin()] if len(valid) else row
        return row

    def _made(self, row: np.ndarray, origin: np.ndarray, chosen: np.ndarray) -> np.ndarray:
        """`row` after each of the `chosen` moves that the constraints allow."""
        rows = np.tile(row, (chosen.sum(), 1))
        rows[np.arange(len(rows)), self.columns[chosen]] = self.values[chosen]
        return rows[~self._broken(rows, origin)]

    def _broken(self, rows: np.ndarray, origin: np.ndarray) -> np.ndarray:
        return self.rules.broken(rows, np.tile(origin, (len(rows), 1)), self.queries.model.features)

    def _distance(self, rows: np.ndarray, other: np.ndarray) -> np.ndarray:
        """In standard deviations. Another category counts as one."""
        return np.where(self.coded, rows != other, np.abs(rows - other) / self.unit).sum(axis=1)

    def _margin(self, query: int, rows: np.ndarray) -> np.ndarray:
        """The log odds of the target against its strongest rival."""
        logs, target = np.log(self.queries.model.predict(rows).clip(min=1e-300)), self.queries.targets[query]
        named = self.queries.labels[query] if target == ANY_OTHER else target
        lead = logs[:, named] - np.delete(logs, named, axis=1).max(axis=1)
        return -lead if target == ANY_OTHER else lead
