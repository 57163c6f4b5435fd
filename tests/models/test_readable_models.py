from dataclasses import replace

import numpy as np
import pytest
from sklearn.linear_model import LassoLars

from claimbook.data.dataset import Dataset
from claimbook.errors import ClaimbookError
from claimbook.models.linear import lasso_path
from claimbook.models.mlp import fit_mlp
from claimbook.models.pruning import pruned
from claimbook.models.streamed_mlp import fit_streamed_mlp
from claimbook.models.tree import fit_tree
from claimbook.models.wide_lasso import wide_lasso_path


def smooth(rows, width, seed=0):
    """Neighbouring features are alike, as pixels are."""
    rng = np.random.default_rng(seed)
    x = rng.normal(size=(rows, width)).cumsum(axis=1)
    y = np.digitize(x[:, 1] - x[:, 2] + rng.normal(size=rows), (-1, 1))
    return Dataset(x.astype(np.float32), y, tuple(map(str, range(width))), "abc")


@pytest.mark.parametrize("depth", [1, 3])
def test_a_pruned_tree_is_the_tree_of_that_depth(depth):
    data = smooth(2000, 5)
    whole = fit_tree(data, seed=0)
    cut, grown = pruned(whole, depth), fit_tree(data, seed=0, depth=depth)
    assert cut.rules == grown.rules
    np.testing.assert_allclose(cut.predict(data.x), grown.predict(data.x))
    np.testing.assert_allclose(cut.native_importance(), grown.native_importance())
    assert (whole.labels(data.x) == data.y).all()
    assert pruned(whole, 1000).rules == pruned(whole, None).rules
    with pytest.raises(ClaimbookError, match="at least 1"):
        pruned(whole, 0)


@pytest.mark.parametrize("seed", range(3))
def test_the_wide_path_is_that_of_least_angle_regression(seed):
    data = smooth(40, 200, seed)
    found = wide_lasso_path(data, steps=20, fall=1000)
    np.testing.assert_allclose(found.alphas, lasso_path(data, steps=20, tolerance=1).alphas)
    for alpha, weights in zip(found.alphas[::3], found.coefficients[::3], strict=True):
        np.testing.assert_allclose(weights, LassoLars(alpha).fit(data.x.astype(float), data.y).coef_, atol=1e-5)


def test_repeated_and_blank_features_share_the_weight_of_one():
    data = smooth(30, 60)
    padded = replace(data, x=np.hstack([data.x, data.x, 0 * data.x]), features=tuple(map(str, range(180))))
    plain, parts = (wide_lasso_path(one, steps=15).coefficients for one in (data, padded))
    np.testing.assert_allclose(parts.reshape(15, 3, 60).sum(axis=1), plain, atol=1e-5)


@pytest.mark.parametrize(("budget", "epochs"), [(None, 6), (10**9, 6), (601, 3)])
def test_a_stream_gives_the_mlp_of_its_rows(budget, epochs, tmp_path):
    data = smooth(300, 8)
    stream = (data.take(data.y == label) for label in range(3))
    streamed = fit_streamed_mlp(stream, seed=0, epochs=6, budget=budget, scratch=tmp_path)
    held = fit_mlp(data.take(data.y.argsort(kind="stable")), seed=0, hidden=(100,), epochs=epochs)
    assert (streamed.predict(data.x) == held.predict(data.x)).all()
    assert not list(tmp_path.iterdir())
