"""How close and how plausible counterfactuals are. A failed one is a row of NaN, and gets NaN for every measure."""

from collections.abc import Callable

import numpy as np
from sklearn.metrics import pairwise_distances_argmin_min

from claimbook.data.dataset import Dataset


def of_found(measure: Callable[..., np.ndarray], rows: np.ndarray, *beside: np.ndarray) -> np.ndarray:
    """`measure` of the rows that are not NaN, with their parts of the arrays `beside`."""
    values, found = np.full(len(rows), np.nan), ~np.isnan(rows).any(axis=1)
    if found.any():
        values[found] = measure(rows[found], *(array[found] for array in beside))
    return values


def closeness(rows: np.ndarray, queries: np.ndarray, unit: np.ndarray, least: float = 0) -> dict[str, np.ndarray]:
    """L1 and L2 distance in each feature's `unit`, and how many features moved by more than `least` of it."""
    change = np.abs(rows - queries) / unit
    l1 = change.sum(axis=1)
    changed = np.where(np.isnan(l1), np.nan, (change > least).sum(axis=1))
    return {"l1": l1, "l2": np.linalg.norm(change, axis=1), "changed": changed}


def class_distance(rows: np.ndarray, targets: np.ndarray, real: Dataset, unit: np.ndarray) -> np.ndarray:
    """The L2 distance to the nearest `real` row of the target class. Give rows that no search has seen."""
    distances, found = np.full(len(rows), np.nan), ~np.isnan(rows).any(axis=1)
    for target in np.intersect1d(targets[found], real.y):
        own = found & (targets == target)
        distances[own] = pairwise_distances_argmin_min(rows[own] / unit, real.x[real.y == target] / unit)[1]
    return distances


def im1(errors: np.ndarray, originals: np.ndarray, targets: np.ndarray) -> np.ndarray:
    """Van Looveren and Klaise (2021): the squared error of the target class's autoencoder over the original class's.

    `errors` is (rows, classes). Below 1, a row is more like the target class.
    """
    each = np.arange(len(errors))
    return errors[each, targets] / (errors[each, originals] + 1e-8)
