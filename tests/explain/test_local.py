"""The table of attribution methods, on a network that reads one planted patch of an image."""

from dataclasses import replace

import numpy as np
import pytest
import torch
from sklearn.linear_model import LinearRegression
from sklearn.tree import DecisionTreeClassifier
from torch import nn

from claimbook.data.dataset import Dataset
from claimbook.errors import ClaimbookError
from claimbook.explain.integrated_gradients import integrated_gradients
from claimbook.explain.local import METHODS, explain_locally
from claimbook.explain.question import Budget
from claimbook.models.estimator import EstimatorPredictor
from claimbook.models.network import NetworkPredictor
from claimbook.models.predictor import Unsupported

PATCH = np.zeros((8, 8), bool)
PATCH[:4, 4:] = True
BUDGET = Budget(samples=300, orders=2, steps=16, segments=4, max_calls=5000, scored=200)


def planted(colours):
    """The class is whether the patch is bright. The first row is, and the network reads nothing else."""
    rng, mask = np.random.default_rng(0), np.tile(PATCH.ravel(), colours)
    y = np.arange(1, 201) % 3 == 1
    x = rng.uniform(0, 0.1, (200, mask.size)) + mask * y[:, None] * 0.8
    data = Dataset(x.astype("f4"), y, tuple(map(str, range(mask.size))), ("dark", "bright"), (colours, 8, 8))
    maps, last = nn.Conv2d(colours, colours, 1, groups=colours), nn.Linear(mask.size, 2)
    with torch.no_grad():
        maps.weight.fill_(1), maps.bias.zero_()
        last.weight.copy_(torch.tensor(np.outer([0, 8], mask / mask.sum())))
        last.bias.copy_(torch.tensor([4.8, 0]))
    network = nn.Sequential(nn.Unflatten(1, data.shape), maps, nn.ReLU(), nn.Flatten(), last)
    return NetworkPredictor(network, data.features, data.classes, data.x), data, mask


LOCAL = [name for name, method in METHODS.items() if not method.baseline]
SIGNED = ["gradient_input", "expected", "shap", "partition", "lime_segments", "flips"]


@pytest.mark.parametrize("colours", [1, 3])
@pytest.mark.parametrize("name", [name for name in LOCAL if name not in ("tree_shap", "permutation", "ablation")])
def test_a_method_finds_the_planted_patch_and_repeats(name, colours):
    model, data, mask = planted(colours)
    first, again = (explain_locally(name, model, data.x[:1], data, budget=BUDGET, seed=1).values[0] for _ in "12")
    assert first[mask].mean() > 3 * abs(first[~mask].mean())
    np.testing.assert_array_equal(first, again)


@pytest.mark.parametrize("name", SIGNED)
def test_what_counts_for_one_class_counts_against_the_other(name):
    model, data, _ = planted(1)
    dark, bright = (explain_locally(name, model, data.x[:1], data, output=c, budget=BUDGET, seed=1) for c in (0, 1))
    np.testing.assert_allclose(dark.values, -bright.values, atol=1e-5)
    assert bright.values.sum() > 0


def test_integrated_gradients_take_steps_until_they_are_complete():
    torch.manual_seed(0)
    data = Dataset(np.random.default_rng(0).normal(size=(20, 3)) * 10, np.arange(20) % 2, tuple("abc"), ("0", "1"))
    model = NetworkPredictor(nn.Sequential(nn.Linear(3, 4), nn.Tanh(), nn.Linear(4, 2)), data.features, data.classes)
    plain = integrated_gradients(model, data.x, baseline=data.x.mean(axis=0), steps=2)
    found = explain_locally("integrated", model, data.x, data, budget=Budget(steps=2), seed=0)
    assert plain.relative_delta.max() > 0.2
    np.testing.assert_allclose(found.values.sum(axis=1), plain.rise, rtol=0.05)


def supported(model, data):
    found = {}
    for name in METHODS:
        try:
            found[name] = explain_locally(name, model, data.x[:1], data, budget=BUDGET, seed=0).values[0]
        except Unsupported:
            continue
    return found


def test_a_table_gets_the_methods_that_fit_its_model():
    x = np.random.default_rng(0).integers(2, size=(200, 4))
    data = Dataset(x, x[:, 2], tuple("abcd"), ("off", "on"))
    common = {"shap", "lime", "flips", "permutation", "ablation", "native", "random", "distance"}
    tree = supported(EstimatorPredictor(DecisionTreeClassifier().fit(x, data.y), data.features, data.classes), data)
    assert tree.keys() == common | {"tree_shap", "anchors"}
    assert {tree[name].argmax() for name in tree if name in LOCAL} == {2}
    line = EstimatorPredictor(LinearRegression().fit(x, data.y), data.features, ())
    assert supported(line, replace(data, classes=())).keys() == common


def test_the_image_baselines_have_their_closed_forms():
    model, data, _ = planted(1)
    step = np.tile(np.arange(8) >= 4, 8)[None].astype(float)
    edges, centre = (
        explain_locally(name, model, step, data, seed=0).values.reshape(8, 8) for name in ("edges", "centre")
    )
    np.testing.assert_array_equal(edges > 0, np.tile(np.isin(np.arange(8), (3, 4)), (8, 1)))
    np.testing.assert_allclose(centre, centre[::-1, ::-1].T)
    assert centre[3, 3] == centre.max() == pytest.approx(np.exp(-(0.5**2 + 0.5**2) / (2 * 2**2)))


def test_bad_input_is_named():
    model, data, _ = planted(1)
    with pytest.raises(ClaimbookError, match="no attribution method 'lim'"):
        explain_locally("lim", model, data.x[:1], data, seed=0)
    with pytest.raises(ClaimbookError, match="classes are not those"):
        explain_locally("shap", model, data.x[:1], replace(data, classes=("a", "b")), seed=0)
    with pytest.raises(ClaimbookError, match="`samples` must be at least 2"):
        Budget(samples=0)
