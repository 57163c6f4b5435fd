"""The two figures of distances: the method's sketch, and closeness against plausibility."""

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from claimbook.publish.theme import BLUE, GREEN, GREY, INK, ORANGE, PURPLE, SKY, VERMILION, WIDTH

METHODS = {
    "walk": "Latent walk",
    "descent": "Latent descent",
    "vae": "VAE search",
    "wachter": "Wachter",
    "dice": "DiCE",
    "neighbour": "Nearest unlike",
    "line": "Straight line",
}
LOOKS = dict(zip(METHODS, zip((VERMILION, ORANGE, PURPLE, BLUE, INK, GREEN, SKY), "osD^vPX", strict=True), strict=True))


def _keep_in_view(axes: Axes, far: pd.DataFrame, gap: pd.DataFrame) -> None:
    """DiCE can lie so far out that the rest would merge. It is then named in the corner, with its values."""
    inside = True
    for table, limit in ((far, axes.set_xlim), (gap, axes.set_ylim)):
        low, high = table.low.drop("dice").min(), table.high.drop("dice").max()
        ends = limit(low - 0.08 * (high - low), high + 0.2 * (high - low))
        inside &= bool(ends[0] <= table.value["dice"] <= ends[1])
    if not inside:
        for bars in axes.containers[list(LOOKS).index("dice")][2]:  # or a stray end of one shows
            bars.set_visible(False)
        place = f"off the scale, at ({far.value['dice']:.1f}, {gap.value['dice']:.1f})"
        said = "too few answers" if np.isnan(far.value["dice"]) else place
        axes.text(
            1, 1, f"▼ DiCE: {said}", transform=axes.transAxes, ha="right", va="top", size=8.5, backgroundcolor="white"
        )


def trade_off(*tables: pd.DataFrame) -> Figure:
    figure = Figure(figsize=(WIDTH, 4.1))
    for axes, title, table in zip(figure.subplots(1, 2), ("Digits", "Table"), tables, strict=True):
        far, gap = (table[table.measure == measure].set_index("name") for measure in ("l2", "gap"))
        walked = [name for name in far.index if name not in METHODS]
        axes.plot(far.value[walked], gap.value[walked], ".-", color=GREY, lw=1, ms=4, label="Along the latent path")
        for name, offset in ((walked[0], (6, 3)), (walked[-1], (4, 6))):
            axes.annotate(
                name, (far.value[name], gap.value[name]), offset, textcoords="offset points", color=GREY, size=8
            )
        for name, (colour, marker) in LOOKS.items():
            x, y = far.loc[name], gap.loc[name]
            errors = {"xerr": x.high - x.value, "yerr": y.high - y.value}
            axes.errorbar(
                x.value,
                y.value,
                **errors,
                fmt=marker,
                color=colour,
                lw=1,
                ms=6,
                label=METHODS[name],
                zorder=4 if name == "walk" else 3,
            )
        _keep_in_view(axes, far, gap)
        axes.set(title=title, xlabel="L2 distance from the query", ylabel="Distance to the target class")
    figure.legend(*axes.get_legend_handles_labels(), loc="outside lower center", ncols=4)
    return figure


def sketch() -> Figure:
    figure = Figure(figsize=(WIDTH, 2.7))
    axes = figure.subplots()
    height = np.linspace(0, 3, 60)
    border = 5.1 - 0.5 * np.sin(1.3 * (height - 1.5))
    axes.fill_betweenx(height, 0, border, color=BLUE, alpha=0.1, lw=0)
    axes.fill_betweenx(height, border, 10, color=VERMILION, alpha=0.1, lw=0)
    axes.plot(border, height, "--", color=INK, lw=1)
    x, y = np.linspace(1.5, 8.5, 11), np.linspace(1.1, 1.9, 11)
    axes.plot(x, y, "o-", color=GREY, ms=4, lw=1, mfc="white")
    for step, colour, text, rise in (
        (0, BLUE, "The query's code, $w^*$\nλ = 0", -12),
        (6, VERMILION, "The counterfactual", -12),
        (10, INK, "The reference's code, $\\hat{w}$\nλ = 1", -12),
    ):
        axes.plot(x[step], y[step], "o", color=colour, ms=9)
        axes.annotate(
            text,
            (x[step], y[step]),
            (-10 * (step == 6), rise),
            textcoords="offset points",
            va="top",
            ha="left" if step == 6 else "center",
        )
    axes.text(0.2, 2.8, "Decodes to the query's class", color=BLUE, va="top")
    axes.text(9.8, 2.8, "Decodes to the target class", color=VERMILION, va="top", ha="right")
    axes.text(5.4, 0.15, "The classifier's boundary", ha="right")
    axes.set(xlim=(0, 10), ylim=(0, 3))
    axes.set_axis_off()
    return figure
