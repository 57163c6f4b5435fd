"""An LSTM with one feature changed: it starts from its state before that feature's step."""

import torch
from torch import Tensor, nn

from claimbook.models.vary_network import Change


class LaterSteps:
    """For an `lstm` that reads flat rows a run of features at a time, and a `head` that scores its last state."""

    batch = 256

    def __init__(self, lstm: nn.LSTM, head: nn.Module, features: int) -> None:
        self.lstm, self.head, self.run = lstm, head, lstm.input_size
        self.cells = features + 2 * lstm.hidden_size * features // self.run

    def trace(self, x: Tensor) -> Change:
        steps = x.unflatten(1, (-1, self.run))
        states = [(x.new_zeros(1, len(x), self.lstm.hidden_size),) * 2]
        for step in steps.split(1, dim=1):
            states.append(self.lstm(step, states[-1])[1])
        before = states[-1][0][0]
        scores = self.head(before)

        def change(rows: Tensor, features: Tensor, values: Tensor) -> Tensor:
            first = int(features[0]) // self.run
            # Gathered with the steps first, which is how the library works on them.
            rest = steps.transpose(0, 1)[first:].index_select(1, rows)
            rest[0, torch.arange(len(rows), device=rows.device), features % self.run] = values
            _, (after, _) = self.lstm(rest.transpose(0, 1), tuple(part[:, rows] for part in states[first]))
            # A change that the network has forgotten must leave the scores exactly as they were.
            return (self.head(after[0]) - scores[rows]) * (after[0] != before[rows]).any(dim=1, keepdim=True)

        return change
