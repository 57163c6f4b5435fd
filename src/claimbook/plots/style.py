"""What every plot shares: the site's theme without changing the user's own, and names that stay text."""

import io
from collections.abc import Callable, Sequence
from functools import wraps
from math import ceil
from typing import Any, ParamSpec

import matplotlib as mpl
import pandas as pd
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from claimbook.errors import ClaimbookError
from claimbook.publish.theme import GREY, STYLE, WIDTH

Options = ParamSpec("Options")
LINE = 0.28  # inches for each line of a list


class Plot(Figure):
    """A figure that pyplot does not hold, so a notebook shows it once, as a cell's value."""

    def _repr_png_(self) -> bytes:
        picture = io.BytesIO()
        self.savefig(picture, format="png", dpi=110)
        return picture.getvalue()


def styled(draw: Callable[Options, Figure]) -> Callable[Options, Figure]:
    @wraps(draw)
    def in_style(*arguments: Options.args, **options: Options.kwargs) -> Figure:
        plain: Any = {"text.parse_math": False, "text.usetex": False, "axes.formatter.use_mathtext": False}
        with mpl.rc_context(STYLE | plain):
            figure = draw(*arguments, **options)
            figure.findobj()  # Ticks are made when first asked for, which must be under these settings.
        return figure

    return in_style


def grid(count: int, across: int, height: float, **shared: Any) -> tuple[Figure, list[Axes]]:
    """`count` panels, at most `across` in a row of that `height`."""
    if count < 1:
        raise ClaimbookError("There is nothing to draw.")
    columns = min(count, across)
    rows = ceil(count / columns)
    figure = Plot(figsize=(WIDTH * (0.8 if count == 1 else 1), rows * height))
    panels = list(figure.subplots(rows, columns, squeeze=False, **shared).flat)
    for spare in panels[count:]:
        spare.remove()
    return figure, panels[:count]


def listing(names: Sequence[object], panels: int = 1, width: int = 44) -> tuple[Figure, list[Axes]]:
    """Panels with a line for each name, from the top down, at heights 0, 1, 2 and so on."""
    if not len(names):
        raise ClaimbookError("There is nothing to draw.")
    figure, every = grid(panels, 3, 1 + LINE * len(names), sharex=True, sharey=True)
    every[0].set_yticks(range(len(names)), [short(name, width) for name in names])
    for axes in every:
        axes.set_ylim(len(names) - 0.4, -0.6)
        axes.axvline(0, color=GREY, linewidth=0.8)
        axes.spines["left"].set_visible(False)
        axes.tick_params(axis="y", length=0)
    return figure, every


def short(name: object, width: int = 44) -> str:
    text = str(name)
    return text if len(text) <= width else f"{text[: width // 2]}…{text[-(width // 2 - 1) :]}"


def note_rest(figure: Figure, shown: int, count: int, what: str) -> None:
    """Say so where a plot leaves some out."""
    if shown < count:
        figure.supxlabel(f"{shown} of {count:,} {what}", x=0.99, ha="right", size="small", color=GREY)


def only(table: pd.DataFrame, column: str, value: Any) -> pd.DataFrame:
    chosen = table[table[column] == value]
    if chosen.empty:
        raise ClaimbookError(f"There is no {column} {value!r}. The first are {table[column].unique()[:10].tolist()}.")
    return chosen


def explained(output: object) -> str:
    """A panel's title for a class, by index or by name, or for a regression's one output."""
    return "Prediction" if output == "prediction" else f"Class {short(output, 30)}"
