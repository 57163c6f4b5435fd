"""The generators' losses as they learn."""

import pandas as pd
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from claimbook.publish.theme import BLUE, GREY, WIDTH

LOSSES = {"hinge": "Critic's hinge loss", "fake_class": "Generator's class loss", "cycle": "Cycle loss"}
FOOLED = 2  # the hinge loss of a critic that scores real and generated rows alike


def losses(*tables: pd.DataFrame) -> Figure:
    """A line for each generator that the searches use."""
    figure = Figure(figsize=(WIDTH, 4.2))
    for row, name, table in zip(figure.subplots(2, len(LOSSES)), ("Digits", "Table"), tables, strict=True):
        used = table[table.network.str.startswith("generator")]
        for axes, (loss, title) in zip(row, LOSSES.items(), strict=True):
            for _, own in used.groupby("network"):
                axes.plot(range(1, len(own) + 1), own[loss], color=BLUE, lw=1.2)
            axes.set(title=title, xlabel="Epoch", xlim=(0, None), ylim=(0, 1.08 * used[loss].max()))
            axes.xaxis.set_major_locator(MaxNLocator(5, integer=True))
        row[0].axhline(FOOLED, color=GREY, ls="--", lw=1)
        row[0].set(ylabel=name, ylim=(0, 1.08 * max(FOOLED, used.hinge.max())))
    return figure
