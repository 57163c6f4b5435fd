"""A user's torch module as a network from flat rows to one logit a class, whichever way it ends."""

import copy
from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn

from claimbook.errors import ClaimbookError
from claimbook.models.network import NetworkPredictor

PROBED_ROWS = 64


class AsLogits(nn.Module):
    """From probabilities, or from a single output that speaks for the second of two classes."""

    def __init__(self, probabilities: bool) -> None:
        super().__init__()
        self.probabilities = probabilities

    def forward(self, outputs: Tensor) -> Tensor:
        outputs = outputs.reshape(len(outputs), -1)
        if not self.probabilities:
            return torch.cat([-outputs, outputs], dim=1) / 2
        if outputs.shape[1] == 1:
            outputs = torch.cat([1 - outputs, outputs], dim=1)
        return outputs.clamp(min=torch.finfo(outputs.dtype).tiny).log()


class _AsColumn(nn.Module):
    """For a module that squeezes its output, and so drops the rows' axis too when there is one row."""

    def __init__(self, module: nn.Module) -> None:
        super().__init__()
        self.module = module

    def forward(self, x: Tensor) -> Tensor:
        return self.module(x).reshape(len(x), -1)


def foreign_network(
    module: nn.Module, x: np.ndarray, features: Sequence[str], *, two_classes: bool, shape: Sequence[int] = ()
) -> NetworkPredictor:
    """A copy of `module`, which is left in its own mode. Its classes are numbered, and it takes images of `shape`.

    One output is a regression unless there are `two_classes`. Outputs count as probabilities if, on a sample of `x`,
    they lie from 0 to 1 and several sum to 1.
    """
    network = copy.deepcopy(module).eval()
    if (weights := next(network.parameters(), None)) is None:
        raise ClaimbookError(f"{type(module).__name__} has no weights, so there is no fitted model to explain.")
    if shape:
        network = nn.Sequential(nn.Unflatten(1, tuple(shape)), network)
    sample = x[:: max(1, len(x) // PROBED_ROWS)]
    try:
        with torch.no_grad():
            found = network(weights.new_tensor(np.ascontiguousarray(sample)))
    except (RuntimeError, TypeError) as error:
        raise ClaimbookError(f"{type(module).__name__} does not take these rows as one tensor: {error}") from error
    if not isinstance(found, Tensor):
        raise ClaimbookError(f"{type(module).__name__} must return one tensor, not a {type(found).__name__}.")
    if found.ndim != 2:
        network = _AsColumn(network)
    outputs = found.reshape(len(sample), -1).double().cpu().numpy()
    single = outputs.shape[1] == 1
    classes = 2 * two_classes if single else outputs.shape[1]
    probabilities = 0 <= outputs.min() <= outputs.max() <= 1 and (single or np.allclose(outputs.sum(axis=1), 1, 1e-3))
    if classes and (single or probabilities):
        network = nn.Sequential(network, AsLogits(probabilities))
    return NetworkPredictor(network, features, [str(number) for number in range(classes)], x)
