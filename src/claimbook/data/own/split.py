"""A stratified split that keeps related rows on one side."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from scipy import sparse
from scipy.sparse.csgraph import connected_components

from claimbook.data.own.words import quoted
from claimbook.errors import ClaimbookError


class Split(NamedTuple):
    """Positions of rows, in random order, so that the first few of a side are a fair sample of it."""

    train: np.ndarray
    test: np.ndarray


def components(count: int, first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """(count,): a number shared by the items that a chain of pairs joins."""
    pairs = sparse.coo_array((np.ones(len(first), bool), (first, second)), shape=(count, count))
    return connected_components(pairs, directed=False)[1]


def linked(*keys: np.ndarray) -> np.ndarray:
    """(rows,): a number shared by rows that agree in any key, directly or through others. Negative keys join none."""
    rows, leaders = [], []
    for key in keys:
        _, first, inverse = np.unique(key, return_index=True, return_inverse=True)
        rows.append(np.flatnonzero(key >= 0))
        leaders.append(first[inverse][key >= 0])
    return components(len(keys[0]), np.concatenate(rows), np.concatenate(leaders))


def split(y: np.ndarray, classes: Sequence[str], groups: np.ndarray, *, test_share: float = 0.2, seed: int) -> Split:
    """Every class is on both sides, as near to `test_share` as whole groups allow.

    Groups are drawn in random order, and held out if that brings the classes nearer to their shares. scikit-learn's
    `StratifiedGroupKFold` gives only shares of 1/k, and may leave a class out of a side.
    """
    if not 0 < test_share < 1:
        raise ClaimbookError(f"The test share must lie between 0 and 1, not {test_share}.")
    rng = np.random.default_rng(seed)
    groups = np.unique(groups, return_inverse=True)[1]
    table = sparse.csr_array((np.ones(len(y), int), (groups, y)), shape=(groups.max() + 1, len(classes)))
    starts, pairs = table.indptr.tolist(), list(zip(table.indices.tolist(), table.data.tolist(), strict=True))
    sizes = np.bincount(y, minlength=len(classes)).tolist()
    wanted, held = [max(1, round(test_share * size)) for size in sizes], [0] * len(classes)
    tested, order = np.zeros(table.shape[0], bool), rng.permutation(table.shape[0]).tolist()

    def nearer(members: list[tuple[int, int]]) -> bool:
        return sum(count * (2 * (held[c] - wanted[c]) + count) / wanted[c] ** 2 for c, count in members) < 0

    def lacking(members: list[tuple[int, int]]) -> bool:
        return any(not held[c] for c, _ in members)

    for helps in (nearer, lacking):
        for group in order:
            members = pairs[starts[group] : starts[group + 1]]
            if helps(members) and not tested[group] and all(held[c] + count < sizes[c] for c, count in members):
                tested[group] = True
                for c, count in members:
                    held[c] += count
        if all(held):
            rows = rng.permutation(len(y))
            return Split(rows[~tested[groups[rows]]], rows[tested[groups[rows]]])
    raise ClaimbookError(
        f"The class {quoted(classes[held.index(0)])} cannot be in both the training and the test rows: too many of "
        f"its {sizes[held.index(0)]} rows are copies or share an id. Add rows of it, or merge it with another class."
    )
