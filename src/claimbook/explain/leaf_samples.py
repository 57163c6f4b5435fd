"""Rows drawn from the real rows under each rule: the improved sampling in section 4.2 of Chaliuk's thesis (2025)."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from claimbook.data.dataset import Dataset
from claimbook.errors import ClaimbookError
from claimbook.explain.inputs import Bounds, at_least, batches, bounds_of
from claimbook.models.rules import Rule


def leaf_samples(
    rules: Sequence[Rule],
    train: Dataset,
    *,
    per_row: float = 1,
    per_rule: int | None = None,
    min_rows: int = 50,
    mixup: float = 0.5,
    noise: float = 0.01,
    bounds: Bounds = (0, 1),
    seed: int,
) -> Iterator[Dataset]:
    """Batches labelled with their rule's class: `per_row` rows for each real row that it covers, or else `per_rule`.

    Rules that cover fewer than `min_rows` are dropped. A share `mixup` of the rows lie uniformly between two covered
    rows, with Gaussian `noise` added. The rest come from the Gaussian with the covered rows' mean and covariance. All
    are clipped to `bounds`, but not to the rule.
    """
    at_least(2, min_rows=min_rows)
    at_least(1, per_rule=1 if per_rule is None else per_rule)
    if not (train.classes and per_row > 0 and 0 <= mixup <= 1 and noise >= 0):
        raise ClaimbookError("Leaf samples need classes, a positive `per_row`, `mixup` from 0 to 1, and `noise` ≥ 0.")
    low, high = bounds_of(train.x, train.features, bounds)
    covered = [(rule, rows) for rule in rules if len(rows := np.flatnonzero(rule.covers(train.x))) >= min_rows]
    if not covered:
        raise ClaimbookError(f"No rule covers {min_rows} of the {len(train)} rows. Lower `min_rows`.")
    rng = np.random.default_rng(seed)

    def stream() -> Iterator[Dataset]:
        for rule, rows in covered:
            real = train.x[rows].astype(np.float32, copy=False)
            mean, factor = _gaussian(real)
            count = per_rule or max(1, round(per_row * len(rows)))
            for batch in batches(count, len(low)):
                size = len(range(count)[batch])
                mixed = rng.binomial(size, mixup)
                normal = mean + rng.standard_normal((size - mixed, len(factor)), dtype=np.float32) @ factor
                x = np.concatenate([_mix(real, mixed, noise, rng), normal])
                yield replace(train, x=x.clip(low, high, out=x), y=np.full(size, rule.value))

    return stream()


def by_size(rules: Sequence[Rule], count: int, *, seed: int) -> list[Rule]:
    """`count` rules drawn in proportion to the rows that they cover, so that `rule_samples` weighs leaves by size."""
    sizes = np.array([rule.samples for rule in rules])
    at_least(1, count=count, covered_rows=sizes.sum())
    return [rules[index] for index in np.random.default_rng(seed).choice(len(rules), count, p=sizes / sizes.sum())]


def _gaussian(real: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The mean, and an F whose FᵀF is the covariance. That matrix would be singular, and a gigabyte at 128×128."""
    mean = real.mean(axis=0)
    factor = (real - mean) / np.float32(np.sqrt(len(real) - 1))
    if len(real) > 4 * real.shape[1]:  # a square factor makes each draw cheaper
        variances, axes = np.linalg.eigh(factor.T @ factor)
        factor = np.sqrt(variances.clip(0))[:, None] * axes.T
    return mean, factor


def _mix(real: np.ndarray, count: int, noise: float, rng: np.random.Generator) -> np.ndarray:
    first, second = real[rng.integers(len(real), size=(2, count))]
    share = rng.random((count, 1), dtype=np.float32)
    return first + share * (second - first) + noise * rng.standard_normal(first.shape, dtype=np.float32)
