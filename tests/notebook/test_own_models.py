"""Whatever the library, the methods must see the model's own predictions."""

import numpy as np
import pandas as pd
import pytest
import torch
import xgboost
from catboost import CatBoostClassifier, CatBoostRegressor
from scipy.special import expit
from sklearn.decomposition import PCA
from sklearn.ensemble import RandomForestClassifier, RandomForestRegressor
from sklearn.inspection import permutation_importance
from sklearn.linear_model import LinearRegression
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC
from torch import nn

from claimbook.errors import ClaimbookError
from claimbook.models.frame_codec import FrameCodec
from claimbook.models.predictor import Predictor
from claimbook.notebook.explainer import Explainer
from claimbook.notebook.images import explain_images

CLASSES = ["refused", "granted"]
QUIET = {"iterations": 20, "depth": 3, "learning_rate": 0.5, "verbose": 0, "allow_writing_files": False}


@pytest.mark.parametrize("seed", range(3))
def test_a_frame_comes_back_as_it_went_in(seed):
    rng = np.random.default_rng(seed)
    gaps = rng.random(30) < 0.2
    words = rng.choice(["b", "a", "(missing)"], 30)
    moments = pd.Series(pd.Timestamp("2024-03-01") + pd.to_timedelta(rng.integers(10**7, size=30), "s"))
    frame = pd.DataFrame(
        {
            "single": pd.Series(rng.normal(size=30), dtype="float32").mask(gaps),
            "small": rng.integers(255, size=30).astype("uint8"),
            "nullable": pd.Series(rng.integers(9, size=30), dtype="Int64").mask(gaps),
            "flag": gaps,
            "text": pd.Series(words).mask(gaps),
            "objects": pd.Series([None if gap else word for gap, word in zip(gaps, words, strict=True)], dtype=object),
            "ordered": pd.Series(pd.Categorical(words, ["b", "unused", "a", "(missing)"], ordered=True)).mask(gaps),
            "day": moments.dt.normalize().mask(gaps),
            "moment": moments.dt.tz_localize("UTC").dt.tz_convert("Europe/Kyiv"),
            7: rng.integers(3, size=30),
        }
    )
    codec = FrameCodec(frame, ["7"])
    x = codec.encode(frame.iloc[:, ::-1])
    assert np.isfinite(x).all()
    pd.testing.assert_frame_equal(codec.decode(x), frame, check_exact=True)


def test_a_pipeline_predicts_as_itself_in_any_order_of_columns(loans):
    rows = loans.X.assign(home=loans.X.home.replace("flat", "boat"))
    found = loans.explainer.predict(rows.iloc[:, ::-1].assign(spare=1))
    assert list(found) == ["granted", "refused"]
    assert found.index.equals(rows.index)
    np.testing.assert_array_equal(found, loans.pipeline.predict_proba(rows))
    np.testing.assert_array_equal(loans.explainer.predict(rows.iloc[8]), found.iloc[[8]])


def boosted(kind, loans):
    """The explainer, its rows, and the model's own answer and raw score for the last output."""
    won = (loans.y == "granted").astype(int)
    if kind.startswith("cat"):
        X = loans.X.fillna({"home": "none"})
        if kind == "cat_regressor":
            model = CatBoostRegressor(**QUIET, thread_count=1, cat_features=["home", "branch"]).fit(X, loans.amount)
            return Explainer(model, X, loans.amount), X, model.predict(X), model.predict(X)
        model = CatBoostClassifier(**QUIET, thread_count=1, cat_features=["home", "branch"]).fit(X, loans.y)
        return Explainer(model, X, loans.y), X, model.predict_proba(X)[:, 1], model.predict(X, "RawFormulaVal")
    X = loans.X.astype({"home": "category"})
    if kind == "xgb_regressor":
        model = xgboost.XGBRegressor(n_estimators=10, enable_categorical=True).fit(X, loans.amount)
        return Explainer(model, X, loans.amount), X, model.predict(X), model.predict(X)
    if kind == "booster":
        matrix = xgboost.DMatrix(X, won, enable_categorical=True)
        model = xgboost.train({"objective": "binary:logistic"}, matrix, 10)
        own = model.predict(matrix), model.predict(matrix, output_margin=True)
    else:
        model = xgboost.XGBClassifier(n_estimators=10, enable_categorical=True).fit(X, won)
        own = model.predict_proba(X)[:, 1], model.predict(X, output_margin=True)
    return Explainer(model, X, loans.y, classes=CLASSES), X, *own


@pytest.mark.parametrize("kind", ["xgb", "xgb_regressor", "booster", "cat", "cat_regressor"])
def test_boosted_trees_with_categories_and_gaps(kind, loans):
    explainer, X, own, raw = boosted(kind, loans)
    predictions = explainer.predict(X)
    np.testing.assert_allclose(predictions.iloc[:, -1], own, atol=1e-6)
    shares = explainer.tree_shap(X, output=None if "regressor" in kind else predictions.columns[-1])
    np.testing.assert_allclose(shares.values.sum(axis=1) + shares.base, raw, atol=1e-3)
    for importance in (shares.importance(), explainer.permutation_importance(), explainer.native_importance()):
        assert {importance.features[j] for j in importance.mean.argsort()[-2:]} == {"income", "home"}
    kinds = explainer.partial_dependence("branch").to_frame().kind
    assert set(kinds) == {"category" if kind.startswith("cat") else "number"}


@pytest.mark.parametrize("named", [True, False])
@pytest.mark.parametrize("family", [RandomForestClassifier, RandomForestRegressor, xgboost.XGBClassifier])
def test_bare_trees_take_the_shortcut_to_the_same_answer(family, named, loans, monkeypatch):
    X, y = loans.X.drop(columns="home").fillna(0), (loans.y == "granted").astype(int)
    fitted_on = X if named else X.to_numpy()
    model = family(n_estimators=4, random_state=0).fit(fitted_on, y)
    monkeypatch.delattr(Predictor, "_vary")
    found = Explainer(model, X, y).permutation_importance(repeats=2)
    theirs = permutation_importance(model, fitted_on, y, n_repeats=2, random_state=0)
    np.testing.assert_allclose(found.repeats, theirs.importances.T, atol=1e-9)


@pytest.mark.parametrize("ending", ["logits", "softmax", "logit", "sigmoid", "regression"])
def test_a_torch_module_however_it_ends(ending, loans):
    X = loans.X[["age", "branch"]]
    layer = nn.Linear(2, 2 if ending in ("logits", "softmax") else 1)
    with torch.no_grad():
        layer.weight.zero_()[-1, 0] = 0.1
        layer.bias.zero_()[-1] = -5
    last = {"softmax": nn.Softmax(1), "sigmoid": nn.Sigmoid(), "logit": nn.Flatten(0)}.get(ending, nn.Identity())
    module, score = nn.Sequential(layer, nn.Dropout(0.5), last), 0.1 * X.age - 5
    explainer = Explainer(module, X, classes=None if ending == "regression" else ["young", "old"])
    assert module.training
    np.testing.assert_allclose(
        explainer.predict(X).iloc[:, -1], score if ending == "regression" else expit(score), atol=1e-5
    )
    values = explainer.attributions("integrated", X.head(3), output=None if ending == "regression" else "old").values
    assert values[:, 0].all()
    assert not values[:, 1].any()


def test_an_image_map_marks_the_one_pixel_that_counts():
    module = nn.Sequential(nn.Flatten(), nn.Linear(3 * 4 * 5, 2))
    with torch.no_grad():
        module[1].weight.zero_().view(2, 3, 4, 5)[1, 2, 1, 3] = 2
    images = torch.ones(2, 3, 4, 5)
    maps = explain_images("integrated", module, images, images * 0, classes=["cat", "dog"], output="dog")
    marked = maps.to_frame().query("attribution != 0")
    assert marked[["y", "x", "output"]].to_numpy().tolist() == [[1, 3, "dog"]] * 2
    np.testing.assert_allclose(marked.attribution, 2, rtol=1e-5)
    assert maps.plot().axes[0].get_title() == "dog"


def test_faults_are_named(loans):
    X, y, explainer = loans.X, loans.y, loans.explainer
    numbers, won = X[["age", "branch"]], y == "granted"
    numbered = xgboost.XGBClassifier(n_estimators=1).fit(numbers, won.astype(int))
    mixed = make_pipeline(PCA(), RandomForestClassifier(2, random_state=0)).fit(numbers, y)
    faults = {
        "lacks the column 'income'. Is it 'Incme'": lambda: explainer.predict(X.rename(columns={"income": "Incme"})),
        "no column 'hom'. Did you mean 'home'": lambda: explainer.partial_dependence("hom"),
        "Did you mean 'granted'": lambda: explainer.shap(X.head(1), output="grantd"),
        "cannot hold 30.5": lambda: explainer.predict(X.assign(age=30.5)),
        "'income' must hold numbers": lambda: explainer.predict(X.assign(income="high")),
        "ALE needs ordered values, which 'home'": lambda: explainer.ale("home"),
        "'home' holds categories": lambda: explainer.attributions("flips", X),
        "plain numbers needs ordered": explainer.numeric,
        "RandomForestClassifier is not fitted": lambda: Explainer(RandomForestClassifier(), X),
        "CatBoostClassifier is not fitted": lambda: Explainer(CatBoostClassifier(), X),
        "XGBClassifier is not fitted": lambda: Explainer(xgboost.XGBClassifier(), X),
        "Booster is not fitted": lambda: Explainer(xgboost.Booster(), X),
        "no class probabilities": lambda: Explainer(LinearSVC().fit(numbers, y), numbers),
        "Name them, in that order, in `classes`": lambda: Explainer(numbered, numbers, y),
        "in another order": lambda: Explainer(loans.pipeline, X, y[::-1]),
        "needs the true targets": Explainer(loans.pipeline, X).permutation_importance,
        "exactly one column": Explainer(mixed, numbers).native_importance,
        "neither one number a row": lambda: Explainer(LinearRegression().fit(numbers, numbers), numbers),
        "which 'income' does not hold": lambda: Explainer(nn.Linear(4, 2), X),
    }
    for message, call in faults.items():
        with pytest.raises(ClaimbookError, match=message):
            call()
