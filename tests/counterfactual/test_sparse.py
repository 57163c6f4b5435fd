import numpy as np
import pytest

from claimbook.counterfactual.constraints import Constraints
from claimbook.counterfactual.result import Outcome
from claimbook.counterfactual.sparse import few_changes
from claimbook.data.dataset import Dataset
from claimbook.models.predictor import Predictor

FEATURES, CLASSES = ("a", "b", "c", "d"), ("no", "yes")
TRAIN = Dataset(np.random.default_rng(0).integers(10, size=(400, 4)), np.arange(400) % 2, FEATURES, CLASSES)


class Rule(Predictor):
    def __init__(self, chance):
        super().__init__(FEATURES, CLASSES)
        self.chance = chance

    def _predict(self, x):
        return np.c_[1 - self.chance(x), self.chance(x)]


def test_it_finds_the_least_single_change():
    model = Rule(lambda x: 1.0 * (x[:, 2] >= 6))
    assert few_changes(model, [[1, 2, 3, 4], [1, 2, 9, 4]], TRAIN).rows.tolist() == [[1, 2, 6, 4], [1, 2, 5, 4]]


def test_a_tie_is_no_answer():
    model = Rule(lambda x: x[:, 0] / 10)
    assert few_changes(model, [[9, 0, 0, 0]], TRAIN).rows.tolist() == [[4, 0, 0, 0]]


def test_it_crosses_a_plateau_and_keeps_no_idle_change():
    model = Rule(lambda x: 1.0 * ((x[:, 0] >= 7) & (x[:, 3] >= 8)))
    assert few_changes(model, [[0, 5, 5, 0]], TRAIN).rows.tolist() == [[7, 5, 5, 8]]


def test_it_gives_up_where_the_constraints_leave_no_answer():
    model = Rule(lambda x: 1.0 * (x[:, 2] >= 6))
    for rules in (Constraints(fixed=["c"]), Constraints(falling=["c"]), Constraints(fixed=FEATURES)):
        assert few_changes(model, [[1, 2, 3, 4]], TRAIN, constraints=rules).outcomes == (Outcome.GAVE_UP,)


@pytest.mark.parametrize("seed", range(4))
def test_answers_are_valid_and_keep_to_the_values_and_constraints(seed):
    weights = np.random.default_rng(seed).normal(size=4)
    model, x = Rule(lambda x: 1 / (1 + np.exp((4.5 - x) @ weights))), TRAIN.x[:30]
    rules, values = Constraints(fixed=["a"], rising=["b"]), [np.array([0.0, 3, 9])] * 4
    found = few_changes(model, x, TRAIN, values=values, constraints=rules, changes=2)
    rows, x = found.rows[found.found], x[found.found]
    assert len(rows) > 10
    assert (model.labels(rows) != model.labels(x)).all()
    assert set(rows[rows != x]) <= {0, 3, 9}
    assert (rows != x).sum(axis=1).max() <= 2
    assert (rows[:, 0] == x[:, 0]).all()
    assert (rows[:, 1] >= x[:, 1]).all()
