"""Needs only torch, Lightning and pytest."""

import copy
from dataclasses import replace

import numpy as np
import pytest
import torch

from claimbook.counterfactual.dice_image import dice_gradient
from claimbook.counterfactual.latent import fit_generator, latent_descent, latent_walk
from claimbook.counterfactual.vae import vae_search
from claimbook.data.dataset import Dataset
from claimbook.models.dense import fit_dense

pytestmark = pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a GPU")


@pytest.mark.parametrize("shape", [None, (4, 4)])
def test_the_searches_run_on_the_gpu_and_the_walk_agrees_with_the_cpu(shape):
    y = np.arange(256) % 2
    x = 0.4 * np.random.default_rng(0).random((256, 16)) + 0.6 * y[:, None]
    data = Dataset(x, y, [f"f{j}" for j in range(16)], "pq", shape)
    model = fit_dense(data, seed=0)
    gpu = fit_generator(model, data, seed=0, width=8, epochs=60)
    assert next(gpu.decoder.parameters()).is_cuda

    cpu = replace(gpu, encoder=copy.deepcopy(gpu.encoder).cpu(), decoder=copy.deepcopy(gpu.decoder).cpu())
    ours, theirs = (latent_walk(model, x[:20], data, generator=generator, seed=0) for generator in (gpu, cpu))
    assert ours.found.mean() > 0.8
    np.testing.assert_allclose(ours.position, theirs.position, atol=0.05)

    assert latent_descent(model, x[:20], data, generator=gpu, seed=0).found.mean() > 0.8
    for search in (vae_search, dice_gradient):
        assert search(model, x[:20], data, seed=0).found.mean() > 0.8
