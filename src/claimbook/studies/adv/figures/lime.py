"""LIME's segments and their weights."""

import numpy as np
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from numpy.typing import NDArray
from skimage.color import label2rgb
from skimage.segmentation import find_boundaries

from claimbook.ledger.numbers import figures
from claimbook.publish.panels import colour_bar, overlay, panels
from claimbook.publish.theme import BLUE, INK, VERMILION, centred
from claimbook.studies.adv.attacked import Attacked
from claimbook.studies.adv.figures.images import on_photographs, show
from claimbook.studies.adv.figures.labels import answer
from claimbook.studies.adv.layout import VARIANTS
from claimbook.studies.adv.maps import Arrays, lime_map, region


def _mark(axes: Axes, area: NDArray, colour: str, hatch: str | None = None) -> None:
    if area.any():
        filled = axes.contourf(area, levels=[0.5, 1.5], colors=[colour], alpha=0.45, hatches=[hatch])
        filled.set_hatchcolor("white")
        axes.contour(area, levels=[0.5], colors="white", linewidths=0.9)


def _or_grey(image: NDArray) -> NDArray:
    """Dark grey stands in for an absent photograph, so that its segments still show."""
    return np.nan_to_num(image, nan=110)


def _in_grey(axes: Axes, image: NDArray) -> None:
    """The ground for marked segments. Colours would read as weights, and orange on green defeats some readers."""
    axes.imshow(image.mean(axis=-1), cmap="gray", vmin=0, vmax=255)


def _only(axes: Axes, image: NDArray, area: NDArray) -> None:
    """Some segments alone. They are outlined, since those of a white sky or wall would vanish into the ground."""
    show(axes, np.where(area[..., None], _or_grey(image), 225))
    if area.any():
        axes.contour(area, levels=[0.5], colors=INK, linewidths=0.6)


@on_photographs
def sampling(images: Attacked, lime: Arrays, *, photo: str) -> Figure:
    image, segments = images[f"{photo}.clean"], lime[f"{photo}.clean.segments"]
    figure, grid = panels(1, 5, extra=0.3)
    means = label2rgb(segments, image, kind="avg", bg_label=-1)
    kept = np.random.default_rng(0).random((3, segments.max() + 1)) < 0.5
    pictures = {
        "Photograph": image,
        f"Its {segments.max() + 1} segments": np.where(
            find_boundaries(segments, mode="outer")[..., None], 255, _or_grey(image)
        ),
        **{f"Sample {n}": np.where(on[segments, None], image, means) for n, on in enumerate(kept, start=1)},
    }
    for axes, (title, picture) in zip(grid.flat, pictures.items(), strict=True):
        show(axes, picture)
        axes.set_title(title)
    return figure


@on_photographs
def strongest_segments(images: Attacked, lime: Arrays, *, photo: str) -> Figure:
    image, area = images[f"{photo}.clean"], region(lime, f"{photo}.clean", 5, positive=True)
    figure, ((whole, marked, alone),) = panels(1, 3, extra=0.3)
    show(whole, image)
    whole.set_title("Photograph")
    _in_grey(marked, image)
    _mark(marked, area, VERMILION)
    marked.set_title("The five strongest segments")
    _only(alone, image, area)
    alone.set_title("Those segments alone")
    return figure


@on_photographs
def views(images: Attacked, outcomes: pd.DataFrame, lime: Arrays, *, photo: str) -> Figure:
    figure, grid = panels(3, 3, extra=0.18, margin=0.3)
    for (first, second, third), variant in zip(grid.T, VARIANTS, strict=True):
        key = f"{photo}.{variant}"
        first.set_title(answer(outcomes, photo, variant))
        for axes in (first, second):
            _in_grey(axes, images[key])
        _mark(first, region(lime, key, 5, positive=True), VERMILION)
        ten, weights = region(lime, key, 10, positive=False), lime_map(lime, key)
        _mark(second, ten & (weights > 0), VERMILION)
        _mark(second, ten & (weights < 0), BLUE, "///")
        _only(third, images[key], region(lime, key, 10, positive=True))
    labels = ("Five most positive", "Ten strongest, either sign", "Ten most positive, alone")
    for axes, label in zip(grid[:, 0], labels, strict=True):
        axes.set_ylabel(label)
    return figure


@on_photographs
def weights(images: Attacked, outcomes: pd.DataFrame, lime: Arrays, *, photo: str) -> Figure:
    figure, grid = panels(1, 3, extra=1.3)
    for axes, variant in zip(grid.flat, VARIANTS, strict=True):
        values = lime_map(lime, f"{photo}.{variant}")
        scale = overlay(axes, images[f"{photo}.{variant}"], values, centred(values))
        colour_bar(figure, scale, axes, "Weight", "bottom")
        # The panels' scales differ by orders of magnitude, which a colour bar alone lets a reader miss.
        axes.set_title(f"{answer(outcomes, photo, variant)}\nlargest weight {figures(float(np.abs(values).max()))}")
    return figure
