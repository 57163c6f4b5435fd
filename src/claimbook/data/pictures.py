"""Naming a data set's rows in a result, and getting named pictures of any kind back. Nothing here downloads."""

import math
from collections.abc import Callable
from functools import cache
from typing import Literal

import numpy as np
from numpy.typing import ArrayLike, NDArray

from claimbook.data import brain, mnist
from claimbook.data.dataset import Dataset
from claimbook.data.photo_names import named_photo
from claimbook.data.picture_names import PictureName, checksum
from claimbook.data.sources import DataSetting
from claimbook.errors import ClaimbookError

GreySet = Literal["mnist", "brain"]


@cache
def whole(source: GreySet, data: DataSetting, side: int) -> dict[str, Dataset]:
    """A set's `train` and `test` parts, loaded once a process."""
    train, test = mnist.load(data) if source == "mnist" else brain.load(data, side=side)
    return {"train": train, "test": test}


def name_rows(source: GreySet, data: DataSetting, rows: NDArray) -> NDArray[np.str_]:
    """The name of each of the (..., pixels) rows, which are found in the set however they were chosen from it."""
    side = math.isqrt(rows.shape[-1])

    def name(row: NDArray) -> str:
        brightest = row.argmax()  # one pixel rules out most places
        for split, part in whole(source, data, side).items():
            for index in np.flatnonzero(part.x[:, brightest] == row[brightest]):
                if np.array_equal(part.x[index], row):
                    return str(PictureName(source, data, f"{split} {index}", side, checksum(part.x[index])))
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
        source, _, _, side, _ = PictureName.parsed(name)
        try:
            return _picture(name)
        except ClaimbookError:
            return np.full((side, side, 3) if source == "photos" else side**2, np.nan)

    return _stacked(names, read).astype(np.float32)


def _stacked(names: ArrayLike, read: Callable[[str], NDArray]) -> NDArray:
    found = np.array([read(str(name)) for name in np.ravel(names)])
    return found.reshape(*np.shape(names), *found.shape[1:])


def _picture(name: str) -> NDArray:
    wanted = PictureName.parsed(name)
    if wanted.source == "photos":
        return named_photo(name)
    split, _, index = wanted.place.partition(" ")
    part = whole(wanted.source, wanted.data, wanted.side).get(split)
    return wanted.confirmed(list(part.x[int(index) :][:1]) if part and index.isdecimal() else [])
