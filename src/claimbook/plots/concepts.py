"""TCAV's scores beside those of random concepts."""

import pandas as pd
from matplotlib.figure import Figure

from claimbook.plots.style import listing, note_rest, short, styled
from claimbook.publish.theme import BLUE, GREY

KINDS = {"score": ("The concept", BLUE, -0.14), "control": ("Random concepts", GREY, 0.14)}


@styled
def concepts(table: pd.DataFrame, *, top: int = 6) -> Figure:
    """From `concept`, `group`, `score` and `control`: the mean and middle 90% of each, in a panel for each group."""
    names, groups = table["concept"].unique(), table["group"].unique()
    figure, panels = listing(names.tolist(), len(groups[:top]))
    figure.set_figheight(figure.get_figheight() + 0.3)
    for axes, group in zip(panels, groups, strict=False):
        repeats = table[table["group"] == group].groupby("concept", observed=True)
        for column, (_, colour, shift) in KINDS.items():
            values, heights = repeats[column], [place + shift for place in range(len(names))]
            axes.hlines(heights, values.quantile(0.05)[names], values.quantile(0.95)[names], colour, linewidth=1.2)
            axes.scatter(values.mean()[names], heights, 22, colour, clip_on=False)
        axes.set(xlim=(0, 1), xticks=[0, 0.5, 1], title=f"Group {short(group, 24)}", xlabel="TCAV score")
    keys = panels[0].collections[1::2]
    figure.legend(keys, [label for label, *_ in KINDS.values()], loc="outside upper center", ncols=2)
    note_rest(figure, len(panels), len(groups), "groups")
    return figure
