"""What counterfactuals change, and how far that moves the model."""

import textwrap

import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from claimbook.plots.style import Plot, note_rest, short, styled
from claimbook.publish.theme import BLUE, GREY, PALE, WIDTH

MOST_CHANGES = 6


@styled
def changes(table: pd.DataFrame, *, top: int = 8) -> Figure:
    """From the table of `Changes`: a line for each changed cell of a `row`, or one with the `outcome` of a failure."""
    every = table.groupby("row", sort=False, observed=True)
    shown = [cells for (_, cells), _ in zip(every, range(top), strict=False)]
    lines = [_changed(cells) for cells in shown]
    heights = np.array([len(own) + 1.7 for own in lines])
    figure = Plot(figsize=(WIDTH, 0.9 + 0.18 * heights.sum()))
    words, axes = figure.subplots(1, 2, sharey=True, width_ratios=[2, 1])
    for cells, own, start in zip(shown, lines, heights.cumsum() - heights, strict=True):
        first = cells.iloc[0]
        heading = f"Row {short(first['row'], 20)}: {short(first['original'], 20)}"
        if pd.notna(first["reached"]):
            heading += f" → {short(first['reached'], 20)}"
            ends, height = [first["chance_before"], first["chance_after"]], start + (len(own) + 1.7) / 2
            axes.plot(ends, [height] * 2, color=GREY, marker="o", markerfacecolor="white", clip_on=False)
            axes.plot(ends[1], height, "o", color=BLUE, clip_on=False)
        words.text(0, start + 0.85, heading, va="center", weight="bold")
        for number, line in enumerate(own):
            words.text(0.03, start + 1.85 + number, line, va="center")
        for panel in (words, axes):
            panel.axhline(start, color=PALE, linewidth=0.8)
    words.set_axis_off()
    axes.set(xlim=(0, 1), ylim=(heights.sum(), 0), yticks=[], xlabel="Probability of the new class")
    axes.spines["left"].set_visible(False)
    keys = [Line2D([], [], ls="", marker="o", color=edge, mfc=face) for edge, face in ((GREY, "white"), (BLUE, BLUE))]
    axes.legend(keys, ["before", "after"], loc="lower center", bbox_to_anchor=(0.5, 1), ncols=2)
    note_rest(figure, len(shown), every.ngroups, "rows")
    return figure


def _changed(cells: pd.DataFrame) -> list[str]:
    if cells["feature"].isna().all():
        return textwrap.wrap(f"No change: {cells['outcome'].iloc[0]}.", 66)
    lines = [
        f"{short(feature, 28)}: {short(before, 20)} → {short(after, 20)}"
        for feature, before, after in cells[["feature", "before", "after"]].to_numpy()
    ]
    return (
        lines
        if len(lines) <= MOST_CHANGES
        else [*lines[: MOST_CHANGES - 1], f"and {len(lines) - MOST_CHANGES + 1} more"]
    )
