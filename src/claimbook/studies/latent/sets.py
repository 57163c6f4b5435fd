"""The two data sets, and their parts."""

from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np

from claimbook.data import heloc, mnist
from claimbook.data.dataset import Dataset
from claimbook.data.image_rows import joined
from claimbook.data.sources import DataSetting
from claimbook.pipeline.stage import Stage
from claimbook.seeds import derive

TEST_SHARE, VALIDATION_SHARE = 0.2, 0.1


@dataclass(frozen=True, eq=False)
class Parts:
    """The classifier learns from `train` and `validation` together, as in the paper. All else learns from `train`."""

    train: Dataset
    validation: Dataset
    test: Dataset


def described(stage: Stage, name: str = "*") -> dict[str, Any]:
    """Which data a stage works on, as a job's argument. A stage that has both sets gives a `name`."""
    found = stage.read(f"{name}-data.json")
    return found | stage.params[f"{found['name']}.data.{found['data']}"]


def parts(source: dict[str, Any], split: int = 0) -> Parts:
    """Split 0 is the one that is explained."""
    seed = source["seed"] + split
    known, test = _whole(source["name"], source["data"]).take(slice(source.get("rows"))).split(TEST_SHARE, seed)
    return Parts(*known.split(VALIDATION_SHARE, seed), test)


def other_classes(labels: np.ndarray, classes: int, seed: int) -> np.ndarray:
    """A target for each row, drawn evenly from the classes that it does not have."""
    return (labels + np.random.default_rng(derive(seed, "targets")).integers(1, classes, len(labels))) % classes


@cache
def _whole(name: str, data: DataSetting) -> Dataset:
    return joined(mnist.load(data)) if name == "digits" else heloc.load(data)
