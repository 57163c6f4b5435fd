"""The measures of an explainer, against closed forms and a planted feature."""

from itertools import permutations

import numpy as np
import pytest
import torch
from scipy import stats
from torch import nn

from claimbook.data.dataset import Dataset
from claimbook.errors import ClaimbookError
from claimbook.evaluate.cost import costed
from claimbook.evaluate.leaders import leaders
from claimbook.evaluate.quality import assess, change, faithfulness, nudged, truth_found
from claimbook.evaluate.randomised import randomised
from claimbook.models.network import NetworkPredictor, Standardise
from claimbook.models.predictor import Predictor, Unsupported

WIDTH = 20
NAMES, CLASSES = tuple(map(str, range(WIDTH))), ("off", "on")
TRUTH = np.arange(WIDTH) < 2
BITS = np.random.default_rng(0).integers(2, size=(200, WIDTH))
TRAIN = Dataset(np.vstack([BITS, 1 - BITS]), np.arange(400) % 2, NAMES, CLASSES)  # every mean is one half
ON = TRAIN.x[TRAIN.x[:, TRUTH].all(axis=1)]


class Reads(Predictor):
    """The probability of `on` is the mean of two features."""

    def __init__(self, first=0):
        super().__init__(NAMES, CLASSES)
        self.columns = [first, first + 1]

    def _predict(self, x):
        on = x[:, self.columns].mean(axis=1)
        return np.column_stack([1 - on, on])


def occlusion(model, x, *, output, seed):
    return np.array([(model.predict([row]) - model.predict(np.where(np.eye(WIDTH), 0.5, row)))[:, 1] for row in x])


def guess(model, x, *, output, seed):
    return np.random.default_rng(seed).random(x.shape)


def means(explain, **options):
    quality = assess(explain, Reads(), ON, TRAIN, untrained=Reads(5), truth=TRUTH, seed=0, **options)
    return {name: rows.mean() for name, rows in quality.scores.items()}


def test_a_right_explainer_scores_its_closed_forms():
    # Deletion falls from 1 to 0.5 over the first tenth, and insertion rises as fast. Two disjoint pairs have r = -1/9.
    expected = {"faithfulness": 0.975 - 0.525, "stability": 1, "sparsity": 0.9, "given": 1, "calls": WIDTH + 1}
    alike = np.mean(ON[:, 5] == ON[:, 6])  # where the other pair's signs differ, r = 0
    assert means(occlusion) == pytest.approx(expected | {"change": 1 - alike / 9, "size_change": 8 / 9, "truth": 1})


def test_a_guess_scores_as_chance_and_never_changes():
    found = means(guess)
    chance = {"faithfulness": 0, "truth": 0.1, "stability": 13 / 190, "sparsity": (1 - 1 / WIDTH) / 3}
    assert {name: found[name] for name in chance} == pytest.approx(chance, abs=0.05)
    assert found["change"] == found["calls"] == 0


def test_an_empty_map_earns_nothing_from_the_order_of_the_features():
    found = means(lambda model, x, **_: np.zeros(x.shape))
    assert found.pop("faithfulness") == pytest.approx(0, abs=0.05)
    assert found.pop("truth") == pytest.approx(0.1)
    assert set(found.values()) == {0}


def test_a_shared_explainer_charges_each_row_its_whole_cost():
    quality = assess(occlusion, Reads(), ON[:5], TRAIN, rechecked=2, shared=True, seed=0)
    assert quality.scores["calls"].tolist() == [5 * (WIDTH + 1)] * 5
    assert len(quality.scores["stability"]) == 2
    assert not {"change", "truth"} & quality.scores.keys()


def test_a_reversed_map_has_the_opposite_faithfulness():
    values = np.random.default_rng(1).normal(size=ON.shape)
    forward, backward = (faithfulness(Reads(), ON, sign * values, 0.5, seed=0) for sign in (1, -1))
    np.testing.assert_allclose(forward, -backward, atol=1e-12)
    assert forward.std() > 0.1


@pytest.mark.parametrize("seed", range(10))
def test_truth_found_is_the_mean_over_every_way_to_break_the_ties(seed):
    rng = np.random.default_rng(seed)
    values, truth = rng.integers(-2, 3, size=5), rng.permutation(5) <= rng.integers(4)
    tops = (np.lexsort((order, -abs(values)))[: truth.sum()] for order in permutations(range(5)))
    assert truth_found(values[None], truth) == pytest.approx(np.mean([truth[top].mean() for top in tops]))


def test_change_follows_spearman():
    first, second = np.random.default_rng(0).normal(size=(2, 1, 30))
    assert change(first, first + second) == pytest.approx(1 - abs(stats.spearmanr(first[0], (first + second)[0])[0]))
    assert (change(first, -(first**3)), change(first, 0 * first), change(0 * first, first)) == (0, 1, 0)


def test_noise_is_small_stays_in_range_and_spares_categories():
    rng = np.random.default_rng(0)
    x = np.column_stack([rng.integers(2, size=2000), np.ones(2000), rng.uniform(0, 1000, 2000)])
    moved = nudged(x, Dataset(x, x[:, 0], tuple("abc"), CLASSES), seed=0)
    np.testing.assert_array_equal(moved[:, :2], x[:, :2])
    assert (moved - x)[:, 2].std() == pytest.approx(0.05 * x[:, 2].std(), rel=0.1)
    assert (moved[:, 2].min(), moved[:, 2].max()) == (x[:, 2].min(), x[:, 2].max())


def network():
    layers = nn.Sequential(Standardise.fit(TRAIN.x, image=False), nn.Linear(WIDTH, 3), nn.ReLU(), nn.Linear(3, 2))
    layers.register_parameter("loose", nn.Parameter(torch.ones(5)))  # no layer knows how to reset it
    return NetworkPredictor(layers, NAMES, CLASSES)


def test_a_randomised_network_is_a_seeded_copy_with_every_weight_new():
    model = network()
    before, state = model.predict(ON), torch.get_rng_state()
    first, again, other = (randomised(model, seed=seed) for seed in (1, 1, 2))
    for old, new in zip(model.network.parameters(), first.network.parameters(), strict=True):
        assert (old != new).all()
    assert torch.equal(first.network[0].centre, model.network[0].centre)
    assert torch.equal(state, torch.get_rng_state())
    np.testing.assert_array_equal(model.predict(ON), before)
    np.testing.assert_array_equal(first.predict(ON), again.predict(ON))
    assert not np.array_equal(first.predict(ON), other.predict(ON))
    with pytest.raises(Unsupported, match="shuffled labels"):
        randomised(Reads(), seed=0)


def test_calls_that_go_round_the_predictor_are_counted():
    model = network()
    _, calls, _ = costed(lambda own: (own.gradient(ON[:3], 0), own.network(torch.zeros(4, WIDTH))), model)
    assert calls == 7
    assert not model.network._forward_pre_hooks


def test_leaders_are_paired_and_keep_ties():
    rng = np.random.default_rng(0)
    cases, wobble = rng.normal(size=30) * 10, np.tile([-0.1, 0.1], 15)
    rivals = {"near": cases + wobble - 0.01, "best": cases, "same": cases, "behind": cases + wobble - 0.2}
    assert leaders(rivals | {"shifted": cases - 0.001}) == ["best", "same", "near"]
    assert leaders({}) == []


def test_equal_rivals_are_seldom_parted():
    rng = np.random.default_rng(0)
    parted = [len(leaders(dict(zip("ab", rng.normal(size=(2, 12)), strict=True)))) == 1 for _ in range(400)]
    assert np.mean(parted) == pytest.approx(0.05, abs=0.03)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: means(lambda model, x, **_: x[:, :3]), "finite values of the shape"),
        (lambda: means(lambda model, x, **_: x * np.nan), "finite values of the shape"),
        (lambda: means(guess, rechecked=0), "at least 1"),
        (lambda: truth_found(ON, np.zeros(WIDTH, bool)), "a true feature in each row"),
        (lambda: truth_found(ON, [0, 1]), "must be a mask"),
        (lambda: leaders({"a": [1, 2], "b": [1, np.nan]}), "finite score"),
    ],
)
def test_bad_input_is_named(call, cause):
    with pytest.raises(ClaimbookError, match=cause):
        call()
