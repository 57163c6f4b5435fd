"""Classifiers that tell attacked images from clean ones, each with its library's defaults."""

import numpy as np
from catboost import CatBoostClassifier
from numpy.typing import NDArray
from sklearn.ensemble import RandomForestClassifier
from sklearn.model_selection import GroupKFold

from claimbook.errors import ClaimbookError

DETECTORS = ("forest", "catboost")


def attack_probability(detector: str, x: NDArray, attacked: NDArray, queries: NDArray, *, seed: int) -> NDArray:
    """Fit a detector on `x` and `attacked`, and give its probability of an attack for each row of `queries`."""
    if len(np.unique(attacked)) < 2:
        raise ClaimbookError("a detector needs both clean and attacked rows to learn from.")
    if detector == "forest":
        model = RandomForestClassifier(random_state=seed)
    elif detector == "catboost":
        # On a few hundred rows, threads cost more than they save.
        model = CatBoostClassifier(random_seed=seed, thread_count=1, verbose=False, allow_writing_files=False)
    else:
        raise ClaimbookError(f"there is no detector {detector}; choose {' or '.join(DETECTORS)}.")
    return model.fit(x, attacked.astype(int)).predict_proba(queries)[:, 1]


def out_of_fold(
    detector: str,
    x: NDArray,
    attacked: NDArray,
    groups: NDArray,
    *,
    folds: int,
    seed: int,
    learnt: NDArray[np.bool_] | None = None,
) -> NDArray:
    """Each row's probability of an attack, from a detector that saw no row of the same group.

    With `learnt`, the detectors learn from those rows alone, and the others are only scored.
    """
    probability = np.empty(len(x))
    for others, test in GroupKFold(folds, shuffle=True, random_state=seed).split(x, groups=groups):
        train = others if learnt is None else others[learnt[others]]
        probability[test] = attack_probability(detector, x[train], attacked[train], x[test], seed=seed)
    return probability
