"""Rows and columns of grey images and of maps over their pixels."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import product
from typing import Literal

import numpy as np
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.colors import Normalize
from matplotlib.figure import Figure
from numpy.typing import NDArray

from claimbook.publish.absent import noting_absent
from claimbook.publish.panels import colour_bar, panels
from claimbook.publish.theme import GREY, INK, MAGNITUDE, SIGNED, WIDTH, centred

LARGEST_SIDE = 2.6  # inches


@dataclass(frozen=True)
class Tile:
    """A square `image`, a square map of `values`, or the map over the image. Either may come as one row of pixels.

    Images are drawn from black at their least value to white at their greatest, unless `grid` is given `greys`.
    An image that is all NaN is one that this machine lacks.
    """

    image: NDArray | None = None
    values: NDArray | None = None
    title: str = ""
    signed: bool = True  # otherwise a magnitude, from zero up
    unit: str = ""  # the label of the map's colour bar
    dots: bool = False  # a dot for each pixel of a map with gaps, where one pixel is too small to see
    note: str = ""  # written to the right of the tile, where the row must be empty


def _square(pixels: NDArray) -> NDArray:
    side = round(np.size(pixels) ** 0.5)
    return np.reshape(pixels, (side, side)).astype(float)


def _scale(tiles: list[Tile]) -> ScalarMappable:
    both_sides = centred(np.nan_to_num(np.concatenate([np.ravel(t.values) for t in tiles if t.values is not None])))
    if tiles[0].signed:
        return ScalarMappable(both_sides, SIGNED)
    return ScalarMappable(Normalize(0, both_sides.vmax), MAGNITUDE)


def _dot(axes: Axes, values: NDArray, scale: ScalarMappable) -> None:
    order = np.argsort(np.abs(values), axis=None)[: np.isfinite(values).sum()]  # the strongest on top
    down, across = (np.array(np.divmod(order, len(values))) + 0.5) / len(values)
    colours = scale.to_rgba(values.flat[order])
    axes.scatter(across, down, s=14, c=colours, edgecolors=GREY, linewidths=0.3, clip_on=False, zorder=3)
    axes.set(xlim=(0, 1), ylim=(1, 0))


def _paint(axes: Axes, tile: Tile, scale: ScalarMappable | None, greys: tuple[float, float] | None) -> None:
    # Single pixels are lost on a dark image, so under a map with gaps it fades and they keep their full colour.
    sparse = tile.values is not None and np.isnan(tile.values).any()
    if tile.image is not None:
        shades, fade = Normalize(*greys or ()), 0.3 if sparse else 1
        axes.imshow(_square(tile.image), "gray", shades, alpha=fade, extent=(0, 1, 1, 0), interpolation="nearest")
    if tile.values is not None and scale:
        alpha = 1 if sparse or tile.image is None or np.isnan(tile.image).all() else 0.7
        axes.imshow(scale.to_rgba(_square(tile.values)), alpha=alpha, extent=(0, 1, 1, 0), interpolation="nearest")
        if tile.dots:
            _dot(axes, _square(tile.values), scale)
        if not np.any(tile.values):  # or it would pass for a map that failed to draw
            axes.text(0.5, 0.5, "All zero", ha="center", va="center", color=INK if tile.signed else "white")
    if tile.note:
        axes.text(1.1, 0.5, tile.note, va="center", color=GREY, in_layout=False)
        axes.set_zorder(1)  # above the empty cells


def grid(
    tiles: Sequence[Sequence[Tile | None]],
    *,
    rows: Sequence[str] = (),
    columns: Sequence[str] = (),
    share: Literal["all", "row", "column", "none"] = "all",
    greys: tuple[float, float] | None = None,
) -> Figure:
    """Rows of tiles, labelled by `rows` and `columns`. `None` and the end of a short row are left empty.

    `share` says which maps have one colour scale and bar. Maps of different units never do.
    """
    shape = len(tiles), max(map(len, tiles))
    placed = {(r, c): tile for r, row in enumerate(tiles) for c, tile in enumerate(row) if tile}
    groups: dict[tuple, list[tuple[int, int]]] = {}
    for (r, c), tile in placed.items():
        if tile.values is not None:
            group = {"all": (), "row": (r,), "column": (c,), "none": (r, c)}[share]
            groups.setdefault((*group, tile.unit, tile.signed), []).append((r, c))

    figure, cells = panels(*shape)
    place = "right" if share in ("all", "row") else "bottom"
    bars = 0.0 if not groups else 0.9 if place == "right" else 0.6 * (shape[0] if share == "none" else 1)
    margin = 0.1 + 0.17 * max((label.count("\n") + 1 for label in rows), default=0) + bars * (place == "right")
    side = min((WIDTH - margin) / shape[1] - 0.09, LARGEST_SIDE)
    titles = {
        (r, c): "\n".join(filter(None, [columns[c] if r == 0 and c < len(columns) else "", tile.title]))
        for (r, c), tile in placed.items()
    }
    lines = sum(max(len(titles.get((r, c), "").splitlines()) for c in range(shape[1])) for r in range(shape[0]))
    figure.set_figheight(shape[0] * (side + 0.1) + 0.19 * lines + bars * (place == "bottom") + 0.1)
    used = min(1, (shape[1] * (side + 0.09) + margin + 0.2) / WIDTH)  # a narrow grid stands in the middle
    figure.set_layout_engine("constrained", rect=((1 - used) / 2, 0, used, 1))

    scales: dict[tuple[int, int], ScalarMappable] = {}
    for places in groups.values():
        scale = _scale([placed[at] for at in places])
        scales |= dict.fromkeys(places, scale)
        beside = list(cells[sorted({r for r, _ in places})].flat) if place == "right" else [cells[at] for at in places]
        colour_bar(figure, scale, beside, placed[places[0]].unit, place)
    for at, axes in zip(product(range(shape[0]), range(shape[1])), cells.flat, strict=True):
        if place == "bottom":
            axes.set_anchor("N")  # a colour bar pulls its panel down
        if at in placed:
            _paint(axes, placed[at], scales.get(at), greys)
            axes.set_title(titles[at], fontsize=9.5 if side > 1.1 else 8, pad=3)
        else:
            axes.spines[:].set_visible(False)
    for axes, label in zip(cells[:, 0], rows, strict=False):
        axes.set_ylabel(label, fontsize=9.5 if side > 1.1 else 8)
    return noting_absent(figure)
