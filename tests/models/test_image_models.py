from dataclasses import replace

import numpy as np
import pytest
import torch

from claimbook.data.dataset import Dataset
from claimbook.data.image_rows import from_grey
from claimbook.errors import ClaimbookError
from claimbook.models.acgan import AdversarialLearner, fit_acgan
from claimbook.models.deep_cnn import fit_deep_cnn, fit_resnet
from claimbook.models.forest import fit_forest
from claimbook.models.image_layers import AsImage, decoder, encoder
from claimbook.models.pca_gam import fit_pca_gam
from claimbook.models.vae import VariationalLearner, fit_vae


def bars(rows=128):
    """A bar across or down, on faint noise."""
    images, labels = np.random.default_rng(0).integers(30, size=(rows, 8, 8)), np.arange(rows) % 2
    images[labels == 0, 3:5] += 220
    images[labels == 1, :, 3:5] += 220
    return from_grey(images, labels, ("across", "down"))


BARS = bars()


def test_the_gan_draws_the_class_that_it_is_asked_for():
    gan = fit_acgan(BARS, seed=0, width=8, epochs=30, batch_size=16, learning_rate=0.01)
    drawn = gan.sample(40, seed=0)
    means = np.array([BARS.x[BARS.y == label].mean(axis=0) for label in (0, 1)])
    assert np.abs(drawn.x - means[drawn.y]).mean() < 0.1
    assert (drawn.x == gan.sample(40, seed=0).x).all()
    assert (drawn.x != gan.sample(40, seed=1).x).any()


def test_the_vae_reconstructs_and_its_loss_has_both_parts():
    vae = fit_vae(BARS, seed=0, latent=2, width=4, epochs=15, batch_size=16, learning_rate=0.01)
    assert np.abs(vae.decode(vae.encode(BARS.x)) - BARS.x).mean() < 0.07
    last = vae.curve[-1]
    assert last["loss"] == pytest.approx(last["reconstruction"] + last["divergence"])
    assert last["divergence"] > np.log(2)  # The code carries the class, which is one bit.


@pytest.mark.parametrize(
    ("fit", "learner", "part"), [(fit_acgan, AdversarialLearner, "generator"), (fit_vae, VariationalLearner, "decoder")]
)
def test_a_broken_run_resumes_to_the_weights_of_an_unbroken_one(fit, learner, part, tmp_path, monkeypatch, recwarn):
    epochs, step = [], learner.training_step

    def training_step(self, start):
        epochs.append(self.current_epoch)
        if len(epochs) == 6:
            raise MemoryError
        return step(self, start)

    unbroken = fit(BARS, seed=0, width=2, epochs=4, batch_size=64)
    monkeypatch.setattr(learner, "training_step", training_step)
    with pytest.raises(MemoryError):
        fit(BARS, seed=0, width=2, epochs=4, batch_size=64, folder=tmp_path)
    resumed = fit(BARS, seed=0, width=2, epochs=4, batch_size=64, folder=tmp_path)
    assert epochs[6:] == [2, 2, 3, 3]
    assert resumed.curve == unbroken.curve
    torch.testing.assert_close(*(getattr(run, part).state_dict() for run in (resumed, unbroken)), rtol=0, atol=0)
    assert not recwarn.list


@pytest.mark.parametrize("planes", [(1, 28, 28), (1, 128, 128), (3, 9, 21), (1, 2, 2)])
def test_the_shared_layers_fit_any_image(planes):
    x = torch.rand(2, int(np.prod(planes)))
    assert (AsImage(*planes)(x) == x.reshape(2, *planes)).all()
    assert decoder(8, planes, 2)(encoder(planes, 2)(x)).shape == x.shape


def test_the_default_sizes_are_those_of_the_thesis():
    assert decoder(5, (1, 28, 28), 64)[1].planes == (128, 7, 7)
    assert encoder((1, 28, 28), 64)[-2].in_features == 256 * 4 * 4


@pytest.mark.parametrize(("fit", "convolutions"), [(fit_deep_cnn, 6), (fit_resnet, 19)])
def test_a_deep_network_is_right_after_a_few_steps(fit, convolutions):
    model = fit(BARS, seed=0, channels=(4, 4, 8), epochs=4, batch_size=32, learning_rate=0.01)
    assert (model.labels(BARS.x) == BARS.y).all()
    assert sum(getattr(part, "kernel_size", 0) == (3, 3) for part in model.network.modules()) == convolutions


@pytest.mark.parametrize("fit", [fit_acgan, fit_vae])
def test_data_that_a_generator_cannot_draw_is_refused(fit):
    with pytest.raises(ClaimbookError, match="pixels from 0 to 1"):
        fit(replace(BARS, x=BARS.x * 255), seed=0)
    with pytest.raises(ClaimbookError, match="needs images"):
        fit(replace(BARS, shape=None), seed=0)


def test_the_gam_finds_a_curve_along_a_hidden_direction():
    random = np.random.default_rng(0)
    t = random.uniform(-2, 2, 300)
    x = np.outer(t, random.normal(size=250)) + random.normal(0, 0.05, (300, 250))
    model = fit_pca_gam(Dataset(x[:200], t[:200] ** 2, tuple(map(str, range(250))), ()), seed=0, components=2)
    np.testing.assert_allclose(model.predict(x[200:])[:, 0], t[200:] ** 2, atol=0.15)


def test_each_tree_of_a_forest_covers_a_row_once_and_keeps_its_class():
    data = replace(BARS, y=2 * BARS.y, classes=("across", "absent", "down"))
    rules = fit_forest(data, seed=0, trees=3).rules
    assert (sum(rule.covers(data.x) * rule.value for rule in rules) == 3 * data.y).all()
