"""An LSTM that reads a table one feature a step, and an image one row of pixels a step."""

from dataclasses import replace
from typing import Any

import torch
from torch import Tensor, nn

from claimbook.data.dataset import Dataset
from claimbook.models.fitting import check_classes
from claimbook.models.network import NetworkPredictor, Standardise
from claimbook.models.training import Training, train_network
from claimbook.models.vary_lstm import LaterSteps
from claimbook.models.vary_network import Shortcut


class LastState(nn.Module):
    def __init__(self, step_width: int, units: int) -> None:
        super().__init__()
        self.lstm = nn.LSTM(step_width, units, batch_first=True)
        with torch.no_grad():
            # A forget gate that starts open lets the first steps reach the last.
            self.lstm.get_parameter("bias_ih_l0")[units : 2 * units] += 3

    def forward(self, x: Tensor) -> Tensor:
        states, _ = self.lstm(x.unflatten(1, (-1, self.lstm.input_size)))
        return states[:, -1]


class LstmPredictor(NetworkPredictor):
    def _shortcut(self, layers: list[nn.Module], row: Tensor) -> Shortcut | None:
        if not (layers and isinstance(layers[0], LastState)):
            return None
        return LaterSteps(layers[0].lstm, nn.Sequential(*layers[1:]), row.numel())


def fit_lstm(train: Dataset, *, seed: int, units: int = 32, **training: Any) -> NetworkPredictor:
    check_classes(train, "An LSTM")

    def build() -> nn.Module:
        return nn.Sequential(
            Standardise.fit(train.x, image=train.shape is not None),
            LastState(train.shape[-1] if train.shape else 1, units),
            nn.Linear(units, len(train.classes)),
        )

    # On XOR the loss stays flat for a while, until the network finds the two early bits.
    options = replace(Training(epochs=60, learning_rate=0.01), **training)
    return train_network(build, train, seed, options, LstmPredictor)
