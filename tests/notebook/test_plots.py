import io

import matplotlib as mpl
import numpy as np
import pandas as pd
import pytest
from matplotlib.text import Text

from claimbook.explain.results import Attributions, Effects, Importance
from claimbook.plots.attributions import attributions
from claimbook.plots.changes import changes
from claimbook.plots.concepts import concepts
from claimbook.plots.effects import effects
from claimbook.plots.importances import importances
from claimbook.plots.maps import maps
from claimbook.plots.points import clusters, scores
from claimbook.plots.removal import removal
from claimbook.plots.rules import rules

BAD_MATHS = ("$\\nonsense{$", "_a $^$")


def texts(figure):
    return [text.get_text() for text in figure.findobj(Text) if text.get_text()]


def test_bars_are_the_means_in_order_and_names_stay_text():
    before = dict(mpl.rcParams)
    figure = Importance((*BAD_MATHS, "c"), np.array([[1, 4, 0], [3, 6, 0]])).plot(top=2)
    assert figure._repr_png_().startswith(b"\x89PNG")
    (axes,) = figure.axes
    assert [bar.get_width() for bar in axes.patches] == [5, 2]
    assert tuple(label.get_text() for label in axes.get_yticklabels()) == BAD_MATHS[::-1]
    assert "2 of 3 features" in texts(figure)
    assert dict(mpl.rcParams) == before


def test_one_row_keeps_its_signs():
    result = Attributions(BAD_MATHS, np.array([[1.5, 2], [3, 4]]), np.array([0, 1]), np.array([[1, 1], [0.2, -0.7]]))
    (axes,) = result.plot(row=1).axes
    assert [bar.get_width() for bar in axes.patches] == [-0.7, 0.2]
    assert axes.get_yticklabels()[0].get_text() == f"{BAD_MATHS[1]} = 4"


def test_of_two_classes_the_second_is_drawn():
    chance = np.array([0.1, 0.5, 0.8])
    result = Effects(("a",), (np.arange(3.0),), (np.stack([1 - chance, chance], axis=1)[:, None],))
    np.testing.assert_array_equal(result.plot().axes[0].lines[0].get_ydata(), chance)


def test_a_concepts_mean_stands_beside_its_controls_in_its_groups_panel():
    table = pd.DataFrame({"concept": ["z", "z", "a", "a"] * 2, "group": [7] * 4 + [3] * 4})
    figure = concepts(table.assign(score=np.arange(8) / 8, control=0.5), top=1)
    (axes,) = figure.axes
    assert [dots.get_offsets()[:, 0].tolist() for dots in axes.collections[1::2]] == [[1 / 16, 5 / 16], [0.5, 0.5]]
    assert {"z", "Group 7", "1 of 2 groups"} <= set(texts(figure))


def test_removal_curves_give_their_areas():
    shares = np.linspace(0, 1, 3)
    figure = removal(shares, np.array([[1, 0, 0], [1, 0, 0]]), np.array([[0, 1, 1], [0, 0, 1]]))
    assert [axes.get_title() for axes in figure.axes] == ["Deletion: area 0.25", "Insertion: area 0.50"]


def test_clusters_stay_apart_and_named_however_many():
    labels = np.repeat(np.arange(13), 2)
    (axes,) = clusters(np.outer(labels, [3.0, 4, 0]), labels).axes
    np.testing.assert_allclose(np.abs(np.diff([dots.get_offsets()[0, 0] for dots in axes.collections])), [5] * 12)


def test_maps_are_centred_on_zero_with_or_without_pictures():
    values = np.arange(12.0).reshape(1, 3, 4) - 2
    assert maps(values).axes[0].images[0].get_clim() == (-9, 9)
    assert maps(values, np.ones((1, 3, 3, 4))).axes[1].images[0].get_clim() == (-9, 9)


@pytest.mark.parametrize(
    ("plot", "ask", "expected"),
    [
        (importances, lambda explainer, _: explainer.native_importance(), "income"),
        (attributions, lambda explainer, X: explainer.tree_shap(X.head(1)), "income = (missing)"),
        (attributions, lambda explainer, X: explainer.tree_shap(X.head(9), output="granted"), "Class granted (n = 9)"),
        (effects, lambda explainer, X: explainer.ice(["home", "income"], rows=X.head(3)), "$x$"),
        (rules, lambda explainer, _: explainer.rules(depth=1), "Precision"),
        (scores, lambda explainer, X: explainer.quality("random", X.head(2)), "faithfulness"),
        (changes, lambda explainer, X: explainer.counterfactuals(X.head(2), rounds=2), "before"),
    ],
)
def test_a_stored_table_draws_as_its_result_does(loans, plot, ask, expected):
    result = ask(loans.explainer, loans.X)
    stored = pd.read_parquet(io.BytesIO(result.to_frame().to_parquet()))
    assert expected in texts(result.plot())
    assert expected in texts(plot(stored))
