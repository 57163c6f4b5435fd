"""Saving a drawing for a page."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

from matplotlib.figure import Figure
from matplotlib.image import AxesImage

from claimbook.files import atomic

FOLDER = Path("figures")  # beside the page
PIXELS_AN_INCH = 104  # on screen, so that the theme's widest figure fills a card


@dataclass(frozen=True)
class Picture:
    """Its size is stated, or a link to an entry would land too high while the pictures above it load."""

    file: str
    width: int
    height: int


def save(drawing: Figure, name: str) -> Picture:
    photographic = bool(drawing.findobj(AxesImage))
    path = FOLDER / f"{name}.{'webp' if photographic else 'svg'}"
    # WebP's second method takes half the time of its default, for a few per cent more bytes.
    saving: dict[str, Any] = (
        {"pil_kwargs": {"quality": 90, "method": 2}} if photographic else {"metadata": {"Date": None}}
    )
    with atomic(path) as draft:
        drawing.savefig(draft, **saving)
    width, height = drawing.get_size_inches() * PIXELS_AN_INCH
    return Picture(path.as_posix(), round(width), round(height))
