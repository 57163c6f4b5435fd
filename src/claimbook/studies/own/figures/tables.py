"""Explanations of a table, in its own columns, units and categories."""

from typing import Any

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from claimbook.plots.effects import effects as plot_effects
from claimbook.plots.importances import importances
from claimbook.plots.style import listing, note_rest
from claimbook.publish.theme import BLUE, GREY, VERMILION, WIDTH
from claimbook.review.text import visible
from claimbook.studies.own.figures.labels import NO_EXAMPLES, label, remark

MOST_BARS = 15
MEASURES = {"shap": "Mean size of the SHAP value", "drop": "Balanced accuracy lost when shuffled"}


def importance(columns: list[dict[str, Any]]) -> Figure:
    shown = columns[:MOST_BARS]
    figure, panels = listing([visible(own["column"]) for own in shown], len(MEASURES), width=36)
    for axes, (measure, title) in zip(panels, MEASURES.items(), strict=True):
        axes.barh(range(len(shown)), [own[measure] for own in shown], 0.66, color=BLUE, alpha=0.8)
        axes.set_xlabel(title)
    note_rest(figure, len(shown), len(columns), "columns")
    return figure


def _points(panel: dict[str, Any], classes: list[str], unit: str | None) -> pd.DataFrame:
    kind, values = panel["kind"], panel["values"]
    points = pd.DataFrame({"value": range(len(values)), "label": [visible(str(value)) for value in values]})
    if kind != "category":
        days = kind == "date"
        points["value"] = np.array(values, "datetime64[s]").astype(float) / 86_400 if days else values
    points = points.assign(feature=visible(panel["column"] + (f" ({unit})" if unit else "")), kind=kind, curve=0)
    # Categories have no order of their own.
    order = np.argsort(panel["chances"][0], kind="stable") if kind == "category" else slice(None)
    curves = zip(classes, panel["chances"], strict=True)
    return pd.concat([points.assign(output=visible(name), effect=chances).iloc[order] for name, chances in curves])


def effects(found: dict[str, Any]) -> Figure:
    if not (panels := found["panels"]):
        return remark("No column has values that can be shown.")
    classes = found["classes"]
    table = pd.concat([_points(panel, classes, found["units"].get(panel["column"])) for panel in panels])
    return plot_effects(table, label="Mean probability" + f" of {label(classes[0], 16)}" * (len(classes) == 1))


def reasons(found: dict[str, Any]) -> Figure:
    if not (examples := found["examples"]):
        return remark(NO_EXAMPLES)
    heights = [len(own["bars"]) + 1 for own in examples]
    figure = Figure(figsize=(WIDTH, 0.5 + sum(0.5 + 0.21 * height for height in heights)))
    spacing = {"hspace": 0.08, "height_ratios": heights}
    panels = figure.subplots(len(examples), sharex=True, squeeze=False, gridspec_kw=spacing)[:, 0]
    for number, (axes, own) in enumerate(zip(panels, examples, strict=True), 1):
        names = [f"{label(bar['column'], 36)} = {label(bar['value'], 20)}" for bar in own["bars"]]
        values = [bar["shap"] for bar in own["bars"]]
        colours = [VERMILION if value > 0 else BLUE for value in values]
        if own["others"]:
            names, values, colours = [*names, "all other columns"], [*values, own["rest"]], [*colours, GREY]
        axes.barh(range(len(names)), values, 0.66, color=colours)
        axes.set_yticks(range(len(names)), names)
        axes.set_ylim(len(names) - 0.4, -0.6)
        axes.axvline(0, color=GREY, linewidth=0.8)
        axes.spines["left"].set_visible(False)
        axes.tick_params(axis="y", length=0)
        truth = "right" if own["truth"] == own["predicted"] else f"but it is {label(own['truth'], 16)}"
        axes.set_title(f"Example {number}: {label(own['predicted'], 16)} at {own['chance']:.0%}, {truth}", loc="left")
    panels[-1].set_xlabel("SHAP value: probability added to the predicted class")
    return figure


def changes(found: dict[str, Any]) -> Figure:
    if not (counts := found["counts"]):
        return remark("No counterfactual was found.")
    table = pd.DataFrame({"feature": map(visible, counts), "importance": counts.values()})
    figure = importances(table, label="Counterfactuals that change the column")
    figure.axes[0].locator_params(axis="x", integer=True)
    return figure
