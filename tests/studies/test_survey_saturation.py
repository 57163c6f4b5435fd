import numpy as np
import pytest
from scipy.special import logit
from sklearn.naive_bayes import BernoulliNB, GaussianNB

from claimbook.studies.survey.stages.image_saturation import effects, flipped_log_odds


@pytest.mark.parametrize("family", [GaussianNB(), BernoulliNB(binarize=0.5)])
def test_the_log_odds_are_those_of_the_librarys_probability(family):
    x = np.random.default_rng(0).random((60, 4))
    model = family.fit(x, np.arange(60) % 3)
    copies = np.array([x[0], np.where([0, 0, 1, 0], 1 - x[0], x[0]), np.where([1, 0, 0, 0], 1 - x[0], x[0])])
    expected = logit(model.predict_proba(copies)[:, model.predict(x[:1])[0]])
    assert flipped_log_odds(model, x[0], np.array([2, 0])) == pytest.approx(expected)


def test_certainty_hides_a_pixel_from_the_probability_but_not_from_the_log_odds():
    found = {name: mean.value for name, mean in effects(np.array([[500.0, 497, 500], [0, 1, 0]]), 0).items()}
    assert (found["certain"], found["probability.size"], found["log_odds.size"]) == (0.5, 0.5, 1)
    assert found["log_odds.mean"] == 1
