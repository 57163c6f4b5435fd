"""The walks, Wachter's method and the constraints, against closed forms."""

from functools import partial

import numpy as np
import pandas as pd
import pytest
import torch
from torch import nn

from claimbook.counterfactual.constraints import Constraints
from claimbook.counterfactual.dice import dice
from claimbook.counterfactual.dice_image import dice_gradient, dice_random
from claimbook.counterfactual.flip import single_flip
from claimbook.counterfactual.inversion import invert, residuals
from claimbook.counterfactual.latent import latent_descent, latent_walk
from claimbook.counterfactual.neighbour import nearest_unlike, straight_line
from claimbook.counterfactual.result import Outcome
from claimbook.counterfactual.vae import vae_search
from claimbook.counterfactual.wachter import wachter
from claimbook.data.dataset import Dataset
from claimbook.errors import ClaimbookError
from claimbook.models.network import NetworkPredictor
from claimbook.models.stargan import StarGan


def linear(weights, bias):
    layer = nn.Linear(*np.shape(weights)[::-1])
    layer.weight.data, layer.bias.data = torch.tensor(weights).float(), torch.tensor(bias).float()
    return layer


class Shift(nn.Module):
    """E(x, class): half of x, moved by the class. So E(x, own class) is a poor start, and the true code is x / 2."""

    def forward(self, x, classes):
        return x / 2 + torch.tensor([[-0.3, 0, 0], [2, 2, 0], [0, 0, 0]])[classes]


# The class is q where 2a + b > 9, and never r. The reference for q is x + (4, 4, 0).
MODEL = NetworkPredictor(linear([[0, 0, 0], [2, 1, 0], [0, 0, 0]], [0, -9, -99]), "abc", "pqr")
GENERATOR = StarGan(Shift(), linear(2 * np.eye(3), [0, 0, 0]), MODEL.features, MODEL.classes)
CORNERS = np.array(np.meshgrid(*[[-0.5, 9.5]] * 3)).reshape(3, -1).T
TRAIN = Dataset(CORNERS, MODEL.labels(CORNERS), "abc", "pqr")
COUNTS = Dataset(np.r_[CORNERS + 0.5, [[1, 2, 3]]], [*TRAIN.y, 0], "abc", "pqr")
X = np.array([[1.0, 2, 3]])
walk = partial(latent_walk, MODEL, generator=GENERATOR, target=1, seed=0)


@pytest.mark.parametrize(
    "search",
    [
        partial(latent_walk, generator=GENERATOR),
        partial(latent_descent, generator=GENERATOR),
        *(nearest_unlike, straight_line, wachter, vae_search, dice, dice_gradient, dice_random, single_flip),
    ],
)
def test_every_search_answers_a_query_or_says_why_not(search):
    x = np.array([[1, 2, 3], [9, 9, 9], [1, np.nan, 3], [1, 2, 3]])
    result = search(MODEL, x, TRAIN, target=[1, 1, 1, 2], seed=0)
    assert result.outcomes[:3] == (Outcome.FOUND, Outcome.ALREADY_TARGET, Outcome.MISSING)
    assert result.outcomes[3] in (Outcome.GAVE_UP, Outcome.EXHAUSTED)
    assert result.rows[0] @ [2, 1, 0] > 9
    assert np.isnan(result.rows[1:]).all()
    assert result.to_frame().original.isna().tolist() == [False, False, True, False]
    np.testing.assert_array_equal(result.queries, x)
    assert not search(MODEL, x[1:3], TRAIN, target=1, seed=0).found.any()


def test_inversion_finds_the_true_code_and_sums_both_errors():
    unit, targets = np.array([2.0, 1, 1]), np.array([1])
    np.testing.assert_allclose(invert(GENERATOR, X, np.array([0]), targets, unit), X / 2, atol=0.005)
    off_by_one = torch.tensor(X / 2 + [1, 0, 0]).float()
    np.testing.assert_allclose(residuals(GENERATOR, off_by_one, X, targets, unit), [[1, 1]])


def test_the_walk_stops_at_the_closed_form_crossing():
    # 2a + b = 4 + 12λ, and the log-odds are that less 9.
    assert walk(X, TRAIN, bisections=0).position == pytest.approx([0.5])
    assert walk(X, TRAIN).position == pytest.approx([5 / 12], abs=0.003)
    assert walk(X, TRAIN, confidence=0.9).position == pytest.approx([(5 + np.log(9)) / 12], abs=0.003)
    assert walk(X, TRAIN, confidence=0.9999).outcomes == (Outcome.EXHAUSTED,)


def test_a_walk_goes_on_through_a_third_class():
    bands = NetworkPredictor(linear([[0, 0, 0], [2, 0, 0], [1, 0, 0]], [0, -6, -2]), "abc", "pqr")  # p, r at 2, q at 4
    for target, edge in ((1, 4), (None, 2)):
        rows = straight_line(bands, X, TRAIN, target=target).rows
        assert rows[0, 0] == pytest.approx(edge, abs=0.01)


@pytest.mark.parametrize("search", [walk, partial(wachter, MODEL), partial(straight_line, MODEL), partial(dice, MODEL)])
def test_whole_numbers_stay_whole_and_within_range(search):
    rows = search(X, COUNTS, target=1, seed=0).rows
    assert np.isin(rows, range(11)).all()


def test_the_constrained_walk_holds_its_features_and_admits_defeat():
    held = Constraints(fixed=["a"])
    assert walk(X, TRAIN, constraints=held).outcomes == (Outcome.CONSTRAINED,)
    np.testing.assert_allclose(walk(X, TRAIN, constraints=held, reach=2).rows, [[1, 7, 3]], atol=0.02)
    stuck = walk(X, TRAIN, constraints=Constraints(fixed=["a"], falling=["b"]), reach=5)
    assert stuck.outcomes == (Outcome.CONSTRAINED,)
    assert np.isnan(stuck.position).all()


@pytest.mark.parametrize("seed", range(5))
def test_enforced_rows_break_nothing_and_lawful_rows_are_left_alone(seed):
    rng, features = np.random.default_rng(seed), tuple("abcde")
    fixed, rising, falling = rng.permutation(features)[:3]
    rules = Constraints([fixed], [rising], [falling], [("a", "b"), ("c", "d"), ("b", "c")])
    origins, rows = np.sort(rng.normal(size=(300, 5))), rng.normal(size=(300, 5))
    moved = rules.enforce(rows, origins, features)
    change = dict(zip(features, (moved - origins).T, strict=True))
    assert (np.diff(moved[:, :4]) >= 0).all()
    assert not change[fixed].any()
    assert change[rising].min() >= 0 >= change[falling].max()
    assert rules.broken(rows, origins, features).all()
    assert not rules.broken(moved, origins, features).any()
    np.testing.assert_array_equal(rules.enforce(moved, origins, features), moved)


def test_a_query_whose_fixed_features_break_a_relation_gets_no_answer():
    lawful = TRAIN.take(TRAIN.x[:, 2] <= TRAIN.x[:, 1])
    rules = Constraints(fixed=["b", "c"], at_most=[("c", "b")])
    result = walk([[1, 2, 3], [1, 2, 1]], lawful, constraints=rules)
    assert result.outcomes == (Outcome.CONSTRAINED, Outcome.FOUND)


def test_a_false_relation_or_an_unknown_name_is_refused():
    false = Constraints(at_most=[("a", "b")])
    with pytest.raises(ClaimbookError, match="2 of 8 training rows break it"):
        walk(X, TRAIN, constraints=false)
    assert not false.borne_out(TRAIN).at_most
    with pytest.raises(ClaimbookError, match="'age', which is not a feature"):
        walk(X, TRAIN, constraints=Constraints(fixed=["age"]))
    with pytest.raises(ClaimbookError, match="lists of names"):
        Constraints(fixed="ab")


def test_wachter_finds_the_least_change_of_a_linear_model():
    np.testing.assert_allclose(wachter(MODEL, X, TRAIN, target=1).rows, [[3.5, 2, 3]], atol=0.05)


@pytest.mark.parametrize("seed", range(3))
def test_the_nearest_unlike_neighbour_is_the_nearest_by_the_models_labels(seed):
    rng = np.random.default_rng(seed)
    rows = rng.normal(3, [1, 3, 30], size=(80, 3))
    train, x = Dataset(rows[:60], np.zeros(60), "abc", "pqr"), rows[60:]
    distances = np.linalg.norm((x[:, None] - train.x) / train.x.std(axis=0), axis=2)
    distances[MODEL.labels(x)[:, None] == MODEL.labels(train.x)] = np.inf
    np.testing.assert_array_equal(nearest_unlike(MODEL, x, train).rows, train.x[distances.argmin(axis=1)])


@pytest.mark.parametrize("gap", [1.0, np.nan])
def test_a_frames_columns_are_taken_by_name(gap):
    frame = pd.DataFrame([[1.0, 2, 3], [gap, 1, 1]], columns=list("abc"))
    np.testing.assert_array_equal(walk(frame[list("cab")], TRAIN).rows, walk(frame.to_numpy(), TRAIN).rows)


@pytest.mark.parametrize(("rules", "fractional"), [({"falling": ["c"]}, 2), ({"fixed": ["a"]}, 0)])
def test_a_count_takes_no_fraction_from_its_relation(rules, fractional):
    rows, x = np.array([[0.0, 0, 0], [0, 0, 9], [9, 9, 9]]), np.array([[1.0, 2, 3]])
    rows[1, fractional] += 0.5
    x[0, fractional] += 0.5
    train = Dataset(rows, MODEL.labels(rows), "abc", "pqr")
    if fractional == 0:
        x[0, 2] = 1  # below a, which is fixed
    answer = walk(x, train, constraints=Constraints(at_most=[("a", "c")], **rules), reach=3)
    (row,) = answer.rows
    assert answer.found.all()
    assert row[0] <= row[2]
    assert row[2 - fractional] % 1 == 0


def test_a_gap_in_a_column_of_integers_is_a_missing_value():
    frame = pd.DataFrame([[1, 2, 3], [None, 2, 3]], columns=list("abc"), dtype="Int64")
    assert walk(frame, TRAIN).outcomes == (Outcome.FOUND, Outcome.MISSING)


def test_rows_of_integers_can_be_audited():
    rows, origins = np.array([[1, 5, 3], [2, 2, 3]]), np.array([[1, 2, 3], [1, 2, 3]])
    assert Constraints(fixed=["a"]).broken(rows, origins, "abc").tolist() == [False, True]
