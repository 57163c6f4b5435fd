"""Layers whose weights no longer change, and which can therefore take faster ways on the processor."""

from collections.abc import Callable
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

import torch
from torch import Tensor, nn
from torch.autograd.function import once_differentiable

from claimbook.models.winograd import Filters

# Winograd's transforms run on one thread, and cost more than they save beside many threads, or on thin or small maps.
MOST_THREADS = 4
FEWEST_CHANNELS = 32
SHORTEST_SIDE = 12

M = TypeVar("M", bound=nn.Module)
# Packed filters can be neither copied nor moved to a device, so they are kept beside their layers.
_prepared: WeakKeyDictionary[nn.Module, dict[bool, tuple[object, Filters]]] = WeakKeyDictionary()


def freeze(model: M) -> M:
    """Fix a model's weights, put its channels last and speed up its layers, in place. It keeps its answers."""
    for layer in model.modules():
        if type(layer) is nn.Linear:
            layer.__class__ = _Dense
        elif type(layer) is nn.Conv2d and min(layer.in_channels, layer.out_channels) >= FEWEST_CHANNELS:
            geometry = layer.kernel_size, layer.stride, layer.padding, layer.dilation, layer.groups, layer.padding_mode
            if geometry == ((3, 3), (1, 1), (1, 1), (1, 1), 1, "zeros"):
                layer.__class__ = _Convolution
    return model.eval().requires_grad_(False).to(memory_format=torch.channels_last)


def uses_winograd(model: nn.Module) -> bool:
    layers = (layer for layer in model.modules() if isinstance(layer, _Convolution))
    return torch.get_num_threads() <= MOST_THREADS and any(_suits(layer, layer.weight) for layer in layers)


def _suits(layer: nn.Module, x: Tensor) -> bool:
    return (
        all(part.is_cpu and part.dtype == torch.float32 for part in (x, *layer.parameters()))
        and not any(part.requires_grad or part.is_inference() for part in layer.parameters())
        and torch.backends.mkldnn.is_available()
        and torch.backends.cpu.get_cpu_capability() in ("AVX2", "AVX512")
    )


class _Affine(torch.autograd.Function):
    """A map and its transpose. The gradient of a frozen layer needs nothing of its input, so none is kept."""

    @staticmethod
    def forward(ctx: Any, x: Tensor, there: Callable[[Tensor], Tensor], back: Callable[[Tensor], Tensor]) -> Tensor:
        ctx.back = back
        return there(x)

    @staticmethod
    @once_differentiable
    def backward(ctx: Any, slope: Tensor) -> tuple[Tensor, None, None]:
        return ctx.back(slope), None, None


class _Dense(nn.Linear):
    """Multiplies through oneDNN, which unlike torch's default uses the widest instructions on AMD's processors too."""

    def forward(self, x: Tensor) -> Tensor:
        if not (x.ndim == 2 and _suits(self, x)):
            return super().forward(x)
        multiply = torch.ops.mkldnn._linear_pointwise
        return _Affine.apply(
            x,
            lambda rows: multiply(rows, self.weight, self.bias, "none", [], ""),
            lambda slope: self._back(slope) if _sparse(slope) else multiply(slope, self.weight.T, None, "none", [], ""),
        )

    def _back(self, slope: Tensor) -> Tensor:
        """Read the weights of the active units alone. With few rows, reading them is what takes the time."""
        rows, units = slope.nonzero(as_tuple=True)
        starts = torch.searchsorted(rows.contiguous(), torch.arange(len(slope)))
        return nn.functional.embedding_bag(
            units, self.weight, starts, mode="sum", per_sample_weights=slope[rows, units]
        )


def _sparse(slope: Tensor) -> bool:
    """Whether all the rows together touch less than the whole of the weights, as they do behind a ReLU."""
    return int(slope.count_nonzero()) < slope.shape[1]


class _Convolution(nn.Conv2d):
    def forward(self, x: Tensor) -> Tensor:
        fits = x.ndim == 4 and x.shape[1] == self.in_channels and min(x.shape[2:]) >= SHORTEST_SIDE
        if not (fits and torch.get_num_threads() <= MOST_THREADS and _suits(self, x)):
            return super().forward(x)
        return _Affine.apply(
            x,
            lambda batch: self._filters(batch, back=False).convolve(batch, self.bias),
            lambda slope: self._filters(slope, back=True).convolve(slope),
        )

    def _filters(self, batch: Tensor, *, back: bool) -> Filters:
        key = batch.shape[2:], torch.get_num_threads(), self.weight.data_ptr(), self.weight._version
        known = _prepared.setdefault(self, {})
        if back not in known or known[back][0] != key:
            weight = self.weight.transpose(0, 1).flip(2, 3) if back else self.weight
            known[back] = key, Filters(weight, *batch.shape[2:])
        return known[back][1]
