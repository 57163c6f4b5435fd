"""One run on any of the data sets: an MLP, its explanations, and their scores."""

from dataclasses import replace
from typing import Any

import numpy as np

from claimbook.data.dataset import Dataset
from claimbook.models.estimator import EstimatorPredictor
from claimbook.models.mlp import fit_mlp
from claimbook.pipeline.stage import Results, flattened
from claimbook.seeds import derive
from claimbook.studies.survey.quality.explainers import Options, average, explain_rows
from claimbook.studies.survey.quality.scores import score


def fit_centred(train: Dataset, *, seed: int, units: int, epochs: int) -> EstimatorPredictor:
    """An MLP that learns from centred pixels, and then reads plain ones.

    Thousands of positive inputs all move a unit the same way, so without this the first steps kill most of the units.
    """
    mean = average(train).x[0]
    model = fit_mlp(replace(train, x=train.x - mean), seed=seed, hidden=(units,), epochs=epochs)
    model.estimator.intercepts_[0] -= mean @ model.estimator.coefs_[0]
    return model


def trial(train: Dataset, test: Dataset, options: Options, seed: int) -> Results:
    """The model's accuracy, and each score as `method.score`."""
    if train.shape:
        model = fit_centred(train, seed=seed, units=options["units"], epochs=options["epochs"])
    else:
        model = fit_mlp(train, seed=seed, hidden=(options["units"],))
    rows = test.take(np.random.default_rng(seed).choice(len(test), (options["explained"],), replace=False))
    seeds = [explain_rows(model, rows, train, test, options, derive(seed, str(i))) for i in range(options["seeds"])]
    scoring: dict[str, Any] = {"blank": average(train).x[0], "top": round(options["key_share"] * len(train.features))}
    found = {
        method: score(model, rows.x, [each[method] for each in seeds], seed=seed, **scoring) for method in seeds[0]
    }
    return flattened(found) | {"accuracy": np.mean(model.labels(test.x) == test.y)}
