"""SHAP and Grad-CAM maps, and their deletion curves."""

from textwrap import fill

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.cm import ScalarMappable
from matplotlib.colors import Normalize
from matplotlib.figure import Figure
from numpy.typing import NDArray

from claimbook.publish.panels import colour_bar, overlay, panels
from claimbook.publish.theme import GREY, MAGNITUDE, WIDTH, centred
from claimbook.studies.adv.attacked import Attacked
from claimbook.studies.adv.figures.images import on_photographs, show
from claimbook.studies.adv.figures.labels import COPIES, METHODS, answer, outcome, short
from claimbook.studies.adv.layout import SHOWCASE, UNSEEN, VARIANTS
from claimbook.studies.adv.maps import Arrays, block_maps, enlarged, two_in_one

UNIT = Normalize(0, 1)
RELATIVE = ScalarMappable(UNIT, MAGNITUDE)


def _relative(axes: Axes, values: NDArray, image: NDArray | None) -> None:
    """A Grad-CAM map as shares of its largest value, alone or over its image."""
    shares = values / (values.max() or 1)
    if image is None:
        axes.imshow(shares, norm=UNIT, interpolation="nearest")
    else:
        overlay(axes, image, shares, UNIT, MAGNITUDE)
    if not values.any():
        axes.text(0.5, 0.5, "nowhere\npositive", color="white", ha="center", va="center", transform=axes.transAxes)


@on_photographs
def partition(images: Attacked, maps: Arrays, *, photo: str) -> Figure:
    classes = len(maps[f"{photo}.clean.names"])
    figure, grid = panels(3, classes + 1, extra=0.35, margin=0.9)
    # One scale for all the rows, since the claims compare the size of the values before and after an attack.
    norm = centred([maps[f"{photo}.{variant}.values"] for variant in VARIANTS])
    for (first, *rest), variant in zip(grid, VARIANTS, strict=True):
        key = f"{photo}.{variant}"
        show(first, images[key])
        first.set_title(COPIES[variant])
        for axes, name, values in zip(rest, maps[f"{key}.names"], maps[f"{key}.values"], strict=True):
            scale = overlay(axes, images[key], values, norm)
            axes.set_title(fill(str(name), 18, max_lines=2, placeholder="…"), fontsize=9)
    colour_bar(figure, scale, list(grid.flat), "SHAP per pixel", "right")
    return figure


def _first_two(images: Attacked) -> NDArray:
    return np.array([images[f"{photo}.clean"] for photo in SHOWCASE[:2]])


@on_photographs
def inner_layer(images: Attacked, examples: Arrays) -> Figure:
    figure, grid = panels(1, 4, extra=0.85)
    rows = zip(grid.reshape(2, 2), _first_two(images), examples["names"], examples["inner_shap"], strict=True)
    for (left, right), image, name, values in rows:
        show(left, image)
        left.set_title("Photograph")
        colour_bar(figure, overlay(right, image, values, centred(values)), [left, right], "SHAP", "bottom")
        right.set_title(short(str(name)))
    return figure


@on_photographs
def two_classes(images: Attacked, examples: Arrays) -> Figure:
    figure, ((first, *rest),) = panels(1, 3, extra=0.3, margin=0.8)
    two = _first_two(images)
    pair = two[0] if np.isnan(two).all() else two_in_one(two)
    show(first, pair)
    first.set_title("Picture")
    for axes, name, values in zip(rest, examples["names"], examples["pair_gradcam"], strict=True):
        _relative(axes, enlarged(values), pair)
        axes.set_title(f"Map for {short(str(name))}")
    colour_bar(figure, RELATIVE, [first, *rest], "Share of the largest", "right")
    return figure


@on_photographs
def by_block(images: Attacked, outcomes: pd.DataFrame, maps: Arrays) -> Figure:
    figure, grid = panels(3, 6, extra=0.18, margin=1.1)
    for (first, *rest), photo in zip(grid, SHOWCASE, strict=True):
        show(first, images[f"{photo}.clean"])
        first.set_ylabel(f"Called\n{short(outcome(outcomes, photo).top_name)}", fontsize=8.5)
        for axes, values in zip(rest, block_maps(maps, photo), strict=True):
            _relative(axes, values, images[f"{photo}.clean"])
    for block, axes in enumerate(grid[0, 1:], start=1):
        axes.set_title(f"Block {block}")
    colour_bar(figure, RELATIVE, list(grid.flat), "Share of the largest", "right")
    return figure


def gradcam(outcomes: pd.DataFrame, maps: Arrays, images: Attacked | None = None) -> Figure:
    figure, grid = panels(3, 3, margin=1.4)
    for row, photo in zip(grid, SHOWCASE, strict=True):
        row[0].set_ylabel(outcome(outcomes, photo).subject)
        for axes, variant in zip(row, VARIANTS, strict=True):
            key = f"{photo}.{variant}"
            if images is None:
                _relative(axes, maps[f"{key}.coarse"], None)
            else:
                _relative(axes, enlarged(maps[f"{key}.coarse"]), images[key])
            axes.set_title(answer(outcomes, photo, variant))
    colour_bar(figure, RELATIVE, list(grid.flat), "Share of the largest", "right")
    return figure


@on_photographs
def gradcam_on_images(images: Attacked, outcomes: pd.DataFrame, maps: Arrays) -> Figure:
    return gradcam(outcomes, maps, images)


def importances(outcomes: pd.DataFrame, maps: Arrays) -> Figure:
    figure, grid = panels(1, 3, extra=1.1)
    for axes, variant in zip(grid.flat, VARIANTS, strict=True):
        # A few pixels are far above the rest, and would leave the map dark.
        scale = axes.imshow(maps[variant], vmin=0, vmax=np.percentile(maps[variant], 99.5))
        colour_bar(figure, scale, axes, "Importance", "bottom")
        axes.set_title(answer(outcomes, UNSEEN, variant))
    return figure


def deletion(outcomes: pd.DataFrame, curves: pd.DataFrame) -> Figure:
    figure = Figure(figsize=(WIDTH, 3))
    row = figure.subplots(1, 3, sharey=True)
    for axes, photo in zip(row, SHOWCASE, strict=True):
        own = curves[curves.photo == photo]
        for (method, label), marker in zip(METHODS.items(), "os^", strict=True):
            axes.plot(own.removed, own[method], marker=marker, markersize=3.5, label=label)
        axes.plot(own.removed, own["random"], color=GREY, linestyle="--", label="Random order")
        axes.set(title=f"Called {short(outcome(outcomes, photo).top_name)}", xlabel="Share removed", ylim=(-0.03, 1.03))
    row[0].set_ylabel("Probability of the class")
    figure.legend(*row[0].get_legend_handles_labels(), loc="outside lower center", ncols=4)
    return figure
