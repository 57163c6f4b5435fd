"""Reading a user's picture, of any size and colour mode, as a network's input."""

import warnings
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageOps

from claimbook.data.grey import UNREADABLE, flattened
from claimbook.errors import ClaimbookError

MOST_PIXELS = 120_000_000


def read_colour(path: Path, side: int) -> NDArray[np.uint8]:
    """(side, side, 3) bytes: upright, over black, and stretched bicubically unless it has that size already."""
    try:
        # Pillow warns of large images and odd metadata. Given a path, it scrambles a raw TIFF that is rotated.
        with warnings.catch_warnings(action="ignore"), path.open("rb") as stream, Image.open(stream) as picture:
            if picture.width * picture.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            colour = flattened(ImageOps.exif_transpose(picture), "RGB")
    except UNREADABLE as error:
        reasons = {
            Image.DecompressionBombError: f"it has more than {MOST_PIXELS:,} pixels",
            Image.UnidentifiedImageError: "its content is no image",
        }
        reason = reasons.get(type(error)) or getattr(error, "strerror", None) or str(error).rstrip(".")
        raise ClaimbookError(f"the image {path} cannot be read: {reason}.") from error
    return np.array(colour.resize((side, side), Image.Resampling.BICUBIC))
