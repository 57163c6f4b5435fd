"""The three methods' stored maps, as pixel maps that can be compared."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from claimbook.studies.adv.layout import SHOWCASE_IMAGES, SIDE

Arrays = Mapping[str, NDArray]
METHODS = ("lime", "partition", "gradcam")


def lime_map(lime: Arrays, key: str) -> NDArray:
    return lime[f"{key}.weights"][lime[f"{key}.segments"]]


def enlarged(coarse: NDArray) -> NDArray:
    """A map at the image's size by bilinear interpolation, as Grad-CAM's authors draw it. It needs no torch."""
    return ndimage.zoom(coarse, SIDE / len(coarse), order=1, mode="nearest", grid_mode=True)


def block_maps(gradcam: Arrays, photo: str) -> list[NDArray]:
    """Grad-CAM of a clean photograph after each block, at the image's size."""
    earlier = sorted(key for key in gradcam if key.startswith(f"{photo}.clean.block"))
    return [enlarged(gradcam[key]) for key in (*earlier, f"{photo}.clean.coarse")]


def two_in_one(two: NDArray) -> NDArray:
    """Two objects in one picture: two photographs at half size, on opposite corners of a grey square."""
    half, pair = SIDE // 2, np.full(two[0].shape, 128.0)
    pair[:half, :half], pair[half:, half:] = two.reshape(2, half, 2, half, 2, 3).mean(axis=(2, 4)).round()
    return pair


def top_class_maps(lime: Arrays, partition: Arrays, gradcam: Arrays) -> dict[str, Arrays]:
    """By method and image: the map of the most probable class, at the image's size."""
    return {
        "lime": {key: lime_map(lime, key) for key in SHOWCASE_IMAGES},
        "partition": {key: partition[f"{key}.values"][0] for key in SHOWCASE_IMAGES},
        "gradcam": {key: enlarged(gradcam[f"{key}.coarse"]) for key in SHOWCASE_IMAGES},
    }


def strongest(weights: NDArray, count: int, *, positive: bool) -> NDArray:
    """The `count` segments of the largest weight in size, of either sign or positive only."""
    order = np.argsort(-np.abs(weights), kind="stable")
    return (order[weights[order] > 0] if positive else order)[:count]


def region(lime: Arrays, key: str, count: int, *, positive: bool) -> NDArray:
    """The pixels of LIME's strongest segments."""
    return np.isin(lime[f"{key}.segments"], strongest(lime[f"{key}.weights"], count, positive=positive))
