"""What the races of the methods that change one feature share: the slices, one thread, and scikit-learn's side."""

from collections.abc import Callable
from typing import Any

import numpy as np
import sklearn
from sklearn.inspection._permutation_importance import _calculate_permutation_scores
from sklearn.metrics import get_scorer
from threadpoolctl import threadpool_limits

from benchmarks.race import Race, Size
from claimbook.data import brain
from claimbook.data.dataset import Dataset
from claimbook.data.head_slices import CLASSES, head_slices
from claimbook.data.image_rows import from_grey
from claimbook.data.sources import DataSetting
from claimbook.explain.permutation import permutation_importance
from claimbook.models.predictor import Predictor

SEED, REPEATS = 0, 5
TRAINING_SLICES = 1000
SLICES = {"small": (32, 300), "large": (128, 1311)}  # the side, and the number of test slices


def slices(size: Size, data: DataSetting) -> tuple[Dataset, Dataset]:
    side, rows = SLICES[size]
    if data == "full":
        train, test = brain.load(data, side=side)
        return train.take(slice(TRAINING_SLICES)), test.take(slice(rows))
    drawn = from_grey(*head_slices(range(TRAINING_SLICES + rows), side)[:2], CLASSES)
    return drawn.take(slice(TRAINING_SLICES)), drawn.take(slice(TRAINING_SLICES, None))


def on_one_thread(call: Callable[[], Any]) -> Callable[[], Any]:
    """As a stage's job runs. scikit-learn is spared its search for NaN in every call, which ours makes once."""

    def limited() -> Any:
        with threadpool_limits(1), sklearn.config_context(assume_finite=True):
            return call()

    return limited


def permuted_accuracies(estimator: Any, test: Dataset, columns: np.ndarray) -> np.ndarray:
    """(repeats, columns): what `sklearn.inspection.permutation_importance` runs for each column, on the whole table.

    The public function cannot be given a choice of columns, and a narrower table would make each of them cheaper.
    """
    seed, scorer = np.random.RandomState(SEED).randint(2**31), get_scorer("accuracy")
    return np.column_stack(
        [
            _calculate_permutation_scores(estimator, test.x, test.y, None, column, seed, REPEATS, scorer, len(test))
            for column in columns
        ]
    )


def permutation_race(model: Predictor, estimator: Any, test: Dataset, name: str, target: float, sample: int) -> Race:
    """The peer takes `sample` pixels: half are those that we found to matter most, and half are drawn at random."""
    pixels, found = len(test.features), []
    baseline = np.mean(estimator.predict(test.x) == test.y)

    def ours() -> np.ndarray:
        found[:] = [permutation_importance(model, test, repeats=REPEATS, seed=SEED).repeats]
        return found[0]

    def theirs() -> tuple[np.ndarray, np.ndarray]:
        ranking = np.argsort(-np.abs(found[0]).sum(axis=0), kind="stable")
        drawn = np.random.default_rng(SEED).choice(ranking[sample // 2 :], sample - sample // 2, replace=False)
        columns = np.concatenate([ranking[: sample // 2], drawn])
        return columns, baseline - permuted_accuracies(estimator, test, columns)

    def agree(own: np.ndarray, peer: tuple[np.ndarray, np.ndarray]) -> bool:
        columns, drops = peer
        return bool(drops.any()) and np.allclose(own[:, columns], drops, rtol=0, atol=1e-12)

    return Race(
        work=f"{name}; {REPEATS} shuffles of each of the {pixels:,} pixels of {len(test):,} slices, on one thread",
        peer="scikit-learn's permutation_importance",
        target=target,
        ours=on_one_thread(ours),
        theirs=on_one_thread(theirs),
        agree=agree,
        agreement=(
            f"the same fall in accuracy in every shuffle, not all of them zero, for our {sample // 2} most important "
            f"pixels and {sample - sample // 2} at random"
        ),
        peer_share=sample / pixels,
    )
