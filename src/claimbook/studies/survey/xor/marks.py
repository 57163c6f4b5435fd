"""A model's scores on XOR, and what the known truth says of an importance."""

from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from claimbook.data.dataset import Dataset
from claimbook.models.predictor import Predictor
from claimbook.pipeline.stage import Results

SIGNAL = 2  # x1 and x2 come first


def scores(model: Predictor, test: Dataset) -> dict[str, float]:
    """Of the probability of class 1, or of a regression's value, which is cut at one half for the accuracy."""
    predicted = model.predict(test.x)[:, -1]
    error = np.mean((predicted - test.y) ** 2)
    return {
        "mse": error,
        "r2": 1 - error / test.y.var(),
        "accuracy": np.mean((predicted > 0.5) == test.y),
        "distance": np.abs(predicted - 0.5).mean(),
        "deviation": predicted.std(),
    }


def truth(importance: ArrayLike) -> Results:
    """Whether x1 and x2 both outscore all the noise, by what factor, and their share of the whole."""
    sizes = np.abs(np.asarray(importance, dtype=float))
    weaker, noise = sizes[:SIGNAL].min(), sizes[SIGNAL:].max()
    with np.errstate(divide="ignore", invalid="ignore"):
        # Noise of exactly zero would give an infinite lead, which a summary would take for a failed run.
        lead, share = weaker / max(noise, 1e-6 * sizes.max()), sizes[:SIGNAL].sum() / sizes.sum()
    return {"finds": weaker > noise, "lead": lead, "share": share}


def is_signal(label: str) -> bool:
    """Whether a feature, or a rule, is free of the noise bits."""
    return "extra" not in label


def by_feature(features: tuple[str, ...], panels: dict[str, Any]) -> pd.DataFrame:
    """A table for a bar chart, in which the bits that decide the class are marked."""
    marked = [is_signal(name) for name in features]
    parts = ({"panel": panel, "label": features, "value": values, "marked": marked} for panel, values in panels.items())
    return pd.concat(map(pd.DataFrame, parts))
