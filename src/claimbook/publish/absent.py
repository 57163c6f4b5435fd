"""What a figure says when this machine lacks the pictures that it would show. Such a picture is all NaN."""

import numpy as np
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
            axes.text(0.5, 0.5, "No\npicture", ha="center", va="center", size=8, color=GREY, transform=axes.transAxes)
    if some:
        figure.set_figheight(figure.get_figheight() + 0.25)
        figure.supxlabel(NOTE, fontsize=9, style="italic", color=INK)
    return figure
