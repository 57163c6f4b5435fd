from dataclasses import replace

import numpy as np
import pytest
import torch

from claimbook.counterfactual.latent import fit_generator, latent_walk, translate
from claimbook.data.dataset import Dataset
from claimbook.data.domain import Domain
from claimbook.evaluate.counterfactuals import im1
from claimbook.models import zoo
from claimbook.models.class_autoencoders import fit_class_autoencoders
from claimbook.models.generative import run
from claimbook.models.stargan import fit_stargan
from claimbook.models.stargan_layers import Within

RNG = np.random.default_rng(0)
SIDE = RNG.integers(2, size=640)
# The first feature decides the class, and the second is a style on another scale.
TABLE = Dataset(np.column_stack([RNG.normal(20 + 20 * SIDE, 3), RNG.normal(500, 100, 640)]).round(), SIDE, "ab", "pq")


def test_a_generator_learns_the_models_classes_and_keeps_the_style():
    tree = zoo.fit("tree", TABLE, seed=0)
    generator = fit_generator(tree, replace(TABLE, y=1 - SIDE), seed=0, epochs=25, width=8)
    references = translate(generator, TABLE.x, 1 - SIDE, Domain.of(TABLE))
    assert (tree.labels(references) == 1 - SIDE).mean() > 0.95
    assert np.corrcoef(references[:, 1], TABLE.x[:, 1])[0, 1] > 0.9
    result = latent_walk(tree, TABLE.x[:50], TABLE, generator=generator, seed=0)
    assert result.found.mean() > 0.95
    assert np.nanmax(abs(result.rows[:, 0] - tree.estimator.tree_.threshold[0])) <= 1


def test_a_convolutional_generator_fits_any_size_and_resumes_only_its_own_run(tmp_path):
    images = Dataset(RNG.random((16, 3 * 9 * 6)), SIDE[:16], [f"p{j}" for j in range(162)], "pq", (3, 9, 6))
    first, again, other = (
        fit_stargan(images, seed=0, width=2, epochs=1, batch_size=8, cycle_weight=weight, folder=tmp_path)
        for weight in (10, 10, 0)
    )
    made = [translate(gan, images.x, images.y, Domain.of(images)) for gan in (first, again, other)]
    assert made[0].shape == images.x.shape
    np.testing.assert_array_equal(made[0], made[1])
    assert not np.array_equal(made[0], made[2])


def test_the_clamp_passes_only_gradients_that_lead_back_inside():
    clamp, rows = Within(TABLE), torch.tensor([[-5.0, 500], [-5, 5000]], requires_grad=True)
    made = clamp(rows * 1)
    made.backward(torch.tensor([[1.0, 1], [-1, 1]]))
    assert made.tolist() == [[TABLE.x[:, 0].min(), 500], [TABLE.x[:, 0].min(), TABLE.x[:, 1].max()]]
    assert rows.grad.tolist() == [[0, 1], [-1, 1]]


def test_im1_is_small_for_a_real_row_of_the_target_class():
    errors = run(fit_class_autoencoders(TABLE, seed=0, code=1, epochs=15, learning_rate=0.01), TABLE.x)
    assert np.median(im1(errors, 1 - SIDE, SIDE)) == pytest.approx(0, abs=0.1)
