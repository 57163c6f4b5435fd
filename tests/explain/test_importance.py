from dataclasses import replace

import numpy as np
import pytest
from sklearn import inspection
from sklearn.linear_model import LinearRegression

from claimbook.data.dataset import Dataset
from claimbook.errors import ClaimbookError
from claimbook.explain.ablation import ablation_importance
from claimbook.explain.native import native_importance
from claimbook.explain.permutation import permutation_importance
from claimbook.explain.results import Importance
from claimbook.models import zoo
from claimbook.models.estimator import EstimatorPredictor
from claimbook.models.predictor import BATCH_CELLS, Unsupported


@pytest.mark.parametrize("seed", range(3))
def test_permutation_equals_scikit_learns(mlp, table, seed):
    stock = inspection.permutation_importance(mlp.estimator, table.x, table.y, random_state=seed)
    np.testing.assert_allclose(permutation_importance(mlp, table, seed=seed).repeats, stock.importances.T)


def test_a_regression_is_scored_by_r2_and_reports_its_weights(table):
    data = replace(table, y=table.x @ [3, -2, 0, 0, 1], classes=())
    model = EstimatorPredictor(LinearRegression().fit(data.x, data.y), data.features, ())
    stock = inspection.permutation_importance(model.estimator, data.x, data.y, random_state=1)
    np.testing.assert_allclose(permutation_importance(model, data, seed=1).repeats, stock.importances.T, atol=1e-12)
    np.testing.assert_allclose(native_importance(model).mean, [3, 2, 0, 0, 1], atol=1e-12)


def test_a_feature_scores_the_same_in_any_subset(mlp, table):
    part = permutation_importance(mlp, table, features=[3, 1], seed=2)
    assert part.features == ("d", "b")
    np.testing.assert_array_equal(part.repeats, permutation_importance(mlp, table, seed=2).repeats[:, [3, 1]])


def test_ablation_loses_the_rows_that_differ_from_the_median(true_xor, bits):
    lost = (bits.x != np.median(bits.x, axis=0)).mean(axis=0) * [1, 1, 0, 0, 0]
    before = bits.x.copy()
    np.testing.assert_allclose(ablation_importance(true_xor, bits).mean, lost)
    np.testing.assert_array_equal(bits.x, before)


def test_a_planted_pixel_is_found_among_16384_in_bounded_calls(formula, rng):
    model = formula(lambda x: x[:, 9000], 16384, ("no", "yes"))
    x = np.zeros((20, 16384), dtype=np.float32)
    x[:, 8900:9100] = rng.integers(2, size=(20, 200))
    result = permutation_importance(model, model.data(x), repeats=2, seed=0)
    assert np.flatnonzero(result.mean).tolist() == [9000]
    assert result.constant.sum() == 16384 - 200
    assert max(model.calls) * 16384 <= BATCH_CELLS


def test_a_constant_feature_is_marked_in_the_table(true_xor, bits):
    data = replace(bits, x=bits.x * [1, 1, 1, 1, 0])
    frame = permutation_importance(true_xor, data, repeats=2, seed=0).to_frame()
    assert frame[frame.constant].feature.tolist() == ["extra_bin_3"] * 2
    assert frame.groupby("feature").importance.mean()["x1"] == pytest.approx(0.5, abs=0.1)


def test_shares_ignore_negative_means_and_refuse_nothing():
    assert Importance(tuple("abc"), np.array([[3.0, -1, 1]])).shares().tolist() == [0.75, 0, 0.25]
    with pytest.raises(ClaimbookError, match="cannot be normalised"):
        Importance(tuple("ab"), np.zeros((1, 2))).shares()


def test_bad_input_names_its_cause(true_xor, bits):
    with pytest.raises(ClaimbookError, match="single class"):
        ablation_importance(true_xor, bits.take(bits.y == 1))
    with pytest.raises(ClaimbookError, match="features are not those"):
        ablation_importance(true_xor, replace(bits, features=bits.features[::-1]))
    with pytest.raises(ClaimbookError, match="`repeats` must be at least 1"):
        permutation_importance(true_xor, bits, repeats=0, seed=0)
    with pytest.raises(Unsupported):
        native_importance(true_xor)
    for features in ([], [5], [-1], [0, 0], ["x1"], [0.5]):
        with pytest.raises(ClaimbookError, match="distinct indices"):
            ablation_importance(true_xor, bits, features=features)


def test_features_that_cannot_matter_are_not_asked_about(monkeypatch):
    x = np.random.default_rng(0).random((50, 4))
    x[:, 2] = 0
    data = Dataset(x, x[:, 3] > 0.5, "abcd", "pq")
    model, asked = zoo.fit("tree", data, seed=0), []
    vary = model.vary
    monkeypatch.setattr(model, "vary", lambda x, features, values: asked.extend(features) or vary(x, features, values))
    found = permutation_importance(model, data, seed=0)
    assert not {1, 2} & set(asked)
    assert (found.mean > 0).tolist() == [False, False, False, True]
