"""The shape of paths. Each array is (paths, points, ...), with the points evenly spaced."""

import numpy as np
from scipy.stats import rankdata


def correlation(a: np.ndarray, b: np.ndarray, *, ranks: bool = False) -> np.ndarray:
    """Pearson's, or Spearman's, along the last axis. It is 0 where either side is constant."""
    a, b = (rankdata(side, axis=-1) if ranks else side for side in (a, b))
    a, b = (side - side.mean(axis=-1, keepdims=True) for side in (a, b))
    return (a * b).sum(axis=-1) / np.sqrt((a**2).sum(axis=-1) * (b**2).sum(axis=-1)).clip(min=1e-300)


def largest_step(paths: np.ndarray) -> np.ndarray:
    """The share of each path's length that its longest step takes."""
    steps = np.linalg.norm(np.diff(paths, axis=1), axis=2).astype(np.float64)
    return steps.max(axis=1) / steps.sum(axis=1).clip(min=1e-300)


def monotone(paths: np.ndarray) -> np.ndarray:
    """(paths, features): whether the feature never turns back."""
    steps = np.diff(paths, axis=1)
    return (steps.min(axis=1) >= 0) | (steps.max(axis=1) <= 0)


def path_length(paths: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The perceptual path length of Karras and others (2019) in the space given, and its least for the same ends.

    The least is the squared chord, which a straight path at an even pace has.
    """
    steps = np.diff(paths, axis=1)
    return steps.shape[1] * (steps**2).sum(axis=(1, 2)), (steps.sum(axis=1) ** 2).sum(axis=1)


def detours(labels: np.ndarray, originals: np.ndarray, targets: np.ndarray) -> np.ndarray:
    """Whether each path's classes hold a third one before they first reach the target."""
    before = np.cumsum(labels == targets[:, None], axis=1) == 0
    return (before & (labels != originals[:, None])).any(axis=1)
