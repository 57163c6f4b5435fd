"""A sequential convolutional network with one feature changed: each layer is redone in the receptive field alone."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from claimbook.models.image_layers import AsImage
from claimbook.models.vary_network import Change

WINDOW_CELLS = 2**21
"""The numbers in the largest layer's windows of one batch."""
POINTWISE = {
    *(nn.ReLU, nn.ReLU6, nn.LeakyReLU, nn.PReLU, nn.ELU, nn.SELU, nn.GELU, nn.SiLU, nn.Mish, nn.Softplus),
    *(nn.Tanh, nn.Sigmoid, nn.Hardtanh, nn.Hardswish, nn.Identity, nn.Dropout, nn.Dropout1d, nn.Dropout2d),
}
NORMS = {nn.BatchNorm1d, nn.BatchNorm2d}
CONVOLUTIONS: dict[type, Callable[..., Tensor]] = {nn.Conv1d: functional.conv1d, nn.Conv2d: functional.conv2d}
MAX_POOLS: dict[type, Callable[..., Tensor]] = {nn.MaxPool1d: torch.max_pool1d, nn.MaxPool2d: torch.max_pool2d}
MEAN_POOLS: dict[type, Callable[..., Tensor]] = {nn.AvgPool1d: torch.avg_pool1d, nn.AvgPool2d: functional.avg_pool2d}
Box = tuple[range, ...]
"""A window of a map: its extent along each axis after the channels."""


@dataclass(frozen=True)
class Sliding:
    """A layer each of whose outputs reads `span` inputs along each axis. `unpadded` is the layer on a padded map."""

    unpadded: Callable[[Tensor], Tensor]
    span: np.ndarray
    stride: np.ndarray
    padding: np.ndarray
    fill: float

    def pad(self, maps: Tensor, outputs: Sequence[int]) -> Tensor:
        """Just what the outputs read: a ceiling adds to the far end, and a floor crops it."""
        far = (np.array(outputs) - 1) * self.stride + self.span - self.padding - maps.shape[2:]
        edges = np.column_stack([self.padding, far])[::-1].ravel().tolist()
        return functional.pad(maps, edges, value=self.fill) if any(edges) else maps

    def step(self, padded: Tensor, rows: Tensor, box: Box, window: Tensor) -> tuple[Box, Tensor] | None:
        """The outputs that read the changed `window`, and their new values. A stride may pass over it altogether."""
        reached, read, source, target = [], [], [], []
        geometry = self.span.tolist(), self.stride.tolist(), self.padding.tolist()
        for extent, size, span, stride, padding in zip(box, padded.shape[2:], *geometry, strict=True):
            start, stop = extent.start + padding, extent.stop + padding
            own = range(max(0, (start - span) // stride + 1), min(stop - 1, size - span) // stride + 1)
            if not own:
                return None
            low, high = own[0] * stride, own[-1] * stride + span
            reached.append(own)
            read.append(range(low, high))
            source.append(range(max(start, low) - start, min(stop, high) - start))
            target.append(range(max(start, low) - low, min(stop, high) - low))
        patch = _of_rows(_within(padded, read), rows)
        _within(patch, target).copy_(_within(window, source))
        return tuple(reached), self.unpadded(patch)


def _sliding(layer: Any, axes: int) -> Sliding | None:
    kind, fill = type(layer), 0.0
    if kind in CONVOLUTIONS and layer.padding_mode == "zeros":
        options = {name: getattr(layer, name) for name in ("weight", "bias", "stride", "dilation", "groups")}
        unpadded = partial(CONVOLUTIONS[kind], **options)
    elif kind in MAX_POOLS:
        options = {name: getattr(layer, name) for name in ("kernel_size", "stride", "dilation")}
        unpadded, fill = partial(MAX_POOLS[kind], **options), -math.inf
    elif kind in MEAN_POOLS and layer.count_include_pad and not layer.ceil_mode:
        if getattr(layer, "divisor_override", None):
            return None
        unpadded = partial(MEAN_POOLS[kind], kernel_size=layer.kernel_size, stride=layer.stride)
    else:
        return None
    span = np.full(axes, getattr(layer, "dilation", 1)) * (np.array(layer.kernel_size) - 1) + 1
    padding = {"same": (span - 1) // 2, "valid": 0}[layer.padding] if isinstance(layer.padding, str) else layer.padding
    return Sliding(unpadded, span, np.full(axes, layer.stride), np.full(axes, padding), fill)


class ReceptiveField:
    """For layers that shape a row into maps, slide over them or act on each point, and then do anything at all."""

    run = 1

    def __init__(
        self, shape: nn.Module, body: list[tuple[nn.Module, Sliding | None]], head: list[Any], row: Tensor
    ) -> None:
        self.shape, self.body, maps = shape, body, shape(row)
        self.planes, self.cells, extent, largest = maps.shape[1:], maps.numel(), np.ones(maps.ndim - 2, int), 1
        for layer, sliding in body:
            maps = layer(maps)
            if sliding:
                extent = np.minimum((extent + sliding.span - 2) // sliding.stride + 1, maps.shape[2:])
                self.cells, largest = self.cells + maps.numel(), max(largest, maps.shape[1] * int(extent.prod()))
        # A dense layer moves by its weights on the window. Any other head must see the whole map.
        flat = [type(layer) for layer in head[:2]] == [nn.Flatten, nn.Linear] and head[0](maps).ndim == 2
        self.dense = head[1] if flat else None
        self.head = nn.Sequential(*head[2 if flat else 0 :])
        self.batch = max(1, WINDOW_CELLS // (4 * largest if flat else maps.numel()))

    @classmethod
    def of(cls, layers: Sequence[Any], row: Tensor) -> "ReceptiveField | None":
        """None unless the layers are of that kind. `row` is one input, from which their sizes are found."""
        if not layers or type(layers[0]) not in (AsImage, nn.Unflatten):
            return None
        axes, body = layers[0](row).ndim - 2, []
        for layer in layers[1:] if axes in (1, 2) else ():
            # A pooling of the other number of axes would take the channels for an axis or for the rows.
            sliding = _sliding(layer, axes) if type(layer).__name__.endswith(f"{axes}d") else None
            if not (sliding or type(layer) in POINTWISE or (type(layer) in NORMS and layer.running_mean is not None)):
                break
            body.append((layer, sliding))
        if not any(sliding for _, sliding in body):
            return None
        return cls(layers[0], body, list(layers[1 + len(body) :]), row)

    def trace(self, x: Tensor) -> Change:
        maps, inputs = self.shape(x), []
        start = maps.clone()  # a layer may work in place
        for layer, sliding in self.body:
            before, maps = maps, layer(maps)
            inputs.append(sliding.pad(before, maps.shape[2:]) if sliding else maps.new_empty(0))
        entering = self.dense(maps.flatten(1)) if self.dense else maps
        scores = self.head(entering.clone())

        def change(rows: Tensor, features: Tensor, values: Tensor) -> Tensor:
            channel, *place = map(int, np.unravel_index(int(features[0]), self.planes))
            box = tuple(range(at, at + 1) for at in place)
            window = _of_rows(_within(start, box), rows)
            window[:, channel] = values.view(-1, *(1 for _ in box))
            for (layer, sliding), padded in zip(self.body, inputs, strict=True):
                moved = sliding.step(padded, rows, box, window) if sliding else (box, layer(window))
                if moved is None:
                    return torch.zeros_like(scores[rows])
                box, window = moved
            shift, entered = (window - _of_rows(_within(maps, box), rows)).flatten(1), _of_rows(entering, rows)
            if self.dense:
                entered.addmm_(shift, _within(self.dense.weight.unflatten(1, maps.shape[1:]), box).flatten(1).T)
            else:
                _within(entered, box).copy_(window)
            # A change that a pooling or a ReLU has swallowed must leave the scores exactly as they were.
            return (self.head(entered) - scores[rows]) * shift.any(dim=1, keepdim=True)

        return change


def _within(maps: Tensor, box: Sequence[range]) -> Tensor:
    return maps[(slice(None), slice(None), *(slice(extent.start, extent.stop) for extent in box))]


def _of_rows(maps: Tensor, rows: Tensor) -> Tensor:
    """A copy of these rows with the channels last, in which layout the processor convolves and pools faster."""
    return maps.movedim(1, -1).contiguous().index_select(0, rows).movedim(-1, 1)
