"""Signed values for the features of one row, or of many."""

from typing import Any

import numpy as np
import pandas as pd
from matplotlib.cm import ScalarMappable
from matplotlib.figure import Figure

from claimbook.plots.style import explained, listing, note_rest, only, short, styled
from claimbook.publish.theme import BLUE, GREY, MAGNITUDE, VERMILION

MOST_CLASSES = 6


@styled
def attributions(table: pd.DataFrame, *, row: Any = None, top: int = 12, label: str = "Attribution") -> Figure:
    """From `row`, `feature`, `value`, `output`, `attribution` and perhaps each value's `label`.

    One row gives bars. Many give a dot for each, in a panel for each class explained.
    """
    table = table if row is None else only(table, "row", row)
    sizes = table["attribution"].abs().groupby(table["feature"], sort=False, observed=True).mean()
    shown = sizes.sort_values(ascending=False, kind="stable").index[:top]
    figure = (_bars if table["row"].nunique() == 1 else _dots)(table[table["feature"].isin(shown)], shown, label)
    note_rest(figure, len(shown), len(sizes), "features")
    return figure


def _bars(table: pd.DataFrame, shown: pd.Index, label: str) -> Figure:
    cells = table.set_index("feature").loc[shown]
    texts = cells["label"] if "label" in cells else cells["value"].map("{:.4g}".format)
    figure, (axes,) = listing([f"{short(name, 32)} = {short(text, 24)}" for name, text in texts.items()], width=60)
    values = cells["attribution"]
    bars = axes.barh(range(len(cells)), values, 0.66, color=np.where(values > 0, VERMILION, BLUE))
    axes.bar_label(bars, [f"{value:+.3g}".replace("-", "−") if value else "0" for value in values], padding=3)
    axes.use_sticky_edges = False
    axes.margins(x=0.2)
    axes.set(xlabel=label, title=f"{explained(cells['output'].iloc[0])}, row {short(cells['row'].iloc[0])}")
    return figure


def _dots(table: pd.DataFrame, shown: pd.Index, label: str) -> Figure:
    by_feature = table.groupby("feature", observed=True)["value"]
    rank = (by_feature.rank() - 0.5) / by_feature.transform("count")
    height = shown.get_indexer(table["feature"]) + np.random.default_rng(0).uniform(-0.28, 0.28, len(table))
    dots = table.assign(rank=rank, height=height)
    every = table["output"].value_counts().index
    outputs = sorted(every[:MOST_CLASSES])
    figure, panels = listing(shown.tolist(), len(outputs))
    scale = ScalarMappable(cmap=MAGNITUDE)
    scale.set_clim(0, 1)
    for axes, output in zip(panels, outputs, strict=True):
        own = dots[dots["output"] == output]
        colours = scale.get_cmap().with_extremes(bad=GREY)(own["rank"].to_numpy())
        axes.scatter(own["attribution"], own["height"], 11, colours, alpha=0.8, linewidths=0, rasterized=True)
        axes.set(xlabel=label, title=f"{explained(output)} (n = {own['row'].nunique():,})")
    key = "Value" + "\n(grey: category or gap)" * bool(rank.hasnans)
    bar = figure.colorbar(scale, ax=panels, label=key, aspect=30, pad=0.02)
    bar.set_ticks([0, 1], labels=["low", "high"])
    bar.outline.set_visible(False)
    if len(outputs) < len(every):
        figure.suptitle(f"The {len(outputs)} commonest of {len(every)} classes")
    return figure
