"""The networks' shortcuts against the general `_vary`, on random architectures in double precision."""

import numpy as np
import pytest
import torch
from torch import nn

from claimbook.data.dataset import Dataset
from claimbook.models import vary_cnn, vary_lstm, vary_network, zoo
from claimbook.models.deep_cnn import MeanOverPixels, fit_deep_cnn, fit_resnet
from claimbook.models.image_layers import AsImage
from claimbook.models.lstm import LastState, LstmPredictor
from claimbook.models.network import NetworkPredictor, Standardise
from claimbook.models.predictor import Predictor


@pytest.fixture
def random(seed, monkeypatch):
    random = np.random.default_rng(seed)
    monkeypatch.setattr(vary_network, "TRACED_CELLS", int(random.choice([1, 10**7])))
    monkeypatch.setattr(vary_network, "GATHERED_CELLS", int(random.choice([100, 10**7])))
    monkeypatch.setattr(vary_cnn, "WINDOW_CELLS", int(random.choice([500, 10**7])))
    monkeypatch.setattr(vary_lstm.LaterSteps, "batch", int(random.choice([3, 256])))
    with torch.random.fork_rng([]):
        torch.manual_seed(seed)
        yield random


def random_layer(random, axes, channels):
    def sizes(low, high):
        return tuple(random.integers(low, high + 1, axes).tolist())

    def kind(name):
        return getattr(nn, f"{name}{axes}d")

    kernel = sizes(2, 3)
    pooling = {"kernel_size": kernel, "stride": sizes(1, 3), "padding": sizes(0, 1)}
    match random.integers(9):
        case 0 | 1:
            return kind("Conv")(channels, 4, sizes(1, 3), sizes(1, 2), sizes(0, 2), sizes(1, 2))
        case 2:
            mode = random.choice(["zeros", "zeros", "reflect"])
            return kind("Conv")(channels, 2 * channels, kernel, padding="same", groups=channels, padding_mode=mode)
        case 3 | 4:
            return kind("MaxPool")(**pooling, ceil_mode=bool(random.integers(2)))
        case 5:
            return kind("AvgPool")(**pooling, count_include_pad=bool(random.integers(3)))
        case 6:
            norm = kind("BatchNorm")(channels)
            norm.running_mean.normal_()
            return norm
        case 7:
            return nn.Sequential(nn.LeakyReLU(0.3, inplace=True), nn.Dropout())
    return nn.Tanh()


def random_cnn(random):
    shape = random.integers(1, 3), *random.integers(8, 14, random.integers(1, 3))
    shape, axes, width = tuple(map(int, shape)), len(shape) - 1, int(np.prod(shape))
    layers = [Standardise(random.random(width), 1 + random.random(width))][: random.integers(2)]
    layers.append(AsImage(*shape) if axes == 2 and random.integers(2) else nn.Unflatten(1, shape))
    layers.append(getattr(nn, f"Conv{axes}d")(shape[0], 3, 2, padding=1))

    def output():
        return nn.Sequential(*layers).eval()(torch.zeros(1, width))

    for _ in range(5):
        if min(output().shape[2:]) >= 5:
            layers.append(random_layer(random, axes, output().shape[1]))
    layers.append(MeanOverPixels() if axes == 2 and random.integers(3) == 0 else nn.Flatten())
    return nn.Sequential(*layers, nn.Linear(output().shape[1], 5), nn.ELU(inplace=True), nn.Linear(5, 3)), width


def assert_equal_to_general(model, random, tolerance=1e-12, monkeypatch=None):
    width, rows, k = len(model.features), random.choice([1, 4]), random.integers(1, 4)
    x = random.random((rows, width))
    features = np.array([0, width - 1, *random.integers(width, size=10)])
    values = 3 * random.normal(size=(len(features), k, rows))
    values[::2, 0, 0] = x[0, features[::2]]
    original, general = x.copy(), np.array(list(Predictor._vary(model, x, features, values)))
    if monkeypatch:
        monkeypatch.delattr(Predictor, "_vary")  # so that only a shortcut can answer

    fast = np.array(list(model.vary(x, features, values)))

    assert np.abs(general - model.predict(x)).max() > 10 * tolerance
    np.testing.assert_allclose(fast, general, rtol=0, atol=tolerance)
    assert (fast[::2, 0, 0] == model.predict(x)[0]).all()
    assert (x == original).all()


@pytest.mark.filterwarnings("ignore:Using padding='same'")
@pytest.mark.parametrize("seed", range(60))
def test_the_receptive_field_gives_what_the_whole_network_does(random, monkeypatch):
    network, width = random_cnn(random)
    model = NetworkPredictor(network.double(), list(map(str, range(width))), "pqr")
    assert_equal_to_general(model, random, monkeypatch=monkeypatch)


@pytest.mark.parametrize("seed", range(12))
def test_the_later_steps_give_what_the_whole_lstm_does(random, monkeypatch):
    steps, run = random.integers(1, 6, size=2).tolist()
    network = nn.Sequential(Standardise(np.array(0.4), np.array(0.3)), LastState(run, 4), nn.Linear(4, 3))
    model = LstmPredictor(network.double(), list(map(str, range(steps * run))), "pqr")
    assert_equal_to_general(model, random, monkeypatch=monkeypatch)


@pytest.mark.parametrize("seed", [0])
@pytest.mark.parametrize("name", ["cnn_1d", "cnn_2d", "lstm", "deep", "resnet"])
def test_the_surveys_networks_take_a_shortcut(name, random, monkeypatch):
    data = Dataset(random.random((16, 63)), np.arange(16) % 2, list(map(str, range(63))), "pq", (7, 9))
    if deep := {"deep": fit_deep_cnn, "resnet": fit_resnet}.get(name):
        model = deep(data, seed=0, epochs=1, channels=(4, 4))
    else:
        model = zoo.fit(name, data, seed=0, epochs=1)
    assert_equal_to_general(model, random, 2e-6, monkeypatch)


@pytest.mark.parametrize("seed", [0])
def test_a_hook_that_mixes_the_map_is_respected(random):
    network = nn.Sequential(nn.Unflatten(1, (1, 9)), nn.Conv1d(1, 2, 3), nn.Flatten(), nn.Linear(14, 3)).double()
    network[1].register_forward_hook(lambda layer, inputs, maps: maps.flip(2))
    assert_equal_to_general(NetworkPredictor(network, "abcdefghi", "pqr"), random)


def test_the_callers_gradients_stay_on_between_features():
    network = nn.Sequential(nn.Unflatten(1, (1, 3)), nn.Conv1d(1, 2, 3), nn.Flatten())
    varied = NetworkPredictor(network, "abc", "pq").vary([[0, 0, 0]], [0, 1], 1)
    assert [torch.is_grad_enabled() for _ in varied] == [True, True]
