"""One image beside every method's map of it."""

import math
import textwrap
from collections.abc import Mapping

import numpy as np
from matplotlib.figure import Figure

from claimbook.data.pictures import named_or_blank
from claimbook.explain.local import METHODS
from claimbook.publish.absent import noting_absent
from claimbook.publish.panels import colour_bar, panels
from claimbook.publish.theme import GREY, INK, SIGNED

COLUMNS = 7


def gallery(found: Mapping[str, np.ndarray]) -> Figure:
    """`maps` are scaled to their own largest size. A `lesion`, if there is one, is outlined on each."""
    side, picture = math.isqrt(found["maps"].shape[1]), named_or_blank(found["picture"])
    figure, grid = panels(math.ceil((len(found["maps"]) + 1) / COLUMNS), COLUMNS, extra=0.72)
    first, *others = grid.flat
    first.imshow(picture.reshape(side, side), cmap="gray", vmin=0, vmax=1)
    first.set_title(f"Predicted:\n{found['predicted']}", size=8.5)
    for axes, name, values in zip(others, found["methods"], found["maps"].astype(float), strict=False):
        scale = axes.imshow(values.reshape(side, side), cmap=SIGNED, vmin=-1, vmax=1, interpolation="nearest")
        axes.set_title(textwrap.fill(METHODS[name].label, 15), size=8.5)
        if not values.any():
            axes.text(0.5, 0.5, "empty", transform=axes.transAxes, ha="center", va="center", color=GREY, style="italic")
        elif "lesion" in found:
            for colour, width in (("white", 1.5), (INK, 0.7)):  # to show on a dark map too
                axes.contour(found["lesion"].reshape(side, side), [0.5], colors=colour, linewidths=width)
    for axes in others[len(found["maps"]) :]:
        axes.set_visible(False)
    colour_bar(figure, scale, list(grid.flat), "Against the class or for it, as a share of the map's peak", "bottom")
    return noting_absent(figure)
