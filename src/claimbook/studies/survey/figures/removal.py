"""Deletion and insertion curves of several explainers."""

from collections.abc import Sequence

import pandas as pd
from matplotlib.figure import Figure

from claimbook.publish.theme import BLUE, GREEN, GREY, INK, ORANGE, SKY, VERMILION, WIDTH

METHODS = {
    "lime": ("LIME", BLUE, "-"),
    "pixel_lime": ("LIME by pixel", SKY, "--"),
    "anchors": ("Anchors", VERMILION, "-."),
    "permutation": ("Permutation", ORANGE, "--"),
    "shap": ("SHAP", GREEN, "-"),
    "gradient": ("Gradient × input", INK, "--"),
    "random": ("Random", GREY, ":"),
}


def removal(*tables: pd.DataFrame, titles: Sequence[str]) -> Figure:
    """A column of panels for each table, which has the columns `method`, `share`, `deletion` and `insertion`."""
    figure = Figure(figsize=(WIDTH, 5.4))
    grid = figure.subplots(2, len(tables), sharex=True, sharey=True, squeeze=False, gridspec_kw={"hspace": 0.08})
    for row, kind, verb in zip(grid, ("deletion", "insertion"), ("removed", "put back"), strict=True):
        for axes, table, title in zip(row, tables, titles, strict=True):
            for method, (label, colour, dashes) in METHODS.items():
                line = table[table.method == method]
                axes.plot(line.share, line[kind], dashes, color=colour, label=label, linewidth=1.5)
            axes.set(title=f"{title}: {kind}", xlabel=f"Share of features {verb}", ylim=(-0.02, 1.02))
            axes.tick_params(labelbottom=True)
        row[0].set_ylabel("Probability of the class")
    figure.legend(*axes.get_legend_handles_labels(), loc="outside upper center", ncols=len(METHODS), columnspacing=1)
    return figure
