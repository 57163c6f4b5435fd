"""Two ways to find Shapley values. Each returns the (rows, players) values and each row's base value.

`players` are the columns that share the credit, and `absent` holds the background rows' values in them.
"""

import numpy as np

from claimbook.explain.inputs import batches
from claimbook.models.predictor import Predictor

EXACT_FEATURES = 11
"""Up to here, Kernel SHAP's 2 × features + 2,048 coalitions are all that there are."""


def exact_values(
    model: Predictor, x: np.ndarray, outputs: np.ndarray, players: np.ndarray, absent: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Through `shap`, which lists the coalitions once for all rows. It sees only masks, whose worth is found here."""
    import shap  # it takes seconds, and the other way does without it

    def game(masks: np.ndarray) -> np.ndarray:
        cases = zip(x, outputs, strict=True)
        return np.column_stack([_worth(model, row, output, players, absent, masks > 0) for row, output in cases])

    explainer = shap.KernelExplainer(game, np.zeros((1, len(players))))
    # By default the package keeps ten features and reports zero for the rest.
    values = explainer.shap_values(np.ones(len(players)), l1_reg=False)
    return values.T, np.ravel(explainer.expected_value)


def sampled_values(
    model: Predictor,
    x: np.ndarray,
    outputs: np.ndarray,
    players: np.ndarray,
    absent: np.ndarray,
    rng: np.random.Generator,
) -> tuple[np.ndarray, np.ndarray]:
    """From each background row, a walk to the explained row in a random order of features, and in its reverse.

    This is the estimator of `shap.PermutationExplainer`, which holds a whole walk at once: features² numbers for each
    background row. Kernel SHAP's sample is no substitute, since on hundreds of features it is mostly noise.
    """
    values, base = np.zeros((len(x), len(players))), np.zeros(len(x))
    for origin in absent:
        shuffled = rng.permutation(len(players))
        starts = x.copy()
        starts[:, players] = origin
        moves = [shuffled[differs] for differs in (starts != x)[:, players[shuffled]]]
        for orders in (moves, [order[::-1] for order in moves]):
            walks = _walks(model, starts, x, outputs, [players[order] for order in orders])
            for i, (order, heights) in enumerate(zip(orders, walks, strict=True)):
                values[i, order] += np.diff(heights)
                base[i] += heights[0]
    return values / (2 * len(absent)), base / (2 * len(absent))


def _walks(
    model: Predictor, starts: np.ndarray, ends: np.ndarray, outputs: np.ndarray, orders: list[np.ndarray]
) -> list[np.ndarray]:
    """Each row's output at its start, and after each column in its order has taken its value from the end.

    The rows share the model's calls, each of which costs a forest milliseconds.
    """
    turns = np.zeros(starts.shape, dtype=np.int32)
    for turn, order in zip(turns, orders, strict=True):
        turn[order] = np.arange(1, len(order) + 1)
    lengths = [len(order) + 1 for order in orders]
    rows, steps = np.repeat(np.arange(len(orders)), lengths), np.concatenate([np.arange(n) for n in lengths])
    heights = np.empty(len(rows))
    for batch in batches(len(rows), starts.shape[1]):
        own = rows[batch]
        stages = np.where(turns[own] <= steps[batch, None], ends[own], starts[own])
        heights[batch] = model.predict(stages)[np.arange(len(own)), outputs[own]]
    return np.split(heights, np.cumsum(lengths)[:-1])


def _worth(
    model: Predictor, row: np.ndarray, output: int, players: np.ndarray, absent: np.ndarray, present: np.ndarray
) -> np.ndarray:
    """(coalitions,): the mean output over the background, with each coalition's features taken from `row`."""
    twin = _twins(absent != row[players], present)
    needed = np.flatnonzero(twin == np.arange(len(twin)))
    predictions = np.empty(len(twin))
    for batch in batches(len(needed), len(row)):
        reference, coalition = np.divmod(needed[batch], len(present))
        whole = np.tile(row, (len(reference), 1))
        whole[:, players] = np.where(present[coalition], row[players], absent[reference])
        predictions[needed[batch]] = model.predict(whole)[:, output]
    return predictions[twin].reshape(len(absent), -1).mean(axis=0)


def _twins(differs: np.ndarray, present: np.ndarray) -> np.ndarray:
    """For each pair of a background row and a coalition, the one pair that stands for all with the same input.

    Coalitions give different inputs only through the features in which the two rows differ.
    """
    references, players = differs.shape
    bits = 1 << np.arange(players)
    keys = (((differs @ bits)[:, None] & (present @ bits)) + (np.arange(references)[:, None] << players)).ravel()
    owner = np.empty(references << players, dtype=np.int64)
    owner[keys] = np.arange(len(keys))
    return owner[keys]
