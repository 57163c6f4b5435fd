"""The classical families against closed forms."""

import gc
import tracemalloc

import numpy as np
import pytest
import statsmodels.api as sm

from claimbook.data.dataset import Dataset
from claimbook.data.xor import with_product, xor
from claimbook.models import zoo
from claimbook.models.linear import lasso_path
from claimbook.models.predictor import Unsupported

X = np.random.default_rng(0).random((200, 3))


def regression(y):
    return Dataset(X, y, tuple("abc"), ())


def test_least_squares_and_the_end_of_the_lasso_path_find_planted_weights():
    data = regression(X @ [3, 0, -1] + 5)
    model, path = zoo.fit("linear", data, seed=0), lasso_path(data)
    np.testing.assert_allclose(model.coefficients, [3, 0, -1], atol=1e-9)
    np.testing.assert_allclose(path.coefficients[[0, -1]], [[0, 0, 0], [3, 0, -1]], atol=0.01)
    lasso = zoo.fit("lasso", data, seed=0, alpha=path.alphas[30])
    np.testing.assert_allclose(path.coefficients[30], lasso.coefficients, atol=1e-3)
    with pytest.raises(Unsupported, match="regression"):
        model.labels(X)


@pytest.mark.filterwarnings("ignore:Perfect separation")
@pytest.mark.parametrize(("link", "inverse"), [("inverse", np.reciprocal), ("log", np.exp), ("identity", np.positive)])
@pytest.mark.parametrize("intercept", [0, 2])
def test_the_gamma_glm_finds_planted_weights_under_each_link(link, inverse, intercept):
    data = regression(inverse(X @ [1, 0.5, 0.25] + intercept))
    model = zoo.fit("gamma_glm", data, seed=0, link=link, intercept=bool(intercept))
    np.testing.assert_allclose([model.intercept, *model.coefficients], [intercept, 1, 0.5, 0.25], atol=1e-6)
    np.testing.assert_allclose(model.predict(X)[:, 0], data.y, rtol=1e-6)


def test_a_glm_gives_statsmodels_answer_and_keeps_no_copy_of_the_design_for_each_iteration():
    rng = np.random.default_rng(0)
    data = Dataset(rng.random((4000, 50)), rng.gamma(0.3, size=4000), tuple(map(str, range(50))), ())
    stock = sm.GLM(data.y, data.x.astype(float), family=sm.families.Gamma(sm.families.links.Log())).fit()
    gc.disable()
    tracemalloc.start()
    try:
        model = zoo.fit("gamma_glm", data, seed=0, link="log", intercept=False)
        copies = tracemalloc.get_traced_memory()[0] / stock.model.exog.nbytes
    finally:
        tracemalloc.stop()
        gc.enable()
    np.testing.assert_array_equal(model.coefficients, stock.params)
    assert copies < 4 < stock.fit_history["iteration"]


@pytest.mark.parametrize("name", ["binomial_glm", "gamma_glm"])
def test_a_glm_on_one_bit_predicts_each_groups_share(name):
    data = Dataset([[0]] * 4 + [[1]] * 4, [0, 0, 0, 1, 0, 1, 1, 1], ("bit",), ("no", "yes"))
    np.testing.assert_allclose(zoo.fit(name, data, seed=0).predict([[0], [1]])[:, -1], [0.25, 0.75], atol=1e-6)


@pytest.mark.parametrize("name", ["logistic", "binomial_glm"])
def test_a_logit_solves_xor_only_with_the_product(name):
    plain, extended = xor(0), with_product(xor(0))
    assert (zoo.fit(name, plain, seed=0).labels(plain.x) == plain.y).mean() < 0.6
    assert (zoo.fit(name, extended, seed=0).labels(extended.x) == extended.y).all()


def test_a_gams_terms_are_the_planted_curves():
    model, at = zoo.fit("linear_gam", regression(np.sin(6 * X[:, 1])), seed=0), np.linspace(0.1, 0.9, 9)
    assert np.ptp(model.term(1, at) - np.sin(6 * at)) < 0.02
    assert np.ptp(model.term(0, at)) < 0.02


def test_naive_bayes_importance_is_the_change_on_flipping_a_bit():
    # With Laplace smoothing the bit gives its class 5/6, so a flip moves 4/6. The constant feature moves nothing.
    data = Dataset([[0, 1]] * 4 + [[1, 1]] * 4, [0] * 4 + [1] * 4, ("bit", "constant"), ("no", "yes"))
    np.testing.assert_allclose(zoo.fit("bernoulli_nb", data, seed=0).native_importance(), [4 / 6, 0])
