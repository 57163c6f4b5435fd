"""The methods on a pipeline with categories and gaps, against the libraries and what was planted."""

import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import shap
from sklearn.inspection import partial_dependence, permutation_importance

from claimbook.counterfactual.flip import single_flip
from claimbook.errors import ClaimbookError
from claimbook.notebook.explainer import Explainer

OWNER = {"income": 33.0, "home": "owned", "age": 40, "branch": 10}
UNKNOWN = OWNER | {"income": np.nan}
TENANT = OWNER | {"home": "rented"}


def test_permutation_equals_scikit_learns(loans):
    theirs = permutation_importance(loans.pipeline, loans.X, loans.y, n_repeats=2, random_state=0)
    np.testing.assert_allclose(loans.explainer.permutation_importance(repeats=2).repeats, theirs.importances.T)


def test_ablation_takes_the_median_or_the_commonest(loans):
    X, usual = loans.X, {"income": loans.X.income.median(), "home": loans.X.home.mode()[0]}
    falls = [loans.pipeline.score(X, loans.y) - loans.pipeline.score(X.assign(**{k: usual[k]}), loans.y) for k in usual]
    np.testing.assert_allclose(loans.explainer.ablation_importance(features=list(usual)).mean, falls)


def test_partial_dependence_equals_scikit_learns(loans):
    table = loans.explainer.partial_dependence(["income", "home", "age"]).to_frame().query("output == 'refused'")
    income, home, age = (own for _, own in table.groupby("feature", sort=False))
    assert list(home.label) == ["$x$", "flat", "owned", "rented", "(missing)"]
    assert (age.value % 1 == 0).all()
    theirs = partial_dependence(loans.pipeline, loans.X, ["income"], custom_values={"income": income.value[:-1]})
    np.testing.assert_allclose(income.effect[:-1], theirs.average[0])
    for line, change in ((income.iloc[-1], {"income": np.nan}), (home.iloc[2], {"home": "owned"})):
        assert line.effect == pytest.approx(loans.pipeline.predict_proba(loans.X.assign(**change))[:, 1].mean())


def test_curves_of_a_date_and_ale_beside_gaps():
    class Days:
        def predict(self, frame):
            return (frame.day - pd.Timestamp("2024-01-01")).dt.days + 3 * frame.price.fillna(100)

    X = pd.DataFrame({"day": pd.date_range("2024-01-01", periods=60), "price": [np.nan, *range(5)] * 10})
    explainer = Explainer(Days(), X)
    curve = explainer.ice("day", rows=X.iloc[1], grid=["2024-01-03", "2024-02-01"]).to_frame()
    assert curve[["label", "effect"]].to_numpy().tolist() == [["2024-01-03", 2], ["2024-02-01", 31]]
    np.testing.assert_allclose(explainer.ale("price").to_frame().effect, [-6, -3, 0, 3, 6], atol=1e-9)


def test_shap_equals_the_packages(loans):
    background, rows = loans.X.head(12), loans.X.iloc[[16, 17]]

    def game(masks, row):
        mixed = [background.assign(**row[mask > 0].to_dict()).astype(background.dtypes) for mask in masks]
        return loans.pipeline.predict_proba(pd.concat(mixed))[:, 0].reshape(len(masks), -1).mean(axis=1)

    found = Explainer(loans.pipeline, background).shap(rows, output="granted")
    for (_, row), values in zip(rows.iterrows(), found.values, strict=True):
        theirs = shap.KernelExplainer(lambda masks, row=row: game(masks, row), np.zeros((1, 4)))
        np.testing.assert_allclose(values, theirs.shap_values(np.ones(4), l1_reg=False), atol=1e-9)
    first = found.to_frame().iloc[0]
    assert (first.row, first.feature, first.label, first.output) == ("L16", "income", "(missing)", "granted")


def test_tree_shap_sums_each_columns_inputs(loans):
    prepare, forest = loans.pipeline
    inputs = prepare.transform(loans.X.head(20))
    theirs = shap.TreeExplainer(forest).shap_values(inputs)[..., 0]
    owners = np.array([[column in name for column in loans.X] for name in prepare.get_feature_names_out()])
    np.testing.assert_allclose(loans.explainer.tree_shap(loans.X.head(20), output="granted").values, theirs @ owners)
    np.testing.assert_allclose(loans.explainer.native_importance().mean, forest.feature_importances_ @ owners)


def test_lime_weighs_a_category_and_a_gap(loans):
    rich = TENANT | {"income": 60.0}
    rows = pd.DataFrame([OWNER, UNKNOWN, rich])
    owner, unknown, rich = loans.explainer.lime(rows, output="granted", samples=800).values
    assert owner[1] > 0.3
    assert unknown[0] < -0.3 < 0.3 < rich[0]
    assert max(abs(owner[2:])) < 0.1


def test_rules_speak_of_categories_and_gaps(loans):
    table = loans.explainer.anchors(pd.DataFrame([UNKNOWN, OWNER]), features=["income", "home"], beam=1).to_frame()
    assert list(table.output) == ["refused", "granted"]
    assert table.rule[0] == "income is missing"
    assert table.coverage[0] == pytest.approx(loans.X.income.isna().mean())
    assert "home is 'owned'" in table.rule[1]


def test_a_surrogates_rules_cover_the_rows_that_they_say(loans):
    table = loans.explainer.rules(depth=4).to_frame()
    assert table.coverage.sum() == pytest.approx(1)
    for rule, coverage in zip(table.rule, table.coverage, strict=True):
        query = re.sub(r"\((\w+)( <= \S+) or missing\)", r"(\1\2 or \1.isna())", rule)
        query = re.sub(r"(\w+) in \(([^()]*), missing\)", r"(\1 in [\2] or \1.isna())", query)
        query = query.replace(" is missing", ".isna()").replace(" is not missing", ".notna()").replace(" is ", " == ")
        assert loans.X.eval(query, engine="python").mean() == pytest.approx(coverage), rule


def test_counterfactuals_are_rows_that_the_model_accepts(loans):
    rows = pd.DataFrame([TENANT, OWNER, UNKNOWN], index=["tenant", "owner", "unknown"])
    found = loans.explainer.counterfactuals(rows, target="granted", features=["home"], rounds=2)
    table = found.to_frame().set_index("row")
    assert table.loc["tenant", ["feature", "before", "after"]].tolist() == ["home", "rented", "owned"]
    assert list(found.found) == [True, False, False]
    assert "already" in table.outcome["owner"]

    rows = loans.X[loans.y == "refused"].head(4)
    answers = loans.explainer.counterfactuals(rows, fixed=["age"], rounds=3).answers()
    assert len(answers) >= 2
    assert answers.dtypes.equals(rows.dtypes)
    assert set(loans.pipeline.predict(answers)) == {"granted"}
    assert answers.age.equals(rows.age[answers.index])
    assert answers.isna().equals(rows.loc[answers.index].isna())
    with pytest.raises(ClaimbookError, match="'home' holds categories"):
        loans.explainer.counterfactuals(rows, search=single_flip)


def test_quality_sets_shap_above_a_guess(loans):
    rows = loans.X.head(12)
    tree, guess = (loans.explainer.quality(name, rows).to_frame() for name in ("tree_shap", "random"))
    faithful = tree.measure == "faithfulness"
    assert tree.score[faithful].mean() > guess.score[faithful].mean() + 0.1


def test_only_the_planted_pair_interacts(loans):
    table = loans.explainer.interactions(["income", "home", "branch"], rows=loans.X.head(30)).to_frame()
    assert table.h_of_total[0] > 3 * table.h_of_total[1:].max()


def test_the_manuals_examples_run_and_the_first_needs_no_torch(tmp_path, monkeypatch):
    tables, images = re.findall(
        r"```python\n(.*?)```", (Path(__file__).parents[2] / "docs/python.md").read_text(), re.S
    )
    check = "import sys; assert 'torch' not in sys.modules; assert changes.found.all()"
    subprocess.run([sys.executable, "-c", tables + check], cwd=tmp_path, check=True)
    assert (tmp_path / "why.png").stat().st_size
    exec(images, names := {})
    assert names["maps"].values.shape == (3, 3, 16, 16)
