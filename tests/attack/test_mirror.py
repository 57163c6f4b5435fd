import json
from dataclasses import asdict

import numpy as np
import pytest
import torch
from PIL import Image
from scipy import special, stats
from torch import nn

from claimbook.attack import shipped
from claimbook.attack.adaptive import evade
from claimbook.attack.minimal import stopped_pgd
from claimbook.attack.mirror import NEGLIGIBLE, MirrorDetector, features, fit_mirror
from claimbook.attack.views import view_logits
from claimbook.cli.main import main
from claimbook.errors import ClaimbookError
from claimbook.models import imagenet
from claimbook.models.pixels import as_batch

SIDE = 28
BOUND = {"epsilon": 8, "alpha": 2, "steps": 40}


@pytest.fixture(scope="module")
def world():
    """Flat pictures, whose colour decides their class, for a model that is also swayed by a fine pattern a class."""
    random = np.random.default_rng(0)
    patterns = random.normal(size=(3, 3, SIDE, SIDE)) / 200
    patterns -= patterns.mean(axis=(2, 3), keepdims=True)
    layer = nn.Linear(3 * SIDE**2, 3, bias=False).requires_grad_(False)
    layer.weight[:] = torch.tensor(patterns + np.eye(3)[..., None, None] / SIDE**2 / 10).flatten(1)
    model = nn.Sequential(nn.Flatten(), layer)
    clean = random.normal(random.uniform(100, 150, (40, 1, 1, 3)), 1, (40, SIDE, SIDE, 3)).astype(np.uint8)
    attacked = np.stack([stopped_pgd(model, image, **BOUND)[0] for image in clean])
    logits = view_logits(model, np.concatenate([clean[:30], attacked[:30]]))
    detector = fit_mirror(logits, np.arange(60) >= 30, np.arange(60) % 30, false_alarms=0.05)
    return model, detector, clean[30:], attacked[30:]


def test_the_views_are_the_image_its_mirror_and_torchs_own_enlargement():
    image = np.random.default_rng(0).integers(256, size=(224, 112, 3))
    pixels = as_batch(image)
    enlarged = nn.functional.interpolate(pixels[..., 12:-12, 6:-6], (224, 112), mode="bicubic").clamp(0, 255)
    expected = torch.cat([pixels, as_batch(image[:, ::-1]), enlarged]).flatten(1)
    np.testing.assert_allclose(view_logits(nn.Flatten(), image)[0], expected, atol=0.01)


def test_the_features_of_a_worked_example():
    found = features(torch.tensor([[[5.0, 4, 0], [2, 4, 6], [4, 4, 8]]]))
    divergence = stats.entropy(special.softmax([3, 4, 7]), special.softmax([5, 4, 0]))
    expected = {"rise": np.arcsinh(7), "restlessness": np.arcsinh(np.std([-2, 0, -2]))}
    assert {name: value.item() for name, value in found.items()} == pytest.approx(
        expected | {"divergence": np.log(divergence + NEGLIGIBLE)}
    )


def test_unseen_attacks_are_flagged_and_unseen_clean_pictures_pass(world):
    model, detector, clean, attacked = world
    assert (detector.score(model, attacked) > detector.threshold).all()
    assert (detector.score(model, clean) > detector.threshold).sum() <= 2


def test_the_threshold_gives_the_asked_share_of_false_alarms_on_new_images():
    logits, rows = np.random.default_rng(0).normal(size=(6000, 3, 4)), np.arange(2000)
    logits[:1000, 1:, 0] += 3
    detector = fit_mirror(logits[:2000], rows < 1000, rows % 1000, false_alarms=0.1)
    assert (detector.of_logits(logits[2000:]) > detector.threshold).mean() == pytest.approx(0.1, abs=0.025)


def test_too_few_attacked_photographs_are_refused():
    with pytest.raises(ClaimbookError, match="at least 5 photographs"):
        fit_mirror(np.zeros((20, 3, 4)), np.arange(20) < 4, np.arange(20), false_alarms=0.05)


def test_the_attack_that_knows_the_detector_gets_past_it_within_its_bound(world):
    model, detector, clean, _ = world
    found = np.stack([evade(model, detector, image, epsilon=8, alpha=0.5, steps=60) for image in clean[:4]])
    before, after = (view_logits(model, images)[:, 0].argmax(axis=1) for images in (clean[:4], found))
    assert abs(found - clean[:4].astype(int)).max() <= 8
    assert (before != after).all()
    assert (detector.score(model, found) <= detector.threshold).all()


@pytest.fixture
def stand_in(world, tmp_path, monkeypatch):
    """The small model in VGG16's place: a clean, a missing and an attacked file, and the networks asked for."""
    model, detector, clean, attacked = world
    loaded = []
    monkeypatch.setattr(imagenet, "load_network", lambda name: loaded.append(name) or model)
    monkeypatch.setattr(shipped, "SIDE", SIDE)
    stored = shipped.shipped() | {"detector": asdict(detector)}
    monkeypatch.setattr(shipped, "shipped", lambda: stored)
    files = [tmp_path / f"{name}.png" for name in ("clean", "missing", "attacked")]
    Image.fromarray(clean[0]).save(files[0])
    Image.fromarray(attacked[0]).save(files[2])
    return files, loaded


def test_the_command_answers_each_readable_file_and_fails_only_for_the_others(stand_in, tmp_path, capsys):
    (clean, missing, attacked), _ = stand_in
    main(["detect", str(attacked), str(clean)])
    assert [line.split()[0] for line in capsys.readouterr().out.splitlines()] == ["attacked", "passed"]

    empty, cut = tmp_path / "empty.png", tmp_path / "cut.png"
    empty.touch()
    cut.write_bytes(clean.read_bytes()[:-200])
    with pytest.raises(SystemExit) as stop:
        main(["detect", *map(str, (missing, clean, empty, tmp_path, cut, attacked)), "--json"])
    out, err = capsys.readouterr()
    first, last = json.loads(out)
    assert list(first) == ["file", "probability", "attacked"]
    assert [(it["file"], it["attacked"]) for it in (first, last)] == [(str(clean), False), (str(attacked), True)]
    assert 0 <= first["probability"] < last["probability"] <= 1
    assert stop.value.code
    assert all(f"{path} cannot be read" in f"{err}{stop.value.code}" for path in (missing, empty, tmp_path, cut))


def test_detect_loads_the_network_once_and_only_for_a_readable_file(world, stand_in):
    (model, detector, _, attacked), (files, loaded) = world, stand_in
    assert "missing.png" in str(*shipped.detect(files[1:2]))
    assert not loaded
    first, fault, last = shipped.detect(files)
    assert loaded == ["vgg16"]
    assert isinstance(fault, ClaimbookError)
    assert [(first.file, first.attacked), (last.file, last.attacked)] == [(str(files[0]), False), (str(files[2]), True)]
    assert last.probability == pytest.approx(special.expit(detector.score(model, attacked[0]).item()))


def test_the_shipped_detector_weighs_todays_features_and_passes_a_blank_image():
    detector, alike = MirrorDetector(**shipped.shipped()["detector"]), np.zeros((1, 3, 1000))
    assert list(detector.weights) == list(features(torch.tensor(alike)))
    assert detector.of_logits(alike) < detector.threshold
