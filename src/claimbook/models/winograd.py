"""3×3 convolution by Winograd's minimal filtering F(4×4, 3×3) (Lavin and Gray 2016), in single precision.

A direct convolution already runs at the processor's peak rate, so only fewer multiplications can beat it. Here a tile
of 4×4 outputs takes 36 for each pair of channels, where the direct sum takes 144. The answers differ by rounding alone.
The transforms keep to one thread, because a pool of numba's would compete with torch's for the same cores.
"""

from itertools import product

import numpy as np
import torch
from numba import njit
from numpy.typing import NDArray
from torch import Tensor

LANES = 64  # channels transformed at a time: a constant, so that the compiler vectorises over them
MOST_TILES = 256  # in hand at a time, so that they stay in the cache between the three steps
_GEOMETRY = [0, 0], [1, 1], [1, 1], 36  # padding, stride, dilation and groups of the products, as one 1×1 convolution
_FILTER = np.array([[6, 0, 0], [-4, -4, -4], [-4, 4, -4], [1, 2, 4], [1, -2, 4], [0, 0, 24]]) / 24
_2, _4, _5, _8 = map(np.float32, (2, 4, 5, 8))  # plain numbers would promote the sums to double precision


class Filters:
    """(outputs, inputs, 3, 3) filters, prepared for images of one size, with stride 1 and padding 1."""

    def __init__(self, weight: Tensor, height: int, width: int) -> None:
        self.outputs, self.inputs = weight.shape[:2]
        corners = np.mgrid[:height:4, :width:4].reshape(2, -1).T
        # oneDNN packs weights for one number of tiles, and repacks them slowly for any other. So the runs are equally
        # long, and the last is filled up with the first tiles again.
        runs = -(-len(corners) // MOST_TILES)
        self.tiles = -(-len(corners) // runs)
        self.runs = np.resize(corners, (runs, self.tiles, 2))
        spread = torch.tensor(np.kron(_FILTER, _FILTER), dtype=weight.dtype) @ weight.permute(2, 3, 0, 1).reshape(9, -1)
        self.packed = torch.ops.mkldnn._reorder_convolution_weight(
            spread.view(-1, self.inputs, 1, 1), *_GEOMETRY, [1, 36 * self.inputs, 1, self.tiles]
        )

    def convolve(self, batch: Tensor, bias: Tensor | None = None) -> Tensor:
        """The convolved batch, with its channels last. An image's result does not depend on the others."""
        images = batch.detach().permute(0, 2, 3, 1).contiguous().numpy()
        offsets = np.zeros(self.outputs, np.float32) if bias is None else bias.numpy()
        # NumPy asks for huge pages, which saves most of the cost of touching fresh memory.
        results = np.empty((*images.shape[:3], self.outputs), np.float32)
        tiles = np.empty((self.tiles, 36, self.inputs), np.float32)
        row = torch.from_numpy(tiles).view(1, 1, self.tiles, -1).permute(0, 3, 1, 2)
        for (image, result), corners in product(zip(images, results, strict=True), self.runs):
            _cut(image, corners, tiles)
            found = torch.ops.mkldnn._convolution_pointwise(row, self.packed, None, *_GEOMETRY, "none", [], "")
            _paste(found.permute(0, 2, 3, 1).contiguous().view(self.tiles, 36, -1).numpy(), corners, offsets, result)
        return torch.from_numpy(results.transpose(0, 3, 1, 2))


@njit(inline="always")
def _spread(tile: NDArray, out: NDArray) -> None:
    """The input transform down the columns, stored transposed, so that doing it twice covers both axes."""
    for j in range(6):
        for k in range(LANES):
            a, b, c, d, e, f = tile[0, j, k], tile[1, j, k], tile[2, j, k], tile[3, j, k], tile[4, j, k], tile[5, j, k]
            out[j, 0, k] = _4 * a - _5 * c + e
            out[j, 1, k] = (e - _4 * c) + (d - _4 * b)
            out[j, 2, k] = (e - _4 * c) - (d - _4 * b)
            out[j, 3, k] = (e - c) + _2 * (d - b)
            out[j, 4, k] = (e - c) - _2 * (d - b)
            out[j, 5, k] = _4 * b - _5 * d + f


@njit(inline="always")
def _gather(tile: NDArray, out: NDArray, columns: int) -> None:
    """The output transform, from six rows to four, in the same manner."""
    for j in range(columns):
        for k in range(LANES):
            a, b, c, d, e, f = tile[0, j, k], tile[1, j, k], tile[2, j, k], tile[3, j, k], tile[4, j, k], tile[5, j, k]
            out[j, 0, k] = a + (b + c) + (d + e)
            out[j, 1, k] = (b - c) + _2 * (d - e)
            out[j, 2, k] = (b + c) + _4 * (d + e)
            out[j, 3, k] = (b - c) + _8 * (d - e) + f


@njit(cache=True, nogil=True)
def _cut(image: NDArray, corners: NDArray, tiles: NDArray) -> None:
    """Transform the 6×6 inputs around the 4×4 outputs at each corner (row, column)."""
    height, width, channels = image.shape
    tile, half = np.zeros((6, 6, LANES), np.float32), np.zeros((6, 6, LANES), np.float32)
    for index in range(len(corners)):
        top, left = corners[index, 0] - 1, corners[index, 1] - 1
        for first in range(0, channels, LANES):
            lanes = min(LANES, channels - first)
            for i in range(6):
                for j in range(6):
                    if 0 <= top + i < height and 0 <= left + j < width:
                        for k in range(lanes):  # an unsigned index needs no check for wrapping round
                            tile[i, j, k] = image[top + i, left + j, np.uint64(first + k)]
                    else:
                        for k in range(LANES):
                            tile[i, j, k] = 0
            _spread(tile, half)
            _spread(half, tile)
            for i in range(6):
                for j in range(6):
                    for k in range(lanes):
                        tiles[index, 6 * i + j, np.uint64(first + k)] = tile[i, j, k]


@njit(cache=True, nogil=True)
def _paste(products: NDArray, corners: NDArray, bias: NDArray, result: NDArray) -> None:
    """Turn each tile's 36 products into its 4×4 outputs."""
    height, width, channels = result.shape
    tile, half = np.zeros((6, 6, LANES), np.float32), np.zeros((6, 6, LANES), np.float32)
    for index in range(len(corners)):
        top, left = corners[index, 0], corners[index, 1]
        for first in range(0, channels, LANES):
            lanes = min(LANES, channels - first)
            for i in range(6):
                for j in range(6):
                    for k in range(lanes):
                        tile[i, j, k] = products[index, 6 * i + j, np.uint64(first + k)]
            _gather(tile, half, 6)
            _gather(half, tile, 4)
            for i in range(min(4, height - top)):
                for j in range(min(4, width - left)):
                    for k in range(lanes):
                        channel = np.uint64(first + k)
                        result[top + i, left + j, channel] = tile[i, j, k] + bias[channel]
