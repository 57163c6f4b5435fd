"""The changed images that turn a model, judged as a file would hold them."""

from typing import Any

import numpy as np

from claimbook.counterfactual.neighbour import straight_line
from claimbook.counterfactual.wachter import wachter
from claimbook.data.dataset import Dataset
from claimbook.evaluate.intervals import rate
from claimbook.models.predictor import Predictor
from claimbook.studies.own.image_explanations import as_bytes, pictures

STEPS = 60


class AsShown(Predictor):
    """A model that sees each image as a file would hold it, so that rounding cannot undo a counterfactual."""

    def __init__(self, model: Predictor) -> None:
        super().__init__(model.features, model.classes)
        self.model = model

    def _predict(self, x: np.ndarray) -> np.ndarray:
        return self.model.predict(np.divide(as_bytes(x), 255, dtype=np.float32))

    def _gradient(self, x: np.ndarray, output: np.ndarray) -> np.ndarray:
        return self.model.gradient(x, output)


def counterfactuals(
    model: Predictor, train: Dataset, x: np.ndarray
) -> tuple[dict[str, np.ndarray], dict[str, np.ndarray], dict[str, Any]]:
    """By search, the changed images as bytes and the class of each or −1, and then the measures."""
    shown, before = AsShown(model), model.labels(x)
    searches = {"least": wachter(shown, x, train, steps=STEPS), "blend": straight_line(shown, x, train)}
    measures: dict[str, Any] = {}
    changed, classes, invalid = {}, {}, 0
    for name, search in searches.items():
        changed[name] = as_bytes(np.where(search.found[:, None], search.rows, x))
        after = model.labels(np.divide(changed[name], 255, dtype=np.float32))
        invalid += (search.found & (after == before)).sum()
        classes[name] = np.where(search.found, after, -1)
        moved = pictures((changed[name] != as_bytes(x))[search.found], train).any(axis=3)
        measures |= {
            f"{name}.found": rate(search.found, "images"),
            f"{name}.moved": moved.mean() if moved.size else None,
        }
    either = np.any([search.found for search in searches.values()], axis=0)
    return changed, classes, measures | {"found": rate(either, "images"), "invalid": invalid}
