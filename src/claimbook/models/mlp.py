"""Shallow and deep multilayer perceptrons, by scikit-learn."""

import warnings
from collections.abc import Iterator, Sequence

import numpy as np
from sklearn.exceptions import ConvergenceWarning

from claimbook.data.dataset import Dataset
from claimbook.models.estimator import EstimatorPredictor
from claimbook.models.fitting import check_classes
from claimbook.models.lean_mlp import MLPClassifier
from claimbook.models.vary_mlp import vary_mlp

MOST_EPOCHS = 2000  # the library's 200 stop a small network short on XOR


class MlpPredictor(EstimatorPredictor):
    def _vary(self, x: np.ndarray, features: np.ndarray, values: np.ndarray) -> Iterator[np.ndarray]:
        return vary_mlp(self.estimator, x, features, values, self._predict(x), self._columns)


def fit_mlp(
    train: Dataset, *, seed: int, hidden: Sequence[int] = (64,), epochs: int | None = None
) -> EstimatorPredictor:
    """Trains until the loss stops falling. A given number of `epochs` is a budget, and using it up is no fault."""
    check_classes(train, "An MLP")
    estimator = MLPClassifier(
        hidden_layer_sizes=tuple(hidden), max_iter=MOST_EPOCHS if epochs is None else epochs, random_state=seed
    )
    with warnings.catch_warnings():
        # scikit-learn would swallow Ctrl-C and hand back a half-trained model.
        warnings.filterwarnings("error", "Training interrupted")
        if epochs is not None:
            warnings.filterwarnings("ignore", category=ConvergenceWarning)
        estimator.fit(train.x, train.y)
    return MlpPredictor(estimator, train.features, train.classes)


def fit_deep_mlp(
    train: Dataset, *, seed: int, hidden: Sequence[int] = (64, 64, 64), epochs: int | None = None
) -> EstimatorPredictor:
    return fit_mlp(train, seed=seed, hidden=hidden, epochs=epochs)
