"""Grids of pictures and maps, the plan of most figures about images."""

from collections.abc import Sequence

from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.colors import Normalize
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator
from numpy.typing import NDArray

from claimbook.publish.theme import PALE, SIGNED, WIDTH


def panels(rows: int, columns: int, *, extra: float = 0.45, margin: float = 0.1) -> tuple[Figure, NDArray]:
    """A (rows, columns) grid of square panels without axes.

    `extra` is the inches of titles and colour bars in each row, and `margin` those of labels beside the grid.
    """
    side = (WIDTH - margin) / columns - 0.1
    figure = Figure(figsize=(WIDTH, rows * (side + extra) + 0.1))
    grid = figure.subplots(rows, columns, squeeze=False)
    for axes in grid.flat:
        axes.set(xticks=[], yticks=[], anchor="N")
        axes.spines[:].set(visible=True, color=PALE)
    return figure, grid


def overlay(axes: Axes, image: NDArray, values: NDArray, norm: Normalize, colours: str = SIGNED) -> ScalarMappable:
    """A map of any resolution over a grey copy of its image. Returns what a colour bar needs."""
    height, width = image.shape[:2]
    axes.imshow(image.mean(axis=-1), cmap="gray", vmin=0, vmax=255, extent=(0, width, height, 0))
    axes.imshow(values, cmap=colours, norm=norm, alpha=0.75, interpolation="nearest", extent=(0, width, height, 0))
    return ScalarMappable(norm, colours)


def colour_bar(figure: Figure, scale: ScalarMappable, beside: Axes | Sequence[Axes], label: str, place: str) -> None:
    rows = 1 if isinstance(beside, Axes) else len({axes.get_position().y1 for axes in beside})
    bar = figure.colorbar(scale, ax=beside, location=place, label=label, shrink=0.85 / rows**0.6, aspect=16, pad=0.02)
    bar.locator = MaxNLocator(4, steps=[1, 2, 5, 10])  # longer labels collide
    bar.formatter.set_powerlimits((-3, 3))  # type: ignore[attr-defined]
    bar.formatter.set_useMathText(True)  # type: ignore[attr-defined]
    bar.ax.tick_params(labelsize=8)
    bar.outline.set_visible(False)
