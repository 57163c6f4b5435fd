"""One bar for each feature, or pair of them."""

import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from claimbook.plots.style import listing, note_rest, styled
from claimbook.publish.theme import BLUE, INK


@styled
def importances(table: pd.DataFrame, *, top: int = 15, label: str = "Importance") -> Figure:
    """From `feature` and `importance`: the mean of a feature's lines, and the middle 90% of them."""
    values = table.groupby("feature", sort=False, observed=True)["importance"]
    means = values.mean().sort_values(ascending=False, kind="stable")
    shown = means.index[:top]
    idle = set(table.loc[table["constant"], "feature"]) if "constant" in table else set()
    figure, (axes,) = listing([f"{name} (constant)" if name in idle else name for name in shown])
    axes.barh(range(len(shown)), means[shown], 0.66, color=BLUE, alpha=0.8)
    if (repeats := values.size().max()) > 1:
        axes.hlines(range(len(shown)), values.quantile(0.05)[shown], values.quantile(0.95)[shown], INK, linewidth=1.2)
        label += f": mean and middle 90% of {repeats:,} values"
    axes.set_xlabel(label)
    note_rest(figure, len(shown), len(means), "features")
    return figure


@styled
def interactions(table: pd.DataFrame, *, top: int = 15) -> Figure:
    """From `first`, `second` and `h_of_total`."""
    pairs = table["first"].astype(str) + " × " + table["second"].astype(str)
    strengths = pd.DataFrame({"feature": pairs, "importance": table["h_of_total"]}).nlargest(top, "importance")
    figure = importances(strengths, top=top, label="Interaction, against the spread of the predictions")
    note_rest(figure, len(strengths), len(table), "pairs")
    return figure


@styled
def estimates(table: pd.DataFrame, *, top: int = 15) -> Figure:
    """From `feature`, a signed `effect` and its standard `error`."""
    shown = table.sort_values("effect", key=np.abs, ascending=False).head(top)
    figure, (axes,) = listing(shown["feature"].tolist())
    axes.errorbar(shown["effect"], range(len(shown)), xerr=1.96 * shown["error"], fmt="o", color=BLUE)
    axes.set_xlabel("Effect, with its 95% interval")
    note_rest(figure, len(shown), len(table), "features")
    return figure
