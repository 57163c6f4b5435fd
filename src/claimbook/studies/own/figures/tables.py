"""Explanations of a table, in its own columns, units and categories."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.dates import AutoDateLocator, ConciseDateFormatter
from matplotlib.figure import Figure

from claimbook.publish.theme import BLUE, GREY, PALE, VERMILION, WIDTH
from claimbook.studies.own.figures.labels import NO_EXAMPLES, label, remark, wrapped

MOST_BARS, MOST_LEVELS = 15, 8
SPACED = {"hspace": 0.08}


def _bars(axes: Axes, values: list[float], names: list[str], colours: Any = BLUE) -> None:
    axes.barh(range(len(values)), values, color=colours, height=0.7)
    axes.set_yticks(range(len(names)), names)
    axes.set_ylim(len(names) - 0.4, -0.6)
    axes.axvline(0, color=GREY, linewidth=0.8)
    axes.spines["left"].set_visible(False)
    axes.tick_params(axis="y", length=0)


def importance(columns: list[dict[str, Any]]) -> Figure:
    shown = columns[:MOST_BARS]
    figure = Figure(figsize=(WIDTH, 0.9 + 0.26 * len(shown)))
    measures = {"shap": "Mean size of the SHAP value", "drop": "Balanced accuracy lost when shuffled"}
    for axes, (measure, title) in zip(figure.subplots(1, 2, sharey=True), measures.items(), strict=True):
        _bars(axes, [own[measure] for own in shown], [label(own["column"]) for own in shown])
        axes.set_xlabel(title)
    return figure


def effects(found: dict[str, Any]) -> Figure:
    """One scale for all panels. Categories have no order, so they are dots: those at both ends, if there are many."""
    if not (panels := found["panels"]):
        return remark("No column has values that can be shown.")
    rows = -(-len(panels) // 3)
    figure = Figure(figsize=(WIDTH, 2.4 * rows + 0.5))
    grid = figure.subplots(rows, min(3, len(panels)), sharey=True, squeeze=False, gridspec_kw={**SPACED})
    for axes, panel in zip(grid.flat, panels, strict=False):
        chances, values = np.array(panel["chances"]), panel["values"]
        if panel["kind"] == "category":
            order = np.argsort(chances[np.ptp(chances, axis=1).argmax()], kind="stable")
            order = np.r_[order[: MOST_LEVELS // 2], order[MOST_LEVELS // 2 :][-MOST_LEVELS // 2 :]]
            lines = axes.plot(chances.T[order], "o")
            names = [label(values[i], 14) for i in order]
            axes.set_xticks(range(len(order)), names, rotation=40, ha="right", rotation_mode="anchor", size=8.5)
            axes.set_xlim(-0.5, len(order) - 0.5)
        elif panel["kind"] == "date":
            lines = axes.plot(np.array(values, "datetime64[s]"), chances.T, ".-")
            axes.xaxis.set_major_locator(ticks := AutoDateLocator(minticks=2, maxticks=5))
            axes.xaxis.set_major_formatter(ConciseDateFormatter(ticks))
        else:
            lines = axes.plot(values, chances.T, ".-")
            axes.locator_params(axis="x", nbins=4)
            axes.ticklabel_format(axis="x", useOffset=False)
        unit = found["units"].get(panel["column"])
        axes.set_title(wrapped(panel["column"] + (f" ({unit})" if unit else ""), 26))
        axes.grid(axis="y", color=PALE)
    for axes in grid.flat[len(panels) :]:
        axes.remove()
    for axes in grid[:, 0]:
        axes.set_ylabel("Mean probability")
    figure.legend(lines, [label(name, 24) for name in found["classes"]], loc="outside lower center", ncols=3)
    return figure


def reasons(found: dict[str, Any]) -> Figure:
    if not (examples := found["examples"]):
        return remark(NO_EXAMPLES)
    heights = [len(own["bars"]) + 1 for own in examples]
    figure = Figure(figsize=(WIDTH, 0.5 + sum(0.5 + 0.21 * height for height in heights)))
    panels = figure.subplots(len(examples), sharex=True, squeeze=False, height_ratios=heights, gridspec_kw={**SPACED})[
        :, 0
    ]
    for number, (axes, own) in enumerate(zip(panels, examples, strict=True), 1):
        names = [f"{label(bar['column'], 26)} = {label(bar['value'], 20)}" for bar in own["bars"]]
        values = [bar["shap"] for bar in own["bars"]]
        colours = [VERMILION if value > 0 else BLUE for value in values]
        if own["others"]:
            names, values, colours = [*names, "all other columns"], [*values, own["rest"]], [*colours, GREY]
        _bars(axes, values, names, colours)
        truth = "right" if own["truth"] == own["predicted"] else f"but it is {label(own['truth'], 16)}"
        axes.set_title(f"Example {number}: {label(own['predicted'], 16)} at {own['chance']:.0%}, {truth}", loc="left")
    panels[-1].set_xlabel("SHAP value: probability added to the predicted class")
    return figure


def changes(found: dict[str, Any]) -> Figure:
    if not (counts := list(found["counts"].items())[:MOST_BARS]):
        return remark("No counterfactual was found.")
    figure = Figure(figsize=(6.5, 0.9 + 0.26 * len(counts)))
    _bars(axes := figure.subplots(), [count for _, count in counts], [label(name) for name, _ in counts])
    axes.set_xlabel("Counterfactuals that change the column")
    axes.locator_params(axis="x", integer=True)
    return figure
