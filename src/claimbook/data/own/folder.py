"""A user's images, from one folder a class."""

import warnings
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from PIL import ExifTags, Image, ImageOps

from claimbook.data.dataset import Dataset
from claimbook.data.image_rows import check_side, from_grey
from claimbook.data.images import UNREADABLE, flattened, opened, why_unreadable
from claimbook.data.own.limits import within
from claimbook.data.own.listing import list_images, shown
from claimbook.data.own.words import Note, counted, listed, quoted
from claimbook.errors import ClaimbookError

BACKDROP = "grey"  # Drawings on nothing come in black and in white, and both show on this.


@dataclass(frozen=True, eq=False)
class Images:
    pixels: np.ndarray  # bytes: (images, side, side) if all are grey, or else (images, side, side, 3)
    y: np.ndarray
    classes: tuple[str, ...]
    files: tuple[str, ...]  # within the folder
    sizes: np.ndarray  # (images, 2): each file's upright width and height
    skipped: dict[str, str]  # every file that is left out, with the reason
    notes: tuple[Note, ...]

    def dataset(self, rows: np.ndarray) -> Dataset:
        """Flat rows from 0 to 1, of the shape (side, side) or (3, side, side)."""
        pixels = self.pixels[rows]
        return from_grey(pixels if pixels.ndim == 3 else pixels.transpose(0, 3, 1, 2), self.y[rows], self.classes)


def read_images(folder: str | Path, *, side: int = 64) -> Images:
    """Every image upright, and stretched to a square by bicubic resampling."""
    check_side(side)
    folder = Path(folder)
    notes: list[Note] = []
    skipped: dict[str, str] = {}
    found = list_images(folder, notes, skipped)
    labels = {path: name for name, paths in found.items() for path in paths}
    within("values", len(labels) * side * side * 3, f"{folder}, at a side of {side},", "Use a smaller side.")
    with warnings.catch_warnings(action="ignore"):  # Pillow warns of large images and odd metadata.
        for path in labels:
            within("pixels", _area(path), path, "Scale it down, or remove it.")
        squares, sizes = {}, {}
        for path in labels:
            try:
                squares[path], sizes[path] = _square(path, side)
            except UNREADABLE as error:
                skipped[shown(path, folder)] = f"unreadable ({why_unreadable(error)})"
    counts = Counter(labels[path] for path in squares)
    classes = [name for name in found if counts[name] > 1]
    for name in found:
        if name not in classes:
            notes.append(Note("left out", f"The class {quoted(name)} is left out: {counted(counts[name], 'image')}."))
    skipped |= {shown(path, folder): "alone in its class" for path in squares if counts[labels[path]] == 1}
    for reason, count in Counter(skipped.values()).items():
        files = listed(file for file, why in skipped.items() if why == reason)
        notes.append(Note("left out", f"Left out as {reason}: {counted(count, 'file')}, {files}."))
    if len(classes) < 2:
        raise ClaimbookError(
            f"{folder} needs one folder a class: at least two, each with two images or more. "
            f"It has {listed(classes) or 'none'}. {' '.join(note.text for note in notes[:5])}".strip()
        )
    kept = [path for path in squares if counts[labels[path]] > 1]
    pixels = _stacked([squares[path] for path in kept], notes)
    size = f"{side} × {side} pixels, in {'grey' if pixels.ndim == 3 else 'colour'}"
    notes.append(Note("images", f"Images are turned upright and stretched to {size}. Transparency becomes mid-grey."))
    return Images(
        pixels,
        np.array([classes.index(labels[path]) for path in kept]),
        tuple(classes),
        tuple(shown(path, folder) for path in kept),
        np.array([sizes[path] for path in kept]),
        skipped,
        tuple(notes),
    )


def _area(path: Path) -> int:
    """From the header alone. An unreadable file is named later."""
    try:
        with Image.open(path) as picture:
            return picture.width * picture.height
    except Image.DecompressionBombError:
        return 2**62
    except UNREADABLE:
        return 0


def _square(path: Path, side: int) -> tuple[np.ndarray, tuple[int, int]]:
    """Bytes, grey where there is no colour, or 16-bit grey; and the size before stretching."""
    with opened(path) as file:
        size = file.size
        file.draft(None, (4 * side, 4 * side))  # A large JPEG decodes far faster at a fraction of its size.
        if file.format != "TIFF" and file.getexif().get(ExifTags.Base.Orientation) in (5, 6, 7, 8):
            size = size[1], size[0]  # Pillow gives a TIFF's size upright already.
        picture = ImageOps.exif_transpose(file)
        deep = picture.mode.startswith("I;16") or (picture.mode == "I" and file.format == "PPM")
    if deep:
        levels = np.asarray(picture, np.float32)
        square = np.asarray(Image.fromarray(levels).resize((side, side), Image.Resampling.BICUBIC))
        return square.clip(0, levels.max()).round().astype(np.uint16), size
    picture = flattened(picture, "L" if picture.mode in ("1", "L", "LA") else "RGB", BACKDROP)
    square = np.asarray(picture.resize((side, side), Image.Resampling.BICUBIC))
    return square[..., 0].copy() if square.ndim == 3 and (square == square[..., :1]).all() else square, size


def _stacked(squares: list[np.ndarray], notes: list[Note]) -> np.ndarray:
    if deep := [square for square in squares if square.dtype == np.uint16]:
        # Scanners put 10 to 14 bits in such files. One white for all keeps the images' brightness comparable.
        white = 2 ** max(8, max(int(square.max()) for square in deep).bit_length()) - 1
        notes.append(Note("images", f"In {counted(len(deep), '16-bit image')}, {white:,} counts as white."))
        squares = [(s * (255 / white)).round().astype(np.uint8) if s.dtype == np.uint16 else s for s in squares]
    if any(square.ndim == 3 for square in squares):
        squares = [np.broadcast_to(np.atleast_3d(square), (*square.shape[:2], 3)) for square in squares]
    return np.stack(squares)
