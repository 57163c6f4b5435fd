import numpy as np
import pytest
import torch
from torch import nn

from claimbook.attack import harmless
from claimbook.attack.minimal import deepfool, stopped_pgd
from claimbook.errors import ClaimbookError

GREY = np.full((12, 12, 3), 100, np.uint8)


def linear(seed, reach):
    """A model and its weights. Class 0 leads class 1 on GREY until every value has moved by `reach` grey levels."""
    weights = np.random.default_rng(seed).normal(size=GREY.shape) / 100
    layer = nn.Linear(GREY.size, 2).requires_grad_(False)
    layer.weight[0], layer.weight[1] = 0, torch.tensor(weights.transpose(2, 0, 1).ravel())
    layer.bias[:] = torch.tensor([(weights * GREY).sum() + reach * abs(weights).sum(), 0])
    return nn.Sequential(nn.Flatten(), layer), weights


@pytest.mark.parametrize(("reach", "moved", "succeeds"), [(0.1, 1, True), (2.5, 3, True), (4.5, 4, False)])
def test_pgd_stops_at_the_first_rounded_image_past_the_boundary_or_at_its_bound(reach, moved, succeeds):
    model, weights = linear(0, reach)
    image, succeeded = stopped_pgd(model, GREY, epsilon=4, alpha=0.25, steps=30)
    assert succeeded == succeeds
    np.testing.assert_array_equal(image, GREY + moved * np.sign(weights))


@pytest.mark.parametrize("seed", range(5))
def test_deepfool_comes_near_the_closed_form_distance_to_a_plane(seed):
    model, weights = linear(seed, 2)
    image, succeeded = deepfool(model, GREY, steps=1)
    distance = 2 * abs(weights).sum() / np.linalg.norm(weights)
    assert succeeded
    assert distance < np.linalg.norm(image - GREY.astype(float)) < 1.15 * distance


def test_deepfool_crosses_a_boundary_nearer_than_one_grey_level():
    image, succeeded = deepfool(linear(0, 0.001)[0], GREY, steps=1)
    assert succeeded
    assert abs(image - GREY.astype(int)).sum() == 1


def test_an_image_that_is_not_8_bit_is_refused():
    with pytest.raises(ClaimbookError, match="8-bit"):
        deepfool(linear(0, 1)[0], GREY / 255, steps=1)


@pytest.mark.parametrize("change", [harmless.jpeg, harmless.noise, harmless.resized])
def test_a_harmless_change_is_small_and_follows_its_seed(change):
    waves = np.sin(np.arange(48 * 32).reshape(48, 32, 1) % 32 / 3 + np.zeros(3))
    image = (128 + 127 * waves).astype(np.uint8)
    first, again, other = (change(image, np.random.default_rng(seed)) for seed in (0, 0, 2))
    assert first.dtype == np.uint8
    assert 0 < abs(first - image.astype(int)).max() < 40
    assert np.array_equal(first, again)
    assert not np.array_equal(first, other)
