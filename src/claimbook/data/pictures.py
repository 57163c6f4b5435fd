"""How a result names a data set's picture without holding it, and how a stage or a figure gets the picture back.

A name is text, such as `mnist:full:test 17:28:5f0c9b6e1a2d4c38`. It gives the data set, the `data` setting, the place,
the side in pixels, and the start of the pixels' SHA-256. Nothing here downloads.
"""

import hashlib
import math
import re
from collections.abc import Callable
from functools import cache
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from claimbook.data import brain, mnist, photos
from claimbook.data.dataset import Dataset
from claimbook.data.images import read_image
from claimbook.data.sources import DataSetting
from claimbook.errors import ClaimbookError

GreySet = Literal["mnist", "brain"]
NAME = re.compile(r"(photos|mnist|brain):(sample|full):([^:]+):(\d{1,3}):([0-9a-f]{16})")


@cache
def whole(source: GreySet, data: DataSetting, side: int) -> dict[str, Dataset]:
    """A set's `train` and `test` parts, loaded once a process."""
    train, test = mnist.load(data) if source == "mnist" else brain.load(data, side=side)
    return {"train": train, "test": test}


def name_photo(photo: photos.Photo, data: DataSetting, side: int) -> str:
    return f"photos:{data}:{photo.file}:{side}:{_checksum(read_image(photos.checked_path(photo, data), side))}"


def name_rows(source: GreySet, data: DataSetting, rows: NDArray) -> NDArray[np.str_]:
    """The name of each of the (..., pixels) rows, which are found in the set however they were chosen from it."""
    side = math.isqrt(rows.shape[-1])

    def name(row: NDArray) -> str:
        brightest = row.argmax()  # one pixel rules out most places
        for split, part in whole(source, data, side).items():
            for index in np.flatnonzero(part.x[:, brightest] == row[brightest]):
                if np.array_equal(part.x[index], row):
                    return f"{source}:{data}:{split} {index}:{side}:{_checksum(part.x[index])}"
        raise ClaimbookError(f"a picture that is to be named is not in the {data} {source} set.")

    return np.array([name(row) for row in rows.reshape(-1, rows.shape[-1])], str).reshape(rows.shape[:-1])


def named(names: ArrayLike) -> NDArray:
    """The pictures, stacked as their names are: a photograph as (side, side, 3) bytes, a grey one as a row of 0 to 1.

    It fails if one is missing or is not the picture that was named.
    """
    return _stacked(names, _picture)


def named_or_blank(names: ArrayLike) -> NDArray[np.float32]:
    """For a figure: as `named`, but a picture that this machine cannot get is all NaN."""

    def read(name: str) -> NDArray:
        source, _, _, side, _ = _parts(name)
        try:
            return _picture(name)
        except ClaimbookError:
            return np.full((int(side), int(side), 3) if source == "photos" else int(side) ** 2, np.nan)

    return _stacked(names, read).astype(np.float32)


def _stacked(names: ArrayLike, read: Callable[[str], NDArray]) -> NDArray:
    found = np.array([read(str(name)) for name in np.ravel(names)])
    return found.reshape(*np.shape(names), *found.shape[1:])


def _checksum(picture: NDArray) -> str:
    return hashlib.sha256(picture.tobytes()).hexdigest()[:16]


def _parts(name: str) -> tuple:
    if not (match := NAME.fullmatch(name)):
        raise ClaimbookError(f"{name!r} is not the name of a picture.")
    return match.groups()


def _picture(name: str) -> NDArray:
    source, data, place, side, checksum = _parts(name)
    if source == "photos":
        paths = (photos.checked_path(photo, data) for photo in photos.catalogue(data) if photo.file == place)
        found = [read_image(path, int(side)) for path in paths]
    else:
        split, _, index = place.partition(" ")
        part = whole(source, data, int(side)).get(split)
        found = list(part.x[int(index) :][:1]) if part and index.isdecimal() else []
    if not found:
        raise ClaimbookError(f"a result names the picture {name}, but its data set has no such place.")
    if _checksum(found[0]) != checksum:
        raise ClaimbookError(f"the picture {name} is not the one that the result was made from (wrong checksum).")
    return found[0]
