"""How the prediction follows each feature: a curve for a quantity, and bars for a category."""

from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.dates import AutoDateLocator, DateFormatter, date2num
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from matplotlib.ticker import MaxNLocator

from claimbook.plots.style import explained, grid, note_rest, only, short, styled
from claimbook.publish.theme import BLUE, GREEN, GREY, INK, ORANGE, PURPLE, SKY, VERMILION

COLOURS = (BLUE, VERMILION, GREEN, ORANGE, PURPLE, SKY)
MOST_CURVES = 200


@styled
def effects(table: pd.DataFrame, *, output: Any = None, top: int = 9, label: str = "Effect") -> Figure:
    """From `feature`, `value`, `curve`, `output`, `effect`, and perhaps `kind` and `label`. A NaN value is a gap.

    It draws the `top` features that move the prediction most, for one `output`, or the second of two, or the first six.
    """
    outputs = table["output"].unique()
    if output is None and len(outputs) == 2:
        output = outputs[1]
    table = table[table["output"].isin(outputs[: len(COLOURS)])] if output is None else only(table, "output", output)
    curves = table.groupby(["feature", "curve", "output"], sort=False, observed=True)["effect"]
    moves = (curves.max() - curves.min()).groupby("feature", sort=False, observed=True).mean()
    shown = moves.sort_values(ascending=False, kind="stable").index[:top]
    figure, panels = grid(len(shown), 2 if len(shown) == 4 else 3, 2.5 if len(shown) > 3 else 3.2, sharey=True)
    drawn = table["output"].unique()
    for axes, feature in zip(panels, shown, strict=True):
        own = table[table["feature"] == feature]
        kind = own["kind"].iloc[0] if "kind" in own else "number"
        for place, name in enumerate(drawn):
            points = own[own["output"] == name]
            if kind == "category":
                _bars(axes, points, place, len(drawn))
            else:
                _curves(axes, points, COLOURS[place], alone=len(drawn) == 1, dated=kind == "date")
        axes.set_xlabel(short(feature, 32))
    figure.supylabel(label, size="medium")
    if len(drawn) > 1:
        keys = [Line2D([], [], color=colour, linewidth=3) for colour in COLOURS[: len(drawn)]]
        title = f"{len(drawn)} of {len(outputs)} classes" if len(drawn) < len(outputs) else None
        figure.legend(keys, [short(name, 18) for name in drawn], loc="outside upper center", ncols=6, title=title)
    elif len(outputs) > 1:
        figure.suptitle(explained(drawn[0]), size="medium")
    note_rest(figure, len(shown), len(moves), "features")
    return figure


def _curves(axes: Axes, points: pd.DataFrame, colour: str, *, alone: bool, dated: bool) -> None:
    gaps = points["value"].isna()
    lines = points[~gaps].pivot_table(index="value", columns="curve", values="effect")
    x = lines.index.to_numpy(float) + (date2num(np.datetime64(0, "D")) if dated else 0)
    if alone and lines.shape[1] > 1:
        some = lines.to_numpy().T[:MOST_CURVES]
        axes.add_collection(LineCollection([np.column_stack([x, y]) for y in some], color=GREY, alpha=0.25, lw=0.6))
    axes.plot(x, lines.mean(axis=1), color=colour, linewidth=2, marker="o" if len(x) <= 8 else "", markersize=4)
    if gaps.any():
        gap = axes.axhline(points.loc[gaps, "effect"].mean(), color=colour, linestyle=":", linewidth=1.4)
        axes.legend([gap], ["when missing"], fontsize="small")
    if dated:
        axes.xaxis.set_major_locator(AutoDateLocator(minticks=2, maxticks=4))
        axes.xaxis.set_major_formatter(DateFormatter("%Y-%m-%d" + "\n%H:%M" * bool(len(x) and np.ptp(x) < 4)))
        axes.tick_params(axis="x", labelsize="small")
    else:
        axes.xaxis.set_major_locator(MaxNLocator(4, integer=bool((x % 1 == 0).all())))


def _bars(axes: Axes, points: pd.DataFrame, place: int, count: int) -> None:
    by_level = points.groupby("label", sort=False, observed=True)["effect"]
    means = by_level.mean()
    x = np.arange(len(means)) + (place - (count - 1) / 2) * 0.75 / count
    axes.bar(x, means, 0.75 / count, color=COLOURS[place], alpha=0.8)
    if by_level.size().max() > 1:
        axes.vlines(x, by_level.quantile(0.05), by_level.quantile(0.95), INK, linewidth=1)
    names = [short(name, 24) for name in means.index]
    slanted: Any = {"rotation": 90 if len(names) > 10 else 40, "ha": "right", "rotation_mode": "anchor"}
    crowded = len(names) * max(map(len, names)) > 28
    axes.set_xticks(range(len(names)), names, size=6 if len(names) > 15 else None, **(slanted if crowded else {}))
