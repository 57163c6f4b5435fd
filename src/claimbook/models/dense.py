"""Dense networks in torch that work in a table's own units."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import Any

from torch import Tensor, nn

from claimbook.data.dataset import Dataset
from claimbook.models.fitting import check_classes
from claimbook.models.network import NetworkPredictor, Standardise
from claimbook.models.training import Training, train_network


class Unstandardise(Standardise):
    def forward(self, x: Tensor) -> Tensor:
        return x * self.spread + self.centre


def hidden_layers(*sizes: int) -> list[nn.Module]:
    return [layer for before, after in pairwise(sizes) for layer in (nn.Linear(before, after), nn.LeakyReLU(0.2))]


def fit_dense(train: Dataset, *, seed: int, hidden: Sequence[int] = (64, 32), **training: Any) -> NetworkPredictor:
    check_classes(train, "A dense network")

    def build() -> nn.Module:
        return nn.Sequential(
            Standardise.fit(train.x, image=train.shape is not None),
            *hidden_layers(len(train.features), *hidden),
            nn.Linear(hidden[-1], len(train.classes)),
        )

    return train_network(build, train, seed, replace(Training(learning_rate=0.001), **training), NetworkPredictor)
