"""Frozen layers against torch's own, in double precision."""

from copy import deepcopy

import pytest
import torch
from torch import nn

from claimbook.models import frozen
from claimbook.models.frozen import freeze


@pytest.fixture(autouse=True)
def one_thread():
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    torch.manual_seed(0)
    yield
    torch.set_num_threads(threads)


def value_and_slope(model, x, weights=None):
    x = x.clone().requires_grad_()
    y = model(x)
    weights = torch.linspace(-1, 1, y.numel()).mul(1000).sin().view(y.shape) if weights is None else weights
    return y.detach(), *torch.autograd.grad(y, x, weights.to(y))


def assert_same(fast, plain, x, weights=None):
    expected = value_and_slope(deepcopy(plain).double(), x.double(), weights)
    torch.testing.assert_close(value_and_slope(fast, x, weights), expected, atol=1e-4, rtol=0, check_dtype=False)


@pytest.mark.parametrize(
    ("inputs", "outputs", "height", "width", "bias"),
    [(64, 128, 12, 16, True), (33, 70, 13, 18, False), (130, 32, 15, 14, True), (32, 32, 67, 65, True)],
)
def test_a_convolution_keeps_its_values_and_gradients(inputs, outputs, height, width, bias):
    plain = nn.Conv2d(inputs, outputs, 3, padding=1, bias=bias)
    fast, x = freeze(deepcopy(plain)), torch.randn(3, inputs, height, width)
    assert_same(fast, plain, x)
    if frozen._suits(fast, x):
        assert len(frozen._prepared[fast]) == 2  # Winograd's method did run, both ways
        assert torch.equal(fast(x)[1:2], fast(x[1:2]))


@pytest.mark.parametrize("change", [{"stride": 2}, {"padding": 0}, {"groups": 2}, {"padding_mode": "reflect"}])
def test_other_convolutions_keep_their_answers(change):
    plain = nn.Conv2d(32, 32, 3, **{"padding": 1} | change)
    assert_same(freeze(deepcopy(plain)), plain, torch.randn(1, 32, 12, 12))


@pytest.mark.parametrize("active", [0, 0.1, 1])
def test_a_dense_layer_keeps_its_values_and_gradients_however_many_units_are_active(active):
    plain, weights = nn.Linear(20, 50), torch.randn(4, 50) * (torch.rand(4, 50) < active)
    weights[[1, 3]] = 0
    assert_same(freeze(deepcopy(plain)), plain, torch.randn(4, 20), weights)


def test_a_used_layer_follows_new_sizes_new_weights_copies_and_training():
    first, second = (nn.Conv2d(32, 32, 3, padding=1) for _ in range(2))
    fast, x = freeze(deepcopy(first)), torch.randn(1, 32, 12, 20)
    assert_same(fast, first, x.mT)
    assert_same(fast, first, x)
    fast.load_state_dict(second.state_dict())
    assert_same(fast, second, x)
    assert_same(deepcopy(fast), second, x)
    for layer in (fast.requires_grad_(), second):
        layer(x).sum().backward()
    torch.testing.assert_close(fast.weight.grad, second.weight.grad, atol=1e-4, rtol=0)
