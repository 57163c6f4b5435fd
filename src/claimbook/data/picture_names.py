"""How a result names a data set's picture without holding it.

A name is text, such as `mnist:full:test 17:28:5f0c9b6e1a2d4c38`. It gives the data set, the `data` setting, the place,
the side in pixels, and the start of the pixels' SHA-256.
"""

import hashlib
import re
from collections.abc import Sequence
from typing import NamedTuple, Self, cast

from numpy.typing import NDArray

from claimbook.data.sources import DataSetting
from claimbook.errors import ClaimbookError

PATTERN = re.compile(r"(photos|mnist|brain):(sample|full):([^:]+):(\d{1,3}):([0-9a-f]{16})")


def checksum(picture: NDArray) -> str:
    return hashlib.sha256(picture.tobytes()).hexdigest()[:16]


class PictureName(NamedTuple):
    source: str
    data: DataSetting
    place: str
    side: int
    checksum: str

    @classmethod
    def parsed(cls, name: str) -> Self:
        if not (match := PATTERN.fullmatch(name)):
            raise ClaimbookError(f"{name!r} is not the name of a picture.")
        return cls(match[1], cast(DataSetting, match[2]), match[3], int(match[4]), match[5])

    def __str__(self) -> str:
        return ":".join(map(str, self))

    def confirmed(self, found: Sequence[NDArray]) -> NDArray:
        """The picture `found` at this name's place, if there is one and it has this name's pixels."""
        if not found:
            raise ClaimbookError(f"a result names the picture {self}, but its data set has no such place.")
        if checksum(found[0]) != self.checksum:
            raise ClaimbookError(f"the picture {self} is not the one that the result was made from (wrong checksum).")
        return found[0]
