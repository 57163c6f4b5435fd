"""The concepts, and their TCAV scores by cluster. Cluster k is the one matched to class k."""

from collections.abc import Mapping

import numpy as np
from IPython.display import Markdown
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from claimbook.data.pictures import named_or_blank
from claimbook.explain.concepts import DIGIT_CONCEPTS, IMAGE_CONCEPTS, MEASURES
from claimbook.publish.absent import noting_absent
from claimbook.publish.markdown import escaped, table
from claimbook.publish.panels import colour_bar
from claimbook.publish.theme import BLUE, GREY, INK, PALE, WIDTH
from claimbook.studies.survey.figures.networks import named

Arrays = Mapping[str, np.ndarray]


def digit_definitions() -> Markdown:
    rows = [[escaped(name), ", ".join(digits)] for name, digits in DIGIT_CONCEPTS.items()]
    return Markdown(table(["Concept", "Digits"], rows))


def slice_definitions() -> Markdown:
    names = {
        (c.measure, c.highest): escaped(name) + "\N{NO-BREAK SPACE}†" * (not c.named_in_thesis)
        for name, c in IMAGE_CONCEPTS.items()
    }
    rows = [[text.capitalize(), names[key, True], names.get((key, False), "")] for key, text in MEASURES.items()]
    return Markdown(table(["Measure", "Highest third", "Lowest third"], rows))


def _labels(clusters: Arrays, between: str = " ") -> list[str]:
    """Each cluster's number, with its commonest class and that class's share."""
    return [
        f"Cluster {k}:{between}{own.max() / own.sum():.0%} {'are ' * name.isdigit()}{named(name)}"
        for k, own in enumerate(clusters["counts"])
        for name in [clusters["classes"][own.argmax()]]
    ]


def _name_concepts(axes: Axes, clusters: Arrays) -> None:
    names = clusters["concepts"]
    axes.set_xticks(range(len(names)), names, rotation=45, ha="right", rotation_mode="anchor", fontsize=8.5)


def score_lines(clusters: Arrays) -> Figure:
    """A small panel a concept, since ten or sixteen lines in one would hide each other."""
    concepts, places = clusters["concepts"], np.arange(len(clusters["scores"]))
    columns = 5 if len(concepts) % 5 == 0 else 4
    rows = -(-len(concepts) // columns)
    figure = Figure(figsize=(WIDTH, 0.5 + 1.35 * rows))
    cells = figure.subplots(rows, columns, sharex=True, sharey=True).flat
    for axes, name, scores, sure in zip(cells, concepts, clusters["scores"].T, clusters["significant"].T, strict=False):
        axes.axhline(0.5, color=PALE)
        axes.plot(places, scores, "o-", color=BLUE, markerfacecolor="white", markersize=4.5, linewidth=1)
        axes.plot(places[sure], scores[sure], "o", color=BLUE, markersize=4.5)
        axes.set(title=name, xticks=places, yticks=[0, 0.5, 1], ylim=(-0.08, 1.08))
        axes.tick_params(labelsize=8)
    figure.supxlabel("Cluster", fontsize="medium")
    figure.supylabel("TCAV score", fontsize="medium")
    return figure


def score_map(clusters: Arrays) -> Figure:
    scores = clusters["scores"]
    figure = Figure(figsize=(WIDTH, 1.2 + 0.36 * len(scores)))
    axes = figure.subplots()
    drawn = axes.imshow(scores, vmin=0, vmax=1, aspect="auto")
    for (row, column), score in np.ndenumerate(scores):
        text = f"{score:.2f}" if clusters["significant"][row, column] else f"({score:.2f})"
        size = 8 if scores.shape[1] <= 10 else 6.5
        axes.text(column, row, text, ha="center", va="center", fontsize=size, color=INK if score > 0.55 else "white")
    _name_concepts(axes, clusters)
    axes.set_yticks(range(len(scores)), _labels(clusters, " " if len(scores) > 4 else "\n"), fontsize=8.5)
    axes.spines[:].set_visible(False)
    colour_bar(figure, drawn, axes, "TCAV score", "right")
    return figure


def cluster_views(clusters: Arrays, *, only: str | None = None) -> Figure:
    """A row a cluster, or `only` the one matched to a class, with its scores below its images."""
    chosen = [k for k, name in enumerate(clusters["classes"]) if only in (None, name)]
    figure, count = Figure(figsize=(WIDTH, 3.7 if only else 1.2 + 0.68 * len(chosen))), clusters["prototypes"].shape[1]
    if only:
        plan = figure.add_gridspec(2, count + 1, height_ratios=[1.15, 1])
    else:
        plan = figure.add_gridspec(len(chosen), count + 2, width_ratios=[*[1] * (count + 1), 5])
    labels = _labels(clusters, " " if only else "\n")
    for row, k in enumerate(chosen):
        for column, image in enumerate([clusters["means"][k], *named_or_blank(clusters["prototypes"][k])]):
            axes, side = figure.add_subplot(plan[row, column]), round(image.size**0.5)
            if column or not np.isnan(image).all():  # a cluster of one or two images has no mean
                axes.imshow(image.reshape(side, side), cmap="gray", vmin=0, vmax=1, interpolation="nearest")
            axes.set(xticks=[], yticks=[], frame_on=False)
            if row == 0:
                axes.set_title(("Mean", "Nearest", *[""] * count)[column], fontsize=8.5)
            if column == 0 and not only:
                axes.set_ylabel(labels[k], rotation=0, ha="right", va="center", fontsize=8.5)
        axes = figure.add_subplot(plan[1, :] if only else plan[row, -1])
        shades = np.where(clusters["significant"][k], BLUE, "#B3D5E8")
        axes.bar(range(len(shades)), clusters["scores"][k], color=shades)
        axes.axhline(0.5, color=GREY, linewidth=0.5)
        axes.set(xticks=[], yticks=[0, 1], ylim=(0, 1), ylabel="TCAV score" if only else "")
        axes.tick_params(labelsize=8)
        axes.set_title("TCAV score" if row == 0 and not only else "", fontsize=8.5)
    _name_concepts(axes, clusters)
    if only:
        figure.suptitle(labels[chosen[0]], fontsize=10)
    return noting_absent(figure)
