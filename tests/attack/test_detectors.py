import numpy as np
import pytest
from sklearn.metrics import roc_auc_score

from claimbook.attack import detectors
from claimbook.attack.detectors import DETECTORS, attack_probability, out_of_fold
from claimbook.errors import ClaimbookError


@pytest.mark.parametrize("detector", DETECTORS)
def test_a_detector_finds_a_planted_feature_and_writes_no_file(detector, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    attacked = np.arange(20) % 2 == 1
    x = np.random.default_rng(0).normal(size=(20, 2)) + np.outer(attacked, [10, 0])
    low, high = attack_probability(detector, x, attacked, np.array([[0.0, 0], [10, 0]]), seed=0)
    assert low < 0.2
    assert high > 0.8
    assert not list(tmp_path.iterdir())


def test_no_fold_learns_from_a_photograph_that_it_judges(monkeypatch):
    groups, judged = np.tile(np.arange(11), 3), []

    def spy(detector, x, attacked, queries, *, seed):
        assert set(x[:, 0]) == set(groups) - set(queries[:, 0])
        np.testing.assert_array_equal(attacked, x[:, 1] >= 11)
        judged.append(frozenset(queries[:, 0]))
        return queries[:, 1]

    monkeypatch.setattr(detectors, "attack_probability", spy)
    rows = np.arange(33)
    for seed in (0, 1):
        found = out_of_fold("forest", np.c_[groups, rows], rows >= 11, groups, folds=4, seed=seed)
        np.testing.assert_array_equal(found, rows)
    assert set(judged[:4]) != set(judged[4:])  # else repeats would add nothing


def test_rows_that_are_not_learnt_are_still_scored():
    x, groups = np.repeat([0.0, 1, 9], 10)[:, None], np.tile(np.arange(10), 3)
    attacked = x[:, 0] == 1  # a forest that learnt the nines would call them clean
    found = out_of_fold("forest", x, attacked, groups, folds=2, seed=0, learnt=x[:, 0] < 9)
    np.testing.assert_array_equal(found > 0.5, x[:, 0] > 0)


def test_remembering_photographs_earns_nothing():
    random = np.random.default_rng(0)
    x, attacked = random.normal(size=(60, 3)).repeat(3, axis=0), (np.arange(60) % 2).repeat(3)
    by_photograph, by_row = (
        roc_auc_score(attacked, out_of_fold("forest", x, attacked, groups, folds=3, seed=0))
        for groups in (np.arange(60).repeat(3), np.arange(180))
    )
    assert by_photograph < 0.7 < 0.9 < by_row


@pytest.mark.parametrize(("detector", "labels", "message"), [("forest", [1, 1], "both"), ("svm", [0, 1], "svm")])
def test_bad_input_is_named(detector, labels, message):
    with pytest.raises(ClaimbookError, match=message):
        attack_probability(detector, np.eye(2), np.array(labels), np.eye(2), seed=0)
