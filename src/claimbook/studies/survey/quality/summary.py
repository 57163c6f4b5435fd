"""The files that sum up one data set's runs."""

import numpy as np
import pandas as pd

from claimbook.pipeline.results import MEASURES
from claimbook.pipeline.stage import Results
from claimbook.studies.survey.runs import Values, mean_of

RUNS = "runs.npz"  # each run's scores, for the contrasts between the data sets
RANGES = {"faithfulness": (-1, 1), "correlation": (-1, 1), "calls": (0, np.inf)}  # the other scores are shares


def files(values: Values) -> Results:
    scores = {name: runs for name, runs in values.items() if runs.ndim == 1}
    means = {name: mean_of(runs, *RANGES.get(name.rpartition(".")[2], (0, 1))) for name, runs in scores.items()}
    curves = (
        pd.DataFrame(runs.mean(axis=0).T, columns=["share", "deletion", "insertion"]).assign(method=method)
        for name, runs in values.items()
        if (method := name.removesuffix(".curves")) != name
    )
    return {MEASURES: means, RUNS: scores, "curves.csv": pd.concat(curves)}
