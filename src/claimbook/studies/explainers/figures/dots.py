"""One measure of every method on every set, as dots with their intervals."""

from typing import Any

import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import LogFormatterMathtext, LogLocator, NullLocator

from claimbook.explain.local import METHODS
from claimbook.publish.theme import BLUE, GREY, INK, PALE, VERMILION, WIDTH

TITLES = {"xor": "XOR, network", "trees": "XOR, trees", "mnist": "MNIST", "lesions": "Lesions", "brain": "Brain MRI"}
COSTS = ("calls", "seconds")
MARKS: dict[str, dict[str, Any]] = {
    "Best, or tied with it": {"marker": "o", "color": BLUE, "markersize": 5.5},
    "Other method": {"marker": "o", "color": INK, "markersize": 4, "markerfacecolor": "white"},
    "Baseline": {"marker": "D", "color": VERMILION, "markersize": 3.5},
}
LEADER, OTHER, BASELINE = MARKS


def dots(table: pd.DataFrame, *, measure: str, label: str, line: float | None = None) -> Figure:
    """A panel for each set that has the `measure`. Costs are on a logarithmic axis, and leave out the baselines."""
    cost, own = measure in COSTS, table[table.measure == measure]
    names = [name for name, method in METHODS.items() if not (cost and method.baseline)]
    sets = [name for name in TITLES if name in set(own.set)]
    empty = table[(table.measure == "given") & (table.value == 0)]
    figure = Figure(figsize=(WIDTH, 0.9 + 0.185 * len(names)))
    grid = figure.subplots(1, len(sets), sharex=True, sharey=True, squeeze=False)[0]
    for axes, name in zip(grid, sets, strict=True):
        found = own[own.set == name].set_index("method")
        for place, method in enumerate(names):
            if method not in found.index:
                _note(axes, place, "not supported")
            elif cost and not found.value[method]:
                _note(axes, place, "none")
            elif not cost and method in set(empty.method[empty.set == name]):
                _note(axes, place, "always empty")
            else:
                row = found.loc[method]
                mark = MARKS[BASELINE if METHODS[method].baseline else LEADER if row.leads else OTHER]
                axes.plot([row.low, row.high], [place, place], color=mark["color"], linewidth=1.1)
                axes.plot(row.value, place, **mark)
                if line is not None:  # row by row, so that it strikes out no note
                    axes.plot([line, line], [place - 0.5, place + 0.5], color=GREY, linewidth=0.6, zorder=1)
        for place in range(0, len(names), 2):
            axes.axhspan(place - 0.5, place + 0.5, color=PALE, alpha=0.45, linewidth=0, zorder=0)
        axes.set_title(TITLES[name])
        axes.tick_params(axis="y", length=0, labelsize=8.5)
        axes.tick_params(axis="x", labelsize=8)
    first = grid[0]
    first.set_yticks(range(len(names)), [METHODS[name].label for name in names])
    first.set_ylim(len(names) - 0.5, -0.5)
    figure.supxlabel(f"{label} (logarithmic)" if cost else label, size="medium", x=0.6)
    if cost:
        first.set_xscale("log")
        first.xaxis.set_major_locator(LogLocator(100, numticks=6))  # a panel is too narrow to label every power of ten
        first.set_xmargin(0.1)
        first.xaxis.set(major_formatter=LogFormatterMathtext(), minor_locator=NullLocator())
    else:
        first.set_xticks([0, 0.5, 1], ["0", "0.5", "1"])
        first.set_xlim(min(own.low.min(), 0) - 0.06, 1.06)
        handles = [Line2D([], [], linewidth=1.1, **mark) for mark in MARKS.values()]
        figure.legend(handles, list(MARKS), loc="outside upper right", ncols=len(MARKS), fontsize=8.5)
    return figure


def timings(seconds: pd.DataFrame, scores: pd.DataFrame) -> Figure:
    """The seconds, on the sets that `scores` holds."""
    shown = seconds[seconds.set.isin(scores.set)].copy()
    shown[["value", "low", "high"]] *= 1000
    return dots(shown, measure="seconds", label="Milliseconds")


def _note(axes: Axes, place: int, words: str) -> None:
    style: dict[str, Any] = {"color": GREY, "size": 7.5, "style": "italic", "ha": "right", "va": "center"}
    axes.text(0.98, place, words, transform=axes.get_yaxis_transform(), **style)
