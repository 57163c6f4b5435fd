"""Exact and near copies among images."""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
from PIL import Image
from scipy.spatial import KDTree

from claimbook.data.own.split import components
from claimbook.errors import ClaimbookError

THUMBNAIL = 32
AXES = 16
NEIGHBOURS = 16
BLOCK = 2048
PEAK = 5  # how far one pixel may differ, in tolerances: a small lesion or defect makes another image


@dataclass(frozen=True, eq=False)
class Copies:
    exact: np.ndarray  # (images,): a number shared by images that are equal pixel for pixel
    near: np.ndarray  # (images,): a number shared by images that a chain of exact or near copies joins
    pairs: np.ndarray  # (pairs, 2): near copies, each named by the first of its exact copies
    distances: np.ndarray  # (pairs,)


def find_copies(images: Iterable[np.ndarray], *, tolerance: float = 0.1) -> Copies:
    """`images` are (height, width) or (height, width, 3), of any sizes, as bytes or from 0 to 1.

    Two are near copies if their thumbnails differ, in root mean square, by at most `tolerance` times the smaller of
    their standard deviations, and nowhere by much more. That finds a resized or recompressed copy, but no cropped,
    mirrored or brightened one.
    """
    numbers: dict[tuple[tuple[int, ...], bytes], int] = {}
    firsts: list[int] = []
    exact, small = [], []
    for i, given in enumerate(images):
        image = _bytes(np.asarray(given))
        exact.append(numbers.setdefault((image.shape, hashlib.sha256(image.tobytes()).digest()), len(numbers)))
        if exact[-1] == len(firsts):
            firsts.append(i)
            thumbnail = Image.fromarray(image).resize((THUMBNAIL, THUMBNAIL), Image.Resampling.BILINEAR)
            small.append(np.atleast_3d(np.asarray(thumbnail)))
    pairs, distances = np.empty((0, 2), int), np.empty(0)
    if len(small) > 1:
        shape = max(each.shape for each in small)
        pairs, distances = _near(np.stack([np.broadcast_to(each, shape).ravel() for each in small]), tolerance)
    same = np.array(exact, int)
    return Copies(same, components(len(firsts), *pairs.T)[same], np.array(firsts, int)[pairs], distances)


def _bytes(image: np.ndarray) -> np.ndarray:
    if image.ndim < 2 or image.shape[2:] not in ((), (3,)) or not image.size:
        raise ClaimbookError(f"An image must have the shape (height, width) or (height, width, 3), not {image.shape}.")
    if image.dtype == np.uint8:
        return image
    if not 0 <= image.min() <= image.max() <= 1:
        raise ClaimbookError(f"Pixels must be bytes or lie from 0 to 1, not from {image.min()} to {image.max()}.")
    return np.rint(image * 255.0).astype(np.uint8)


def _near(rows: np.ndarray, tolerance: float) -> tuple[np.ndarray, np.ndarray]:
    """A tree on the leading principal axes proposes a few neighbours of each row, and whole rows decide.

    Distances only shrink in a projection, so its radius loses no pair. The bound on neighbours keeps the work linear
    even among thousands of frames that are all alike.
    """
    blocks = [rows[start : start + BLOCK] for start in range(0, len(rows), BLOCK)]
    sample = rows[:: -(-len(rows) // 256)].astype(np.float32)
    axes = np.linalg.svd(sample - sample.mean(axis=0), full_matrices=False)[2][:AXES].T
    points = np.concatenate([block @ axes for block in blocks])
    contrast = np.concatenate([block.std(axis=1, dtype=np.float32) for block in blocks]) * rows.shape[1] ** 0.5
    contrast = contrast.clip(min=1e-6)
    gaps, others = KDTree(points).query(points, NEIGHBOURS + 1, distance_upper_bound=tolerance * contrast.max())
    first, rank = np.nonzero(gaps <= tolerance * contrast[:, None])
    pairs = np.unique(np.sort(np.column_stack([first, others[first, rank]])), axis=0)
    pairs = pairs[pairs[:, 0] != pairs[:, 1]]
    distances = np.empty(len(pairs))
    for start in range(0, len(pairs), BLOCK):
        a, b = pairs[start : start + BLOCK].T
        difference = np.abs(rows[a].astype(np.float32) - rows[b])
        gap = np.maximum(np.linalg.norm(difference, axis=1), difference.max(axis=1) * rows.shape[1] ** 0.5 / PEAK)
        distances[start : start + BLOCK] = gap / np.minimum(contrast[a], contrast[b])
    return pairs[distances <= tolerance], distances[distances <= tolerance]
