"""Rules in words, beside how often they hold."""

import textwrap

import numpy as np
import pandas as pd
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from claimbook.plots.style import Plot, note_rest, short, styled
from claimbook.publish.theme import BLUE, PALE, WIDTH


@styled
def rules(table: pd.DataFrame, *, top: int = 10) -> Figure:
    """From `rule`, `output`, `coverage`, and perhaps `precision`, `row` and `certified`."""
    shown = table.head(top)
    texts = [_words(record) for record in shown.to_dict("records")]
    heights = np.array([text.count("\n") + 1.8 for text in texts])
    middles = heights.cumsum() - heights / 2
    measures = [measure for measure in ("precision", "coverage") if measure in table]
    figure = Plot(figsize=(WIDTH, 0.8 + 0.17 * heights.sum()))
    words, *panels = figure.subplots(1, 1 + len(measures), sharey=True, width_ratios=[4] + [1] * len(measures))
    words.set_axis_off()
    words.set(ylim=(heights.sum(), 0), yticks=[])
    for middle, text in zip(middles, texts, strict=True):
        words.text(0, middle, text, va="center")
    for axes, measure in zip(panels, measures, strict=True):
        axes.barh(middles, 1, 1.1, color=PALE)
        axes.barh(middles, shown[measure], 1.1, color=BLUE)
        for middle, share in zip(middles, shown[measure], strict=True):
            axes.text(1.04, middle, "–" if np.isnan(share) else f"{share:.0%}", va="center")
        axes.set(xlim=(0, 1.4), xticks=[0, 1], title=measure.capitalize())
        axes.xaxis.set_major_formatter(PercentFormatter(1))
        axes.spines[:].set_visible(False)
    note_rest(figure, len(shown), len(table), "rules")
    return figure


def _words(record: dict) -> str:
    output = f"{record['output']:.4g}" if "precision" not in record else short(record["output"])
    row = f"Row {short(record['row'], 20)}: " if "row" in record else ""
    condition = "always" if record["rule"] == "always" else f"if {record['rule']}"
    doubt = "" if record.get("certified", True) else " (not certified)"
    return textwrap.fill(f"{row}{output} {condition}{doubt}", 66, subsequent_indent="    ")
