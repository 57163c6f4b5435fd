"""What an explanation costs: the rows that the model is asked about, which repeat exactly, and processor seconds."""

import time
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

import numpy as np

from claimbook.models.predictor import Predictor

Result = TypeVar("Result")


class Counted(Predictor):
    """Counts the rows that a model is asked about, as if it had no shortcut. A gradient counts as one."""

    def __init__(self, model: Predictor) -> None:
        super().__init__(model.features, model.classes)
        self.model, self.calls = model, 0
        self.estimator = getattr(model, "estimator", None)  # Tree SHAP reads the trees, and calls nothing

    @property
    def name(self) -> str:
        return self.model.name

    def spent(self) -> int:
        """The calls since this was last asked."""
        calls, self.calls = self.calls, 0
        return calls

    def native_importance(self) -> np.ndarray:
        return self.model.native_importance()

    def _predict(self, x: np.ndarray) -> np.ndarray:
        self.calls += len(x)
        return self.model._predict(x)

    def _vary(self, x: np.ndarray, features: np.ndarray, values: np.ndarray) -> Iterator[np.ndarray]:
        self.calls += int(np.count_nonzero(values != x.T[features, None]))
        return self.model._vary(x, features, values)

    def _gradient(self, x: np.ndarray, output: np.ndarray) -> np.ndarray:
        self.calls += len(x)
        return self.model._gradient(x, output)


def costed(work: Callable[[Predictor], Result], model: Predictor) -> tuple[Result, int, float]:
    """What `work(model)` gives, its model calls and its processor seconds."""
    counted, start = Counted(model), time.process_time()
    if (network := getattr(model, "network", None)) is None:
        return work(counted), counted.calls, time.process_time() - start

    # The methods that open up a network go round the Predictor, so rows are counted as they enter the network.
    def count(_: Any, inputs: tuple) -> None:
        counted.calls += len(inputs[0])

    with network.register_forward_pre_hook(count):
        return work(model), counted.calls, time.process_time() - start
