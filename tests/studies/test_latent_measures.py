import json
from pathlib import Path

import numpy as np
import pytest

from claimbook.data.dataset import Dataset
from claimbook.evaluate.intervals import Estimate
from claimbook.pipeline.results import json_text
from claimbook.pipeline.settings import read_settings
from claimbook.studies.latent.analyses.summaries import mean, ratio, share
from claimbook.studies.latent.inputs import Params
from claimbook.studies.latent.networks import fit, restore, weights_of
from claimbook.studies.latent.seeded import over_generators
from claimbook.studies.latent.sets import other_classes
from claimbook.studies.latent.stages.train import curves, pupils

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


def test_several_generators_give_a_spread_that_holds_each_and_leave_shared_values_alone():
    rival = Estimate(3, 2, 4, "interval")
    runs = [
        {"valid": Estimate(value, value - 0.1, value + 0.1, "interval"), "never": never, "queries": 50, "dice": rival}
        for value, never in ((0.5, 0), (0.6, 1), (1.0, 8))
    ]
    found = over_generators(runs)
    spreads = [[found[name].value, found[name].low, found[name].high] for name in ("valid", "never")]
    np.testing.assert_allclose(spreads, [[0.7, 0.4, 1.1], [1, 0, 8]])
    assert (found["queries"], found["dice"]) == (50, rival)
    assert over_generators(runs[:1]) == runs[0]


def test_the_generator_starts_first_and_each_of_a_tables_has_a_twin_without_the_cycle_loss():
    networks = {"generators": 2, "generator": {"cycle_weight": 10}}
    assert list(pupils({"name": "digits"}, networks, {})) == ["generator-0", "generator-1", "vae", "autoencoders"]
    jobs = pupils({"name": "table"}, networks, {}).values()
    made = [(job["draw"], job["networks"]["generator"]["cycle_weight"]) for job in jobs if job["kind"] == "generator"]
    assert made == [(0, 10), (1, 10), (0, 0), (1, 0)]


def test_each_generator_has_a_line_of_losses_an_epoch_and_no_other_network_has():
    def job(*cycle):
        return {"curve.epoch": np.array([1, 2]), "curve.cycle": np.array(cycle), "valid": np.ones(3, bool)}

    found = curves({"split-0": {"right": np.ones(3, bool)}, "generator-0": job(4, 3), "uncycled-0": job(8, 9)})
    assert found.to_dict("list") == {
        "epoch": [1, 2, 1, 2],
        "cycle": [4, 3, 8, 9],
        "network": ["generator-0", "generator-0", "uncycled-0", "uncycled-0"],
    }
