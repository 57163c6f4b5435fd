"""A classifier's scores on held-out rows, with intervals that allow for uneven classes and for related rows.

Each interval is Wilson's on an effective number of rows (Korn and Graubard, 1998). A bootstrap would give a perfect
score on four rows no width at all. `groups` numbers the rows that are not independent, such as one patient's.
"""

import numpy as np
from scipy.stats import norm

from claimbook.evaluate.intervals import Estimate


def class_weights(y: np.ndarray) -> np.ndarray:
    """(rows,): weights that sum to 1, in equal parts for the classes that occur."""
    sizes = np.bincount(y)
    return 1 / (sizes[y] * np.count_nonzero(sizes))


def balanced_accuracy(y: np.ndarray, predicted: np.ndarray, groups: np.ndarray) -> Estimate:
    """The mean recall of the classes that occur in `y`."""
    hits, weights = predicted == y, class_weights(y)
    recalls = np.bincount(y, hits) / np.bincount(y).clip(min=1)
    return _estimate(recalls[np.unique(y)].mean(), weights * (hits - recalls[y]), weights, groups)


def mean_auc(y: np.ndarray, chances: np.ndarray, groups: np.ndarray) -> Estimate:
    """The mean area under the ROC curves of each class against the rest, with DeLong's variance."""
    classes, areas, influence = np.unique(y), [], np.zeros(len(y))
    for label in classes:
        own = y == label
        inside, outside = chances[own, label], chances[~own, label]
        above, below = _beaten(inside, outside), _beaten(outside, inside)
        areas.append(above.mean())
        influence[own] += (above - areas[-1]) / len(above)
        influence[~own] += (1 - below - areas[-1]) / len(below)
    return _estimate(np.mean(areas), influence / len(classes), class_weights(y), groups)


def _beaten(scores: np.ndarray, rivals: np.ndarray) -> np.ndarray:
    """The share of `rivals` below each score. A tie counts half."""
    rivals = np.sort(rivals)
    return (rivals.searchsorted(scores, "left") + rivals.searchsorted(scores, "right")) / (2 * len(rivals))


def _estimate(value: float, influence: np.ndarray, weights: np.ndarray, groups: np.ndarray) -> Estimate:
    """The effective number is what the score's variance implies, but never more than the groups' weights allow."""
    members = np.unique(groups, return_inverse=True)[1]
    count = 1 / (np.bincount(members, weights) ** 2).sum()
    if (variance := (np.bincount(members, influence) ** 2).sum()) > 0:
        count = min(count, value * (1 - value) / variance)
    prior = norm.ppf(0.975) ** 2 / count
    centre, reach = value + prior / 2, np.sqrt(prior * value * (1 - value) + prior**2 / 4)
    low, high = np.clip([(centre - reach) / (1 + prior), (centre + reach) / (1 + prior)], 0, 1).tolist()
    return Estimate(float(value), low, high, f"95% Wilson interval over {members.max() + 1:,} independent cases")
