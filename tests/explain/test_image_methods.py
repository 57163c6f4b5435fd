"""The four image explainers, on small fixed networks whose attributions are known."""

import random

import numpy as np
import pytest
import shap
import torch
from captum.attr import LayerGradCam
from lime.lime_image import LimeImageExplainer
from scipy import ndimage
from torch import nn

from claimbook.errors import ClaimbookError
from claimbook.explain.gradcam import enlarge, gradcam
from claimbook.explain.gradient_shap import gradient_shap
from claimbook.explain.lime_image import lime_image
from claimbook.explain.partition_shap import partition_shap
from claimbook.models.pixels import as_batch, probabilities

IMAGE = np.random.default_rng(0).integers(256, size=(8, 8, 3), dtype=np.uint8)
QUARTERS = np.kron([[0, 1], [2, 3]], np.ones((4, 4), dtype=int))
# Each quarter's pattern about its mean colour counts for class 2: much, not at all, against, and a little.
EFFECTS = np.array([0.2, 0, -0.1, 0.05])
PATTERN = IMAGE - np.array([IMAGE[quarter == QUARTERS].mean(axis=0) for quarter in range(4)])[QUARTERS]
SLOPES = PATTERN * (EFFECTS / np.bincount(QUARTERS.ravel(), (PATTERN**2).sum(axis=-1).ravel()))[QUARTERS, None]


class LinearChances(nn.Module):
    """Probabilities that are linear in the pixels, so that every Shapley value has a closed form."""

    def forward(self, batch):
        lead = (batch * torch.tensor(SLOPES.transpose(2, 0, 1), dtype=batch.dtype)).sum(dim=(1, 2, 3))
        return (torch.tensor([0.1, 0.35, 0.55]) + lead[:, None] * torch.tensor([0, -1, 1])).log()


MODEL = LinearChances()
METHODS = {
    "lime": lambda seed: lime_image(MODEL, IMAGE, QUARTERS, samples=20, seed=seed).weights,
    "partition": lambda _: partition_shap(MODEL, IMAGE, classes=2, evaluations=40, blur=3, batch_size=2).values,
    "gradient": lambda seed: gradient_shap(
        MODEL, IMAGE, np.stack([IMAGE, 0 * IMAGE]), samples=5, smoothing=1, seed=seed
    ),
}


def test_lime_recovers_each_segments_effect_whatever_its_number():
    found = lime_image(MODEL, IMAGE, 10 * QUARTERS + 3, samples=1000, seed=0)
    assert found.label == 2
    np.testing.assert_array_equal(found.segments, QUARTERS)
    np.testing.assert_allclose(found.weights, EFFECTS, atol=0.003)  # ridge regression shrinks a little
    assert found.fit > 0.999


def test_lime_refuses_segments_of_another_size():
    with pytest.raises(ClaimbookError, match="do not fit"):
        lime_image(MODEL, IMAGE, QUARTERS[:4], samples=10, seed=0)


def test_partition_shap_gives_each_region_what_its_blur_takes_away():
    found = partition_shap(MODEL, IMAGE, classes=2, evaluations=200, blur=3)
    blurred = ndimage.uniform_filter(IMAGE.astype(float), (3, 3, 1), mode="mirror")
    expected = np.bincount(QUARTERS.ravel(), (SLOPES * (IMAGE - blurred)).sum(axis=-1).ravel())
    assert found.labels.tolist() == [2, 1]
    for values, sign in zip(found.values, (1, -1), strict=True):
        np.testing.assert_allclose(np.bincount(QUARTERS.ravel(), values.ravel()), sign * expected, atol=0.002)
    np.testing.assert_allclose(found.base, probabilities(MODEL, blurred)[0, [2, 1]], atol=1e-6)


def test_partition_shap_adds_up_on_a_small_budget_and_image_after_image():
    torch.manual_seed(0)
    model = nn.Sequential(nn.Flatten(), nn.Linear(192, 9), nn.Tanh(), nn.Linear(9, 5)).eval()
    for image in (IMAGE, 255 - IMAGE):
        found = partition_shap(model, image, classes=3, evaluations=10, blur=3)
        chances = np.sort(probabilities(model, image)[0])[::-1][:3]
        np.testing.assert_allclose(found.values.sum(axis=(1, 2)) + found.base, chances, atol=1e-6)


def test_gradient_shap_is_the_slope_times_the_distance_from_the_background():
    background = np.full((1, 8, 8, 3), 30.0)
    found = gradient_shap(MODEL, IMAGE, background, samples=5, smoothing=0, seed=0)
    np.testing.assert_allclose(found, SLOPES * (IMAGE - background[0]), atol=1e-7)


def test_gradient_shap_adds_up_to_the_change_in_probability():
    torch.manual_seed(0)
    model = nn.Sequential(nn.Flatten(), nn.Linear(192, 3)).eval().requires_grad_(False)
    model[1].weight /= 50
    background = np.stack([0 * IMAGE, IMAGE // 2])
    found = gradient_shap(model, IMAGE, background, samples=1000, smoothing=0, seed=0)
    chances = probabilities(model, IMAGE)[0]
    change = chances.max() - probabilities(model, background)[:, chances.argmax()].mean()
    assert found.sum() == pytest.approx(change, rel=0.06)


def convolutional():
    torch.manual_seed(0)
    layers = [nn.Conv2d(3, 4, 3), nn.ReLU(inplace=True), nn.Conv2d(4, 4, 3), nn.Tanh(), nn.Flatten(), nn.Linear(64, 5)]
    model = nn.Sequential(*layers).eval().requires_grad_(False)
    model[0].weight /= 50
    return model


@pytest.mark.parametrize("smoothing", [0, 20])
def test_gradient_shap_is_shaps_sample_for_sample(smoothing):
    model, background = convolutional(), np.stack([255 - IMAGE, IMAGE // 2, 0 * IMAGE])
    found = gradient_shap(model, IMAGE, background, samples=131, smoothing=smoothing, seed=3)
    torch.manual_seed(3)
    theirs = shap.GradientExplainer(
        nn.Sequential(model, nn.Softmax(1)), as_batch(background), local_smoothing=smoothing
    )
    values, _ = theirs.shap_values(as_batch(IMAGE), nsamples=131, ranked_outputs=1, rseed=3)
    np.testing.assert_allclose(found, np.moveaxis(values[0, ..., 0], 0, -1), atol=1e-7)


@pytest.mark.parametrize(("samples", "background"), [(0, IMAGE[None]), (1, IMAGE[None, :4]), (1, IMAGE[None][:0])])
def test_gradient_shap_refuses_what_it_cannot_sample(samples, background):
    with pytest.raises(ClaimbookError, match="at least one sample"):
        gradient_shap(MODEL, IMAGE, background, samples=samples, smoothing=0, seed=0)


def test_lime_is_the_librarys_but_classifies_each_picture_once():
    model, seen = convolutional(), []
    theirs = LimeImageExplainer(random_state=4).explain_instance(
        IMAGE.astype(np.float32),
        lambda batch: probabilities(model, batch),
        top_labels=1,
        num_samples=200,
        segmentation_fn=lambda _: QUARTERS,
    )
    model.register_forward_hook(lambda _, __, logits: seen.append(len(logits)))
    found = lime_image(model, IMAGE, QUARTERS, samples=200, seed=4)
    np.testing.assert_allclose(found.weights, [x for _, x in sorted(theirs.local_exp[found.label])], atol=1e-6)
    assert sum(seen) == 2**4


def test_gradcam_is_captums_at_every_layer():
    model, layers = convolutional(), (0, 2, 3)
    for label in range(5):
        for index, found in zip(layers, gradcam(model, IMAGE, [model[i] for i in layers], label), strict=True):
            theirs = LayerGradCam(model, model[index]).attribute(as_batch(IMAGE).requires_grad_(), label)
            np.testing.assert_allclose(found, theirs.detach()[0, 0].relu(), atol=1e-6)
    with pytest.raises(ClaimbookError, match="does not run"):
        gradcam(model, IMAGE, [nn.ReLU()], 0)


def global_draws():
    return random.random(), np.random.random(), torch.rand(1).item()  # noqa: NPY002


def seed_globals(seed):
    random.seed(seed)
    np.random.seed(seed)  # noqa: NPY002
    torch.manual_seed(seed)


@pytest.mark.parametrize("method", METHODS)
def test_a_method_neither_reads_nor_moves_the_global_generators(method):
    found = []
    for state in (1, 2):
        seed_globals(state)
        expected = global_draws()
        seed_globals(state)
        found.append(METHODS[method](0))
        assert global_draws() == expected
    np.testing.assert_array_equal(*found)


@pytest.mark.parametrize("method", ["lime", "gradient"])
def test_another_seed_gives_other_samples(method):
    assert not np.array_equal(METHODS[method](0), METHODS[method](1))


@pytest.mark.parametrize("label", [0, 1])
def test_gradcam_under_average_pooling_is_the_class_activation_map(label):
    head = nn.Linear(3, 2).requires_grad_(False)
    head.weight[:] = torch.tensor([[1, -1, 0], [-2, 0.5, 1]])
    model = nn.Sequential(nn.ReLU(), nn.AvgPool2d(2), nn.AdaptiveAvgPool2d(1), nn.Flatten(), head).eval()
    fine, coarse = gradcam(model, IMAGE, [model[0], model[1]], label)
    evidence = IMAGE @ head.weight[label].numpy()
    np.testing.assert_allclose(fine, evidence.clip(min=0) / 64, atol=1e-5)
    np.testing.assert_allclose(coarse, evidence.reshape(4, 2, 4, 2).mean(axis=(1, 3)).clip(min=0) / 16, atol=1e-5)


def test_an_enlarged_map_keeps_its_cells_centred():
    np.testing.assert_allclose(enlarge(np.array([[0.0, 4], [0, 4]]), 4), [[0, 1, 3, 4]] * 4)


def test_an_image_with_a_gap_is_refused():
    with pytest.raises(ClaimbookError, match="NaN"):
        probabilities(MODEL, np.where(QUARTERS[..., None], IMAGE, np.nan))
