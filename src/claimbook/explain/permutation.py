"""Permutation importance (Breiman, "Random Forests", 2001)."""

import numpy as np

from claimbook.data.dataset import Dataset
from claimbook.explain.inputs import Columns, at_least, columns_of, constant, rows_of, vary_by_row
from claimbook.explain.results import Importance
from claimbook.explain.score import score_drops
from claimbook.models.predictor import Predictor


def permutation_importance(
    model: Predictor, data: Dataset, *, features: Columns | None = None, repeats: int = 5, seed: int
) -> Importance:
    """The fall in accuracy, or in a regression's R², when one column is shuffled."""
    x = rows_of(model, data)
    columns, names = columns_of(model.features, features)
    at_least(1, repeats=repeats)
    orders = _shuffles(len(x), repeats, seed)
    fixed, drops = constant(x)[columns], np.zeros((repeats, len(columns)))
    asked = model.reads()[columns] & ~fixed
    asked[0] = True  # so that data which cannot be scored is always refused
    varied = vary_by_row(model, x, columns[asked], repeats, lambda batch: x.T[batch].take(orders, axis=1))
    drops[:, asked] = score_drops(model, data, varied)
    return Importance(names, drops, fixed)


def _shuffles(rows: int, repeats: int, seed: int) -> np.ndarray:
    """(repeats, rows): the orders that scikit-learn draws for this seed, so that the two agree to the last digit."""
    rng = np.random.RandomState(np.random.RandomState(seed).randint(2**31, dtype=np.int64))
    step, orders = np.arange(rows), [np.arange(rows)]
    for _ in range(repeats):
        rng.shuffle(step)
        orders.append(orders[-1][step])
    return np.array(orders[1:])
