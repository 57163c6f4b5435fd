"""The Predictor for a torch network."""

import copy
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from typing import TypeVar

import numpy as np
import torch
from torch import Tensor, nn

from claimbook.models.backprop import softmax_slope
from claimbook.models.batches import batches, device_of
from claimbook.models.device import device
from claimbook.models.predictor import Predictor
from claimbook.models.vary_cnn import ReceptiveField
from claimbook.models.vary_network import Shortcut, score_shifts

PASS_CELLS = 2**16
"""Input numbers in one pass on the processor. A network's activations are hundreds of times as many."""

T = TypeVar("T")


class NetworkPredictor(Predictor):
    """Wraps a network from flat rows to class scores (logits), or to a regression's value.

    It runs on `device()`. A network that lies on another kind of device is copied there, and left as it was.

    The last hidden layer of an `nn.Sequential` is what enters its last module. `reference` holds the rows for
    `native_importance`, and `curve` the losses and accuracies of each epoch.
    """

    def __init__(
        self,
        network: nn.Module,
        features: Sequence[str],
        classes: Sequence[str],
        reference: np.ndarray | None = None,
        curve: Sequence[dict[str, float]] = (),
    ) -> None:
        super().__init__(features, classes)
        elsewhere = device_of(network).type != device().type
        self.network = (copy.deepcopy(network).to(device()) if elsewhere else network).eval()
        self.reference = reference
        self.curve = list(curve)

    @property
    def name(self) -> str:
        return type(self.network).__name__

    def native_importance(self) -> np.ndarray:
        """The mean absolute gradient of the likeliest class's probability."""
        if self.reference is None:
            raise self._lacks("reference rows over which to average its gradients")
        return np.abs(self.gradient(self.reference, self.predict(self.reference).argmax(axis=1))).mean(axis=0)

    def scores(self, x: np.ndarray) -> Tensor:
        """The network's raw outputs, in double precision on the CPU."""
        return self._forward(self.network, x)

    def in_batches(self, function: Callable[..., T], x: np.ndarray, *beside: np.ndarray) -> list[T]:
        """`function` of each batch of `x` in the network's precision, and of the same rows of the arrays `beside` it.

        A batch that does not fit on a GPU is tried again in halves, so `function` must change nothing.
        """
        weights = next(self.network.parameters())

        def on_copy(rows: Tensor, *others: Tensor) -> T:
            return function(rows.to(weights.dtype, copy=True), *others)

        arrays = (torch.from_numpy(np.require(array, requirements=["C", "W"])) for array in (x, *beside))
        return list(batches(on_copy, *arrays, device=weights.device, size=max(1, PASS_CELLS // x.shape[1])))

    def _predict(self, x: np.ndarray) -> np.ndarray:
        return self._predictions(self.scores(x))

    def _predictions(self, scores: Tensor) -> np.ndarray:
        return (scores.softmax(dim=-1) if self.classes else scores).numpy()

    def _vary(self, x: np.ndarray, features: np.ndarray, values: np.ndarray) -> Iterator[np.ndarray]:
        layers, weights = _in_order(self.network), next(self.network.parameters())
        first = layers[0] if layers and type(layers[0]) is Standardise else None

        def scale(some: Tensor, of: Tensor | slice) -> Tensor:
            if first is None:
                return some.clone()
            return (some - first.centre.expand(x.shape[1])[of]) / first.spread.expand(x.shape[1])[of]

        with torch.no_grad():
            shortcut = self._shortcut(layers[1:] if first else layers, weights.new_zeros(1, x.shape[1]))
        if shortcut is None:
            yield from super()._vary(x, features, values)
            return
        scores, shifts = self.scores(x), score_shifts(shortcut, scale, x, features, values, self.outputs, weights)
        for _ in features:
            # Left before each yield, so that the caller's own code runs under the caller's settings.
            with torch.no_grad(), exactly():
                shift = next(shifts)
            yield self._predictions(scores + shift)

    def _shortcut(self, layers: list[nn.Module], row: Tensor) -> Shortcut | None:
        return ReceptiveField.of(layers, row)

    def _gradient(self, x: np.ndarray, output: np.ndarray) -> np.ndarray:
        return self._backward(self.network, x, output)

    def _hidden(self, x: np.ndarray) -> np.ndarray:
        return self._forward(nn.Sequential(*self._layers()[:-1]), x).numpy()

    def _hidden_gradient(self, x: np.ndarray, output: np.ndarray) -> np.ndarray:
        return self._backward(self._layers()[-1], self._hidden(x), output)

    def _layers(self) -> list[nn.Module]:
        if not isinstance(self.network, nn.Sequential) or len(self.network) < 2:
            raise self._lacks("known last hidden layer: give an nn.Sequential that ends in its output layer")
        return list(self.network)

    def _forward(self, module: nn.Module, x: np.ndarray) -> Tensor:
        with torch.no_grad(), exactly():
            return torch.cat(self.in_batches(lambda batch: module(batch).cpu(), x)).double()

    def _backward(self, module: nn.Module, x: np.ndarray, output: np.ndarray) -> np.ndarray:
        def gradient(batch: Tensor, chosen: Tensor) -> np.ndarray:
            scores = module(batch.requires_grad_())
            values = scores.detach().cpu().double().numpy()
            slope = softmax_slope(values, chosen.cpu().numpy()) if self.classes else np.ones_like(values)
            # A confident model's slope would underflow in single precision, so its size is applied afterwards.
            size = np.abs(slope).max(axis=1, keepdims=True, initial=np.finfo(np.float64).tiny)
            (direction,) = torch.autograd.grad(scores, batch, scores.new_tensor(slope / size))
            return direction.cpu().numpy() * size

        with torch.enable_grad(), exactly(differentiated=module):
            return np.concatenate(self.in_batches(gradient, x, output))


def exactly(differentiated: nn.Module | None = None) -> AbstractContextManager[None]:
    """Repeatable passes on a GPU in full single precision. cuDNN's default, TF32, would drown one pixel's effect."""
    # cuDNN cannot differentiate a recurrent layer outside training.
    recurrent = differentiated is not None and any(isinstance(part, nn.RNNBase) for part in differentiated.modules())
    return torch.backends.cudnn.flags(enabled=not recurrent, deterministic=True, allow_tf32=False)


def _in_order(module: nn.Module) -> list[nn.Module]:
    """The layers of nested Sequentials. There are none if a hook or training mode could change what they do."""
    if any(part.training or part._forward_hooks or part._forward_pre_hooks for part in module.modules()):
        return []
    return [layer for part in module for layer in _in_order(part)] if type(module) is nn.Sequential else [module]


class Standardise(nn.Module):
    """Centres and scales inside the network, so that explanations stay in the data's own units."""

    centre: Tensor
    spread: Tensor

    def __init__(self, centre: np.ndarray, spread: np.ndarray) -> None:
        super().__init__()
        self.register_buffer("centre", torch.tensor(centre, dtype=torch.float32))
        self.register_buffer("spread", torch.tensor(np.where(spread > 0, spread, 1), dtype=torch.float32))

    @classmethod
    def fit(cls, x: np.ndarray, *, image: bool) -> "Standardise":
        """Pixels share one scale, since a nearly constant one would otherwise be magnified."""
        if image:
            return cls(x.mean(), x.std())
        # Rounding leaves a constant column a tiny deviation.
        return cls(x.mean(axis=0, dtype=np.float64), x.std(axis=0, dtype=np.float64) * (np.ptp(x, axis=0) > 0))

    def forward(self, x: Tensor) -> Tensor:
        return (x - self.centre) / self.spread
