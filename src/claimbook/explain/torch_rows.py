"""What the methods that open up a torch network share. They explain a class's logit, not its probability."""

import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import numpy as np
import torch
from numpy.typing import ArrayLike
from torch import Tensor, nn

from claimbook.errors import ClaimbookError
from claimbook.explain.inputs import outputs_of, rows_for
from claimbook.explain.results import Attributions
from claimbook.models.network import NetworkPredictor, exactly
from claimbook.models.predictor import Predictor, Unsupported


def opened(model: Predictor) -> NetworkPredictor:
    if not isinstance(model, NetworkPredictor):
        raise Unsupported(f"{model.name} is not a torch network.")
    return model


def network_of(model: Predictor) -> nn.Module:
    return opened(model).network


def layer_of(model: Predictor, name: str) -> nn.Module:
    layers = dict(network_of(model).named_modules())
    if name not in layers:
        raise ClaimbookError(f"{model.name} has no layer {name!r}. Its layers are {', '.join(filter(None, layers))}.")
    return layers[name]


def as_tensor(model: Predictor, x: np.ndarray) -> Tensor:
    return next(network_of(model).parameters()).new_tensor(np.ascontiguousarray(x))


@contextmanager
def differentiating(model: Predictor) -> Iterator[None]:
    with torch.enable_grad(), exactly(differentiated=network_of(model)), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Setting backward hooks")  # Captum says so each time, and removes them.
        yield


def attribute(
    model: Predictor, x: ArrayLike, output: ArrayLike | None, method: Callable[[Tensor, list[int]], Tensor]
) -> Attributions:
    """Run `method` on batches of rows and their outputs. It may be given a row twice, so it must change nothing."""
    network, rows = opened(model), rows_for(model, x)
    outputs = outputs_of(model, rows, output)

    def values(batch: Tensor, chosen: Tensor) -> np.ndarray:
        return method(batch.requires_grad_(), chosen.tolist()).detach().cpu().numpy()

    with differentiating(model):
        found = np.concatenate(network.in_batches(values, rows, outputs), dtype=np.float64)
    return Attributions(model.features, rows, outputs, found)
