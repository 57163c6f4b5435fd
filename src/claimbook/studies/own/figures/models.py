"""The rival models, and the rival explanations."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from claimbook.publish.theme import BLUE, GREY, INK, PALE, WIDTH
from claimbook.studies.own.figures.labels import label

MOST_CLASSES, MOST_CURVES = 12, 6
MEASURES = {"faithfulness": "Faithfulness", "stability": "Stability", "change": "Change", "sparsity": "Sparsity"}


def _dots(axes: Axes, estimates: list[dict[str, Any]], colours: list[str], title: str) -> None:
    for place, (own, colour) in enumerate(zip(estimates, colours, strict=True)):
        axes.plot([own["low"], own["high"]], [place, place], color=colour, linewidth=1.5)
        axes.plot(own["value"], place, "o", color=colour, clip_on=False)
    axes.set(title=title, ylim=(len(estimates) - 0.5, -0.5))
    axes.grid(axis="x", color=PALE)


def scores(found: dict[str, Any]) -> Figure:
    models = found["models"]
    figure = Figure(figsize=(WIDTH, 0.8 + 0.32 * len(models)))
    panels = figure.subplots(1, 2, sharey=True)
    colours = [BLUE if name == found["chosen"] else GREY for name in models]
    for axes, (measure, title) in zip(
        panels, (("balanced_accuracy", "Balanced accuracy"), ("auc", "AUC")), strict=True
    ):
        _dots(axes, [own[measure] for own in models.values()], colours, title)
        axes.axvline(models["majority"][measure]["value"], color=GREY, linestyle=":", linewidth=1)
        axes.set_xlim(right=1)
    panels[0].set_yticks(range(len(models)), [own["label"] for own in models.values()])
    return figure


def _rivals(found: dict[str, Any], columns: int, height: float) -> tuple[Figure, list[tuple[Axes, dict[str, Any]]]]:
    models = {name: own for name, own in found["models"].items() if name != "majority"}
    columns = min(columns, len(models))
    rows = -(-len(models) // columns)
    figure = Figure(figsize=(WIDTH, height * rows + 0.6))
    panels = figure.subplots(rows, columns, squeeze=False).ravel()
    for axes, (name, own) in zip(panels, models.items(), strict=False):
        axes.set_title(own["label"], fontweight="bold" if name == found["chosen"] else "normal")
    for axes in panels[len(models) :]:
        axes.remove()
    return figure, list(zip(panels, models.values(), strict=False))


def confusion(found: dict[str, Any]) -> Figure:
    """Shaded by the share of the true class. Of many classes, the smaller ones are pooled."""
    names = [label(name, 18) for name in found["classes"]]
    sizes = np.sum(found["models"]["majority"]["confusion"], axis=1)
    pool = np.eye(len(names), dtype=int)
    if len(names) > MOST_CLASSES:
        kept = np.sort(np.argsort(-sizes, kind="stable")[: MOST_CLASSES - 1])
        pool = np.vstack([pool[kept], 1 - pool[kept].sum(axis=0)])
        names = [*(names[i] for i in kept), f"{len(names) - len(kept)} others"]
    few, letters = len(names) <= 4, max(map(len, names))
    long = letters * len(names) > (14 if few else 30)
    figure, panels = _rivals(found, 4 if few else 2, (1.7 if few else 3.2) + 0.05 * letters * long)
    places = np.arange(len(names))
    for axes, own in panels:
        counts = pool @ np.array(own["confusion"]) @ pool.T
        shares = counts / counts.sum(axis=1, keepdims=True)
        axes.pcolormesh(places, places, shares, cmap="Blues", vmin=0, vmax=1)
        for (row, column), count in np.ndenumerate(counts):
            if count or few:
                colour, size = "white" if shares[row, column] > 0.55 else INK, 8.5 if len(names) < 4 else 7
                axes.text(column, row, str(count), ha="center", va="center", color=colour, size=size)
        axes.set_xticks(places, names, rotation=45 * long, ha="right" if long else "center", rotation_mode="anchor")
        axes.set_yticks(places, names)
        axes.tick_params(length=0, labelsize=8.5, labelleft=axes.get_subplotspec().is_first_col())  # type: ignore[union-attr]
        axes.spines[:].set_visible(False)
        axes.invert_yaxis()
    figure.supxlabel("Predicted class", size=9.5)
    figure.supylabel("True class", size=9.5)
    return figure


def roc(found: dict[str, Any]) -> Figure:
    """Of two classes, the rarer. Of many, those that the explained model tells worst from the rest."""
    figure, panels = _rivals(found, 4, 2.3)
    classes, explained = found["classes"], found["models"][found["chosen"]]
    shown = sorted(np.argsort([curve["auc"] for curve in explained["roc"]], kind="stable")[:MOST_CURVES])
    if len(classes) == 2:
        shown = [1 - np.sum(explained["confusion"], axis=1).argmax()]
    for axes, own in panels:
        axes.plot([0, 1], [0, 1], color=GREY, linestyle=":", linewidth=1)
        lines = [axes.plot(own["roc"][i]["false"], own["roc"][i]["true"], linewidth=1.4)[0] for i in shown]
        axes.set(xticks=[0, 0.5, 1], yticks=[0, 0.5, 1], xlabel="False positive rate")
        axes.set_box_aspect(1)
        axes.label_outer()
    panels[0][0].set_ylabel("True positive rate")
    figure.legend(lines, [label(classes[i], 24) for i in shown], loc="outside lower center", ncols=3)
    return figure


def quality(methods: list[dict[str, Any]]) -> Figure:
    figure = Figure(figsize=(WIDTH, 0.8 + 0.32 * len(methods)))
    panels = figure.subplots(1, len(MEASURES), sharey=True, gridspec_kw={"wspace": 0.1})
    for axes, (measure, title) in zip(panels, MEASURES.items(), strict=True):
        _dots(axes, [own[measure] for own in methods], [GREY if own["baseline"] else BLUE for own in methods], title)
        if measure != "faithfulness":
            axes.set(xlim=(0, 1), xticks=[0, 0.5, 1])
    panels[0].set_yticks(range(len(methods)), [own["label"] for own in methods])
    return figure
