"""The two image sets, as the stages that they share see them."""

from typing import Any

import numpy as np

from claimbook.data.dataset import Dataset
from claimbook.data.pictures import name_rows, whole
from claimbook.pipeline.stage import Stage

LIBRARIES = 1.2  # gigabytes


def image_set(stage: Stage, name: str = "*") -> dict[str, Any]:
    """Which images a stage works on, as a job's argument for `load`. A stage that has both sets gives a `name`."""
    found = stage.read(f"{name}-data.json")
    return found | stage.params[f"{found['name']}.data.{found['data']}"]


def options(stage: Stage, section: str) -> dict[str, Any]:
    """A section of the parameters of the stage's own image set."""
    return stage.params[f"{image_set(stage)['name']}.{section}"]


def load(images: dict[str, Any]) -> tuple[Dataset, Dataset]:
    """(train, test). Classes come mixed, so the first rows are a fair part of the whole."""
    train, test = whole(images["name"], images["data"], images["side"]).values()
    return train.take(slice(images["train_rows"])), test.take(slice(images["test_rows"]))


def names(images: dict[str, Any], rows: np.ndarray) -> np.ndarray:
    """What a result holds in place of some of the set's own images."""
    return name_rows(images["name"], images["data"], rows)


def gigabytes(images: dict[str, Any], copies: int) -> float:
    """The memory of a job that holds so many `copies` of the training images. One in double precision counts twice."""
    return LIBRARIES + copies * images["train_rows"] * images["side"] ** 2 * 4 / 2**30
