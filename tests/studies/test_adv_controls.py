"""The controls of the detection study, on networks with known attributions and on planted statistics."""

import numpy as np
import pytest
import torch
from torch import nn

from claimbook.attack.statistics import attribution_statistics
from claimbook.explain.gradient_shap import gradient_shap
from claimbook.studies.adv.path_attributions import path_attributions
from claimbook.studies.adv.stages import controls, variations

SHAPE = (4, 4, 3)
OPTIONS = {"samples": 400, "smoothing": 0, "noise_images": 4, "noise_mean": 0.5, "noise_deviation": 0.25}


@pytest.fixture
def model(monkeypatch):
    linear = nn.Linear(48, 3, bias=False)
    linear.weight.data = torch.randn(3, 48, generator=torch.Generator().manual_seed(0)) / 500
    made = nn.Sequential(nn.Flatten(), linear).eval()
    monkeypatch.setattr(variations, "network", lambda _: made)
    return made


def weights(model, label):
    return model[1].weight[label].detach().numpy().reshape(3, 4, 4).transpose(1, 2, 0)


def pictures(count):
    return np.random.default_rng(0).integers(256, size=(count, *SHAPE)).astype(np.uint8)


def label_of(model, image):
    return int(np.argmax([(weights(model, label) * image).sum() for label in range(3)]))


def statistics(values):
    return np.array(list(attribution_statistics(values).values()))


def test_a_logit_has_its_closed_form_and_a_probability_agrees_with_gradient_shap(model):
    image, *background = pictures(3)
    background, label = np.stack(background), label_of(model, image)
    outputs = {"logit": lambda z: z[:, 1], "probability": lambda z: z.softmax(dim=1)[:, label]}
    found = path_attributions(model, image, background, outputs, samples=200, smoothing=0, seed=0)
    assert found["logit"] == pytest.approx(weights(model, 1) * (image - background.mean(axis=0)), abs=1e-5)
    expected = gradient_shap(model, image, background, samples=3000, smoothing=0, seed=0)
    assert np.abs(found["probability"] - expected).sum() < 0.05 * np.abs(expected).sum()


def test_each_setting_explains_its_own_background_and_output(model):
    clean, *rest = pictures(12)
    image = next(one for one in rest if label_of(model, one) != label_of(model, clean))
    others, label = np.stack(rest[-2:]), label_of(model, image)
    found = variations.explain("resnet18", image, clean, others, 3, OPTIONS)
    noise = np.random.default_rng(3).normal(0.5, 0.25, (4, *SHAPE))

    def direct(*parts, of=label):
        outputs = {"": lambda z: z.softmax(dim=1)[:, of]}
        background = np.concatenate(parts)
        return statistics(path_attributions(model, image, background, outputs, samples=1000, smoothing=0, seed=1)[""])

    expected = {
        "published": direct(noise, image[None]),
        "original": direct(noise, clean[None]),
        "bright": direct((255 * noise).clip(0, 255), image[None]),
        "photographs": direct(others),
        "fixed": direct(noise, image[None], of=label_of(model, clean)),
        "logit": statistics(weights(model, label) * (image - noise.mean(axis=0)) * 4 / 5),
    }
    assert set(expected) == set(variations.SETTINGS)
    for setting, values in expected.items():
        assert found[setting] == pytest.approx(values, rel=0.03, abs=1e-7), setting


def test_a_noisy_copy_moves_as_far_as_the_attack_and_stays_a_picture():
    image = np.tile(np.array([0, 100, 255], np.uint8), (30, 30, 1))
    moved = variations.noisy_copy(image, 2, seed=0).astype(int) - image
    assert [set(moved[..., colour].ravel()) for colour in range(3)] == [{0, 2}, {-2, 2}, {-2, 0}]


def test_a_planted_shift_is_found_and_a_photographs_identity_is_no_help(monkeypatch):
    monkeypatch.setattr(controls, "DETECTORS", ("forest",))
    rng = np.random.default_rng(0)
    same = np.tile(rng.normal(size=(12, 9)), (4, 1, 1))
    shifted = same + rng.normal(0, 0.01, same.shape) + np.array([0, 20, 20, 0])[:, None, None]
    assert controls.significant(shifted) == 9
    assert controls.significant(same + rng.normal(0, 0.01, same.shape)) == 0
    found, blind = (controls.cross_validate(x, 2, seed=0)["forest"][None] for x in (shifted, same))
    scores = controls.scores({"published": found, "original": blind}, np.arange(12)[None])
    expected = {"published.auc": 1, "original.auc": 0.5, "original.gain": -0.5, "noisy.auc": 1}
    assert {key: scores[key].item() for key in expected} == expected
    assert scores["noisy.flagged"] == scores["clean.flagged"] == 0


def test_a_detector_of_any_change_fails_the_control_with_noise():
    chances = np.ones((1, 4, 6)) * np.array([0.1, 0.9, 0.9, 0.9])[:, None]
    scores = controls.scores({"published": chances}, np.arange(6)[None])
    assert [scores[key].item() for key in ("published.auc", "noisy.auc", "noisy.flagged")] == [1, 0.5, 1]
