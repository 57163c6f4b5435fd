import numpy as np
import pytest
from scipy.stats import binomtest, norm
from sklearn.metrics import balanced_accuracy_score, roc_auc_score

from claimbook.evaluate.classifier import balanced_accuracy, mean_auc


@pytest.mark.parametrize("seed", range(3))
def test_the_scores_are_scikit_learns(seed):
    rng = np.random.default_rng(seed)
    y = rng.choice(4, 300, p=[0.6, 0.25, 0.1, 0.05])
    votes = rng.multinomial(6, [0.25] * 4, 300) + np.eye(4)[y]  # with many ties
    chances, groups = votes / 7, np.arange(300)
    predicted = chances.argmax(axis=1)
    assert balanced_accuracy(y, predicted, groups).value == pytest.approx(balanced_accuracy_score(y, predicted))
    assert mean_auc(y, chances, groups).value == pytest.approx(roc_auc_score(y, chances, multi_class="ovr"))


def test_four_right_answers_get_wilsons_interval():
    y = np.array([0, 0, 1, 1])
    found = balanced_accuracy(y, y, np.arange(4))
    assert (found.low, found.high) == pytest.approx(tuple(binomtest(4, 4).proportion_ci(method="wilson")))


def test_copies_are_no_further_evidence():
    rng = np.random.default_rng(0)
    y, predicted, groups = rng.integers(2, size=40), rng.integers(2, size=40), np.arange(40)
    copied = balanced_accuracy(*(np.repeat(values, 10) for values in (y, predicted, groups)))
    assert copied.low == pytest.approx(balanced_accuracy(y, predicted, groups).low)


@pytest.mark.parametrize("sizes", [(50, 50), (300, 8), (5, 5)])
@pytest.mark.parametrize("gap", [0, 2])
def test_the_intervals_cover_the_truth(sizes, gap):
    rng, y = np.random.default_rng(0), np.repeat([0, 1], sizes)
    covered = []
    for _ in range(200):
        scores, groups = rng.normal(gap * y), np.arange(len(y))
        accuracy = balanced_accuracy(y, (scores > gap / 2).astype(int), groups)
        auc = mean_auc(y, np.c_[-scores, scores], groups)
        covered.append(
            [accuracy.low <= norm.cdf(gap / 2) <= accuracy.high, auc.low <= norm.cdf(gap / 2**0.5) <= auc.high]
        )
    assert np.mean(covered, axis=0).min() >= 0.91
