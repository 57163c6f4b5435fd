"""A prediction as an explanation's features are taken away, or put back."""

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from claimbook.plots.style import grid, styled
from claimbook.publish.theme import BLUE, VERMILION


@styled
def removal(shares: np.ndarray, deletion: np.ndarray, insertion: np.ndarray) -> Figure:
    """From curves of (rows, shares): the mean of each kind, in a band of the middle 90% of the rows."""
    figure, panels = grid(2, 2, 3, sharey=True)
    kinds = (("Deletion", "removed", deletion, VERMILION), ("Insertion", "put back", insertion, BLUE))
    for axes, (name, done, curves, colour) in zip(panels, kinds, strict=True):
        mean = curves.mean(axis=0)
        axes.fill_between(shares, *np.quantile(curves, [0.05, 0.95], axis=0), color=colour, alpha=0.15, linewidth=0)
        axes.plot(shares, mean, color=colour, linewidth=2, clip_on=False)
        axes.set(xlim=(0, 1), title=f"{name}: area {np.trapezoid(mean, shares):.2f}", xlabel=f"Features {done}")
        axes.xaxis.set_major_formatter(PercentFormatter(1))
    panels[0].set(ylim=(0, 1), ylabel="Probability of the predicted class")
    return figure
