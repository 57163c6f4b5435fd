"""Every method on every model of the zoo, where the class is one planted bit: each must find it, or refuse."""

import random
from dataclasses import replace

import numpy as np
import pytest

from claimbook.counterfactual.dice import dice
from claimbook.counterfactual.flip import single_flip
from claimbook.data.dataset import Dataset
from claimbook.errors import ClaimbookError
from claimbook.evaluate.fidelity import class_fidelity
from claimbook.explain.ablation import ablation_importance
from claimbook.explain.ale import ale
from claimbook.explain.anchors import anchors
from claimbook.explain.dependence import centred_ice, ice, partial_dependence
from claimbook.explain.finite_differences import finite_differences
from claimbook.explain.gradients import gradients
from claimbook.explain.interaction import friedman_h
from claimbook.explain.lime_tabular import lime_tabular
from claimbook.explain.native import native_importance
from claimbook.explain.permutation import permutation_importance
from claimbook.explain.rule_samples import judge_samples, rule_samples
from claimbook.explain.shap_tabular import shap_tabular
from claimbook.explain.surrogates import linear_surrogate, tree_surrogate
from claimbook.explain.tcav import tcav
from claimbook.explain.tree_shap import tree_shap
from claimbook.models import zoo
from claimbook.models.predictor import Unsupported
from claimbook.models.rules import Condition, Rule
from claimbook.models.transformer import TransformerPredictor

PLANTED = 2
CORNERS = np.indices((2,) * 4).reshape(4, -1).T
X = np.tile(CORNERS, (8, 1))
DATA = Dataset(X, X[:, PLANTED], tuple("abcd"), ("off", "on"), shape=(2, 2))
ON = CORNERS[CORNERS[:, PLANTED] == 1][:2]

EVERY = set(zoo.NAMES)
NETWORKS = {"kan", "cnn_1d", "cnn_2d", "lstm", "tab_transformer"}
LAYERED = NETWORKS | {"mlp", "deep_mlp"}
TREES = {"tree", "regression_tree", "xgboost"}
SMOOTH = LAYERED | {"linear", "ridge", "lasso", "logistic", "binomial_glm", "gamma_glm"}
REGRESSIONS = {"linear", "ridge", "lasso", "gamma_glm", "linear_gam", "regression_tree", "kan"}
CLASSIFIERS = EVERY - REGRESSIONS - {"rulefit", "boosted_rulefit"}


@pytest.fixture(scope="module", params=zoo.NAMES)
def case(request):
    options = {"epochs": 40, "learning_rate": 0.02} if request.param in NETWORKS else {}
    model = zoo.fit(request.param, DATA, seed=0, **options)
    return request.param, model, replace(DATA, classes=model.classes)


def effect(model):
    """The mean rise in the last output when the planted bit turns on, from plain predictions."""
    predictions = model.predict(CORNERS)[:, -1]
    rise = predictions[CORNERS[:, PLANTED] == 1].mean() - predictions[CORNERS[:, PLANTED] == 0].mean()
    assert rise > 0.5
    return rise


def assert_only_planted(values, expected, tolerance=0.1):
    np.testing.assert_allclose(values, np.broadcast_to(expected * np.eye(4)[PLANTED], values.shape), atol=tolerance)


def check_native(model, data):
    result = native_importance(model)
    np.testing.assert_array_equal(result.mean, model.native_importance())
    # The size of a transformer's embeddings, which is the thesis's measure for it, need not follow their use.
    assert result.shares().argmax() == PLANTED or isinstance(model, TransformerPredictor)


def check_permutation(model, data):
    # Half of the rows get the other bit. For R², each costs the effect, over a variance of a quarter.
    expected = 0.5 if model.classes else 2 * effect(model)
    assert_only_planted(permutation_importance(model, data, repeats=20, seed=0).mean, expected, 0.1 * expected)


def check_ablation(model, data):
    x = np.where(np.arange(4) == PLANTED, 0.5, data.x)
    if model.classes:
        expected = 1 - np.mean(model.labels(x) == data.y)
    else:
        expected = 4 * np.mean((model.predict(x)[:, 0] - data.y) ** 2 - (model.predict(data.x)[:, 0] - data.y) ** 2)
    assert_only_planted(ablation_importance(model, data).mean, expected, 0.05)


def check_curves(model, data):
    for method in (partial_dependence, ice, centred_ice, ale):
        rises = np.array([curves[1, :, -1] - curves[0, :, -1] for curves in method(model, CORNERS).curves])
        assert_only_planted(rises.T, effect(model))
        assert rises[PLANTED].mean() == pytest.approx(effect(model), abs=1e-5)


def check_interaction(model, data):
    result = friedman_h(model, CORNERS)
    assert result.h_of_total.max() < 0.05
    assert [joint > 0.9 * result.total for joint in result.joint] == ["c" in pair for pair in result.pairs]


def check_finite_differences(model, data):
    assert_only_planted(finite_differences(model, ON).values, -effect(model))


def check_gradients(model, data):
    # Along the planted bit, the gradient integrates to the change in the output.
    path = np.where(np.arange(4) == PLANTED, (np.arange(2000)[:, None] + 0.5) / 2000, ON[0])
    slopes = gradients(model, path, output=model.outputs - 1).values[:, PLANTED]
    assert slopes.mean() == pytest.approx(effect(model), abs=0.1)


def check_lime(model, data):
    assert_only_planted(lime_tabular(model, ON, data, samples=500, seed=0).values, effect(model))


def check_shap_tabular(model, data):
    result = shap_tabular(model, ON, data.take(slice(16)), seed=0)
    assert_only_planted(result.values, effect(model) / 2)
    np.testing.assert_allclose(result.values.sum(axis=1) + result.base, model.predict(ON)[:, -1], atol=1e-5)


def check_tree_shap(model, data):
    assert_only_planted(np.sign(tree_shap(model, ON).values), 1)


def check_anchors(model, data):
    result = anchors(model, ON[:1], data, seed=0)
    assert result.rules == (Rule((Condition(PLANTED, low=0),), 1, len(data) // 2),)
    assert result.found[0].certified


def check_surrogates(model, data):
    linear, tree = linear_surrogate(model, X, CORNERS), tree_surrogate(model, X, CORNERS, depth=1, seed=0)
    assert_only_planted(linear.importance.mean, effect(model))
    assert_only_planted(tree.importance.mean, 1)
    assert linear.r2 > 0.95
    for result in (linear, tree):
        assert class_fidelity(result.original, result.imitation) == 1 if model.classes else result.rmse < 0.05


def check_judge(model, data):
    rules = [Rule((Condition(PLANTED, low=0.5),), 1, 0), Rule((Condition(PLANTED, high=0.5),), 1, 0)]
    samples = [replace(b, classes=data.classes) for b in rule_samples(rules, DATA, per_rule=5, binary=True, seed=0)]
    assert judge_samples(model, samples).gave.tolist() == [1] * 5 + [0] * 5


def check_tcav(model, data):
    result = tcav(model, CORNERS, X, {"on": X[:, PLANTED]}, output=model.outputs - 1, repeats=2, seed=0)
    assert result.scores.min() == result.accuracy.min() == 1


def check_flip(model, data):
    result = single_flip(model, CORNERS, data)
    assert_only_planted(abs(result.rows - CORNERS), 1, 0)
    assert result.drop.mean() == pytest.approx(effect(model), abs=1e-5)


def check_dice(model, data):
    assert dice(model, ON[:1], data, seed=0).rows[0, PLANTED] == 0


SUPPORTED = {
    check_native: EVERY,
    check_permutation: EVERY,
    check_ablation: EVERY,
    check_curves: EVERY,
    check_interaction: EVERY,
    check_finite_differences: EVERY,
    check_gradients: SMOOTH,
    check_lime: EVERY,
    check_shap_tabular: EVERY,
    check_tree_shap: TREES,
    check_anchors: CLASSIFIERS,
    check_surrogates: EVERY,
    check_judge: CLASSIFIERS,
    check_tcav: LAYERED,
    check_flip: CLASSIFIERS,
    check_dice: CLASSIFIERS,
}


def global_state():
    _, keys, *position = np.random.get_state()  # noqa: NPY002
    return random.getstate(), keys.tolist(), position


@pytest.mark.parametrize("check", SUPPORTED, ids=lambda check: check.__name__.removeprefix("check_"))
def test_a_method_finds_the_planted_bit_quietly_or_refuses(case, check, capfd, recwarn):
    name, model, data = case
    before = global_state()
    if name in SUPPORTED[check]:
        check(model, data)
    else:
        with pytest.raises(Unsupported):
            check(model, data)
    assert global_state() == before
    assert capfd.readouterr() == ("", "")
    assert not [str(w.message) for w in recwarn if issubclass(w.category, UserWarning | RuntimeWarning)]
    np.testing.assert_array_equal(data.x, X)


@pytest.mark.parametrize(
    "method",
    [
        lambda model, x, seed: lime_tabular(model, x, DATA, samples=50, seed=seed).values,
        lambda model, x, seed: shap_tabular(model, x, DATA, background=5, seed=seed).values,
        lambda model, x, seed: anchors(model, x, DATA, features=[0], seed=seed).to_frame().precision,
        lambda model, x, seed: tcav(model, x, X, {"a": X[:, 0]}, repeats=8, seed=seed).controls,
    ],
    ids=["lime", "shap_tabular", "anchors", "tcav"],
)
def test_the_seed_decides_the_result_and_a_missing_value_is_named(method):
    model = zoo.fit("mlp", DATA, seed=0)
    first, again, other = (method(model, ON, seed) for seed in (1, 1, 2))
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)
    with pytest.raises(ClaimbookError, match="'b' holds a missing value"):
        method(model, [[0, np.nan, 0, 0]], 0)


def test_the_seed_decides_dices_result():
    model = zoo.fit("mlp", DATA, seed=0)
    first, again, other = (dice(model, ON, DATA, categorical=(), seed=seed).rows for seed in (1, 1, 2))
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)
