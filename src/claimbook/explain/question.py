"""What each method of `local.METHODS` is asked, and how much it may spend."""

from dataclasses import asdict, dataclass
from functools import cached_property

import numpy as np

from claimbook.data.dataset import Dataset
from claimbook.data.image_rows import planes
from claimbook.explain.inputs import at_least
from claimbook.models.predictor import Predictor


@dataclass(frozen=True)
class Budget:
    samples: int = 1000  # LIME's neighbours, and Partition SHAP's evaluations
    orders: int = 10  # SHAP's orders of the features, each walked both ways
    steps: int = 50  # of expected gradients, and the fewest of integrated gradients
    segments: int = 40  # superpixels in an image, roughly
    max_calls: int = 50_000  # the bound of a search for an anchor
    scored: int = 200  # rows on which permutation and ablation score the model

    def __post_init__(self) -> None:
        counts = asdict(self)
        at_least(1, orders=counts.pop("orders"))
        at_least(2, **counts)


@dataclass(frozen=True, eq=False)
class Question:
    """Why does `model` give each row of `x` its `output`? The fields are checked already."""

    model: Predictor
    x: np.ndarray
    output: np.ndarray
    train: Dataset
    budget: Budget
    seed: int

    @cached_property
    def blank(self) -> np.ndarray:
        """The mean training row, whose values stand for those of a missing feature."""
        return self.train.x.mean(axis=0)

    @property
    def images(self) -> np.ndarray:
        """`x` as (rows, colours, height, width)."""
        return self.x.reshape(-1, *planes(self.train.shape, "This method"))
