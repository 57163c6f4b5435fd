"""Needs only torch, Lightning and pytest, but for the last two tests: cloudpickle, and Captum with pandas."""

from dataclasses import replace
from functools import partial
from importlib import import_module

import numpy as np
import pytest
import torch

from claimbook.data.xor import xor
from claimbook.models import zoo
from claimbook.models.acgan import fit_acgan
from claimbook.models.deep_cnn import fit_deep_cnn, fit_resnet
from claimbook.models.device import VARIABLE
from claimbook.models.network import NetworkPredictor
from claimbook.models.vae import fit_vae

pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU")

DATA = replace(xor(0, rows=256, noise_features=14), shape=(4, 4))
FITS = {name: partial(zoo.fit, name) for name in ("kan", "cnn_1d", "cnn_2d", "lstm", "tab_transformer")}
FITS |= {"deep": partial(fit_deep_cnn, channels=(4, 8)), "resnet": partial(fit_resnet, channels=(4, 8), blocks=1)}


def on_both(measure, model, monkeypatch):
    """`measure` of a model on the GPU, and of its copy on the CPU."""
    found = measure(model)
    with monkeypatch.context() as patch:
        patch.setenv(VARIABLE, "cpu")
        copy = NetworkPredictor(model.network, model.features, model.classes)
        assert next(copy.network.parameters()).is_cpu
        return found, measure(copy)


def assert_near(found, expected):
    # By norm, since rounding may tip a single ReLU or pooling the other way.
    assert np.linalg.norm(found - expected) < 0.01 * np.linalg.norm(expected)


@pytest.mark.parametrize("name", FITS)
def test_a_network_trains_on_the_gpu_reloads_and_agrees_with_the_cpu(name, tmp_path, monkeypatch):
    fit, generator = partial(FITS[name], DATA, seed=0, epochs=5, validation=DATA), torch.cuda.get_rng_state()
    gpu = fit(folder=tmp_path)
    assert next(gpu.network.parameters()).is_cuda
    assert torch.cuda.get_rng_state().equal(generator)
    assert gpu.curve[-1]["loss"] < gpu.curve[0]["loss"]
    torch.testing.assert_close(fit(folder=tmp_path).network.state_dict(), gpu.network.state_dict(), rtol=0, atol=0)

    for measure in (
        lambda model: model.predict(DATA.x),
        lambda model: model.hidden(DATA.x),
        lambda model: model.gradient(DATA.x, 0),
        lambda model: model.hidden_gradient(DATA.x, 0),
        lambda model: np.array(list(model.vary(DATA.x, [0, 5, 15], [[0], [1]]))) - model.predict(DATA.x),
    ):
        assert_near(*on_both(measure, gpu, monkeypatch))


def test_the_cpu_setting_leaves_the_gpu_unused(monkeypatch):
    monkeypatch.setenv(VARIABLE, "cpu")
    assert next(zoo.fit("cnn_2d", DATA, seed=0, epochs=1).network.parameters()).is_cpu


def test_the_generative_models_agree_with_the_cpu():
    vae, gan = fit_vae(DATA, seed=0, epochs=1), fit_acgan(DATA, seed=0, width=4, epochs=1)
    assert next(vae.decoder.parameters()).is_cuda
    assert next(gan.generator.parameters()).is_cuda
    found = vae.decode(vae.encode(DATA.x)), gan.sample(8, seed=0).x
    for module in (vae.encoder, vae.decoder, gan.generator):
        module.cpu()
    assert_near(found[0], vae.decode(vae.encode(DATA.x)))
    assert_near(found[1], gan.sample(8, seed=0).x)


@pytest.mark.skipif(torch.cuda.device_count() < 2, reason="needs two GPUs")
def test_two_gpus_learn_what_one_does():
    one, two = (zoo.fit("cnn_2d", DATA, seed=0, epochs=1, devices=count).predict(DATA.x) for count in (1, 2))
    assert_near(two, one)


@pytest.mark.parametrize(
    ("module", "measure"),
    [
        ("saliency", lambda own, model: own.saliency(model, DATA.x).values),
        ("saliency", lambda own, model: own.guided_backprop(model, DATA.x).values),
        ("integrated_gradients", lambda own, model: own.integrated_gradients(model, DATA.x[:8]).values),
        ("gradcam_rows", lambda own, model: own.gradcam_rows(model, DATA.x, DATA.shape).values),
        ("activations", lambda own, model: own.layer_activations(model, DATA.x)["3"]),
        ("maximisation", lambda own, model: own.maximise_classes(model, steps=3, seed=0).images),
    ],
)
def test_a_method_on_rows_agrees_with_the_cpu(module, measure, monkeypatch):
    pytest.importorskip("captum")
    pytest.importorskip("pandas")
    method = partial(measure, import_module(f"claimbook.explain.{module}"))
    assert_near(*on_both(method, zoo.fit("cnn_2d", DATA, seed=0, epochs=5), monkeypatch))
