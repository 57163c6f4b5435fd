"""Where an image model looks, and what the site gets of its examples."""

from typing import Any

import numpy as np
from PIL import Image

from claimbook.data.dataset import Dataset
from claimbook.data.image_rows import planes

COARSE = 8  # cells a side of a map in which no picture can be made out


def as_bytes(x: np.ndarray) -> np.ndarray:
    return np.rint(x * 255).clip(0, 255).astype(np.uint8)


def pictures(x: np.ndarray, train: Dataset) -> np.ndarray:
    """Rows as (images, height, width, colours)."""
    return x.reshape(-1, *planes(train.shape, "A picture")).transpose(0, 2, 3, 1)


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
