"""An experiment repeated over seeds, and its values with their spread.

A run gives values by name. A name that ends in `.csv` is a table for a figure, which shows the first run.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from claimbook.evaluate.intervals import Estimate, among_runs, mean_interval, rate
from claimbook.pipeline.results import MEASURES
from claimbook.pipeline.stage import Results, Stage

Job = Mapping[str, Any]
Values = dict[str, np.ndarray]


def storable(results: Results) -> Results:
    """A run's results with its tables as record arrays, which a checkpoint holds without a pickle."""

    def records(table: pd.DataFrame) -> np.ndarray:
        return np.rec.fromarrays([np.array(table[name].tolist()) for name in table], names=list(table))  # type: ignore[call-overload]

    return {name: records(value) if isinstance(value, pd.DataFrame) else value for name, value in results.items()}


def repeated(
    stage: Stage, work: Callable[..., Results], jobs: Mapping[str, Job], *, gigabytes: float = 1.2
) -> tuple[Values, Results]:
    return stacked(stage.map(work, jobs, gigabytes=gigabytes))


def stacked(done: Mapping[str, Results]) -> tuple[Values, Results]:
    """Each value stacked over the runs that give it, and the tables of the first run that has them."""
    found = defaultdict(list)
    for run in done.values():
        for name, value in run.items():
            found[name].append(value)
    tables = {name: pd.DataFrame(found.pop(name)[0]) for name in list(found) if name.endswith(".csv")}
    return {name: np.array(values) for name, values in found.items()}, tables


def summary(runs: np.ndarray) -> Estimate:
    """The rate of a yes or no, or else the median beside the central 95%. Runs with no finite value are left out."""
    if runs.dtype == bool:
        return rate(runs, "runs")
    finite = runs[np.isfinite(runs)]
    if not finite.size:
        return Estimate(np.nan, np.nan, np.nan, "no run gave a value")
    return among_runs(np.median(finite), finite, f"central 95% of {finite.size} runs")


def mean_of(runs: np.ndarray, low: float = -np.inf, high: float = np.inf) -> Estimate:
    """The mean of the runs that have a value, with Student's interval cut to what is possible: `low` to `high`."""
    finite = runs[np.isfinite(runs)]
    if finite.size < 2:
        return Estimate(np.nan, np.nan, np.nan, "fewer than two runs gave a value")
    mean = mean_interval(finite, "runs")
    return replace(mean, low=max(mean.low, low), high=min(mean.high, high))


def measures(values: Values, *, means: Iterable[str] = (), shares: Iterable[str] = ()) -> Results:
    """A stage's file of measures. `means` are tendencies, which a single run need not show: these get an interval.

    `shares` are such means that lie between 0 and 1.
    """
    found = {name: summary(runs) for name, runs in values.items() if runs.ndim == 1}
    found |= {name: mean_of(values[name]) for name in means}
    return {MEASURES: found | {name: mean_of(values[name], 0, 1) for name in shares}}
