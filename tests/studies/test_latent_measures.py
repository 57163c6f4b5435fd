import json
from pathlib import Path

import numpy as np
import pytest

from claimbook.data.dataset import Dataset
from claimbook.pipeline.results import json_text
from claimbook.pipeline.settings import read_settings
from claimbook.studies.latent.analyses.summaries import mean, ratio, share
from claimbook.studies.latent.inputs import Params
from claimbook.studies.latent.networks import fit, restore, weights_of
from claimbook.studies.latent.sets import other_classes

NAN = np.nan


@pytest.mark.parametrize("scale", ["quick", "paper"])
def test_both_scales_have_valid_parameters(scale, monkeypatch):
    monkeypatch.chdir(Path(__file__).parents[2])
    params = read_settings().model_copy(update={"scale": scale}).study("latent", Params)
    assert params.table.searches.dice_queries <= params.table.searches.queries


def test_a_failed_query_leaves_both_sides_of_a_pair():
    assert ratio(np.array([1, 3, NAN, 50]), np.array([2, 6, 90, NAN]), seed=0).value == 0.5
    assert mean(np.array([1, NAN, 3])).value == 2
    assert share(np.array([1, 0, NAN, NAN])).value == 0.5
    assert json.loads(json_text(mean(np.array([1, NAN]))))["value"] is None


def test_targets_are_other_classes_and_do_not_depend_on_how_many_are_drawn():
    labels = np.arange(2000) % 10
    targets = other_classes(labels, 10, seed=0)
    assert set((targets - labels) % 10) == set(range(1, 10))
    np.testing.assert_array_equal(other_classes(labels[:50], 10, seed=0), targets[:50])


def test_a_restored_network_predicts_as_the_trained_one():
    x = np.random.default_rng(0).normal(50, 9, (300, 3))
    data, options = Dataset(x, x[:, 0] > 50, "abc", "pq"), {"epochs": 3}
    model = fit("classifier", data, 1, **options)
    again = restore("classifier", data, {"classifier": options}, weights_of(model, "classifier"))
    np.testing.assert_array_equal(again.predict(x), model.predict(x))
