"""Readable models of images: their weights, paths, splines, trees and rules, and the images that are made from them."""

import re
from collections.abc import Mapping, Sequence

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from numpy.typing import NDArray

from claimbook.data.pictures import named_or_blank
from claimbook.publish.panels import colour_bar
from claimbook.publish.theme import MAGNITUDE, PALE, SIGNED, WIDTH, centred
from claimbook.studies.survey.figures.charts import curves, draw_bars
from claimbook.studies.survey.figures.diagrams import draw_tree
from claimbook.studies.survey.figures.image_grids import Tile, grid

Arrays = Mapping[str, NDArray]
MOST_RULES, MOST_TESTS = 15, 2


def weights(maps: Arrays, *, panels: Mapping[str, str], clip: float | None = None) -> Figure:
    """With `clip`, each map stands beside a copy held within that size."""
    tiles = [Tile(values=maps[key], title=title, unit="Weight") for key, title in panels.items()]
    if clip:
        tiles += [
            Tile(values=maps[key].clip(-clip, clip), title=f"Clipped to ±{clip}", unit="Weight") for key in panels
        ]
    return grid([tiles], share="none")


def paths(path: Arrays, *, between: tuple[float, float] = (0, 1), most: int = 14) -> Figure:
    """A panel for each of at most `most` rows of pixels, evenly spaced `between` two shares of the height."""
    maps, x = path["maps"].astype(float), -np.log10(path["alphas"])
    first, end = (round(share * maps.shape[1]) for share in between)
    lines = (
        pd.DataFrame({"panel": f"Row {row + 1}", "curve": index, "x": x, "y": line})
        for row in np.unique(np.linspace(first, end - 1, most).round().astype(int))
        for index, line in enumerate(np.unique(maps[:, row].T, axis=0))  # the pixels that stay at zero make one line
    )
    figure = curves(pd.concat(lines), x="−log₁₀ α", y="Weight")
    for axes in figure.axes:
        axes.tick_params(labelbottom=True)
        axes.collections[0].set(alpha=0.75, linewidth=0.8, rasterized=True)
    return figure


def splines(terms: Arrays) -> Figure:
    lines = (
        pd.DataFrame({"panel": f"Component {index + 1}", "curve": 0, "x": x, "y": y - y.mean()})
        for index, (x, y) in enumerate(zip(terms["x"], terms["y"], strict=True))
    )
    return curves(pd.concat(lines), x="Value of the component", y="Term, about its mean")


def _shape(axes: Axes, nodes: pd.DataFrame, name: str) -> None:
    draw_tree(axes, nodes, set())
    leaves = nodes.feature.isna().sum()
    for drawn in axes.collections[1:]:  # thousands of dots would hide the branches
        drawn.set_visible(False)
    axes.collections[0].set(linewidth=0.7 if leaves < 200 else 0.45, rasterized=True)
    axes.set_title(f"{name}: {leaves:,} leaves, {nodes.depth.max()} levels", loc="left")


def _map(figure: Figure, axes: Axes, values: NDArray, unit: str, signed: bool) -> None:
    drawn = axes.imshow(
        values, SIGNED if signed else MAGNITUDE, centred(values) if signed else None, interpolation="nearest"
    )
    axes.set(xticks=[], yticks=[])
    axes.spines[:].set(visible=True, color=PALE)
    colour_bar(figure, drawn, axes, unit, "right")


def tree(nodes: pd.DataFrame, *, name: str) -> Figure:
    figure = Figure(figsize=(WIDTH, 3.2))
    _shape(figure.subplots(), nodes, name)
    return figure


def importance(maps: Arrays, *, key: str) -> Figure:
    used = np.where(maps[key] > 0, maps[key], np.nan)
    return grid([[Tile(values=used, signed=False, unit="Share of importance", dots=True)]])


def trees_and_maps(maps: Arrays, *trees: pd.DataFrame, names: Mapping[str, str]) -> Figure:
    figure = Figure(figsize=(WIDTH, 2.3 * len(trees)))
    cells = figure.subplots(len(trees), 2, width_ratios=(2.4, 1), squeeze=False)
    for (left, right), nodes, (key, name) in zip(cells, trees, names.items(), strict=True):
        _shape(left, nodes, name)
        _map(figure, right, maps[key], "Share of importance", signed=False)
    return figure


def _short(rule: str) -> str:
    rounded = re.sub(r"\d+\.\d+", lambda number: f"{float(number[0]):.2g}", rule)
    tests = rounded.replace("pixel_", "p").replace("<=", "≤").split(" and ")
    more = f" and {len(tests) - MOST_TESTS} more" if len(tests) > MOST_TESTS else ""
    return ", ".join(tests[:MOST_TESTS]) + more


def rules_and_map(rules: Arrays, maps: Arrays) -> Figure:
    table = pd.DataFrame({"label": map(_short, rules["label"]), "value": rules["value"]}).head(MOST_RULES)
    figure = Figure(figsize=(WIDTH, 3.6))
    left, right = figure.subplots(1, 2, width_ratios=(1, 1.15))
    draw_bars(left, table, digits=2)
    left.use_sticky_edges = False
    left.margins(x=0.35)
    left.tick_params(axis="y", labelsize=8)
    left.set_xlabel("Weight of the rule")
    _map(figure, right, maps["rulefit"], "Weight", signed=True)
    return figure


def _images(rows: Sequence[NDArray] | NDArray) -> list[list[Tile]]:
    return [[Tile(image) for image in row] for row in rows]


def made(examples: Arrays, *, rows: Mapping[str, str]) -> Figure:
    images = [named_or_blank(examples[key]) if key == "real" else examples[key] / 255 for key in rows]
    return grid(_images(images), rows=list(rows.values()), greys=(0, 1))


def generated(examples: Arrays, *, across: bool, first: str) -> Figure:
    """One training image of each class, called `first`, and then the generated ones. Classes run `across`, or down."""
    images = np.concatenate([named_or_blank(examples["real"])[None], examples["generated"] / 255])
    kinds = [first, *["Generated"] * len(examples["generated"])]
    classes = [name.replace("notumor", "no tumour").capitalize() for name in examples["classes"]]
    if across:
        return grid(_images(images), rows=kinds, columns=classes, greys=(0, 1))
    return grid(_images(images.swapaxes(0, 1)), rows=classes, columns=kinds, greys=(0, 1))
