"""The corrected analyses of the slices, each on a world in which the flaw is planted."""

from types import SimpleNamespace

import numpy as np
import pytest

from claimbook.data.head_slices import CLASSES
from claimbook.data.image_rows import from_grey
from claimbook.models.predictor import Predictor
from claimbook.pipeline.results import MEASURES
from claimbook.studies.survey.networks.controls import against_controls
from claimbook.studies.survey.networks.maps import lesion_hits, nearness
from claimbook.studies.survey.stages import image_copies
from claimbook.studies.survey.stages.image_timing import with_places

HEALTHY = CLASSES.index("notumor")


def planted(monkeypatch, one_size=False):
    """Of 40 test slices, 0 to 3 are copies, 4 and 5 near ones, and 6 repeats a slice that was not learnt from."""
    rng, y = np.random.default_rng(0), np.arange(40) % 4
    train, test = rng.integers(2, 250, size=(2, 40, 32, 32))
    test[:4], test[4:6], test[6] = train[:4], train[4:6] + 1, train[38]
    parts = {"train": from_grey(train, y, CLASSES), "test": from_grey(test, y, CLASSES)}
    usual = y != HEALTHY
    told = usual ^ (np.arange(40) >= 32)  # size misleads on the last eight
    sizes = [np.where(own[:, None] | one_size, 512, [200, 250]) for own in (usual, told)]
    monkeypatch.setattr(image_copies, "whole", lambda *_: parts)
    monkeypatch.setattr(image_copies, "load", lambda _: (parts["train"].take(slice(30)), parts["test"]))
    monkeypatch.setattr(image_copies, "image_set", lambda _: {"data": "full", "side": 32, "seed": 0})
    monkeypatch.setattr(image_copies.brain, "file_sizes", lambda _: sizes)
    labels = {
        "xgboost": y,
        "memory": np.where(np.arange(40) < 6, y, (y + 1) % 4),
        "source": np.where(told, 0, HEALTHY),
    }
    stage = SimpleNamespace(read=lambda _: {name: own[None] for name, own in labels.items()})
    return {name: getattr(found, "value", found) for name, found in image_copies.run(stage)[MEASURES].items()}


def test_planted_copies_are_counted_and_a_model_that_remembers_them_loses_all(monkeypatch):
    found = planted(monkeypatch)
    assert [found[f"count.{part}.{kind}"] for part in ("used", "whole") for kind in ("exact", "near")] == [4, 6, 5, 7]
    assert [found[f"count.{name}.near"] for name in CLASSES] == [2, 2, 1, 1]
    assert [found[f"{kept}.accuracy.memory"] for kept in ("all", "exact", "near")] == [6 / 40, 2 / 36, 0]
    assert found["exact.balanced.memory"] == pytest.approx((1 / 9 + 1 / 9) / 4)
    assert found["near.accuracy.lead"] == pytest.approx(1 - found["near.accuracy.source"])


def test_a_model_that_knows_only_the_source_fails_where_size_misleads(monkeypatch):
    found = planted(monkeypatch)
    assert [found[f"size.tumour.{guess}"] for guess in ("majority", "rule", "tree")] == [0.75, 0.8, 0.8]
    assert [found[f"size.misleads.{key}"] for key in ("slices", "tumours", "source", "xgboost")] == [8, 6, 0, 1]
    assert [found[f"size.helps.{key}"] for key in ("slices", "source")] == [26, 1]


def test_files_of_one_size_leave_that_test_undefined(monkeypatch):
    found = planted(monkeypatch, one_size=True)
    assert found["size.tumour.rule"] == found["size.tumour.majority"]
    assert np.isnan(found["size.misleads.xgboost"])


class Corner(Predictor):
    """It reads the last four pixels, far from the centre."""

    def _predict(self, x):
        chance = 0.5 + x[:, -4:].mean(axis=1) / 2
        return np.column_stack([1 - chance, chance])


def test_only_a_map_of_what_the_model_reads_beats_the_controls():
    model, x = Corner(tuple(map(str, range(100))), ("none", "tumour")), np.ones((6, 100))
    truth, centre = np.tile(np.arange(100.0) >= 96, (6, 1)), np.tile(nearness(100), (6, 1))
    maps = {"true": truth + centre / 100, "central": centre}
    found = against_controls(model, x, maps, {"true": np.zeros(x.shape), "central": centre}, np.zeros(100), seed=0)
    found = {name.partition(" ")[0]: values for name, values in found.items()}
    assert found["true.over_centre"].min() > 0.3
    assert 0.1 < found["true.over_untrained"].mean() < 0.35  # an empty map is a guess, and not the top rows first
    for measure in ("over_centre", "over_untrained", "change"):
        assert not found[f"central.{measure}"].any()
    hits = lesion_hits(maps, truth)
    assert [hits[f"{name}.hits_over_centre per slices"].mean() for name in maps] == [1, 0]


def test_a_gradient_ranks_first_only_if_it_is_the_faster():
    seconds = {"gradient.seconds.cnn": 1, "saliency.seconds.cnn": 5, "saliency.seconds.tree": 1}
    found = with_places(seconds | {"gradient.seconds.lstm": 5, "saliency.seconds.lstm": 1})
    assert {key: found[key] for key in found if ".place." in key} == {"gradient.place.cnn": 1, "gradient.place.lstm": 2}
