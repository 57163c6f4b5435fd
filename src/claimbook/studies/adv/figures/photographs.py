"""The photographs, and what the attacks do to them."""

import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from numpy.typing import NDArray

from claimbook.data.masks import mask
from claimbook.publish.panels import panels
from claimbook.studies.adv.attacked import Attacked
from claimbook.studies.adv.figures.images import on_photographs, show
from claimbook.studies.adv.figures.labels import answer, outcome, short
from claimbook.studies.adv.layout import ATTACKS, SHOWCASE, VARIANTS


def _change(images: Attacked, photo: str, variant: str) -> tuple[NDArray, str]:
    """The change as a picture in which grey is none, and its title."""
    change = images.stored[f"{photo}.{variant}"].astype(int)
    largest = np.abs(change).max()
    return 0.5 + change / (2 * max(largest, 1)), f"Change\nat most {largest} grey levels"


@on_photographs
def showcase(images: Attacked, outcomes: pd.DataFrame) -> Figure:
    figure, grid = panels(1, 3)
    roles = ("Vivid, on a blurred background", "In a cluttered scene", "On a plain background")
    for axes, photo, role in zip(grid.flat, SHOWCASE, roles, strict=True):
        row = outcome(outcomes, photo)
        show(axes, images[f"{photo}.clean"])
        for colour, width in (("black", 2.0), ("white", 0.9)):
            axes.contour(mask(row.file), levels=[0.5], colors=colour, linewidths=width)
        axes.set_title(f"{role}\n{row.subject}")
    return figure


@on_photographs
def attacked(images: Attacked, outcomes: pd.DataFrame, *, photo: str) -> Figure:
    figure, grid = panels(1, 3)
    for axes, variant in zip(grid.flat, VARIANTS, strict=True):
        show(axes, images[f"{photo}.{variant}"])
        axes.set_title(answer(outcomes, photo, variant))
    return figure


@on_photographs
def changes(images: Attacked, outcomes: pd.DataFrame) -> Figure:
    figure, grid = panels(3, 4)
    for row, photo in zip(grid, SHOWCASE, strict=True):
        for (left, right), attack in zip(row.reshape(2, 2), ATTACKS, strict=True):
            show(left, images[f"{photo}.{attack}"])
            left.set_title(answer(outcomes, photo, attack))
            picture, title = _change(images, photo, attack)
            right.imshow(picture)
            right.set_title(title)
    return figure


@on_photographs
def one_step(images: Attacked, outcomes: pd.DataFrame, *, photo: str) -> Figure:
    figure, ((clean, change, result),) = panels(1, 3, margin=0.6)
    for axes, variant in ((clean, "clean"), (result, "fgsm")):
        show(axes, images[f"{photo}.{variant}"])
        axes.set_title(answer(outcomes, photo, variant))
    picture, title = _change(images, photo, "fgsm")
    change.imshow(picture)
    change.set_title(title)
    for axes, sign in ((change, "+"), (result, "=")):
        axes.set_ylabel(sign, rotation=0, fontsize=18, va="center", labelpad=12)
    return figure


@on_photographs
def pool(images: Attacked, outcomes: pd.DataFrame) -> Figure:
    columns = 5
    clean = outcomes[(outcomes.role == "pool") & (outcomes.variant == "clean")]
    figure, grid = panels(min(len(clean) // columns, 3), columns, extra=0.3)
    for axes, photo, subject in zip(grid.flat, clean.photo, clean.subject, strict=False):
        show(axes, images[f"{photo}.clean"])
        axes.set_title(short(subject))
    return figure
