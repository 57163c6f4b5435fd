"""The benchmarks' checks of agreement, at toy size: they pass, and they can fail."""

from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from sklearn import inspection

from claimbook.data.xor import xor
from claimbook.models import zoo

TRAIN, TEST = xor(0, rows=200, noise_features=2).split(0.3, seed=0)


@pytest.fixture(autouse=True)
def benchmarks(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2])


def test_the_permutation_race_runs_scikit_learns_own_shuffles_and_notices_one_label():
    from benchmarks.one_feature import REPEATS, SEED, permutation_race

    model = zoo.fit("tree", TRAIN, seed=0)
    race = permutation_race(model, model.estimator, TEST, "a tree", 1, sample=2)
    ours, (columns, drops) = race.ours(), race.theirs()
    whole = inspection.permutation_importance(model.estimator, TEST.x, TEST.y, n_repeats=REPEATS, random_state=SEED)
    assert (drops == whole.importances.T[:, columns]).all()
    assert race.agree(ours, (columns, drops))
    assert not race.agree(ours + 1 / len(TEST), (columns, drops))
    assert not race.agree(0 * ours, (columns, 0 * drops))


def test_the_dependence_race_notices_flat_curves():
    from benchmarks.races.estimators import dependence_race

    three = replace(TRAIN, y=np.arange(len(TRAIN)) % 3, classes="pqr")  # Of two, scikit-learn gives only one.
    race = dependence_race(three, TEST.x, sample=2)
    ours, theirs = race.ours(), race.theirs()
    assert race.agree(ours, theirs)
    assert not race.agree([curve[:1].repeat(len(curve), axis=0) for curve in ours], theirs)
