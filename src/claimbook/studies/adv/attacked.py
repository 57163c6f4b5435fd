"""Photographs and their attacked copies, as `attacks.npz` holds them: a name for each, and a change for each copy."""

from collections.abc import Callable, Mapping
from functools import cache

from numpy.typing import NDArray

from claimbook.data.photo_names import named_photo


class Attacked:
    """Gives the image of a key such as `vivid.clean` or `vivid.targeted`. `read` gets a photograph from its name."""

    def __init__(self, stored: Mapping[str, NDArray], read: Callable[[str], NDArray] = named_photo) -> None:
        self.stored, self._read = stored, cache(read)

    def __getitem__(self, key: str) -> NDArray:
        photo, _, copy = key.rpartition(".")
        clean = self._read(str(self.stored[f"{photo}.name"]))
        return clean if copy == "clean" else (clean + self.stored[key]).astype(clean.dtype)
