"""The signature of every counterfactual search, and its result."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from claimbook.data.dataset import Dataset
from claimbook.models.predictor import Predictor


class Outcome(StrEnum):
    FOUND = "found"
    ALREADY_TARGET = "the query already has the target class"
    MISSING = "the query has a missing value"
    EXHAUSTED = "no candidate of this method reaches the target"
    CONSTRAINED = "no candidate of this method reaches the target within the constraints"
    GAVE_UP = "the search reached its bound"
    INVALID = "the model does not give the proposed row the target class"


@dataclass(frozen=True, eq=False)
class Counterfactuals:
    """One answer for each of the `queries`, and the model's probabilities `before` and `after`.

    `rows` and `after` are NaN unless the outcome is `FOUND`, and `before` where it is `MISSING`. A target of −1 stands
    for any other class.
    """

    features: tuple[str, ...]
    queries: np.ndarray
    targets: np.ndarray
    rows: np.ndarray
    before: np.ndarray
    after: np.ndarray
    outcomes: tuple[Outcome, ...]

    @property
    def found(self) -> np.ndarray:
        return np.array([outcome is Outcome.FOUND for outcome in self.outcomes])

    @property
    def changed(self) -> np.ndarray:
        """How many features each answer changes. NaN for a failure, which must not pass for a small change."""
        return np.where(self.found, (self.rows != self.queries).sum(axis=1), np.nan)

    @property
    def drop(self) -> np.ndarray:
        """How far the probability of each query's own class falls. NaN for a failure."""
        return (self.before - self.after)[np.arange(len(self.before)), self.before.argmax(axis=1)]

    def to_frame(self) -> pd.DataFrame:
        columns = {
            "query": range(len(self.queries)),
            "original": pd.Series(self.before.argmax(axis=1), dtype="Int64").mask(np.isnan(self.before[:, 0])),
            "target": self.targets,
            "reached": pd.Series(self.after.argmax(axis=1), dtype="Int64").where(self.found),
            "found": self.found,
            "outcome": [outcome.value for outcome in self.outcomes],
            "changed": self.changed,
            "drop": self.drop,
        }
        return pd.DataFrame(columns)


class Search(Protocol):
    """`target` is one class, one for each row of `x`, or None for any but the predicted one."""

    def __call__(
        self, model: Predictor, x: ArrayLike, train: Dataset, *, target: ArrayLike | None = None, seed: int
    ) -> Counterfactuals: ...
