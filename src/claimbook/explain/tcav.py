"""Testing with concept activation vectors (Kim and others, "Interpretability Beyond Feature Attribution", 2018)."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from scipy import stats
from sklearn.linear_model import LogisticRegression

from claimbook.errors import ClaimbookError
from claimbook.explain.inputs import at_least, outputs_of, rows_for
from claimbook.explain.results import drawn, tidy
from claimbook.models.predictor import Predictor
from claimbook.seeds import derive

if TYPE_CHECKING:
    from matplotlib.figure import Figure

MIN_EXAMPLES, MAX_EXAMPLES = 5, 250
"""The examples that one vector takes from each side of a concept. A fifth of them are held out."""


@dataclass(frozen=True, eq=False)
class ConceptScores:
    """`scores`, and the `controls` of as many random concepts, are (concepts, groups, repeats).

    `accuracy` is (concepts, repeats): how well each vector tells its concept on held-out examples. Near one half, the
    layer does not hold the concept and its score means nothing. `presence`, shaped as `scores`, is the share of a
    group's rows in which the vector's classifier sees the concept. It says nothing of whether the output uses it.
    """

    concepts: tuple[str, ...]
    groups: tuple[object, ...]
    scores: np.ndarray
    controls: np.ndarray
    accuracy: np.ndarray
    presence: np.ndarray

    @property
    def p_values(self) -> np.ndarray:
        """(concepts, groups): Welch's two-sided test of the scores against the controls, with no correction."""
        ours, random = ((s.mean(axis=2), s.std(axis=2, ddof=1), s.shape[2]) for s in (self.scores, self.controls))
        with np.errstate(divide="ignore", invalid="ignore"):
            return stats.ttest_ind_from_stats(*ours, *random, equal_var=False).pvalue

    def to_frame(self) -> pd.DataFrame:
        values = {
            "score": self.scores,
            "control": self.controls,
            "presence": self.presence,
            "accuracy": self.accuracy[:, None],
            "p_value": self.p_values[..., None],
        }
        return tidy(values, concept=self.concepts, group=self.groups, repeat=range(self.scores.shape[2]))

    def plot(self, **options: Any) -> "Figure":
        return drawn("concepts", self.to_frame(), **options)


def tcav(
    model: Predictor,
    x: ArrayLike,
    examples: ArrayLike,
    concepts: Mapping[str, ArrayLike],
    *,
    output: ArrayLike | None = None,
    groups: ArrayLike | None = None,
    repeats: int = 20,
    seed: int,
) -> ConceptScores:
    """The share of each group's rows whose output rises as the last hidden layer moves towards a concept.

    A concept says of each row of `examples` whether it shows it. `groups` labels the rows of `x`, by default with
    their output. The paper differentiates the logit, whose gradient here would be the same for all rows; this takes
    the probability. With two classes even its sign is the same for all rows, so each repeat scores 0 or 1. Rows with
    no gradient are left out, and a group of only such rows scores NaN.
    """
    rows = rows_for(model, x)
    outputs = outputs_of(model, rows, output)
    at_least(2, repeats=repeats)
    at_least(1, concepts=len(concepts))
    labels = outputs if groups is None else np.asarray(groups)
    if labels.shape != outputs.shape:
        raise ClaimbookError(f"Give one group for each of the {len(rows)} rows, not {labels.shape}.")
    hidden, own, gradients = model.hidden(examples), model.hidden(rows), model.hidden_gradient(rows, outputs)
    names = np.unique(labels)
    members = labels == names[:, None]
    moving = members & gradients.any(axis=1)

    def measure(shown: np.ndarray, rng: np.random.Generator) -> tuple[np.ndarray, float, np.ndarray]:
        classifier, accuracy = _separate(hidden, shown, rng)
        return _share(moving, gradients @ classifier.coef_[0] > 0), accuracy, _share(members, classifier.predict(own))

    results = []
    for name, concept in concepts.items():
        rng, shown = np.random.default_rng(derive(seed, "tcav", name)), _shown(name, concept, len(hidden))
        runs = [(*measure(shown, rng), measure(rng.permutation(shown), rng)[0]) for _ in range(repeats)]
        results.append([np.transpose(part) for part in zip(*runs, strict=True)])
    scores, accuracy, presence, controls = map(np.array, zip(*results, strict=True))
    return ConceptScores(tuple(concepts), tuple(names.tolist()), scores, controls, accuracy, presence)


def _share(members: np.ndarray, holds: np.ndarray) -> np.ndarray:
    return (members & holds).sum(axis=1) / np.where(members.any(axis=1), members.sum(axis=1), np.nan)


def _shown(name: str, concept: ArrayLike, examples: int) -> np.ndarray:
    shown = np.asarray(concept)
    if shown.shape != (examples,) or not np.isin(shown, (0, 1)).all():
        raise ClaimbookError(f"The concept {name!r} must be true or false for each of the {examples} examples.")
    if not MIN_EXAMPLES <= shown.sum() <= examples - MIN_EXAMPLES:
        raise ClaimbookError(
            f"The concept {name!r} needs at least {MIN_EXAMPLES} examples with it, and as many without."
        )
    return shown.astype(bool)


def _separate(hidden: np.ndarray, shown: np.ndarray, rng: np.random.Generator) -> tuple[LogisticRegression, float]:
    """A logistic regression on a balanced sample, whose weights are the concept's vector, and its held-out accuracy."""
    size = min(shown.sum(), (~shown).sum(), MAX_EXAMPLES)
    pairs = np.column_stack([rng.choice(np.flatnonzero(side), size, replace=False) for side in (shown, ~shown)])
    held_out, fitted = pairs[: size // 5].ravel(), pairs[size // 5 :].ravel()
    classifier = LogisticRegression(max_iter=1000).fit(hidden[fitted], shown[fitted])
    return classifier, float(np.mean(classifier.predict(hidden[held_out]) == shown[held_out]))
