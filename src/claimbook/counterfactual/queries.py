"""What every search does first and last: check the question, and check its own answers against the model."""

from collections.abc import Sequence
from contextlib import suppress

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from claimbook.counterfactual.result import Counterfactuals, Outcome
from claimbook.data.dataset import Dataset, as_rows, by_name
from claimbook.errors import ClaimbookError
from claimbook.models.predictor import Predictor, Unsupported, indices

ANY_OTHER = -1


class Queries:
    """Checked rows `x`, with their predicted `labels` and their `targets`.

    A query with a `missing` value is never `open`. A training row holds its place in `x`, so no search meets a NaN.
    """

    def __init__(self, model: Predictor, x: ArrayLike, train: Dataset, target: ArrayLike | None) -> None:
        if len(model.classes) < 2:
            raise Unsupported(f"{model.name} has a single class or none, so no counterfactual can change its class.")
        if (train.features, train.classes) != (model.features, model.classes):
            raise ClaimbookError(f"The data's features and classes are not those of {model.name}, in the same order.")
        gaps = None
        with suppress(TypeError, ValueError):  # `as_rows` names any other fault
            given = np.asarray(by_name(x, model.features))
            if given.dtype == object:  # pandas' own NA is no float
                given = np.where(pd.isna(given), np.nan, given)
            given = given if given.dtype == np.float32 else given.astype(np.float64)
            if given.shape[1:] == train.x.shape[1:] and np.isnan(given).any():
                gaps = given
                x = np.where(np.isnan(given).any(axis=1, keepdims=True), train.x[0].astype(given.dtype), given)
        self.model, self.train, self.x = model, train, as_rows(x, model.features)
        self.given = self.x if gaps is None else gaps
        self.missing = np.isnan(self.given).any(axis=1)
        self.before = model.predict(self.x)
        self.labels = self.before.argmax(axis=1)
        if np.shape(target) not in ((), (len(self.x),)):  # type: ignore[arg-type]
            raise ClaimbookError(f"Give one target, or one for each of the {len(self.x)} queries.")
        self.targets = np.full(len(self.x), ANY_OTHER if target is None else indices(target, model.outputs, "Targets"))

    @property
    def open(self) -> np.ndarray:
        """The indices of the queries that need a search."""
        return np.flatnonzero((self.labels != self.targets) & ~self.missing)

    @property
    def aims(self) -> np.ndarray:
        """Each query's target, or its second likeliest class if any other will do."""
        second = np.argsort(-self.before, axis=1, kind="stable")[:, 1]
        return np.where(self.targets == ANY_OTHER, second, self.targets)

    def columns(self, features: Sequence[int] | np.ndarray | None) -> np.ndarray:
        """The features that a search may change: those given, or all."""
        count = len(self.model.features)
        columns = np.arange(count) if features is None else np.unique(indices(features, count, "Features"))
        if not columns.size:
            raise ClaimbookError("A search needs at least one feature that it may change.")
        return columns

    def reached(self, queries: np.ndarray, labels: np.ndarray) -> np.ndarray:
        """Whether these queries, given these classes, are at their targets."""
        targets = self.targets[queries]
        return np.where(targets == ANY_OTHER, labels != self.labels[queries], labels == targets)

    def met(self, queries: np.ndarray, chances: np.ndarray, confidence: float) -> np.ndarray:
        """Whether these probabilities put these queries at their targets, with at least that `confidence`."""
        return self.reached(queries, chances.argmax(axis=1)) & (chances.max(axis=1) >= confidence)

    def answer(self, proposed: dict[int, np.ndarray], failure: Outcome) -> Counterfactuals:
        """The result of a search that `proposed` rows for some queries, and ended in `failure` for the rest."""
        rows, after = np.full_like(self.x, np.nan), np.full(self.before.shape, np.nan)
        outcomes = [Outcome.ALREADY_TARGET if same else failure for same in self.labels == self.targets]
        outcomes = [Outcome.MISSING if gap else outcome for gap, outcome in zip(self.missing, outcomes, strict=True)]
        if proposed:
            queries, candidates = np.array(list(proposed)), np.array(list(proposed.values()), dtype=self.x.dtype)
            predictions = self.model.predict(candidates)
            valid = self.reached(queries, predictions.argmax(axis=1))
            rows[queries[valid]], after[queries[valid]] = candidates[valid], predictions[valid]
            for query, holds in zip(queries, valid, strict=True):
                outcomes[query] = Outcome.FOUND if holds else Outcome.INVALID
        before = np.where(self.missing[:, None], np.nan, self.before)
        return Counterfactuals(self.model.features, self.given, self.targets, rows, before, after, tuple(outcomes))


def check_confidence(confidence: float) -> None:
    if not 0 <= confidence < 1:
        raise ClaimbookError(f"The confidence must be from 0 to under 1, not {confidence}.")
