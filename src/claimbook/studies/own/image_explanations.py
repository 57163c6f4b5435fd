"""Where an image model looks, and the changed images that turn it."""

from typing import Any

import numpy as np
from PIL import Image

from claimbook.counterfactual.neighbour import straight_line
from claimbook.counterfactual.wachter import wachter
from claimbook.data.dataset import Dataset
from claimbook.data.image_rows import planes
from claimbook.evaluate.intervals import rate
from claimbook.models.predictor import Predictor

COARSE = 8  # cells a side of a map in which no picture can be made out
STEPS = 60


def as_bytes(x: np.ndarray) -> np.ndarray:
    return np.rint(x * 255).clip(0, 255).astype(np.uint8)


def pictures(x: np.ndarray, train: Dataset) -> np.ndarray:
    """Rows as (images, height, width, colours)."""
    return x.reshape(-1, *planes(train.shape, "A picture")).transpose(0, 2, 3, 1)


class AsShown(Predictor):
    """A model that sees each image as a file would hold it, so that rounding cannot undo a counterfactual."""

    def __init__(self, model: Predictor) -> None:
        super().__init__(model.features, model.classes)
        self.model = model

    def _predict(self, x: np.ndarray) -> np.ndarray:
        return self.model.predict(np.divide(as_bytes(x), 255, dtype=np.float32))

    def _gradient(self, x: np.ndarray, output: np.ndarray) -> np.ndarray:
        return self.model.gradient(x, output)


def coarse(maps: np.ndarray) -> np.ndarray:
    """The mean in each cell of a grid, over the last two axes."""
    flat = maps.astype(np.float32).reshape(-1, *maps.shape[-2:])
    cells = [Image.fromarray(own).resize((COARSE, COARSE), Image.Resampling.BOX) for own in flat]
    return np.array(cells, np.float32).reshape(*maps.shape[:-2], COARSE, COARSE)


def published(
    originals: np.ndarray, maps: np.ndarray, changed: dict[str, np.ndarray], *, with_pictures: bool
) -> dict[str, np.ndarray]:
    """What the site gets of the examples. A full map traces its picture, so it is published only with it."""
    traces, reaches = {"maps": maps}, {}
    for name, after in changed.items():
        shift = after.astype(np.int16) - originals
        traces[f"{name}.shift"] = np.take_along_axis(shift, np.abs(shift).argmax(3, keepdims=True), axis=3)[..., 0]
        reaches[f"{name}.reach"] = np.abs(shift).max(axis=(1, 2, 3))
    if with_pictures:
        return {"pictures": originals, **changed, **traces, **reaches}
    return {name: coarse(own) for name, own in traces.items()} | reaches


def attention(values: np.ndarray, predicted: np.ndarray, train: Dataset) -> dict[str, Any]:
    """For each predicted class, the mean share of its heat maps' weight in each cell of a coarse grid."""
    cells = coarse(np.abs(pictures(values, train).sum(axis=3)))
    cells /= cells.sum(axis=(1, 2), keepdims=True).clip(min=1e-30)
    labels, counts = np.unique(predicted, return_counts=True)
    return {
        "classes": [train.classes[label] for label in labels],
        "counts": counts,
        "shares": [cells[predicted == label].mean(axis=0).astype(float).round(5) for label in labels],
    }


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
