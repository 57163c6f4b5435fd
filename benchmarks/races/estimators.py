"""Permutation importance and partial dependence of the classical models, in the thesis's shapes but briefly fitted."""

import numpy as np
from sklearn import inspection
from xgboost import XGBClassifier

from benchmarks.one_feature import SEED, on_one_thread, permutation_race, slices
from benchmarks.race import Race, Size
from claimbook.data import mnist
from claimbook.data.dataset import Dataset
from claimbook.data.sources import DataSetting
from claimbook.explain.dependence import partial_dependence
from claimbook.models.bayes import fit_gaussian_nb
from claimbook.models.boosting import BoostedPredictor
from claimbook.models.mlp import fit_mlp
from claimbook.models.tree import fit_tree

GRID = np.linspace(0, 1, 20)
DIGITS = {"small": 200, "large": 10_000}
CURVE_TOLERANCE = 1e-6


def permutation_mlp(size: Size, data: DataSetting) -> Race:
    train, test = slices(size, data)
    model = fit_mlp(train, seed=SEED, hidden=(128,), epochs=10)
    return permutation_race(model, model.estimator, test, "an MLP of 128 units", 100, sample=6)


def permutation_bayes(size: Size, data: DataSetting) -> Race:
    train, test = slices(size, data)
    model = fit_gaussian_nb(train, seed=SEED)
    return permutation_race(model, model.estimator, test, "Gaussian naive Bayes", 100, sample=4)


def permutation_tree(size: Size, data: DataSetting) -> Race:
    train, test = slices(size, data)
    model = fit_tree(train, seed=SEED)
    name = f"a tree of {model.estimator.get_n_leaves()} leaves"
    return permutation_race(model, model.estimator, test, name, 100, sample=20)


def permutation_xgboost(size: Size, data: DataSetting) -> Race:
    train, test = slices(size, data)
    # The default 100 rounds of depth 6. Offering each tree few pixels makes the fit quick.
    share = 100 / len(train.features)
    estimator = XGBClassifier(tree_method="exact", colsample_bytree=share, n_jobs=1, random_state=SEED)
    model = BoostedPredictor(estimator.fit(train.x, train.y), train, np.unique(train.y))
    return permutation_race(model, estimator, test, "XGBoost with 400 trees", 20, sample=10)


def dependence_race(train: Dataset, x: np.ndarray, sample: int) -> Race:
    model = fit_mlp(train, seed=SEED, hidden=(100,), epochs=5)
    pixels = x.shape[1]
    columns = np.random.default_rng(SEED + 1).choice(pixels, sample, replace=False)

    def curve(column: int) -> np.ndarray:
        found = inspection.partial_dependence(
            model.estimator, x, [column], custom_values={column: GRID}, method="brute", kind="individual"
        )
        return found["individual"].mean(axis=1, dtype=np.float64).T  # its own mean is summed in single precision

    def agree(own: tuple[np.ndarray, ...], peer: np.ndarray) -> bool:
        gap = np.abs(np.array(own)[columns, :, 0] - peer).max()
        return gap < CURVE_TOLERANCE and np.ptp(peer, axis=1).max() > 10 * CURVE_TOLERANCE

    return Race(
        work=f"an MLP of 100 units; {len(GRID)} values for all {pixels} pixels of {len(x):,} digits, on one thread",
        peer="scikit-learn's partial_dependence, brute method",
        target=20,
        ours=on_one_thread(lambda: partial_dependence(model, x, grid=GRID).curves),
        theirs=on_one_thread(lambda: np.array([curve(column) for column in columns.tolist()])),
        agree=agree,
        agreement=f"every class's curve within {CURVE_TOLERANCE:g} on {sample} random pixels, not all of them flat",
        peer_share=sample / pixels,
    )


def dependence(size: Size, data: DataSetting) -> Race:
    train, test = mnist.load(data)
    # The sample's test digits are repeated up to the real number.
    return dependence_race(train.take(slice(4000)), np.resize(test.x, (DIGITS[size], test.x.shape[1])), sample=8)


RACES = {
    "permutation-mlp": permutation_mlp,
    "permutation-bayes": permutation_bayes,
    "permutation-tree": permutation_tree,
    "permutation-xgboost": permutation_xgboost,
    "partial-dependence": dependence,
}
