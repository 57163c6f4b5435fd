import json
import logging
import os
import runpy
import shutil
import signal
from dataclasses import replace

import numpy as np
import pytest
import torch
from torch import nn

from claimbook.data.xor import xor
from claimbook.errors import ClaimbookError
from claimbook.models import checkpoint
from claimbook.models.image_layers import AsImage
from claimbook.models.network import NetworkPredictor
from claimbook.models.pooling import pooled_first
from claimbook.models.predictor import Unsupported
from claimbook.models.training import Learner, Training, train_learner, train_network

DATA, HELD_OUT = xor(0, rows=130, noise_features=1).split(0.2, seed=0)


def train(data=DATA, seed=0, dropout=0.2, **options):
    def build():
        return nn.Sequential(nn.Linear(3, 16), nn.BatchNorm1d(16), nn.ReLU(), nn.Dropout(dropout), nn.Linear(16, 2))

    defaults = Training(epochs=4, batch_size=32, learning_rate=0.03, validation=HELD_OUT)
    return train_network(build, data, seed, replace(defaults, **options), NetworkPredictor)


@pytest.fixture
def steps(monkeypatch):
    """The epoch of each training step. Set `steps.stop` to a step's number and an action to break the run there."""

    class Steps(list):
        stop = (None, None)

    seen, step = Steps(), Learner.training_step

    def training_step(self, start):
        seen.append(self.current_epoch)
        if len(seen) == seen.stop[0]:
            seen.stop[1]()
        return step(self, start)

    monkeypatch.setattr(Learner, "training_step", training_step)
    return seen


@pytest.mark.parametrize(("stop_at", "epochs_left"), [(9, [2, 3]), (10, [2, 3]), (12, [3])])
def test_a_killed_run_fails_and_then_resumes_to_the_weights_of_an_unbroken_one(tmp_path, steps, stop_at, epochs_left):
    steps.stop = stop_at, lambda: os.kill(os.getpid(), signal.SIGTERM)
    with pytest.raises(SystemExit) as stopped:
        train(folder=tmp_path)
    assert stopped.value.code == 143
    resumed = train(folder=tmp_path)
    assert steps[stop_at:] == sorted(epochs_left * 4)
    unbroken = train()
    torch.testing.assert_close(resumed.network.state_dict(), unbroken.network.state_dict(), rtol=0, atol=0)
    assert resumed.curve == unbroken.curve


def test_a_finished_run_is_loaded_and_not_repeated(tmp_path, steps):
    first = train(folder=tmp_path)
    steps.clear()
    again = train(folder=tmp_path)
    assert not steps
    assert again.curve == first.curve
    assert (again.predict(DATA.x) == first.predict(DATA.x)).all()


@pytest.mark.parametrize(
    "change",
    [
        {"seed": 1},
        {"dropout": 0.5},
        {"learning_rate": 0.01},
        {"batch_size": 20},
        {"epochs": 2},
        {"validation": None},
        {"data": replace(DATA, y=1 - DATA.y)},
        {"data": replace(DATA, x=1 - DATA.x)},
    ],
)
def test_another_runs_checkpoint_is_never_resumed(tmp_path, steps, change):
    train(folder=tmp_path, epochs=1)
    steps.clear()
    train(**{"folder": tmp_path, "epochs": 1} | change)
    assert steps[0] == 0


OWN_CODE = """
from torch import nn
from claimbook.models.training import Learner

class Scaled(nn.Linear):
    def __init__(self, factor):
        super().__init__(3, 2)
        self.factor = factor

    def forward(self, x):
        return super().forward(x) * self.factor

class Doubled(Learner):
    def training_step(self, start):
        return 2 * super().training_step(start)

class Negated(Learner):
    def training_step(self, start):
        return -super().training_step(start)
"""


def train_own(folder, code=OWN_CODE, objective="Doubled", factor=1):
    (folder / "own.py").write_text(code)
    own = runpy.run_path(str(folder / "own.py"))
    train_learner(lambda: own[objective](own["Scaled"](factor), DATA, 0, Training(epochs=1, folder=folder)), 0)


@pytest.mark.parametrize(
    "change", [{}, {"objective": "Negated"}, {"factor": 2}, {"code": OWN_CODE.replace("* self", "** self")}]
)
def test_a_users_own_objective_layer_and_code_each_name_the_checkpoint(tmp_path, steps, change):
    train_own(tmp_path)
    steps.clear()
    train_own(tmp_path, **change)
    assert bool(steps) == bool(change)


@pytest.mark.parametrize(("edited", "again"), [("models/acgan.py", False), ("models/pooling.py", True)])
def test_only_the_code_that_a_network_runs_on_names_its_checkpoint(tmp_path, monkeypatch, steps, edited, again):
    copy = shutil.copytree(checkpoint.SOURCE_ROOT / "claimbook/models", tmp_path / "claimbook/models").parent
    monkeypatch.setattr(checkpoint, "SOURCE_ROOT", tmp_path)
    train(folder=tmp_path, epochs=1)
    steps.clear()
    (copy / edited).write_text("CHANGED = True")
    train(folder=tmp_path, epochs=1)
    assert bool(steps) == again


@pytest.mark.parametrize("damage", ["truncated", "foreign"])
def test_a_damaged_checkpoint_is_named(tmp_path, damage):
    train(folder=tmp_path, epochs=1)
    (saved,) = tmp_path.glob("*.ckpt")
    if damage == "truncated":
        saved.write_bytes(saved.read_bytes()[:500])
    else:
        torch.save(Training(), saved)
    with pytest.raises(ClaimbookError, match=saved.name):
        train(folder=tmp_path, epochs=1)


def test_the_curve_measures_the_model_and_is_all_that_is_logged(tmp_path, monkeypatch, caplog, recwarn):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(logging.getLogger("pytorch_lightning"), "propagate", True)
    model = train(folder=tmp_path / "run")
    chances = model.predict(HELD_OUT.x)[np.arange(len(HELD_OUT)), HELD_OUT.y]
    assert model.curve[-1]["validation_loss"] == pytest.approx(-np.log(chances).mean(), rel=1e-4)
    assert model.curve[-1]["validation_accuracy"] == (chances > 0.5).mean()
    assert model.curve[-1]["loss"] < model.curve[0]["loss"]
    saved, log = sorted(tmp_path.glob("run/*"))
    assert set(tmp_path.rglob("*")) == {tmp_path / "run", saved, log}
    assert json.loads(log.read_text()) == model.curve
    assert not caplog.records
    assert not recwarn.list


def test_validation_does_not_change_the_weights():
    assert (train().predict(DATA.x) == train(validation=None).predict(DATA.x)).all()


@pytest.mark.parametrize(
    ("options", "message"),
    [({"epochs": 0}, "epochs must be"), ({"learning_rate": 1e30}, "diverged"), ({"validation": xor(0)}, "validation")],
)
def test_bad_options_are_named(options, message):
    with pytest.raises(ClaimbookError, match=message):
        train(**options)


def test_a_confident_networks_gradient_does_not_underflow():
    network = nn.Linear(1, 2, bias=False)
    network.weight.data = torch.tensor([[0.0], [200.0]])
    model = NetworkPredictor(network, ["a"], ["no", "yes"])
    np.testing.assert_allclose(model.gradient([[1]], 1), [[200 * np.exp(-200)]], rtol=1e-6)
    with pytest.raises(Unsupported, match="Sequential"):
        model.hidden([[1]])


@pytest.mark.parametrize("seed", range(4))
def test_pooling_first_changes_no_value_and_no_gradient(seed):
    with torch.random.fork_rng([]):
        torch.manual_seed(seed)
        network = nn.Sequential(nn.Conv2d(1, 3, 2), nn.ReLU(), nn.MaxPool2d(2, ceil_mode=True), nn.Flatten())
        x = torch.randint(-1, 2, (5, 1, 6, 7)).float().requires_grad_()  # with many ties
    plain, quick = network(x), pooled_first(network, x)
    assert quick.equal(plain)
    gradients = (torch.autograd.grad(y.exp().sum(), [x, *network.parameters()]) for y in (plain, quick))
    torch.testing.assert_close(*gradients, rtol=0, atol=0)


def test_grey_images_are_convolved_with_their_channels_last():
    maps = nn.Conv2d(1, 4, 3)(AsImage(1, 6, 6)(torch.zeros(2, 36)))
    assert maps.is_contiguous(memory_format=torch.channels_last)
