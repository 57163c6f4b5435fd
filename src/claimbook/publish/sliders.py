"""A control on a page: sliders that reweight the columns of a table. It loads nothing from elsewhere."""

import pandas as pd
from IPython.display import Markdown

from claimbook.errors import ClaimbookError
from claimbook.publish.html import asset, inert, raw
from claimbook.publish.theme import BLUE, GREEN, ORANGE, PURPLE, SKY, VERMILION

COLOURS = (BLUE, VERMILION, GREEN, ORANGE, PURPLE, SKY)


def sliders(table: pd.DataFrame, *, legend: str) -> Markdown:
    """The control, for a page."""
    return Markdown(raw(sliders_html(table, legend=legend)))


def sliders_html(table: pd.DataFrame, *, legend: str) -> str:
    """A slider for each column after the first, and a bar for each row with its weighted mean.

    The first column names the rows. The rest hold shares from 0 to 1. The control is left out of print, and of a page
    without scripts, so give it a still figure too.
    """
    shares = table.set_index(table.columns[0])
    if not 0 < shares.shape[1] <= len(COLOURS) or not ((shares >= 0) & (shares <= 1)).all(axis=None):
        raise ClaimbookError(f"sliders need from 1 to {len(COLOURS)} columns of shares, each from 0 to 1.")
    controls = "".join(
        f'<label style="accent-color: {colour}"><span><i style="background: {colour}"></i>{inert(name)}</span>'
        f'<input type="range" min="0" max="1" step="0.05" value="1" aria-label="{inert(name)}">'
        '<span class="weight" aria-hidden="true"></span></label>'
        for name, colour in zip(shares, COLOURS, strict=False)
    )
    rows = "".join(
        f'<tr><th scope="row">{inert(str(name))}</th><td class="score"></td><td class="bar" aria-hidden="true">'
        + "".join(
            f'<i data-share="{value}" style="background: {c}"></i>' for value, c in zip(row, COLOURS, strict=False)
        )
        + "</td></tr>"
        for name, row in shares.iterrows()
    )
    style, script = asset("sliders.css"), asset("sliders.js")
    return (
        f'<form class="sliders entry" autocomplete="off" hidden><style>{style}</style>'
        f'<fieldset><legend>{inert(legend)}</legend>{controls}<button type="reset">Equal weights</button></fieldset>'
        f'<table data-quarto-disable-processing="true" aria-label="Combined scores">{rows}</table>'
        f'<p role="status"></p><script>{script}</script></form>'
    )
