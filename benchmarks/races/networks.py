"""Permutation importance of the slices' CNN, and training the digits' CNN."""

import logging
import warnings
from typing import Any

import numpy as np
import pytorch_lightning as pl
import torch
from sklearn.base import BaseEstimator, ClassifierMixin
from torch import Tensor, nn
from torch.utils.data import DataLoader, TensorDataset

from benchmarks.one_feature import SEED, on_one_thread, permutation_race, slices
from benchmarks.race import Race, Size
from claimbook.data import mnist
from claimbook.data.dataset import Dataset
from claimbook.data.sources import DataSetting
from claimbook.models.cnn import fit_cnn_2d
from claimbook.models.device import device
from claimbook.models.network import NetworkPredictor, Standardise

CNN_SLICES = 4  # of each class
DIGITS = {"small": 4000, "large": 30_000}
BATCH, RATE = 64, 0.001


class AroundNetwork(ClassifierMixin, BaseEstimator):
    """The same network, with its fast layout and batches, behind scikit-learn's interface."""

    def __init__(self, model: NetworkPredictor) -> None:
        self.model, self.classes_ = model, np.arange(model.outputs)

    def predict(self, x: np.ndarray) -> np.ndarray:
        return self.model.scores(x).argmax(dim=1).numpy()


def permutation_cnn(size: Size, data: DataSetting) -> Race:
    train, test = slices(size, data)
    model = fit_cnn_2d(train, seed=SEED, channels=(8, 16, 32), epochs=1, learning_rate=0.003)
    # One pixel changes the label of a doubtful slice only. Without some, every importance would be zero.
    second, first = np.sort(model.predict(test.x))[:, -2:].T
    order = np.argsort(first - second)
    doubtful = test.take(np.concatenate([order[test.y[order] == c][:CNN_SLICES] for c in range(model.outputs)]))
    return permutation_race(model, AroundNetwork(model), doubtful, "a CNN of three convolutions", 3, sample=20)


class StockCnn(pl.LightningModule):
    """`fit_cnn_2d`'s network and optimiser, as Lightning's introduction would write them."""

    def __init__(self, train: Dataset) -> None:
        super().__init__()
        self.network = nn.Sequential(
            *(Standardise.fit(train.x, image=True), nn.Unflatten(1, (1, 28, 28))),
            *(nn.Conv2d(1, 16, 3, padding=1), nn.ReLU(), nn.MaxPool2d(2)),
            *(nn.Conv2d(16, 32, 3, padding=1), nn.ReLU(), nn.MaxPool2d(2)),
            *(nn.Flatten(), nn.Linear(32 * 7 * 7, 128), nn.ReLU(), nn.Linear(128, 10)),
        )

    def training_step(self, batch: list[Tensor]) -> Tensor:
        return nn.functional.cross_entropy(self.network(batch[0]), batch[1])

    def configure_optimizers(self) -> torch.optim.Optimizer:
        return torch.optim.Adam(self.parameters(), RATE, fused=True)


def training(size: Size, data: DataSetting) -> Race:
    whole, test = mnist.load(data)
    # The sample has too few digits for the large size, and makes up for it in epochs.
    train = whole.take(slice(DIGITS[size]))
    epochs = round(DIGITS[size] / len(train))
    logging.getLogger("pytorch_lightning").setLevel(logging.WARNING)

    def ours(digits: Dataset = train, epochs: int = epochs) -> NetworkPredictor:
        return fit_cnn_2d(digits, seed=SEED, epochs=epochs, batch_size=BATCH, learning_rate=RATE)

    def theirs(digits: Dataset = train, epochs: int = epochs) -> NetworkPredictor:
        torch.manual_seed(SEED)
        module = StockCnn(digits)
        loader = DataLoader(TensorDataset(torch.tensor(digits.x), torch.tensor(digits.y)), BATCH, shuffle=True)
        with warnings.catch_warnings(action="ignore"):
            pl.Trainer(accelerator=device().type, devices=1, max_epochs=epochs, barebones=True).fit(module, loader)
        return NetworkPredictor(module.network, digits.features, digits.classes)

    def agree(*models: Any) -> bool:
        own, peer = (np.mean(model.labels(test.x) == test.y) for model in models)
        error = np.sqrt((own * (1 - own) + peer * (1 - peer)) / len(test))
        return min(own, peer) > 0.8 and own >= peer - 2 * error

    few = train.take(slice(2 * BATCH))
    return Race(
        work=f"the digits' CNN; {epochs} × {len(train):,} digits in batches of {BATCH}, on one thread",
        peer="Lightning with a stock DataLoader, fused Adam and no logging",
        target=2,
        ours=on_one_thread(ours),
        theirs=on_one_thread(theirs),
        agree=agree,
        agreement="both test accuracies above 0.8, and ours no more than two standard errors below the peer's",
        warm_up=lambda: (ours(few, 1), theirs(few, 1)),
    )


RACES = {"permutation-cnn": permutation_cnn, "training": training}
