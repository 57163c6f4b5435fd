"""What a figure says when this machine lacks the pictures that it would show. Such a picture is all NaN."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from claimbook.publish.theme import GREY, INK

NOTE = "The data set was not at hand when this page was made, so its pictures are left out."


def noting_absent(figure: Figure) -> Figure:
    """Label each panel that its picture leaves empty, and add a line under the figure if any picture is absent."""
    some = False
    for axes in figure.axes:
        absent = [np.ma.getmaskarray(image.get_array()).all() for image in axes.images]  # type: ignore[arg-type]
        some |= any(absent)
        if absent and all(absent) and not axes.collections:
            label_gap(axes)
    if some:
        add_note(figure)
    return figure


def label_gap(axes: Axes, across: float = 0.5, up: float = 0.5) -> None:
    """The place is in fractions of the panel."""
    axes.text(across, up, "No\npicture", ha="center", va="center", size=8, color=GREY, transform=axes.transAxes)


def add_note(figure: Figure) -> None:
    figure.set_figheight(figure.get_figheight() + 0.25)
    figure.supxlabel(NOTE, fontsize=9, style="italic", color=INK)
