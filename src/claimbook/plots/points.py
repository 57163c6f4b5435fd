"""A dot for each row: its scores, its place in a projection, or a surrogate's answer."""

from itertools import cycle

import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator
from sklearn.decomposition import PCA

from claimbook.plots.style import grid, short, styled
from claimbook.publish.theme import BLUE, GREY, INK, MAGNITUDE

MOST_CLASSES = 12


@styled
def scores(table: pd.DataFrame) -> Figure:
    """From `measure` and `score`. Each measure has an axis of its own, with a line at its mean."""
    measures = table.groupby("measure", sort=False, observed=True)["score"]
    figure, panels = grid(measures.ngroups, 5, 2.4)
    for axes, (measure, values) in zip(panels, measures, strict=True):
        spread = np.random.default_rng(0).uniform(-0.3, 0.3, len(values))
        axes.scatter(spread, values, 14, BLUE, alpha=0.6, linewidths=0)
        axes.hlines(values.mean(), -0.5, 0.5, INK)
        axes.update_datalim([(0, 0)])
        axes.autoscale_view()
        axes.yaxis.set_major_locator(MaxNLocator(4))
        axes.set(xlim=(-0.7, 0.7), xticks=[], title=short(measure, 18), xlabel=f"mean {round(values.mean(), 3):,g}")
    return figure


@styled
def embedding(table: pd.DataFrame, *, label: str = "Class") -> Figure:
    """From `component_1`, perhaps `component_2`, and `y`: a few classes, or a quantity."""
    figure, (axes,) = grid(1, 1, 4.5)
    points = table.assign(second=table.get("component_2", 0))
    if points["y"].dtype.kind in "iuf" and points["y"].nunique() > MOST_CLASSES:
        dots = axes.scatter(points["component_1"], points["second"], 12, points["y"], cmap=MAGNITUDE, linewidths=0)
        figure.colorbar(dots, label="Target", aspect=30)
    else:
        groups = list(points.groupby("y", observed=True))
        # Five shapes against six colours tell thirty classes apart.
        keys = [
            axes.scatter(own["component_1"], own["second"], 14, marker=marker, alpha=0.7, linewidths=0)
            for (_, own), marker in zip(groups, cycle("o^sDv"))
        ]
        figure.legend(keys, [short(name, 20) for name, _ in groups], loc="outside right upper", title=label)
    axes.set(xlabel="Component 1", ylabel="Component 2")
    return figure


def clusters(hidden: np.ndarray, labels: np.ndarray) -> Figure:
    """Each row's cluster, on the first two principal components of the layer in which the clusters were found."""
    places = PCA(min(2, *hidden.shape), random_state=0).fit_transform(hidden)
    table = pd.DataFrame({f"component_{number}": own for number, own in enumerate(places.T, 1)})
    return embedding(table.assign(y=pd.Categorical(labels)), label="Cluster")


@styled
def imitation(table: pd.DataFrame) -> Figure:
    """From a model's `original` outputs and a surrogate's `imitation`. A faithful one lies on the diagonal."""
    figure, (axes,) = grid(1, 1, 4)
    axes.scatter(table["original"], table["imitation"], 12, BLUE, alpha=0.5, linewidths=0, rasterized=True)
    middle = table["original"].mean()
    axes.axline((middle, middle), slope=1, color=GREY, linewidth=0.8)
    axes.set(xlabel="The model's output", ylabel="The surrogate's")
    return figure
