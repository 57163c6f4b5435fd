"""Attributions on images."""

from collections.abc import Sequence

import numpy as np
from matplotlib.figure import Figure
from numpy.typing import ArrayLike

from claimbook.errors import ClaimbookError
from claimbook.plots.style import Plot, note_rest, short, styled
from claimbook.publish.theme import PALE, SIGNED, WIDTH, centred


@styled
def maps(values: ArrayLike, images: ArrayLike | None = None, *, titles: Sequence[object] = (), top: int = 6) -> Figure:
    """Maps below their images, each on a scale of its own with zero in the middle.

    Both are (images, height, width) or (images, colours, height, width). A pixel's colours are summed in a map.
    """
    every = _planes(values, "maps")
    shown, pictures = every[:top].sum(axis=1), None if images is None else _planes(images, "images")
    if pictures is not None and len(pictures) != len(every):
        raise ClaimbookError(f"There are {len(every)} maps, but {len(pictures)} images.")
    rows, side = 1 if pictures is None else 2, min(2.2, WIDTH / len(shown))
    figure = Plot(figsize=(side * len(shown), rows * side * shown.shape[1] / shown.shape[2] + 0.75))
    panels = figure.subplots(rows, len(shown), squeeze=False)
    for place, own in enumerate(shown):
        axes, norm = panels[-1, place], centred(own)
        drawn = axes.imshow(own, SIGNED, norm, interpolation="nearest")
        if pictures is not None:
            # The module's input may be normalised, so each picture is stretched to its own range.
            picture = (pictures[place] - pictures[place].min()) / (np.ptp(pictures[place]) or 1)
            panels[0, place].imshow(np.moveaxis(picture, 0, -1) if len(picture) == 3 else picture.mean(axis=0), "gray")
            if picture.shape[1:] == own.shape:
                axes.imshow(picture.mean(axis=0), "gray_r", alpha=0.12)
        bar = figure.colorbar(drawn, ax=axes, location="bottom", shrink=0.6, aspect=12, pad=0.03)
        reach = float(norm.vmax or 1)
        bar.set_ticks([-reach, 0, reach], labels=[f"−{reach:.2g}", "0", f"{reach:.2g}"], size=7)
        bar.outline.set_visible(False)
    for axes, title in zip(panels[0], titles, strict=False):
        axes.set_title(short(title, 18))
    for axes in panels.flat:
        axes.set(xticks=[], yticks=[])
        axes.spines[:].set(visible=True, color=PALE)
    note_rest(figure, len(shown), len(every), "images")
    return figure


def _planes(given: ArrayLike, what: str) -> np.ndarray:
    array = np.asarray(given, dtype=np.float32)
    if array.ndim not in (3, 4) or not array.size:
        raise ClaimbookError(f"The {what} must be (images, height, width), perhaps with colours, not {array.shape}.")
    return array if array.ndim == 4 else array[:, None]
