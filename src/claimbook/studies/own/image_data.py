"""An image folder read and split, with its copies on one side."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from claimbook.data.own.copies import Copies, find_copies
from claimbook.data.own.folder import Images, read_images
from claimbook.studies.own.sides import Sides, three_sides


@dataclass(frozen=True, eq=False)
class SplitImages:
    images: Images
    copies: Copies
    groups: np.ndarray
    sides: Sides


def split_images(source: Path, params: dict[str, Any]) -> SplitImages:
    images = read_images(source, side=params["side"])
    copies = find_copies(images.pixels)
    groups = copies.exact if params["split"]["copies"] == "apart" else copies.near
    sides = three_sides(images.y, images.classes, groups, params["split"], params["seed"])
    return SplitImages(images, copies, groups, sides)
