"""Scores kept for each test image, so that a model too heavy to fit twice still has a spread."""

from collections.abc import Mapping

import numpy as np

from claimbook.data.dataset import Dataset
from claimbook.evaluate.intervals import Estimate, bootstrap
from claimbook.models.predictor import Predictor
from claimbook.pipeline.results import MEASURES
from claimbook.pipeline.stage import Results
from claimbook.studies.survey.runs import Values, summary


def hits(model: Predictor, data: Dataset) -> np.ndarray:
    """(rows,): 100 where the model is right, so that the mean is its accuracy in per cent."""
    return 100.0 * (model.labels(data.x) == data.y)


def errors(predicted: np.ndarray, test: Dataset) -> Results:
    """(rows,) each: their means are the squared error and the R² of a regression on the class index."""
    squared = (np.ravel(predicted) - test.y) ** 2
    return {"mse": squared, "r2": 1 - squared / test.y.var()}


def grey_levels(images: np.ndarray) -> np.ndarray:
    """Made images, as a result keeps them for a figure: a byte for each pixel."""
    return np.round(255 * images).astype(np.uint8)


def estimate(runs: np.ndarray, seed: int) -> Estimate | float:
    """Of (runs,) or (runs, rows) scores: the spread over runs, or else over the rows of the only run, if any."""
    if len(runs) > 1:
        return summary(runs.reshape(len(runs), -1).mean(axis=1))
    if runs.ndim == 1:
        return runs[0].item()
    return bootstrap(lambda drawn: runs[0, drawn].mean(axis=1), runs.shape[1], "test images", seed=seed)


def one_run(jobs: Mapping[str, Results]) -> Values:
    """What the jobs of `stage.map` found, as `runs.repeated` would give it for a single run."""
    return {name: value[None] for found in jobs.values() for name, value in found.items()}


def files(values: Values, seed: int) -> Results:
    """A stage's results. The first run's `FILE.npz.KEY` goes into that file of arrays, and the rest are measures."""
    found: Results = {MEASURES: {}}
    for name, runs in values.items():
        file, arrays, key = name.partition(".npz.")
        if arrays:
            found.setdefault(f"{file}.npz", {})[key] = runs[0]
        else:
            found[MEASURES][name] = estimate(runs, seed)
    return found
