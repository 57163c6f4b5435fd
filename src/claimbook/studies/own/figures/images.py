"""Heat maps and counterfactuals of a few example pictures."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from claimbook.publish.theme import PALE, SIGNED, WIDTH
from claimbook.studies.own.figures.labels import NO_EXAMPLES, drawable, label, remark

MOST_CLASSES = 12
SEARCHES = {"least": "Least change", "blend": "Blend"}


def _picture(axes: Axes, pixels: np.ndarray) -> None:
    axes.imshow(np.broadcast_to(pixels, (*pixels.shape[:2], 3)), interpolation="nearest")


def _heat(axes: Axes, found: dict[str, Any], i: int, values: np.ndarray, reach: float) -> None:
    axes.imshow(values, cmap=SIGNED, vmin=-reach, vmax=reach, interpolation="nearest")
    if "pictures" in found:
        grey = found["pictures"][i].mean(axis=2)
        axes.imshow(grey, cmap="gray", vmin=0, vmax=255, alpha=0.25, interpolation="nearest")


def _name(found: dict[str, Any], index: int) -> str:
    return drawable(str(found["classes"][index]), index)


def _gallery(found: dict[str, Any], titles: list[str]) -> tuple[Figure, np.ndarray]:
    """A row an example, which starts with its picture if that is published."""
    count = len(found["truth"])
    figure = Figure(figsize=(min(WIDTH, 1.6 * (len(titles) + 1)), 1.7 * count + 0.3))
    grid = figure.subplots(count, len(titles) + 1, squeeze=False, subplot_kw={"xticks": [], "yticks": []})
    for axes in grid.flat:
        axes.spines[:].set_visible(False)
    for axes, title in zip(grid[0], ["Picture", *titles], strict=True):
        axes.set_title(title)
    for i, axes in enumerate(grid[:, 0]):
        if "pictures" in found:
            _picture(axes, found["pictures"][i])
        else:
            _blank(axes, "not published")
        axes.set_ylabel(f"True: {_name(found, found['truth'][i])}", size=8.5)
        axes.set_xlabel(f"{_name(found, found['predicted'][i])} at {found['chance'][i]:.0%}", size=8.5)
    return figure, grid[:, 1:]


def _blank(axes: Axes, text: str) -> None:
    axes.set(facecolor=PALE, box_aspect=1)
    axes.text(0.5, 0.5, text, ha="center", va="center", size=8.5)


def heat_maps(found: dict[str, Any]) -> Figure:
    if not len(found["truth"]):
        return remark(NO_EXAMPLES)
    figure, grid = _gallery(found, found["methods"].tolist())
    for (i, method), axes in np.ndenumerate(grid):
        values = found["maps"][method, i]
        _heat(axes, found, i, values, np.percentile(np.abs(values), 99.5) or np.abs(values).max() or 1)
    return figure


def counterfactuals(found: dict[str, Any]) -> Figure:
    """For each search, the changed picture if that is published, and its difference from the original."""
    if not len(found["truth"]):
        return remark(NO_EXAMPLES)
    both = "pictures" in found
    figure, grid = _gallery(found, [title for name in SEARCHES.values() for title in [name] + ["Difference"] * both])
    for i, row in enumerate(grid):
        for name, panels in zip(SEARCHES, row.reshape(len(SEARCHES), -1), strict=True):
            if (after := found[f"{name}.class"][i]) < 0:
                _blank(panels[0], "none found")
                continue
            shift = found[f"{name}.shift"][i]
            _heat(panels[-1], found, i, shift, np.abs(shift).max() or 1)
            words = [f"now {_name(found, after)}", f"up to {found[f'{name}.reach'][i]} of 255"]
            if both:
                _picture(panels[0], found[name][i])
            for axes, text in zip(panels, words if both else [",\n".join(words)], strict=True):
                axes.set_xlabel(text, size=8.5)
    return figure


def attention(found: dict[str, Any]) -> Figure:
    shown = np.sort(np.argsort(-np.array(found["counts"]), kind="stable")[:MOST_CLASSES])
    shares, columns = 100 * np.array(found["shares"])[shown], min(len(shown), 4)
    rows = -(-len(shown) // columns)
    figure = Figure(figsize=(1.75 * columns + 1, 2 * rows + 0.1))
    panels = figure.subplots(rows, columns, squeeze=False).ravel()
    for axes in panels:
        axes.set_axis_off()
    for axes, i, own in zip(panels, shown, shares, strict=False):
        mesh = axes.pcolormesh(own[::-1], vmin=0, vmax=shares.max() or 1, edgecolors="face")
        axes.set(title=f"{label(found['classes'][i], 16)}\nn = {found['counts'][i]}", aspect=1)
    figure.colorbar(mesh, ax=list(panels), label="% of the weight", shrink=0.8 / rows**0.5)
    return figure
