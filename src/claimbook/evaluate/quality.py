"""The quality of any explainer of any classifier, row by row. The measures are defined in docs/explainers.md."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.typing import ArrayLike
from scipy.stats import rankdata

from claimbook.data.columns import two_valued
from claimbook.data.dataset import Dataset, as_rows
from claimbook.errors import ClaimbookError
from claimbook.evaluate.agreement import reference_correlation, stability
from claimbook.evaluate.cost import costed
from claimbook.evaluate.maps import gini
from claimbook.evaluate.removal import removal_curves
from claimbook.models.predictor import Predictor
from claimbook.seeds import derive

Explainer = Callable[..., np.ndarray]
"""`explain(model, x, output=classes, seed=number)` gives (rows, features). A larger value counts more for the class."""

NOISE = 0.05  # of each feature's standard deviation
KEY_SHARE = 0.1  # of the features, and at least two


@dataclass(frozen=True, eq=False)
class Quality:
    values: np.ndarray  # the explanations
    scores: dict[str, np.ndarray]  # by measure, a value a row; these repeat exactly
    seconds: np.ndarray  # each timing of one explanation, or of all at once if they are `shared`


def faithfulness(model: Predictor, x: np.ndarray, values: np.ndarray, blank: ArrayLike, *, seed: int) -> np.ndarray:
    """The insertion area less the deletion area. Ties go in a random order, so a flat map scores as a guess: 0."""
    order = np.lexsort((np.random.default_rng(seed).random(values.shape), values)).argsort()
    curves = removal_curves(model, x, order, baseline=blank)
    return curves.insertion_auc - curves.deletion_auc


def truth_found(values: np.ndarray, truth: ArrayLike) -> np.ndarray:
    """Of a row's k true features, the share among its k largest in size. Ties count at their expected share."""
    sizes, masks = np.abs(values), np.asarray(truth)
    if masks.dtype != bool or masks.shape not in (sizes.shape, sizes.shape[1:]) or not masks.any(axis=-1).all():
        raise ClaimbookError(f"The truth must be a mask of the shape {sizes.shape}, with a true feature in each row.")
    masks = np.broadcast_to(masks, sizes.shape)
    wanted = masks.sum(axis=1, keepdims=True)
    first, last = (rankdata(-sizes, end, axis=1) for end in ("min", "max"))
    chance_inside = ((wanted - first + 1) / (last - first + 1)).clip(0, 1)
    return (chance_inside * masks).sum(axis=1) / wanted[:, 0]


def change(values: np.ndarray, others: np.ndarray) -> np.ndarray:
    """1 less the size of Spearman's correlation. A flat map has nothing to lose (0); one that turns flat loses all."""
    likeness = np.abs(reference_correlation(rankdata(values, axis=1), rankdata(others, axis=1)))
    return np.where(np.ptp(values, axis=1) > 0, 1 - np.nan_to_num(likeness).round(12), 0)


def nudged(x: np.ndarray, train: Dataset, *, seed: int) -> np.ndarray:
    """The rows with a little noise, within the data's range. A feature of at most two values stays as it is."""
    low, high = train.x.min(axis=0), train.x.max(axis=0)
    noise = np.random.default_rng(seed).normal(size=x.shape) * NOISE * train.x.std(axis=0) * ~two_valued(train.x)
    return (x + noise).clip(np.minimum(low, x), np.maximum(high, x)).astype(x.dtype)


def assess(
    explain: Explainer,
    model: Predictor,
    x: ArrayLike,
    train: Dataset,
    *,
    untrained: Predictor | None = None,
    truth: ArrayLike | None = None,
    rechecked: int | None = None,
    shared: bool = False,
    seed: int,
) -> Quality:
    """Explain each row's predicted class, and score the explanations.

    `change` needs an `untrained` model, and `truth` a mask. Stability and change explain rows again, so they can be
    kept to the first `rechecked`. A `shared` explainer gets all rows at once, and each row is charged its whole cost.
    """
    rows = as_rows(x, model.features)
    if rechecked is not None and rechecked < 1:
        raise ClaimbookError(f"`rechecked` must be at least 1, not {rechecked}.")
    labels, few = model.labels(rows), slice(rechecked)
    run = partial(_explained, explain, labels, shared)
    # The same seed, or a method's own noise would pass for a change. It goes first, to warm the libraries' caches.
    others = None if untrained is None else run(untrained, rows[few], seed)[0]
    values, calls, seconds = run(model, rows, seed)
    again, _, more_seconds = run(model, nudged(rows[few], train, seed=derive(seed, "noise")), derive(seed, "again"))

    given, top = values.any(axis=1), min(max(2, round(KEY_SHARE * rows.shape[1])), rows.shape[1])
    scores = {
        "faithfulness": faithfulness(model, rows, values, train.x.mean(axis=0), seed=derive(seed, "ties")),
        "stability": np.nan_to_num(stability([values[few], again], top=top)),
        "sparsity": np.nan_to_num([gini(row) for row in values]),
        "given": given.astype(float),
        "calls": np.broadcast_to(calls, len(rows)),
    }
    if others is not None:
        scores |= {"change": change(values[few], others), "size_change": change(abs(values[few]), abs(others))}
    if truth is not None:
        scores["truth"] = truth_found(values, truth)
    return Quality(values, scores, np.concatenate([seconds, more_seconds]))


def _explained(
    explain: Explainer, labels: np.ndarray, shared: bool, model: Predictor, x: np.ndarray, seed: int
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    def one(rows: slice) -> tuple[np.ndarray, int, float]:
        own = derive(seed, str(rows.start))
        return costed(lambda counted: explain(counted, x[rows], output=labels[rows], seed=own), model)

    groups = [slice(0, len(x))] if shared else [slice(row, row + 1) for row in range(len(x))]
    maps, calls, seconds = zip(*map(one, groups), strict=True)
    values = np.concatenate([np.atleast_2d(part) for part in maps])
    if values.shape != x.shape or not np.isfinite(values).all():
        raise ClaimbookError(f"The explainer must give finite values of the shape {x.shape}; it gave {values.shape}.")
    return values, np.array(calls), np.array(seconds)
