"""Estimates over queries. NaN marks a query without an answer, which is left out, and from both sides of a pair."""

import numpy as np

from claimbook.evaluate.intervals import Estimate, bootstrap, mean_interval, rate

UNITS = "queries"
UNDEFINED = Estimate(np.nan, np.nan, np.nan, f"too few {UNITS}")


def _spoken(estimate: Estimate, kind: str) -> Estimate:
    """The count differs from measure to measure, and a card would list every one."""
    return Estimate(estimate.value, estimate.low, estimate.high, f"95% {kind} interval over the {UNITS} concerned")


def mean(values: np.ndarray) -> Estimate:
    known = values[~np.isnan(values)]
    return _spoken(mean_interval(known, UNITS), "t") if len(known) > 1 else UNDEFINED


def share(flags: np.ndarray) -> Estimate:
    return _spoken(rate(flags[~np.isnan(flags)], UNITS), "Wilson")


def median(values: np.ndarray, seed: int) -> Estimate:
    found = bootstrap(lambda drawn: np.median(values[drawn], axis=1), len(values), UNITS, seed=seed)
    return _spoken(found, "bootstrap")


def ratio(above: np.ndarray, below: np.ndarray, seed: int) -> Estimate:
    """One mean over another, of the same queries."""
    pairs = np.column_stack([above, below])
    top, bottom = pairs[~np.isnan(pairs).any(axis=1)].T
    if len(top) < 2:
        return UNDEFINED
    found = bootstrap(lambda drawn: top[drawn].sum(axis=1) / bottom[drawn].sum(axis=1), len(top), UNITS, seed=seed)
    return _spoken(found, "bootstrap")


def summarised(scores: dict[str, np.ndarray]) -> dict[str, Estimate]:
    return {name: (share if name in ("valid", "accepted") else mean)(values) for name, values in scores.items()}
