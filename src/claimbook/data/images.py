"""Reading a picture, of any size and colour mode, as a network's input."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps

from claimbook.errors import ClaimbookError

MOST_PIXELS = 120_000_000
# The AVIF decoder raises RuntimeError.
UNREADABLE = (OSError, RuntimeError, SyntaxError, ValueError, Image.DecompressionBombError)


def read_image(path: Path, side: int = 224) -> NDArray[np.uint8]:
    """(side, side, 3) bytes: upright, over black, and stretched bicubically unless it has that size already."""
    return _square(path, side, "RGB")


def read_grey(path: Path, side: int) -> NDArray[np.uint8]:
    """The same in grey levels: (side, side)."""
    return _square(path, side, "L")


@contextmanager
def opened(path: Path) -> Iterator[Image.Image]:
    # Pillow warns of large images and odd metadata. Given a path, it scrambles a raw TIFF that is rotated.
    with warnings.catch_warnings(action="ignore"), Path(path).open("rb") as stream, Image.open(stream) as picture:
        yield picture


def flattened(picture: Image.Image, mode: str, backdrop: str = "black") -> Image.Image:
    """The picture with 8 bits a colour and no transparency, in the mode L or RGB."""
    if picture.mode in ("I", "F"):
        raise ValueError("its 32-bit values have no fixed white. Save it with 8 or 16 bits.")
    if picture.mode.startswith("I;16"):  # Pillow would clip these at 255.
        picture = Image.fromarray((np.asarray(picture) >> 8).astype(np.uint8))
    if picture.has_transparency_data:
        picture = Image.alpha_composite(Image.new("RGBA", picture.size, backdrop), picture.convert("RGBA"))
    return picture.convert(mode)


def why_unreadable(error: Exception) -> str:
    """One of `UNREADABLE`, in words that name no path."""
    reasons = {
        Image.DecompressionBombError: f"it has more than {MOST_PIXELS:,} pixels",
        Image.UnidentifiedImageError: "its content is no image",
    }
    return reasons.get(type(error)) or getattr(error, "strerror", None) or str(error).rstrip(".")


def _square(path: Path, side: int, mode: str) -> NDArray[np.uint8]:
    try:
        with opened(path) as picture:
            if picture.width * picture.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            upright = flattened(ImageOps.exif_transpose(picture), mode)
    except UNREADABLE as error:
        raise ClaimbookError(f"the image {path} cannot be read: {why_unreadable(error)}.") from error
    return np.array(upright.resize((side, side), Image.Resampling.BICUBIC))
