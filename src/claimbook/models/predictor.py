"""The one interface through which every explanation method sees a model."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import ArrayLike

from claimbook.data.dataset import as_rows
from claimbook.errors import ClaimbookError

BATCH_CELLS = 2**21
"""The most numbers that `vary` puts in one model call, and the most predictions that it gathers across features."""


class Unsupported(ClaimbookError):
    """The method needs something that this model does not have."""


class Predictor(ABC):
    """A fitted model over named features. A regression has no `classes`, and one output.

    The public methods check their input. A subclass overrides their underscored twins, which may trust it.
    """

    def __init__(self, features: Sequence[str], classes: Sequence[str]) -> None:
        self.features: tuple[str, ...] = tuple(features)
        self.classes: tuple[str, ...] = tuple(classes)

    @property
    def name(self) -> str:
        """What messages call this model."""
        return type(self).__name__

    @property
    def outputs(self) -> int:
        return len(self.classes) or 1

    def predict(self, x: ArrayLike) -> np.ndarray:
        """(rows, outputs): the class probabilities, or a regression's value."""
        return self._predict(as_rows(x, self.features))

    def labels(self, x: ArrayLike) -> np.ndarray:
        """(rows,): the index of the likeliest class."""
        if not self.classes:
            raise self._lacks("classes: it is a regression")
        return self.predict(x).argmax(axis=1)

    def vary(self, x: ArrayLike, features: ArrayLike, values: ArrayLike) -> Iterator[np.ndarray]:
        """What the model predicts when one feature takes other values, and the rest stay as in `x`.

        `features` are column indices, and `values` broadcasts to (len(features), k, rows). For each feature in turn
        this yields its (k, rows, outputs) predictions.
        """
        rows = as_rows(x, self.features)
        columns = indices(features, len(self.features), "Features")
        if columns.ndim != 1:
            raise ClaimbookError(f"Features must be a list of column indices, but have the shape {columns.shape}.")
        new = np.asarray(values)
        try:
            new = np.broadcast_to(new, (len(columns), new.shape[-2] if new.ndim > 1 else 1, len(rows)))
        except ValueError as error:
            raise ClaimbookError(
                f"Values of shape {new.shape} do not broadcast to ({len(columns)} features, k, {len(rows)} rows)."
            ) from error
        # A broadcast axis repeats one slice, so only that slice needs checking.
        distinct = new[tuple(slice(None) if stride else slice(1) for stride in new.strides)]
        if not (finite := np.isfinite(distinct).all(axis=(1, 2))).all():
            raise ClaimbookError(f"The values for {self.features[columns[finite.argmin()]]!r} hold NaN or infinity.")
        return self._vary(rows, columns, new)

    def gradient(self, x: ArrayLike, output: ArrayLike) -> np.ndarray:
        """(rows, features): the derivative of a column of `predict`. `output` is one index, or one for each row."""
        rows = as_rows(x, self.features)
        return self._gradient(rows, self._output_of_each(rows, output))

    def hidden(self, x: ArrayLike) -> np.ndarray:
        """(rows, units): the activations of the last hidden layer."""
        return self._hidden(as_rows(x, self.features))

    def hidden_gradient(self, x: ArrayLike, output: ArrayLike) -> np.ndarray:
        """(rows, units): as `gradient`, but with respect to `hidden`."""
        rows = as_rows(x, self.features)
        return self._hidden_gradient(rows, self._output_of_each(rows, output))

    def reads(self) -> np.ndarray:
        """(features,): false where the model is known to ignore a feature, whatever the row."""
        return np.ones(len(self.features), dtype=bool)

    def native_importance(self) -> np.ndarray:
        """(features,): the model's own, non-negative measure of each feature. Its unit depends on the family."""
        raise self._lacks("importance of its own")

    @abstractmethod
    def _predict(self, x: np.ndarray) -> np.ndarray: ...

    def _vary(self, x: np.ndarray, features: np.ndarray, values: np.ndarray) -> Iterator[np.ndarray]:
        """The general case: whole rows go to the model, but only those that changed."""
        unchanged = self._predict(x)
        group_size = max(1, BATCH_CELLS // max(1, values.shape[1] * unchanged.size))
        batch_size = max(1, BATCH_CELLS // x.shape[1])
        for first in range(0, len(features), group_size):
            columns = features[first : first + group_size]
            new = values[first : first + group_size].astype(x.dtype, copy=False)
            predictions = np.tile(unchanged, (*new.shape[:2], 1, 1))
            changed = np.flatnonzero(new != x.T[columns, None])
            for start in range(0, len(changed), batch_size):
                feature, value, row = np.unravel_index(changed[start : start + batch_size], new.shape)
                batch = x[row]
                batch[np.arange(len(row)), columns[feature]] = new[feature, value, row]
                predictions[feature, value, row] = self._predict(batch)
            yield from predictions

    def _gradient(self, x: np.ndarray, output: np.ndarray) -> np.ndarray:
        raise self._lacks("gradients")

    def _hidden(self, x: np.ndarray) -> np.ndarray:
        raise self._lacks("hidden layer")

    def _hidden_gradient(self, x: np.ndarray, output: np.ndarray) -> np.ndarray:
        raise self._lacks("hidden layer")

    def _lacks(self, what: str) -> Unsupported:
        return Unsupported(f"{self.name} has no {what}.")

    def _output_of_each(self, x: np.ndarray, output: ArrayLike) -> np.ndarray:
        chosen = indices(output, self.outputs, "Outputs")
        if chosen.shape not in ((), (len(x),)):
            raise ClaimbookError(f"Give one output, or one for each of the {len(x)} rows, not {chosen.shape}.")
        return np.full(len(x), chosen)


def indices(given: ArrayLike, count: int, what: str) -> np.ndarray:
    """`given` as checked indices below `count`. `what` names them in the message."""
    array = np.asarray(given)
    if array.size and (array.dtype.kind not in "iu" or array.min() < 0 or array.max() >= count):
        raise ClaimbookError(f"{what} must be indices from 0 to {count - 1}, not {array}.")
    return array.astype(np.int64)
