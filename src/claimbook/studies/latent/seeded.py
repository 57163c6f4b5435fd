"""One set of measures from those of several generators, which differ in their seed alone."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from claimbook.evaluate.intervals import Estimate, extremes
from claimbook.pipeline.stage import Results


def over_generators(runs: Sequence[Results]) -> Results:
    """Each spread holds every generator's, so a bound is met or missed only if they all agree on it."""
    return {name: _together([run[name] for run in runs]) for name in runs[0]}


def _together(found: list[Any]) -> Any:
    first = found[0]
    if all(own == first for own in found[1:]):
        return first
    if not isinstance(first, Estimate):
        return extremes(found, "generators")
    values, lows, highs = np.array([[own.value, own.low, own.high] for own in found]).T
    spread = f"mean of {len(found)} generators, and the span of each one's {first.spread}"
    return Estimate(float(values.mean()), float(lows.min()), float(highs.max()), spread)
