"""The made-up person's record along its path, and the constraints on it."""

from collections.abc import Mapping

import numpy as np
import pandas as pd
from IPython.display import Markdown
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from claimbook.publish.markdown import escaped, table
from claimbook.publish.path_slider import value_slider
from claimbook.publish.theme import INK, SIGNED, WIDTH

Arrays = Mapping[str, np.ndarray]
KINDS = {"fixed": "Fixed", "rising": "May only rise", "falling": "May only fall"}


def walk(shown: Arrays) -> Figure:
    values = np.column_stack([shown["query"], shown["path"][::2].T])
    chances = np.r_[shown["query.chances"][None], shown["path.chances"][::2]][:, shown["target"]]
    moved, rows = values - values[:, :1], len(values)
    figure = Figure(figsize=(WIDTH, 0.23 * rows + 0.7))
    axes = figure.subplots()
    axes.pcolormesh(
        moved / abs(moved).max(axis=1, keepdims=True).clip(min=1), cmap=SIGNED, vmin=-2.4, vmax=2.4, ec="white"
    )
    for (row, column), value in np.ndenumerate(values):
        axes.text(column + 0.5, row + 0.55, f"{value:g}", ha="center", va="center", size=8.5)
    for column, chance in enumerate(chances):
        axes.text(column + 0.5, rows + 0.7, f"{chance:.2f}", ha="center", va="center", size=8.5, weight="bold")
    grid = shown["grid"][::2]
    for column in np.flatnonzero(np.isclose(grid, shown["position"])) + 1:
        axes.add_patch(Rectangle((int(column), 0), 1, rows + 1.2, fill=False, color=INK, lw=1.5, clip_on=False))
    axes.set_xticks(np.arange(len(chances)) + 0.5, ["Input", *(f"{at:g}" if at else "λ = 0" for at in grid)])
    axes.set_yticks(
        [*(np.arange(rows) + 0.5), rows + 0.65],
        [*shown["features"], f"P({shown['classes'][shown['target']]})"],
        size=8.5,
    )
    axes.set_ylim(rows + 1.2, 0)
    axes.tick_params(length=0, labeltop=True, labelbottom=False)
    axes.spines[:].set_visible(False)
    return figure


def slider(shown: Arrays) -> Markdown:
    status = [
        f"The classifier says “{shown['classes'][at.argmax()]}”, at {at.max():.0%}." for at in shown["path.chances"]
    ]
    values = dict(zip(shown["features"], shown["path"].T.tolist(), strict=True))
    return value_slider(shown["grid"].tolist(), values, status, legend="Walk the made-up record")


def advice(shown: Arrays) -> Markdown:
    """The features that either walk changes."""

    def cell(value: float, was: float) -> str:
        return "no answer" if np.isnan(value) else "" if value == was else f"{value:g}"

    rows = [
        [escaped(name), f"{was:g}", cell(free, was), cell(held, was)]
        for name, was, free, held in zip(
            *(shown[key] for key in ("features", "query", "bisected", "constrained")), strict=True
        )
        if not was == free == held
    ]
    return Markdown(table(["Feature", "The made-up person", "Free walk", "Constrained walk"], rows))


def constraints(declared: pd.DataFrame) -> Markdown:
    rows = [
        [KINDS.get(kind) or (f"Refused: {count:,} training rows break it" if count else "Relation"), escaped(features)]
        for kind, features, count in declared.itertuples(index=False)
    ]
    return Markdown(table(["Constraint", "Features"], rows))
