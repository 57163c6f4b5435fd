"""Anchors for tables (Ribeiro, Singh and Guestrin, "Anchors: High-Precision Model-Agnostic Explanations", 2018)."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from claimbook.data.dataset import Dataset
from claimbook.explain.anchor_search import Candidate, Found, search
from claimbook.explain.inputs import Columns, batches, columns_of, rows_for, rows_of
from claimbook.explain.results import drawn
from claimbook.models.predictor import Predictor
from claimbook.models.rules import Condition, Rule, merge
from claimbook.seeds import derive

if TYPE_CHECKING:
    from matplotlib.figure import Figure


@dataclass(frozen=True, eq=False)
class Anchors:
    """For each row, a rule whose `value` is the predicted class, and what the search found of it."""

    features: tuple[str, ...]
    rules: tuple[Rule, ...]
    found: tuple[Found, ...]

    def to_frame(self) -> pd.DataFrame:
        frame = pd.DataFrame([vars(found) for found in self.found]).rename_axis("row").reset_index()
        return frame.assign(
            conditions=[len(rule.conditions) for rule in self.rules],
            rule=[rule.describe(self.features) for rule in self.rules],
            output=[rule.value for rule in self.rules],
        )

    def plot(self, **options: Any) -> "Figure":
        return drawn("rules", self.to_frame(), **options)


def anchors(
    model: Predictor,
    x: ArrayLike,
    train: Dataset,
    *,
    features: Columns | None = None,
    categorical: Columns = (),
    threshold: float = 0.95,
    delta: float = 0.1,
    beam: int = 4,
    max_calls: int = 500_000,
    seed: int,
) -> Anchors:
    """For each row, conditions under which the model keeps its class with a precision of at least `threshold`.

    Conditions cut a feature at its quartiles, or hold a `categorical` one at the row's own value. Precision is taken
    over training rows whose anchored features are redrawn to meet the rule, and coverage is the share of training rows
    that meet it as they are. A search that would predict more than `max_calls` rows stops, and is not `certified`.
    """
    rows, reference = rows_for(model, x), rows_of(model, train)
    columns, _ = columns_of(model.features, features)
    exact = columns[np.isin(columns, columns_of(model.features, categorical)[0] if len(categorical) else ())].tolist()
    cuts = [(int(j), cut) for j in columns if j not in exact for cut in _cuts(reference[:, j])]
    rules, results = [], []
    for index, (row, label) in enumerate(zip(rows, model.labels(rows), strict=True)):
        conditions = [Condition(j, high=cut) if row[j] <= cut else Condition(j, low=cut) for j, cut in cuts]
        own = row.astype(reference.dtype)
        conditions += [Condition(j, float(np.nextafter(own[j], -np.inf)), float(own[j])) for j in exact]
        sampler = _Sampler(model, reference, int(label), conditions, derive(seed, "anchor", str(index)))
        found = search(
            len(conditions),
            sampler.successes,
            sampler.coverage,
            threshold=threshold,
            delta=delta,
            beam=beam,
            max_calls=max_calls,
        )
        rules.append(Rule(sampler.merged(found.conditions), int(label), round(found.coverage * len(reference))))
        results.append(found)
    return Anchors(model.features, tuple(rules), tuple(results))


def _cuts(column: np.ndarray) -> list[float]:
    """The quartiles, kept below the largest value: a cut there would hold for every row."""
    below = column[column < column.max()]
    if not below.size:
        return []
    return np.unique(np.percentile(column, [25, 50, 75], method="lower").clip(max=below.max())).tolist()


class _Sampler:
    """The neighbours of one row."""

    def __init__(self, model: Predictor, train: np.ndarray, label: int, conditions: list[Condition], seed: int) -> None:
        self.model, self.train, self.label, self.conditions = model, train, label, conditions
        self.rng = np.random.default_rng(seed)
        self.allowed = cache(lambda condition: train[_meets(train, condition), condition.feature])

    def merged(self, candidate: Candidate) -> tuple[Condition, ...]:
        return merge(self.conditions[index] for index in candidate)

    def coverage(self, candidate: Candidate) -> float:
        return float(Rule(self.merged(candidate), self.label, 0).covers(self.train).mean())

    def successes(self, candidates: Sequence[Candidate], n: int) -> np.ndarray:
        # Pieces of at most 100 rows let one model call serve many candidates, or many calls serve one.
        pieces = [(index, min(100, n - start)) for index in range(len(candidates)) for start in range(0, n, 100)]
        hits = np.zeros(len(candidates))
        for batch in batches(len(pieces), 100 * self.train.shape[1]):
            owners, sizes = np.transpose(pieces[batch])
            rows = np.concatenate([self._draw(candidates[index], size) for index, size in pieces[batch]])
            np.add.at(hits, owners.repeat(sizes), self.model.labels(rows) == self.label)
        return hits

    def _draw(self, candidate: Candidate, n: int) -> np.ndarray:
        rows = self.train[self.rng.integers(len(self.train), size=n)]
        for condition in self.merged(candidate):
            values, broken = self.allowed(condition), ~_meets(rows, condition)
            # Cuts are values of the training data below its largest, so only an unseen category holds none.
            values = values if values.size else np.array([condition.high])
            rows[broken, condition.feature] = values[self.rng.integers(len(values), size=broken.sum())]
        return rows


def _meets(x: np.ndarray, condition: Condition) -> np.ndarray:
    return (condition.low < x[:, condition.feature]) & (x[:, condition.feature] <= condition.high)
