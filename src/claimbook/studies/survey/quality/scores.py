"""Section 2.2's measures of an explainer."""

import warnings
from collections.abc import Sequence

import numpy as np

from claimbook.evaluate.agreement import reference_correlation, stability
from claimbook.evaluate.interpretability import interpretability
from claimbook.evaluate.removal import probability_fidelity, removal_curves
from claimbook.explain.gradients import gradients
from claimbook.models.predictor import Predictor
from claimbook.pipeline.stage import Results
from claimbook.studies.survey.quality.explainers import Explanation

WEIGHT = 0.9


def length(explanation: Explanation) -> int:
    """The fewest parts that hold `WEIGHT` of the whole. Counting all that are not zero would just count features."""
    firsts = np.unique(explanation.parts, return_index=True)[1]
    held = np.sort(np.abs(explanation.values[firsts]))[::-1].cumsum(dtype=np.float64)
    return int(np.searchsorted(held, WEIGHT * held[-1]) + 1) if held[-1] else 0


def score(
    model: Predictor, x: np.ndarray, seeds: Sequence[Sequence[Explanation]], *, blank: np.ndarray, top: int, seed: int
) -> Results:
    """One method's means, from an explanation of each row of `x` under each seed.

    Features that tie are taken in a random order, so an empty explanation or a failed search scores as a guess. Neither
    has a length or a correlation, and a row that has one under any seed has no stability.
    """
    flat = [explanation for rows in seeds for explanation in rows]
    values, repeated = np.array([explanation.values for explanation in flat]), np.tile(x, (len(seeds), 1))
    order = np.lexsort((np.random.default_rng(seed).random(values.shape), values)).argsort()
    curves = removal_curves(model, repeated, order, baseline=blank)
    fidelity = probability_fidelity(model, repeated, order, top=top, baseline=blank)
    given, by_seed = values.any(axis=1), values.reshape(len(seeds), *x.shape)
    each = {
        "deletion": curves.deletion_auc,
        "insertion": curves.insertion_auc,
        "faithfulness": curves.insertion_auc - curves.deletion_auc,
        "kept": fidelity.kept,
        "removed": fidelity.removed,
        "stability": stability(by_seed.clip(min=0), top=top)[by_seed.any(axis=2).all(axis=0)],
        "interpretability": interpretability([length(explanation) for explanation in flat]),
        "correlation": reference_correlation(np.abs(values), np.abs(gradients(model, repeated).values)),
        "calls": [explanation.calls for explanation in flat],
        "failed": [explanation.failed for explanation in flat],
        "given": given,
    }
    with warnings.catch_warnings(action="ignore", category=RuntimeWarning):  # no row may have a value
        means = {name: np.nanmean(np.asarray(cases, dtype=float)) for name, cases in each.items()}
    return means | {"curves": np.array([curves.shares, curves.deletion.mean(axis=0), curves.insertion.mean(axis=0)])}
