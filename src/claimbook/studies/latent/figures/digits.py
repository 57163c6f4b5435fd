"""Digits along paths and beside each other."""

from collections.abc import Mapping, Sequence

import numpy as np
from IPython.display import Markdown
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from claimbook.data.pictures import named_or_blank
from claimbook.publish.absent import add_note, label_gap
from claimbook.publish.path_slider import picture_slider
from claimbook.publish.theme import GREY, ORANGE, WIDTH
from claimbook.studies.latent.figures.trade import METHODS

Arrays = Mapping[str, np.ndarray]
SIDE, PITCH = 28, 30
ABSENT = 0.93  # the grey of a picture that this machine lacks


def _sheet(
    rows: Mapping[str, np.ndarray] | Sequence[tuple[str, np.ndarray]], heads: Sequence[str], *, gap: int = 2
) -> tuple[Figure, list[Axes]]:
    """A labelled strip of pictures for each row, with `gap` pixels of room below it."""
    named = list(rows.items() if isinstance(rows, Mapping) else rows)
    # Placed by hand: the constrained layout cuts off the labels of axes whose aspect is fixed.
    left, top, bottom = 0.2 + 0.068 * max(len(label) for label, _ in named), 0.25, 0.25
    height = len(named) * (WIDTH - left - 0.05) / len(heads) * (SIDE + gap) / PITCH + top + bottom
    figure = Figure(figsize=(WIDTH, height))
    figure.set_layout_engine("none")
    edges = {"left": left / WIDTH, "right": 1 - 0.05 / WIDTH, "top": 1 - top / height, "bottom": bottom / height}
    strips = list(figure.subplots(len(named), squeeze=False, gridspec_kw=edges | {"hspace": 0})[:, 0])
    for axes, (label, pictures) in zip(strips, named, strict=True):
        cells = np.nan_to_num(pictures.reshape(-1, SIDE, SIDE).astype(float), nan=ABSENT)
        padded = np.pad(cells, ((0, 0), (0, 0), (1, 1)), constant_values=np.nan)
        for place in np.flatnonzero(np.isnan(pictures[:, 0])):
            label_gap(axes, (place + 0.5) / len(heads), 1 - SIDE / 2 / (SIDE + gap))
        axes.imshow(
            np.hstack(list(padded)),
            cmap="gray",
            vmin=0,
            vmax=1,
            interpolation="nearest",
            extent=(0, PITCH * len(padded), SIDE, 0),
        )
        axes.set(xticks=[], yticks=[SIDE / 2], yticklabels=[label], xlim=(0, PITCH * len(heads)), ylim=(SIDE + gap, 0))
        axes.tick_params(length=0, labeltop=True, labelbottom=False)
        axes.spines[:].set_visible(False)
    strips[0].set_xticks(PITCH * (np.arange(len(heads)) + 0.5), heads)
    if any(np.isnan(pictures).any() for _, pictures in named):
        add_note(figure)
    return figure, strips


def _questions(shown: Arrays) -> list[str]:
    return [f"{label} to {target}" for label, target in zip(shown["labels"], shown["targets"], strict=True)]


def _decoded(shown: Arrays, name: str) -> np.ndarray:
    """A picture that is nearly its query is stored as the change, and is blank where the query is absent."""
    queries, near = named_or_blank(shown["queries"]), shown[f"{name}.near"][..., None]
    return shown[name] / 255 + np.where(near, queries[:, None] if near.ndim == 3 else queries, 0)


def _heads(shown: Arrays) -> list[str]:
    return [f"{at:g}" if at else "λ = 0" for at in shown["grid"][::2]]


def _mark(axes: Axes, chances: np.ndarray, target: int, first: int = 0) -> None:
    labels = chances[::2].argmax(axis=1)
    for place, label in enumerate(labels, first):
        axes.text(PITCH * (place + 0.5), SIDE + 1.2, label, ha="center", va="top", size=8)
    for place in np.flatnonzero(labels == target)[:1] + first:
        axes.add_patch(Rectangle((PITCH * place + 1, 0), SIDE, SIDE, fill=False, color=ORANGE, lw=2.5, clip_on=False))


def walks(shown: Arrays, count: int = 6) -> Figure:
    pictures = np.concatenate([named_or_blank(shown["queries"])[:, None], _decoded(shown, "path")[:, ::2]], axis=1)
    figure, strips = _sheet(
        list(zip(_questions(shown), pictures, strict=True))[:count], ["Input", *_heads(shown)], gap=9
    )
    for axes, chances, target in zip(strips, shown["path.chances"], shown["targets"], strict=False):
        _mark(axes, chances, target, first=1)
    return figure


def against_line(shown: Arrays, count: int = 4) -> Figure:
    queries, at = named_or_blank(shown["queries"]), shown["grid"][::2, None]
    rows = []
    for question, query, path in list(zip(_questions(shown), queries, _decoded(shown, "path"), strict=True))[:count]:
        rows += [(f"{question}, latent", path[::2]), ("straight", query + at * (path[-1] - query))]
    figure, strips = _sheet(rows, _heads(shown), gap=9)
    for row, axes in enumerate(strips):
        _mark(axes, shown[("path.chances", "straight.chances")[row % 2]][row // 2], shown["targets"][row // 2])
    return figure


def _answers(shown: Arrays, rows: Mapping[str, np.ndarray], methods: Mapping[str, str]) -> Figure:
    """`methods` gives the search behind each row that has one."""
    failed = {label: ~shown[f"{name}.found"] for label, name in methods.items()}
    whitened = {label: np.where(failed[label][:, None], 1, rows[label]) for label in failed}
    figure, strips = _sheet({**rows, **whitened}, _questions(shown))
    for axes, label in zip(strips, rows, strict=True):
        for place in np.flatnonzero(failed.get(label, [])):
            axes.text(PITCH * (place + 0.5), SIDE / 2, "×", ha="center", va="center", size=16, color=GREY)
    return figure


def beside_references(shown: Arrays) -> Figure:
    rows: Arrays = {
        "Input": named_or_blank(shown["queries"]),
        "Counterfactual": _decoded(shown, "walk"),
        "Reference": _decoded(shown, "path")[:, -1],
    }
    return _answers(shown, rows, {"Counterfactual": "walk"})


def gallery(shown: Arrays) -> Figure:
    queries, neighbours = named_or_blank(shown["queries"]), named_or_blank(shown["neighbour"])
    pictures = {
        **{name: _decoded(shown, name) for name in ("walk", "descent", "vae")},
        **{name: queries[: len(shown[name])] + shown[name] / 255 for name in ("wachter", "dice")},
        "neighbour": neighbours,
        "line": queries + shown["line"][:, None] * (neighbours - queries),
    }
    rows = {"Input": queries} | {METHODS[name]: own for name, own in pictures.items()}
    return _answers(shown, rows, {label: name for name, label in METHODS.items()})


def slider(shown: Arrays) -> Markdown:
    notes = [[f"read as {at.argmax()} ({at.max():.0%})" for at in path] for path in shown["path.chances"]]
    path = _decoded(shown, "path")
    absent = np.isnan(path[..., 0])
    for row, at in np.argwhere(absent):
        notes[row][at] += "; no picture"
    frames = (255 * np.nan_to_num(path, nan=ABSENT).clip(0, 1)).round().reshape(*path.shape[:2], SIDE, SIDE)
    start = int(absent.sum(axis=0).argmin())
    return picture_slider(
        shown["grid"].tolist(), frames, _questions(shown), notes, legend="Walk the digits", start=start
    )
