"""An MLP's answers on an image whose hidden pixels take the values of a `blank`, without building those images.

Showing a pixel adds a fixed step to the first layer, so a segment or a walk through the pixels is a sum of steps.
"""

from copy import copy

import numpy as np

from claimbook.models.estimator import EstimatorPredictor


def over_segments(
    mlp: EstimatorPredictor, image: np.ndarray, blank: np.ndarray, segments: np.ndarray
) -> EstimatorPredictor:
    """The same model with a feature for each segment, numbered from 0: it is 1 if shown and 0 if hidden."""
    start, steps = _first_layer(mlp, image, blank)
    members = np.arange(segments.max() + 1)[:, None] == segments
    return _with_first_layer(mlp, members @ steps, start)


def walked_shapley(
    mlp: EstimatorPredictor, image: np.ndarray, blank: np.ndarray, output: int, *, orders: int, seed: int
) -> tuple[np.ndarray, int]:
    """The estimate that `shap_tabular` makes against the blank alone, and the model calls that it would take."""
    start, steps = _first_layer(mlp, image, blank)
    onward = _with_first_layer(mlp, np.eye(len(start)), start)
    rng, values, calls = np.random.default_rng(seed), np.zeros(len(image)), 0
    for _ in range(orders):
        order = rng.permutation(np.flatnonzero(image != blank))
        for walk in (order, order[::-1]):
            heights = onward.predict(np.pad(steps[walk].cumsum(axis=0), ((1, 0), (0, 0))))[:, output]
            values[walk] += np.diff(heights)
            calls += len(heights)
    return values / (2 * orders), calls


def _first_layer(mlp: EstimatorPredictor, image: np.ndarray, blank: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Its (units,) sums at the blank, and the (pixels, units) steps."""
    weights = mlp.estimator.coefs_[0].astype(np.float64)
    return blank @ weights + mlp.estimator.intercepts_[0], (image - blank)[:, None] * weights


def _with_first_layer(mlp: EstimatorPredictor, weights: np.ndarray, bias: np.ndarray) -> EstimatorPredictor:
    changed = copy(mlp.estimator)
    changed.coefs_, changed.intercepts_ = [weights, *changed.coefs_[1:]], [bias, *changed.intercepts_[1:]]
    changed.n_features_in_ = len(weights)
    return EstimatorPredictor(changed, [str(index) for index in range(len(weights))], mlp.classes)
