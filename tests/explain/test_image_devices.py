"""The image methods on CUDA against the processor, on random weights."""

from collections import OrderedDict
from importlib import import_module

import numpy as np
import pytest
import torch
from torch import nn

from claimbook.attack.pgd import pgd
from claimbook.explain.gradcam import gradcam
from claimbook.explain.gradient_shap import gradient_shap
from claimbook.models.batches import in_batches
from claimbook.models.pixels import exact_kernels, probabilities

needs_gpu = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU")
IMAGES = np.random.default_rng(0).integers(256, size=(5, 16, 16, 3), dtype=np.uint8)
SEGMENTS = np.kron(np.arange(16).reshape(4, 4), np.ones((4, 4), dtype=int))


def optional(module, *libraries):
    for library in libraries:
        pytest.importorskip(library)
    return import_module(f"claimbook.{module}")


def small_network():
    """Smooth, so that rounding cannot switch a unit on or off."""
    torch.manual_seed(0)
    body = nn.Sequential(nn.Conv2d(3, 32, 3, padding=1), nn.Tanh(), nn.Conv2d(32, 32, 3, padding=1), nn.Tanh())
    model = nn.Sequential(OrderedDict(body=body, flat=nn.Flatten(), head=nn.Linear(32 * 256, 4))).requires_grad_(False)
    body[0].weight /= 100
    model.head.weight *= 5
    return model.eval()


METHODS = {
    "probabilities": lambda model: probabilities(model, IMAGES),
    "gradcam": lambda model: np.stack([gradcam(model, IMAGES[0], [model.body], label) for label in range(4)]),
    "gradient": lambda model: gradient_shap(model, IMAGES[0], IMAGES[1:], samples=9, smoothing=5, seed=0),
    "lime": lambda model: (
        optional("explain.lime_image", "lime").lime_image(model, IMAGES[0], SEGMENTS, samples=50, seed=0).weights
    ),
    "partition": lambda model: (
        optional("explain.partition_shap", "shap", "cv2")
        .partition_shap(model, IMAGES[0], classes=2, evaluations=12, blur=3)
        .values
    ),
    "deletion": lambda model: optional("evaluate.deletion", "skimage").deletion_curve(
        model, IMAGES[0], SEGMENTS.astype(float), 0, patch=4, steps=4
    ),
}


@needs_gpu
@pytest.mark.parametrize("method", METHODS)
def test_a_method_gives_the_processors_answer_and_repeats_it(method):
    expected = METHODS[method](small_network())
    found, again = (METHODS[method](small_network().cuda()) for _ in range(2))
    np.testing.assert_allclose(found, expected, atol=2e-4 * np.abs(expected).max(), rtol=0)
    np.testing.assert_array_equal(found, again)


@needs_gpu
def test_an_attack_takes_the_processors_steps():
    expected, found = (
        pgd(small_network().to(device), IMAGES, 1, targeted=True, epsilon=4, alpha=1, steps=3)
        for device in ("cpu", "cuda")
    )
    assert (found.images == expected.images).mean() > 0.99
    np.testing.assert_allclose(found.probabilities, expected.probabilities, atol=1e-2)


@needs_gpu
def test_a_frozen_network_that_has_run_on_the_processor_moves_to_the_gpu():
    model = optional("models.frozen", "numba").freeze(small_network())
    expected = probabilities(model, IMAGES)
    np.testing.assert_allclose(probabilities(model.cuda(), IMAGES), expected, atol=1e-4)


@needs_gpu
def test_batches_shrink_to_the_gpus_memory():
    floats = torch.cuda.mem_get_info()[1] // 4 // 50  # so that fewer than 50 rows fit

    def hungry(rows):
        torch.empty(len(rows), floats, device=rows.device)
        return 2 * rows

    found = in_batches(hungry, torch.arange(200), device=torch.device("cuda"), size=4)
    torch.cuda.empty_cache()
    assert torch.equal(found, 2 * torch.arange(200))


@pytest.mark.parametrize("method", ["probabilities", "gradcam", "gradient"])
def test_a_method_gives_the_same_answer_on_a_frozen_network(method):
    expected = METHODS[method](small_network())
    found = METHODS[method](optional("models.frozen", "numba").freeze(small_network()))
    np.testing.assert_allclose(found, expected, atol=2e-4 * np.abs(expected).max(), rtol=0)


def test_exact_kernels_are_chosen_for_the_call_alone():
    cudnn = torch.backends.cudnn
    before = cudnn.allow_tf32, cudnn.deterministic
    with exact_kernels():
        assert (cudnn.allow_tf32, cudnn.deterministic) == (False, True)
    assert (cudnn.allow_tf32, cudnn.deterministic) == before
