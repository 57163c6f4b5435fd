from dataclasses import replace

import numpy as np
import pytest

from claimbook.data.dataset import Dataset
from claimbook.evaluate.cost import Counted
from claimbook.explain.shap_tabular import shap_tabular
from claimbook.models.mlp import fit_mlp
from claimbook.models.predictor import Predictor
from claimbook.studies.survey.quality.explainers import Explanation, average, explain_rows
from claimbook.studies.survey.quality.hidden_pixels import over_segments, walked_shapley
from claimbook.studies.survey.quality.scores import length, score
from claimbook.studies.survey.quality.summary import files
from claimbook.studies.survey.quality.trial import fit_centred
from claimbook.studies.survey.stages.quality_contrasts import CRITERIA, ON_XOR, RIVALS, SETS, contrasts, most_wins

OPTIONS = {"samples": 200, "max_calls": 20_000, "orders": 1, "permuted": 100, "repeats": 2}


class Planted(Predictor):
    """The probability of class 1 is the last feature."""

    def __init__(self, width):
        super().__init__([f"f{index}" for index in range(width)], ["no", "yes"])

    def _predict(self, x):
        return np.column_stack([1 - x[:, -1], x[:, -1]])

    def _gradient(self, x, output):
        return np.outer(2 * output - 1, np.eye(x.shape[1])[-1])


def explained(width, shape=None, **changes):
    """By an MLP whose class is the last feature."""
    x = np.random.default_rng(0).integers(2, size=(100, width)).astype(float)
    data = Dataset(x, x[:, -1].astype(int), Planted(width).features, ("no", "yes"), shape)
    model = fit_mlp(data, seed=0, hidden=(1,), epochs=1)
    model.estimator.coefs_ = [np.eye(width)[:, -1:], np.array([[8.0]])]
    model.estimator.intercepts_ = [np.ones(1), np.array([-12.0])]
    rarer = np.argmin(data.y) if data.y.mean() > 0.5 else np.argmax(data.y)  # the class that hiding loses
    row = data.take([rarer])
    return {name: rows[0] for name, rows in explain_rows(model, row, data, data, OPTIONS | changes, 0).items()}


def scored(*seeds):
    explanations = [[Explanation(np.array(values, dtype=float), np.arange(4), 0)] for values in seeds]
    return score(Planted(4), np.ones((1, 4)), explanations, blank=np.zeros(4), top=1, seed=0)


@pytest.mark.parametrize(("width", "shape"), [(4, None), (64, (8, 8))])
def test_every_method_puts_the_planted_feature_first_and_counts_its_calls(width, shape):
    found = explained(width, shape)
    assert found.pop("random").calls == 0
    assert all(each.values[-1] == each.values.max() > 0 for each in found.values())
    assert found["gradient"].calls == 1
    assert found["lime"].calls == pytest.approx(OPTIONS["samples"], abs=1)
    assert found["permutation"].calls == pytest.approx(100 + 2 * 100 * width / 2, rel=0.15)  # half the bits change


@pytest.mark.parametrize(("width", "shape"), [(4, None), (64, (8, 8))])
def test_a_search_that_reaches_its_bound_fails_and_explains_nothing(width, shape):
    anchor = explained(width, shape, max_calls=500)["anchors"]
    assert anchor.failed
    assert not anchor.values.any()


def test_the_true_explanation_has_the_scores_of_its_closed_form():
    found = scored([0, 0, 0, 1], [0, 0, 0, 2])
    expected = {"deletion": 1 / 8, "insertion": 7 / 8, "kept": 0, "removed": 1, "stability": 1, "correlation": 1}
    assert {name: found[name] for name in expected} == pytest.approx(expected)
    assert scored([0, 0, 0, 1], [1, 0, 0, 0])["stability"] == 0


def test_an_empty_explanation_scores_as_a_guess_and_has_no_stability():
    found = scored(*[[0, 0, 0, 0]] * 100)
    assert found["deletion"] == pytest.approx(0.5, abs=0.1)  # ties taken by position would give 7/8
    assert found["given"] == 0
    assert np.isnan([found["stability"], found["interpretability"], found["correlation"]]).all()


def test_length_counts_a_superpixel_once_and_ignores_slight_parts():
    assert length(Explanation(np.array([5, 5, 5, -4.5, 0.3, 0.2]), np.array([0, 0, 0, 1, 2, 3]), 0)) == 2


def test_one_method_wins_everything_only_if_it_is_never_beaten():
    values = {f"set.{method}.{name}": np.ones(3) for method in "ab" for name in CRITERIA}
    values["set.a.calls"] = np.array([0.0, 0, 0])
    values["set.a.stability"] = np.array([1, 0.5, np.nan])
    assert most_wins(values, ["set"], ["a", "b"]).tolist() == [4, 3, 3]


def test_a_change_from_xor_is_the_images_score_less_that_of_its_counterpart():
    methods, scores = {*RIVALS, *ON_XOR}, (*CRITERIA, "given")
    values = {f"{name}.{method}.{kind}": np.ones(3) for name in SETS for method in methods for kind in scores}
    values |= {"xor.lime.stability": np.full(3, 0.75), "brain.pixel_lime.stability": np.array([0.1, 0.25, 0.4])}
    values["mnist.anchors.given"] = np.full(3, 0.5)
    found = contrasts(values)
    assert found["brain.pixel_lime.steadier"].value == pytest.approx(-0.5)
    assert found["least.anchors.given"].value == 0.5
    assert found["all.wins"].value == 12


def test_each_score_has_an_interval_within_its_own_range():
    runs = np.array([0, 1, np.nan])
    values = {"lime.failed": runs, "lime.correlation": runs, "lime.calls": runs, "lime.curves": np.ones((3, 3, 5))}
    found = files(values)
    ends = {name: (mean.low, mean.high) for name, mean in found["measures.json"].items()}
    assert ends == {"lime.failed": (0, 1), "lime.correlation": (-1, 1), "lime.calls": (0, pytest.approx(6.853, 1e-3))}
    assert list(found["curves.csv"].method) == ["lime"] * 5


def images(seed, classes):
    x = np.random.default_rng(seed).random((60, 36))
    x[:, :4] = 0  # a border, which hiding leaves as it is
    names = [str(index) for index in range(36)]
    return Dataset(x, x[:, -classes:].argmax(axis=1), names, names[:classes], (6, 6))


@pytest.mark.parametrize(("seed", "classes"), [(0, 2), (1, 3), (2, 5)])
def test_summed_steps_give_what_the_whole_images_give(seed, classes):
    data, rng = images(seed, classes), np.random.default_rng(seed)
    model, blank = fit_mlp(data, seed=seed, hidden=(7, 5), epochs=5), average(data)
    segments, shown = rng.permutation(36) % 9, rng.integers(2, size=(20, 9))
    whole = model.predict(np.where(shown[:, segments], data.x[0], blank.x))
    assert over_segments(model, data.x[0], blank.x[0], segments).predict(shown) == pytest.approx(whole)

    counted = Counted(model)
    plain = shap_tabular(counted, data.x[:1], blank, output=1, background=3, seed=seed).values[0]
    values, calls = walked_shapley(model, data.x[0], blank.x[0], 1, orders=3, seed=seed)
    assert values == pytest.approx(plain)
    assert calls == counted.calls


def test_a_model_that_learnt_from_centred_pixels_is_blind_to_their_level():
    data = images(0, 3)
    brighter = replace(data, x=data.x + 10)
    answers = [fit_centred(each, seed=0, units=8, epochs=5).predict(each.x) for each in (data, brighter)]
    assert answers[0] == pytest.approx(answers[1], abs=1e-4)
    assert np.ptp(answers[0], axis=0).min() > 0.05
