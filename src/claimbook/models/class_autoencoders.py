"""One small autoencoder for each class, which has seen that class alone. They are trained side by side."""

from dataclasses import replace
from itertools import pairwise
from typing import Any

import torch
from torch import Tensor, nn

from claimbook.data.dataset import Dataset
from claimbook.models.fitting import check_classes
from claimbook.models.generative import GenerativeLearner
from claimbook.models.network import Standardise
from claimbook.models.training import Training, train_learner


class ClassAutoencoders(nn.Module):
    """From rows to (rows, classes): each autoencoder's squared error, in standard units."""

    def __init__(self, train: Dataset, width: int, code: int) -> None:
        super().__init__()
        features, classes = len(train.features), len(train.classes)
        sizes = list(pairwise((features, width, code, width, features)))
        self.scale = Standardise.fit(train.x, image=train.shape is not None)
        self.weights = nn.ParameterList(torch.randn(classes, before, after) / before**0.5 for before, after in sizes)
        self.biases = nn.ParameterList(torch.zeros(classes, 1, after) for _, after in sizes)

    def forward(self, x: Tensor) -> Tensor:
        made = x = self.scale(x)
        for layer, (weight, bias) in enumerate(zip(self.weights, self.biases, strict=True)):
            made = made @ weight + bias
            if layer % 2 == 0:  # the code and the output are linear
                made = nn.functional.leaky_relu(made, 0.2)
        return (made - x).square().sum(dim=2).T


class OwnClassLearner(GenerativeLearner):
    def training_step(self, start: int) -> Tensor:
        rows = self.take(start)
        own = nn.functional.one_hot(self.y[rows], len(self.data.classes))
        loss = (self.network(self.x[rows]) * own).sum() / len(rows)
        self.note(loss=loss)
        return loss


def fit_class_autoencoders(train: Dataset, *, seed: int, width: int = 32, code: int = 8, **training: Any) -> nn.Module:
    check_classes(train, "An autoencoder for each class")
    options = replace(Training(batch_size=128), **training)
    return train_learner(
        lambda: OwnClassLearner(ClassAutoencoders(train, width, code), train, seed, options), seed
    ).network
