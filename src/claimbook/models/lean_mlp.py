"""scikit-learn's MLP with the same arithmetic in a leaner loop.

The library checks the type of its input at every step, and allocates every term of Adam afresh. On small or on wide
data that is most of its time.
"""

import warnings
from itertools import pairwise
from typing import Any

import numpy as np
from sklearn import neural_network
from sklearn.exceptions import ConvergenceWarning
from sklearn.neural_network._base import ACTIVATIONS

BLOCK = 2**15  # weights that Adam updates at a time, so that its terms stay in the cache
USUAL = {"solver": "adam", "activation": "relu", "batch_size": "auto", "shuffle": True, "early_stopping": False}


class MLPClassifier(neural_network.MLPClassifier):
    """Other options than the `USUAL`, sparse or weighted rows, and several labels a row take the library's loop."""

    def _fit_stochastic(self, x: np.ndarray, y: np.ndarray, *others: Any) -> None:
        plain = isinstance(x, np.ndarray) and others[0] is None and "multilabel" not in self._label_binarizer.y_type_
        if not plain or any(getattr(self, name) != value for name, value in USUAL.items()):
            super()._fit_stochastic(x, y, *others)
            return
        one_epoch, size = others[-1], min(200, len(x))
        weights = self._as_one_vector()
        slope = np.empty_like(weights)
        slopes, order = self._views(slope), np.arange(len(x))
        if not one_epoch or not hasattr(self, "_moments"):
            self._moments, self._steps = np.zeros((2, len(weights)), weights.dtype), 0
        for self.n_iter_ in range(1, 2 if one_epoch else self.max_iter + 1):  # noqa: B020
            self._random_state.shuffle(order)
            total = 0.0
            for start in range(0, len(x), size):
                rows = order[start : start + size]
                total += self._differentiate(x[rows], y[rows], slopes)
                self._step(weights, slope)
            self.loss_ = total / len(x)
            self.t_ += len(x)
            self.loss_curve_.append(self.loss_)
            self._update_no_improvement_count(False, None, None, None)
            if one_epoch or self._no_improvement_count > self.n_iter_no_change:
                return
        warnings.warn(f"The MLP has not converged after {self.max_iter} epochs.", ConvergenceWarning, stacklevel=2)

    def _views(self, vector: np.ndarray) -> list[np.ndarray]:
        """A vector cut into the shapes of the layers' weights and then their biases."""
        parts = self.coefs_ + self.intercepts_
        ends = pairwise(np.cumsum([0, *(part.size for part in parts)]))
        return [vector[start:end].reshape(part.shape) for part, (start, end) in zip(parts, ends, strict=True)]

    def _as_one_vector(self) -> np.ndarray:
        vector = np.concatenate([part.ravel() for part in self.coefs_ + self.intercepts_])
        views, layers = self._views(vector), self.n_layers_ - 1
        self.coefs_: list[np.ndarray] = views[:layers]
        self.intercepts_: list[np.ndarray] = views[layers:]
        return vector

    def _differentiate(self, x: np.ndarray, y: np.ndarray, slopes: list[np.ndarray]) -> float:
        """Write the gradient of the batch's mean loss into `slopes`, and give the loss summed over its rows."""
        layers, inputs = len(self.coefs_), [x]
        for layer, (weights, bias) in enumerate(zip(self.coefs_, self.intercepts_, strict=True), start=1):
            inputs.append(inputs[-1] @ weights)
            inputs[-1] += bias
            ACTIVATIONS["relu" if layer < layers else self.out_activation_](inputs[-1])
        chances = inputs.pop()
        delta, least = chances - y, np.finfo(chances.dtype).eps
        right = np.where(y, chances, 1 - chances) if y.shape[1] == 1 else chances[y]
        loss = float(-np.log(right.clip(least, 1 - least)).sum())
        for layer in reversed(range(layers)):
            weights, slope = self.coefs_[layer], slopes[layer]
            loss += 0.5 * self.alpha * float(np.vdot(weights, weights))
            np.matmul(inputs[layer].T, delta, out=slope)
            slope += self.alpha * weights
            slope /= len(x)
            np.divide(delta.sum(axis=0), len(x), out=slopes[layers + layer])
            if layer:
                delta = delta @ weights.T
                delta *= inputs[layer] > 0
        return loss

    def _step(self, weights: np.ndarray, slope: np.ndarray) -> None:
        self._steps += 1
        rate = self.learning_rate_init * np.sqrt(1 - self.beta_2**self._steps) / (1 - self.beta_1**self._steps)
        for start in range(0, len(weights), BLOCK):
            block = slice(start, start + BLOCK)
            (mean, square), gradient = self._moments[:, block], slope[block]
            mean *= self.beta_1
            mean += (1 - self.beta_1) * gradient
            square *= self.beta_2
            square += (1 - self.beta_2) * gradient**2
            weights[block] -= rate * mean / (np.sqrt(square) + self.epsilon)
