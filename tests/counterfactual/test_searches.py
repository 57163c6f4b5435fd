import numpy as np
import pytest

from claimbook.counterfactual.dice import CANDIDATES, dice
from claimbook.counterfactual.flip import single_flip
from claimbook.counterfactual.queries import Queries
from claimbook.counterfactual.result import Outcome
from claimbook.data.dataset import Dataset
from claimbook.data.xor import xor
from claimbook.errors import ClaimbookError
from claimbook.models.predictor import Predictor


class Labeller(Predictor):
    """Certain of the class that a function gives. It records the size of each call."""

    def __init__(self, function, data):
        super().__init__(data.features, data.classes)
        self.function, self.calls = function, []

    def _predict(self, x):
        self.calls.append(len(x))
        return np.eye(self.outputs)[self.function(x).astype(int)]


def planted(function, x, classes=2):
    data = Dataset(x, function(x), tuple(f"f{j}" for j in range(x.shape[1])), tuple("abc"[:classes]))
    return Labeller(function, data), data


BITS = xor(0, rows=100, noise_features=2)
XOR = Labeller(lambda x: (x[:, 0] > 0.5) ^ (x[:, 1] > 0.5), BITS)
searches = pytest.mark.parametrize("search", [single_flip, dice])


@searches
def test_exactly_one_bit_of_xor_changes(search, capsys):
    result = search(XOR, BITS.x[:3], BITS, seed=0)
    assert np.isin(result.rows, (0, 1)).all()
    assert (result.rows != result.queries)[:, :2].sum(axis=1).tolist() == [1, 1, 1]
    assert result.drop.tolist() == [1, 1, 1]
    assert capsys.readouterr() == ("", "")


@pytest.mark.parametrize(("search", "failure"), [(single_flip, Outcome.EXHAUSTED), (dice, Outcome.GAVE_UP)])
def test_a_failure_says_why_and_holds_no_row(search, failure):
    result = search(XOR, BITS.x[:2], BITS, target=[BITS.y[0], 1 - BITS.y[1]], features=[2, 3], seed=0)
    assert result.outcomes == (Outcome.ALREADY_TARGET, failure)
    assert np.isnan(result.rows).all()
    assert result.to_frame()[["reached", "changed", "drop"]].isna().all(axis=None)


@searches
def test_the_named_class_is_reached_with_the_named_features(search):
    model, data = planted(lambda x: np.where(x[:, 0] > 0.5, 1, 2 * (x[:, 2] > 0.5)), BITS.x, classes=3)
    result = search(model, np.zeros((2, 4)), data, target=[2, 1], features=[0, 2, 3], seed=0)
    assert result.to_frame().reached.tolist() == [2, 1]
    assert not result.rows[:, 1].any()


@pytest.mark.parametrize("seed", range(5))
def test_a_flip_is_found_exactly_when_one_exists(seed):
    rng = np.random.default_rng(seed)
    weights = rng.standard_cauchy(size=300)
    model, data = planted(lambda x: (x - 0.5) @ weights > 0, rng.uniform(size=(30, 300)))
    result = single_flip(model, data.x, data, bounds=(0, 1))
    flipped_scores = ((data.x - 0.5) @ weights)[:, None] + weights * (1 - 2 * data.x)
    works = (flipped_scores > 0) != data.y[:, None]
    np.testing.assert_array_equal(result.changed, np.where(works.any(axis=1), 1, np.nan))
    moved = (result.rows != data.x).argmax(axis=1)
    np.testing.assert_array_equal(moved[result.found], works.argmax(axis=1)[result.found])


def test_dice_gives_up_at_its_bound():
    model, data = planted(lambda x: x.sum(axis=1) > 4.5, np.random.default_rng(0).integers(2, size=(50, 6)))
    assert dice(model, np.zeros((1, 6)), data, rounds=3, seed=0).outcomes == (Outcome.GAVE_UP,)
    assert model.calls.count(CANDIDATES) == 3
    assert dice(model, np.zeros((1, 6)), data, rounds=6, seed=0).changed[0] >= 5


def test_dice_leaves_the_bits_when_told_that_they_are_continuous():
    rows = dice(XOR, BITS.x[:3], BITS, categorical=(), seed=0).rows
    assert not np.isin(rows, (0, 1)).all()
    assert (XOR.labels(rows) != BITS.y[:3]).all()


def test_dice_handles_mixed_tiny_and_single_precision_features():
    rng = np.random.default_rng(0)
    x = np.column_stack([rng.integers(1, 9, 60) * 1e-5, rng.choice([0.1, 0.7], 60), rng.normal(size=60)])
    model, data = planted(lambda x: x[:, 0] > 4.5e-5, x.astype(np.float32))
    result = dice(model, data.x[:2], data, seed=0)
    assert result.found.all()
    assert np.isin(result.rows[:, 1], data.x[:, 1]).all()
    assert result.changed.max() <= 2


def test_a_proposal_that_the_model_rejects_is_never_returned():
    result = Queries(XOR, BITS.x[:1], BITS, None).answer({0: BITS.x[0]}, Outcome.GAVE_UP)
    assert result.outcomes == (Outcome.INVALID,)
    assert np.isnan(result.rows).all()


@searches
def test_bad_input_names_its_cause(search):
    with pytest.raises(ClaimbookError, match="'x2' holds an infinite value"):
        search(XOR, [[0, np.inf, 0, 0]], BITS, seed=0)
    with pytest.raises(ClaimbookError, match="Targets must be indices from 0 to 1"):
        search(XOR, BITS.x, BITS, target=-1, seed=0)
    model, data = planted(lambda x: 0 * x[:, 0], BITS.x, classes=1)
    with pytest.raises(ClaimbookError, match="single class"):
        search(model, data.x, data, seed=0)
