"""The data of each XOR run."""

from typing import Any

from claimbook.data.dataset import Dataset
from claimbook.data.xor import xor
from claimbook.pipeline.stage import Stage
from claimbook.seeds import derive

Draw = dict[str, Any]


def draws(stage: Stage, runs: int, **options: Any) -> dict[str, dict[str, Any]]:
    """A job for each run. A run has the same data in every stage, so that their figures speak of the same rows."""
    data = stage.params["xor.data"]
    names = (f"run {index}" for index in range(runs))
    return {name: {"draw": data | {"seed": derive(data["seed"], name)}, **options} for name in names}


def rows_of(draw: Draw) -> Dataset:
    return xor(draw["seed"], rows=draw["rows"], noise_features=draw["noise_features"])


def split_of(draw: Draw) -> tuple[Dataset, Dataset]:
    return rows_of(draw).split(draw["test_share"], derive(draw["seed"], "split"))
