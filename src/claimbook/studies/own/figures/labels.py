"""The user's names in a figure: never as maths, never as boxes, and short enough to leave room for the plot."""

import warnings

import matplotlib as mpl
from matplotlib.figure import Figure
from matplotlib.font_manager import FontProperties, findfont, get_font

from claimbook.plots.style import short
from claimbook.publish.theme import GREY, WIDTH
from claimbook.review.text import printable


def use_plain_text() -> None:
    """An SVG file then holds text as text, which the reader's browser draws in a font that has its letters."""
    mpl.rcParams["text.parse_math"] = False
    mpl.rcParams["svg.fonttype"] = "none"
    warnings.filterwarnings("ignore", r"Glyph \d+ .* missing from font|Matplotlib currently does not support")


def label(name: str, most: int = 30) -> str:
    return short(printable(name), most)


def drawable(name: str, index: int) -> str:
    """A class in a figure of pictures, whose text is drawn here. Without its letters, it has its number instead."""
    font, text = get_font(findfont(FontProperties())), label(name, 18)
    return text if all(font.get_char_index(ord(letter)) for letter in text) else f"class {index + 1}"


def remark(text: str) -> Figure:
    """In the place of a figure that has nothing to draw."""
    figure = Figure(figsize=(WIDTH, 0.6))
    figure.text(0.5, 0.5, text, ha="center", va="center", color=GREY)
    return figure


NO_EXAMPLES = "No example is shown, as params.yaml asks."
