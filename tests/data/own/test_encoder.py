import numpy as np
import pandas as pd
import pytest
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer

from claimbook.data.dataset import Dataset
from claimbook.data.own.encoder import Encoder
from claimbook.data.own.split import linked, split
from claimbook.errors import ClaimbookError
from claimbook.explain.permutation import permutation_importance
from claimbook.models.estimator import EstimatorPredictor


def frame(rows, seed):
    rng = np.random.default_rng(seed)
    return pd.DataFrame(
        {
            "age": rng.integers(18, 90, rows).astype(float),
            "price": rng.normal(0, 100, rows).round(2),
            "day": np.datetime64("1960-01-01", "s") + rng.integers(0, 30_000, rows) * 86_400,
            "time": np.datetime64("2024-01-01", "s") + rng.integers(0, 10**7, rows),
            "colour": pd.Categorical(rng.choice(["blue", "green", "red", "(other)"], rows)),
        }
    )


@pytest.mark.parametrize("seed", range(3))
def test_rows_come_back_as_they_were(seed):
    encoder, rows = Encoder.fit(frame(100, seed)), frame(50, seed + 10)
    assert encoder.decode(encoder.encode(rows)).to_numpy().tolist() == rows.to_numpy().tolist()


def test_any_point_decodes_to_the_row_that_the_model_saw():
    encoder = Encoder.fit(rows := frame(100, 0))
    x = encoder.encode(rows) + np.random.default_rng(0).normal(size=rows.shape)
    decoded = encoder.decode(x)
    assert decoded["age"].dtype == "Int64"
    assert (decoded["price"] == decoded["price"].round(2)).all()
    assert (decoded["day"] == decoded["day"].dt.normalize()).all()
    np.testing.assert_array_equal(encoder.expand(encoder.encode(decoded)), encoder.expand(x))
    assert encoder.decode(np.full((1, 5), np.nan)).isna().all(axis=None)


def test_only_training_rows_are_learnt_from():
    rows = pd.DataFrame({"n": [1, 2, 9, 1000, np.nan], "c": pd.Categorical(["a", "a", "b", "new", None])})
    encoder = Encoder.fit(rows[:3])
    assert encoder.columns[1].levels == ("a", "b", "(missing)", "(other)")
    x = encoder.encode(rows[3:])
    assert x.tolist() == [[1000, 3], [2, 2]]
    np.testing.assert_allclose(encoder.expand(x)[1], [(2 - 4) / np.std([1, 2, 9]), 0, 0], rtol=1e-6)
    assert (encoder.categorical, list(encoder.owners)) == ((1,), [0, 1, 1])
    x[0, 0], x[1, 1] = 7.4, 1
    shown = encoder.decode(x, original=rows[3:])
    assert (shown.loc[3].tolist(), shown.loc[4, "c"]) == ([7, "new"], "b")
    assert pd.isna(shown.loc[4, "n"])


def test_rare_categories_share_a_code():
    rows = pd.DataFrame({"c": ["a"] * 5 + ["b"] * 4 + [f"rare {i}" for i in range(500)]})
    encoder = Encoder.fit(rows, most_categories=2)
    assert encoder.expand(encoder.encode(rows)).sum(axis=0).tolist() == [5, 4, 500]


def test_an_explanation_names_the_planted_column():
    encoder = Encoder.fit(rows := frame(200, 0))
    # Green's code lies between the others, so a linear model needs the one-hot step.
    data = Dataset(encoder.encode(rows), rows["colour"] == "green", encoder.features, ("no", "yes"))
    pipeline = make_pipeline(FunctionTransformer(encoder.expand), LogisticRegression()).fit(data.x, data.y)
    model = EstimatorPredictor(pipeline, data.features, data.classes)
    assert (model.labels(data.x) == data.y).all()
    importance = permutation_importance(model, data, seed=0).mean
    assert importance[4] > 0.2
    assert abs(importance[:4]).max() < 0.02


@pytest.mark.parametrize("seed", range(10))
def test_a_split_is_stratified_and_keeps_groups_whole(seed):
    rng = np.random.default_rng(seed)
    y = np.r_[rng.choice(2, 1000, p=[0.9, 0.1]), 2, 2]
    groups = np.r_[rng.integers(400, size=1000), 400, 401]
    train, test = split(y, "abc", groups, seed=seed)
    assert sorted([*train, *test]) == list(range(1002))
    assert not set(groups[train]) & set(groups[test])
    np.testing.assert_allclose(np.bincount(y[test]) / np.bincount(y), [0.2, 0.2, 0.5], atol=0.03)
    np.testing.assert_array_equal(split(y, "abc", groups, seed=seed).test, test)


def test_a_class_of_large_groups_is_still_tested():
    y = np.repeat([0, 1], 20)
    assert list(np.bincount(y[split(y, "ab", np.arange(40) // 10, seed=0).test])) == [10, 10]
    with pytest.raises(ClaimbookError, match="'b' cannot be in both"):
        split(y, "ab", np.minimum(np.arange(40), 20), seed=0)


def test_groups_chain_and_missing_ids_join_nothing():
    assert list(linked(np.array([0, 0, 1, 2, 3]), np.array([-1, 5, 5, -1, -1]))) == [0, 0, 0, 1, 2]
