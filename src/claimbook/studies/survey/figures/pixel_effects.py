"""What single pixels do: curves along a pixel's grey level, and maps of attributions."""

from collections.abc import Mapping, Sequence
from typing import Literal

import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from matplotlib.lines import Line2D

from claimbook.data.pictures import named_or_blank
from claimbook.publish.panels import colour_bar
from claimbook.publish.theme import BLUE, GREY, PALE, SIGNED, VERMILION, WIDTH, centred
from claimbook.studies.survey.figures import charts
from claimbook.studies.survey.figures.image_grids import Tile, grid

Arrays = Mapping[str, np.ndarray]
LEAST_REACH = 1e-4  # an axis that hugged a flat curve would magnify nothing into something


def _changes(table: pd.DataFrame, columns: int) -> Figure:
    low, high = min(table.y.min(), -LEAST_REACH), max(table.y.max(), LEAST_REACH)
    room = 0.08 * (high - low)
    figure = charts.curves(
        table, x="Grey level of the pixel", y="Change in probability", columns=columns, limits=(low - room, high + room)
    )
    figure.set_figheight(0.9 + 1.7 * len(figure.axes) / columns)
    return figure


def _legend(figure: Figure, plain: str, marked: str, style: Literal["-", "--"] = "-") -> Figure:
    lines = [Line2D([], [], color=BLUE), Line2D([], [], color=VERMILION, linestyle=style)]
    figure.legend(lines, [plain, marked], loc="outside upper center", ncols=2)
    return figure


def dependence(table: pd.DataFrame, *, pixels: Sequence[int]) -> Figure:
    chosen = table[table.panel.isin([f"Pixel {pixel}" for pixel in pixels])]
    figure = _changes(chosen, len(pixels))
    for axes in figure.axes:
        axes.collections[0].set(linestyle=["-", "--"])  # the two often lie on one another
    return _legend(figure, "XGBoost", "MLP", "--")


def stairs(table: pd.DataFrame, *, corner: bool) -> Figure:
    """A row of classes for each pixel, on a scale of its own."""
    chosen = table[(table.pixel == 0) == corner]
    figure = Figure(figsize=(WIDTH, 0.6 + 1.7 * chosen.pixel.nunique()))
    cells = figure.subplots(chosen.pixel.nunique(), 3, sharex=True, sharey="row", squeeze=False)
    for axes, (title, rows) in zip(cells.flat, chosen.groupby("panel", sort=False), strict=True):
        axes.plot(rows.x, rows.y, drawstyle="steps-post")
        axes.update_datalim([(0, -LEAST_REACH), (0, LEAST_REACH)])
        axes.set_title(str(title))
    figure.supxlabel("Grey level of the pixel", fontsize="medium")
    figure.supylabel("Change in probability", fontsize="medium")
    return figure


def ice(found: Arrays) -> Figure:
    figure = Figure(figsize=(WIDTH, 3.0))
    cells = figure.subplots(1, len(found["pixels"]), sharex=True, sharey=True)
    for axes, pixel, lines, bent in zip(cells, found["pixels"], found["curves"], found["bent"], strict=True):
        axes.plot(found["grid"], lines[:, ~bent], color=BLUE, linewidth=0.7, alpha=0.3)
        axes.plot(found["grid"], lines[:, bent], color=VERMILION, linewidth=0.7, alpha=0.8)
        axes.set_title(f"Pixel {pixel}")
    figure.supxlabel("Grey level of the pixel", fontsize="medium")
    figure.supylabel("Probability of class 1", fontsize="medium")
    return _legend(figure, "Flat", "Moves by more than 0.01")


def permutation(found: Arrays) -> Figure:
    drops = found["drops"]
    figure = Figure(figsize=(WIDTH, 3.1))
    place, order = figure.subplots(1, 2, width_ratios=(1, 1.25), gridspec_kw={"wspace": 0.08})
    drawn = place.imshow(drops.reshape(round(len(drops) ** 0.5), -1), cmap=SIGNED, norm=centred(drops))
    place.set(xticks=[], yticks=[])
    place.spines[:].set(visible=True, color=PALE)
    colour_bar(figure, drawn, place, "Accuracy lost", "right")
    order.axhline(0, color=GREY, linewidth=0.8)
    order.plot(np.arange(len(drops)) + 1, np.sort(drops)[::-1], drawstyle="steps-mid")
    order.set(xlabel="Pixels, most important first", ylabel="Accuracy lost")
    return figure


def digit_shap(found: Arrays) -> Figure:
    maps = [Tile(values=values, unit="SHAP value") for values in found["shap"]]
    typical = Tile(values=found["typical"], title="Less the mean digit", unit="Grey level")
    columns = [*["A test three"] * (len(maps) - 1), "Mean three"]
    return grid(
        [[*map(Tile, named_or_blank(found["threes"])), Tile(found["mean_three"]), typical], maps],
        columns=columns,
        share="none",  # one unusual three would wash out the others and the mean
    )


def _slices(found: Arrays) -> list[Tile]:
    names = np.char.replace(found["classes"], "notumor", "no tumour")
    cases = zip(named_or_blank(found["images"]), names[found["truth"]], names[found["predicted"]], strict=True)
    return [Tile(image, title=f"{truth.capitalize()}\ncalled {called}") for image, truth, called in cases]


def _over(images: np.ndarray, maps: np.ndarray, unit: str, dots: bool) -> list[Tile]:
    return [Tile(image, own, unit=unit, dots=dots) for image, own in zip(named_or_blank(images), maps, strict=True)]


def slice_lime(found: Arrays) -> Figure:
    by_pixel = _over(found["images"], found["pixel"], "Weight", dots=True)
    # Where hiding changes nothing, a map's own scale would magnify rounding error.
    by_segment = _over(found["images"], found["segment"].round(12), "Weight", dots=False)
    rows = ["Slice", "By pixel", "By superpixel"]
    return grid([_slices(found), by_pixel, by_segment], rows=rows, share="none", greys=(0, 1))


def slice_shap(found: Arrays) -> Figure:
    sizes = np.abs(found["shap"])
    visible = np.where(sizes > sizes.max(axis=1, keepdims=True) / 10, found["shap"], np.nan)
    tiles = [_slices(found), _over(found["images"], visible, "Log-odds", dots=True)]
    return grid(tiles, rows=["Slice", "SHAP"], share="none", greys=(0, 1))
