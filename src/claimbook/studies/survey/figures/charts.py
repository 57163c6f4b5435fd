"""Bars, curves and points. Each takes a tidy table with a `panel` column.

`panels` chooses some of them, and gives their titles. Rows that are `marked` stand out.
"""

import math
from collections.abc import Iterator, Mapping
from itertools import cycle
from typing import Any

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.collections import LineCollection
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from claimbook.publish.theme import BLUE, GREEN, GREY, INK, ORANGE, PURPLE, SKY, VERMILION, WIDTH

Titles = Mapping[str, str] | None
COLOURS = (BLUE, VERMILION, GREEN, ORANGE, PURPLE, SKY, INK, GREY)
MARKERS = "o^sDvP"


def _parts(table: pd.DataFrame, panels: Titles) -> list[tuple[str, pd.DataFrame]]:
    keys = table.panel.fillna("")
    return [(title, table[keys == key]) for key, title in (panels or {key: key for key in keys}).items()]


def _grid(
    figure: Figure, parts: list[tuple[str, pd.DataFrame]], columns: int, **options: Any
) -> Iterator[tuple[Axes, pd.DataFrame]]:
    columns = min(columns, len(parts))
    grid = figure.subplots(math.ceil(len(parts) / columns), columns, squeeze=False, **options).ravel()
    for spare in grid[len(parts) :]:
        spare.remove()
    for axes, (title, rows) in zip(grid, parts, strict=False):
        axes.set_title(title)
        yield axes, rows


def _colours(rows: pd.DataFrame) -> np.ndarray:
    return np.where(rows.get("marked", np.zeros(len(rows))), VERMILION, BLUE)


def _label(figure: Figure, x: str, y: str = "") -> None:
    for write, text in ((figure.supxlabel, x), (figure.supylabel, y)):
        if text and len(figure.axes) > 1:
            write(text, fontsize="medium")
    if len(figure.axes) == 1:
        figure.axes[0].set(xlabel=x, ylabel=y)


def draw_bars(axes: Axes, rows: pd.DataFrame, digits: int = 3) -> None:
    """Columns `label` and `value`, from the top down."""
    drawn = axes.barh(range(len(rows)), rows.value, color=_colours(rows), height=0.7)
    printed = [f"{round(value, digits) + 0:.{digits}f}".replace("-", "−") for value in rows.value]
    axes.bar_label(drawn, printed, padding=3, fontsize=8)
    axes.set_yticks(range(len(rows)), rows.label)
    axes.axvline(0, color=GREY, linewidth=0.8)
    axes.set_ylim(len(rows) - 0.4, -0.6)
    axes.spines["left"].set_visible(False)
    axes.tick_params(axis="y", length=0)
    axes.xaxis.set_major_locator(MaxNLocator(4))


def bars(
    table: pd.DataFrame,
    *,
    unit: str,
    panels: Titles = None,
    one_scale: bool = True,
    most: int = 12,
    digits: int = 3,
) -> Figure:
    """The first `most` rows of each panel."""
    parts = [(title, rows.head(most)) for title, rows in _parts(table, panels)]
    figure = Figure(figsize=(WIDTH, 0.9 + 0.22 * max(len(rows) for _, rows in parts)))
    same = len({tuple(rows.label) for _, rows in parts}) == 1
    everything = pd.concat(rows.value for _, rows in parts)
    for axes, rows in _grid(figure, parts, len(parts), sharey=same):
        draw_bars(axes, rows, digits)
        values = everything if one_scale else rows.value
        low, high = min(values.min(), 0), max(values.max(), 0)
        room = (high - low or 1) * 0.1 * len(parts) ** (1.3 if same else 1.5)  # for the printed values
        axes.set_xlim(low - room * (low < 0), high + room)
    _label(figure, unit)
    return figure


def stacked_bars(table: pd.DataFrame, *, unit: str) -> Figure:
    """The mean of the columns after the first, which holds the labels, divided into their parts."""
    figure = Figure(figsize=(WIDTH, 1.1 + 0.22 * len(table)))
    axes, parts = figure.subplots(), table.set_index(table.columns[0])
    left = np.zeros(len(parts))
    for (name, values), colour in zip((parts / parts.shape[1]).items(), cycle(COLOURS)):
        drawn = axes.barh(parts.index, values, 0.7, left, color=colour, edgecolor="white", linewidth=0.6, label=name)
        left = left + values.to_numpy()
    axes.bar_label(drawn, [f"{total:.3f}" for total in left], padding=3, fontsize=8)
    axes.set(xlabel=unit, xlim=(0, 1.1 * left.max()), ylim=(len(parts) - 0.4, -0.6))
    axes.tick_params(axis="y", length=0)
    figure.legend(loc="outside upper center", ncols=parts.shape[1])
    return figure


def curves(
    table: pd.DataFrame,
    *,
    x: str,
    y: str,
    panels: Titles = None,
    columns: int = 5,
    limits: tuple[float, float] | None = None,
    named: bool = False,
) -> Figure:
    """Columns `curve`, `x` and `y`. With `named`, each curve has its name at its end."""
    parts = _parts(table, panels)
    height = 3.8 if len(parts) == 1 else 0.5 + math.ceil(len(parts) / columns) * (2.2 if len(parts) < 4 else 1.6)
    figure = Figure(figsize=(WIDTH, height))
    for axes, rows in _grid(figure, parts, columns, sharex=True, sharey=True):
        if "marked" in rows:  # drawn last, so that no other curve hides them
            rows = rows.sort_values("marked", kind="stable")
        lines = [line[["x", "y"]].to_numpy() for _, line in rows.groupby("curve", sort=False)]
        ends = rows.drop_duplicates("curve", keep="last")
        crowded = len(lines) > 20
        style: dict[str, Any] = {"alpha": 0.15, "linewidths": 0.8} if crowded else {"linewidths": 1.6}
        axes.add_collection(LineCollection(lines, colors=_colours(ends).tolist(), **style))
        axes.autoscale_view()
        if limits:
            axes.set_ylim(*limits)
        if named:
            _name_ends(axes, ends)
    _label(figure, x, y)
    return figure


def _name_ends(axes: Axes, ends: pd.DataFrame) -> None:
    """The names stand evenly down the right side, where curves that end together cannot make them collide."""
    ends = ends.sort_values("y")
    for end, height, colour in zip(ends.itertuples(), np.linspace(0.05, 0.95, len(ends)), _colours(ends), strict=True):
        leader = {"arrowstyle": "-", "color": GREY, "linewidth": 0.5, "relpos": (0, 0.5)}
        axes.annotate(
            end.curve, (end.x, end.y), (1.02, height), textcoords="axes fraction", color=colour, arrowprops=leader
        )


def scatter(table: pd.DataFrame, *, x: str = "", y: str = "", group: str, jitter: float = 0) -> Figure:
    """Columns `x`, `y`, `group` and perhaps `z`. Axes with no label have no unit, and so no ticks."""
    parts, solid = _parts(table, None), "z" in table
    figure = Figure(figsize=(WIDTH, 3 if y else 4.1))
    rng = np.random.default_rng(0)
    options: dict[str, Any] = {"subplot_kw": {"projection": "3d"}} if solid else {"sharey": bool(y)}
    for axes, rows in _grid(figure, parts, len(parts), **options):
        for (name, own), colour, marker in zip(rows.groupby("group"), cycle(COLOURS), cycle(MARKERS)):
            place = [own.x + rng.uniform(-jitter, jitter, len(own)), own.y, *([own.z] if solid else [])]
            axes.plot(*place, marker, markersize=3.2, color=colour, alpha=0.7, mew=0, label=f"{group} {name}")
        if solid:
            axes.set(xticklabels=[], yticklabels=[], zticklabels=[], xlabel="First", ylabel="Second", zlabel="Third")
            for axis in (axes.xaxis, axes.yaxis, axes.zaxis):  # type: ignore[attr-defined]
                axis.labelpad = -10
        elif not y:
            axes.set(xticks=[], yticks=[], xlabel="First component", ylabel="Second component")
        elif jitter:
            axes.set_xticks(rows.x.unique())
    figure.legend(*axes.get_legend_handles_labels(), loc="outside upper center", ncols=10, markerscale=2)
    _label(figure, x, y)
    return figure


def changed_rows(table: pd.DataFrame) -> Figure:
    """Rows named in `label`, shaded where they differ from the first."""
    values = table.set_index("label")
    figure = Figure(figsize=(WIDTH, 0.75 + 0.32 * len(values)))
    axes = figure.subplots()
    for (row, column), value in np.ndenumerate(values):
        changed = value != values.iat[0, column]
        box = {"facecolor": ORANGE, "alpha": 0.45, "linewidth": 0, "boxstyle": "round,pad=0.4"} if changed else None
        axes.text(column, row, f"{value:g}", ha="center", va="center", bbox=box, weight="bold" if changed else None)
    axes.set_xticks(range(values.shape[1]), [name.replace("_", "\n", 1).replace("_", " ") for name in values])
    axes.set_yticks(range(len(values)), values.index)
    axes.set(xlim=(-0.5, values.shape[1] - 0.5), ylim=(len(values) - 0.5, -0.6))
    axes.tick_params(length=0, labeltop=True, labelbottom=False)
    axes.spines[["left", "bottom"]].set_visible(False)
    axes.spines["top"].set_visible(True)
    return figure
