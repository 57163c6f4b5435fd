"""The nine statistics, and the detectors' curves."""

from typing import Any

import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from matplotlib.ticker import LogLocator

from claimbook.ledger.numbers import figures, typeset
from claimbook.publish.theme import BLUE, GREY, INK, PALE, VERMILION, WIDTH
from claimbook.studies.adv.figures.labels import STATISTIC_NAMES
from claimbook.studies.adv.maps import Arrays

# These span orders of magnitude, so on a linear axis one outlier would flatten both boxes.
SIZES = ("variance", "std", "third", "second", "largest")


def distributions(features: pd.DataFrame) -> Figure:
    figure = Figure(figsize=(WIDTH, 6.6))
    groups = {"Clean": features[features.variant == "clean"], "Attacked": features[features.variant != "clean"]}
    jitter = np.random.default_rng(0)
    grid = figure.subplots(3, 3, gridspec_kw={"hspace": 0.1, "wspace": 0.06})
    for axes, (name, title) in zip(grid.flat, STATISTIC_NAMES.items(), strict=True):
        columns = [rows[name] for rows in groups.values()]
        axes.boxplot(
            columns, tick_labels=list(groups), widths=0.55, showfliers=False, medianprops={"color": INK, "lw": 2}
        )
        for place, (values, colour) in enumerate(zip(columns, (BLUE, VERMILION), strict=True), start=1):
            axes.scatter(place + jitter.uniform(-0.2, 0.2, len(values)), values, 10, colour, alpha=0.6, linewidths=0)
        if name in SIZES:
            axes.set(yscale="log", ylabel="Logarithmic scale")
            axes.minorticks_off()
            if features[name].max() < 300 * features[name].min():  # too narrow for powers of ten alone
                axes.yaxis.set_major_locator(LogLocator(subs=(1, 3), numticks=12))
                axes.yaxis.set_major_formatter(lambda value, _: typeset(f"{value:g}"))
        else:
            axes.ticklabel_format(axis="y", useOffset=False)
        axes.set_title(title, weight="bold")
    return figure


def excerpt(features: pd.DataFrame) -> Figure:
    cells = [
        [str(index), *(figures(row[name]) for name in STATISTIC_NAMES), str(int(row.variant != "clean"))]
        for index, row in features.iterrows()
    ]
    header = ["Row", *(title.replace(" ", "\n") for title in STATISTIC_NAMES.values()), "Attacked"]
    figure = Figure(figsize=(WIDTH, 2.7))
    axes = figure.subplots()
    axes.set_axis_off()
    shown = [header, *cells[:4], ["⋮"] * len(header), *cells[-4:]]
    table = axes.table(shown, cellLoc="center", edges="B", bbox=axes.viewLim.frozen())
    table.auto_set_font_size(False)
    table.set_fontsize(8)
    table.auto_set_column_width(range(len(header)))
    for (row, _), cell in table.get_celld().items():
        cell.set(edgecolor=INK if row == 0 else PALE, height=1.7 if row == 0 else 1)
    return figure


def roc(curves: Arrays, measures: dict[str, Any], *, detector: str) -> Figure:
    figure = Figure(figsize=(WIDTH, 3.7))
    plots = {
        "published": (f"The published split, {measures['test_rows']} test rows", "auc"),
        "grouped": ("Cross-validated by photograph", "grouped.auc"),
    }
    for axes, (name, (title, score)) in zip(figure.subplots(1, 2), plots.items(), strict=True):
        area = figures(measures[f"{detector}.{score}"]["value"])
        axes.plot(*curves[f"{detector}.{name}"], linewidth=2, label=f"Detector, AUC {area}", clip_on=False, zorder=3)
        axes.plot([0, 1], [0, 1], color=GREY, linestyle="--", linewidth=1, label="Chance")
        axes.set(title=title, xlim=(0, 1), ylim=(0, 1), aspect="equal")
        axes.set(xlabel="Share of clean images flagged", ylabel="Share of attacks caught")
        axes.legend(loc="lower right")
    return figure
