"""The accelerator setting, and training on several devices."""

from dataclasses import replace
from functools import partial

import numpy as np
import pytest
import torch
from torch import nn

from claimbook.data.xor import xor
from claimbook.errors import ClaimbookError
from claimbook.models import network, process_group, zoo
from claimbook.models.acgan import fit_acgan
from claimbook.models.device import VARIABLE, device
from claimbook.models.network import NetworkPredictor
from claimbook.models.training import Learner, Training, train_learner
from claimbook.pipeline.workers import finished

# Batches of 13 split unevenly between two devices, and leave one row over.
DATA = replace(xor(0, rows=66, noise_features=14), shape=(4, 4))
fit = partial(zoo.fit, "cnn_2d", DATA, seed=0, epochs=3, batch_size=13, validation=DATA)


@pytest.fixture(autouse=True)
def on_the_processor(monkeypatch):
    monkeypatch.setenv(VARIABLE, "cpu")


@pytest.mark.parametrize(
    ("setting", "gpu", "expected"),
    [(None, False, "cpu"), (None, True, "cuda"), ("auto", True, "cuda"), ("cpu", True, "cpu"), ("cuda", True, "cuda")],
)
def test_the_setting_chooses_the_device(setting, gpu, expected, monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: gpu)
    monkeypatch.setenv(VARIABLE, setting) if setting else monkeypatch.delenv(VARIABLE)
    assert device().type == expected


@pytest.mark.parametrize(("setting", "message"), [("cuda", "finds no GPU"), ("gpu", "must be auto, cpu or cuda")])
@pytest.mark.parametrize("use", [device, fit, lambda: NetworkPredictor(nn.Linear(1, 2), "a", "pq")])
def test_a_device_that_is_not_there_is_refused(use, setting, message, monkeypatch):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: False)
    monkeypatch.setenv(VARIABLE, setting)
    with pytest.raises(ClaimbookError, match=message):
        use()


def test_a_network_from_another_device_is_copied_and_not_moved(monkeypatch):
    own = nn.Linear(1, 2)
    assert NetworkPredictor(own, "a", "pq").network is own
    monkeypatch.setattr(network, "device", lambda: torch.device("meta"))
    assert NetworkPredictor(own, "a", "pq").network.weight.is_meta
    assert own.weight.is_cpu


@pytest.mark.parametrize("name", ["kan", "cnn_1d", "cnn_2d", "lstm", "tab_transformer"])
def test_a_network_makes_no_tensor_on_another_device(name):
    """The meta device stands in for a GPU: it too refuses to mix with the processor's tensors."""
    moved = zoo.fit(name, DATA, seed=0, epochs=1).network.to("meta")
    rows = torch.zeros(3, 16, device="meta", requires_grad=True)
    assert torch.autograd.grad(moved(rows).sum(), rows)[0].is_meta


def test_a_batch_that_does_not_fit_is_halved():
    class Cramped(nn.Linear):
        def forward(self, x):
            if len(x) > 5:
                raise torch.OutOfMemoryError
            return super().forward(x)

    cramped, roomy = Cramped(16, 2), nn.Linear(16, 2)
    roomy.load_state_dict(cramped.state_dict())
    found, expected = (NetworkPredictor(layer, DATA.features, "pq") for layer in (cramped, roomy))
    np.testing.assert_allclose(found.gradient(DATA.x, DATA.y), expected.gradient(DATA.x, DATA.y), atol=1e-6)


def test_too_many_devices_are_refused(monkeypatch):
    with pytest.raises(ClaimbookError, match="7 devices need a batch_size of 14"):
        fit(devices=7)
    monkeypatch.setattr(process_group, "device", lambda: torch.device("cuda"))
    monkeypatch.setattr(torch.cuda, "device_count", lambda: 1)
    with pytest.raises(ClaimbookError, match="devices is 2, but torch finds 1"):
        fit(devices=2)


@pytest.mark.e2e
def test_two_processes_started_by_a_worker_learn_what_one_does(tmp_path, monkeypatch):
    one = fit()
    ((_, two),) = finished({"job": partial(fit, devices=2, folder=tmp_path)}, gigabytes=1)
    np.testing.assert_allclose(two.predict(DATA.x), one.predict(DATA.x), atol=1e-5)
    for own, alone in zip(two.curve, one.curve, strict=True):
        assert own["validation_loss"] == pytest.approx(alone["validation_loss"], abs=1e-5)
        assert own["loss"] == pytest.approx(alone["loss"], abs=0.01)  # The row left over is counted by both.
    assert sorted(file.suffix for file in tmp_path.iterdir()) == [".ckpt", ".json"]

    monkeypatch.delattr(process_group, "on_ranks")  # A finished run is loaded without any processes.
    assert (fit(devices=2, folder=tmp_path).predict(DATA.x) == two.predict(DATA.x)).all()


@pytest.mark.e2e
def test_two_players_train_in_two_processes():
    gan = fit_acgan(DATA, seed=0, width=2, epochs=2, batch_size=16, devices=2)
    assert gan.curve[1]["hinge"] < gan.curve[0]["hinge"]


@pytest.mark.e2e
def test_a_failure_in_one_process_ends_the_run_with_its_cause():
    class Failing(Learner):
        def on_train_start(self):
            if self.global_rank == 1:
                raise ClaimbookError("the second gave up")

    with pytest.raises(ClaimbookError, match="the second gave up"):
        train_learner(lambda: Failing(nn.Linear(16, 2), DATA, 0, Training(devices=2)), 0)
