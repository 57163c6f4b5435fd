"""Results of a network that is trained once, whose spread comes from the images, queries or classes that it meets."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike
from scipy import stats

from claimbook.evaluate.intervals import Estimate, among_runs, extremes, mean_interval, rate
from claimbook.pipeline.results import MEASURES
from claimbook.pipeline.stage import Results

FEWEST = 5  # values for an interval of their mean
SINGLE = "single"  # starts the name of units whose own spread is wanted, and not that of their mean
SHARES = ("largest", "ssim", "sharper", "deletion", "insertion", "centre", "hottest_centre", "agreement")
"""The last words of the measures whose scale ends at 1."""


def per(units: str, values: Mapping[str, ArrayLike]) -> Results:
    """Values with one number, or one yes or no, for each unit."""
    return {f"{name} per {units}": np.asarray(sample) for name, sample in values.items()}


def pictures(file: str, **arrays: ArrayLike) -> Results:
    """Arrays for a figure's file."""
    return {f"{file}.npz/{name}": np.asarray(array) for name, array in arrays.items()}


def coarse(values: np.ndarray) -> np.ndarray:
    """Values from about −1 to 1 in steps of one grey level, which is all that a figure shows and packs far smaller."""
    return (np.round(values * 256) / 256).astype(np.float16)


def estimate(sample: np.ndarray, units: str) -> Estimate:
    """A rate or a mean, over the units that have a value."""
    if sample.dtype == bool:
        return rate(sample, units)
    finite = sample[np.isfinite(sample)]
    if finite.size < 2:
        return Estimate(np.nan, np.nan, np.nan, f"too few {units} have a value")
    if finite.size < FEWEST:
        return extremes(finite, units)
    if units.startswith(SINGLE):
        return among_runs(np.median(finite), finite, f"central 95% of {finite.size} {units}")
    mean = mean_interval(finite, units)
    if np.isin(finite, (-1, 0, 1)).all():  # the difference of two answers of yes or no
        return replace(mean, low=max(mean.low, -1), high=min(mean.high, 1))
    return mean


def _measure(name: str, sample: np.ndarray, units: str) -> Estimate:
    found = estimate(sample, units)
    if name.rpartition(".")[2] in SHARES and found.high > 1:
        return replace(found, high=max(1.0, float(np.nanmax(sample))))  # DiCE's package can draw a little past white
    return found


def gap(more: np.ndarray, less: np.ndarray, units: str) -> Estimate:
    """The difference of two independent samples' means, with Welch's interval."""
    more, less = more[np.isfinite(more)], less[np.isfinite(less)]
    low, high = stats.ttest_ind(more, less, equal_var=False).confidence_interval()
    return Estimate(more.mean() - less.mean(), low, high, f"95% interval over {len(more)} and {len(less)} {units}")


def files(found: Results) -> Results:
    """A stage's files, from what `per` and `pictures` gave. Anything else is a measure as it stands."""
    written: defaultdict[str, Results] = defaultdict(dict)
    for key, array in found.items():
        (file, _, part), (name, _, units) = key.partition("/"), key.partition(" per ")
        if part:
            written[file][part] = array
        else:
            written[MEASURES][name] = _measure(name, array, units) if units else array
    return dict(written)
