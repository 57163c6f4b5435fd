"""The methods that open up a network, on small fixed ones whose answers can be worked out."""

import numpy as np
import pytest
import torch
from torch import nn

from claimbook.errors import ClaimbookError
from claimbook.explain.activations import layer_activations
from claimbook.explain.clusters import hidden_clusters
from claimbook.explain.gradcam_rows import gradcam_rows
from claimbook.explain.integrated_gradients import integrated_gradients
from claimbook.explain.maximisation import maximise_classes
from claimbook.explain.saliency import guided_backprop, saliency
from claimbook.models import network
from claimbook.models.image_layers import AsImage
from claimbook.models.network import NetworkPredictor
from claimbook.models.predictor import Unsupported

WEIGHTS = np.array([[1.0, -2, 3, -4, 5, 6], [-1, 1, -1, 1, -1, 1]])
X = np.array([[1.0, 0, 0.5, 0.25, 0.75, 0.5], [0, 1, 0, 1, 0.5, 0.125], [0.5] * 6])
ACTIVE = X > 0.3


@pytest.fixture
def model(monkeypatch, recwarn):
    """Logits of WEIGHTS · relu(x − 0.3), on 2×3 images, two at a time."""
    monkeypatch.setattr(network, "PASS_CELLS", 12)
    layers = nn.Sequential(AsImage(1, 2, 3), nn.Conv2d(1, 1, 1), nn.ReLU(), nn.Flatten(), nn.Linear(6, 2, bias=False))
    layers[1].weight.data.fill_(1)
    layers[1].bias.data.fill_(-0.3)
    layers[4].weight.data = torch.tensor(WEIGHTS, dtype=torch.float32)
    yield NetworkPredictor(layers, "abcdef", "pq")
    assert not recwarn.list


def test_gradients_are_those_of_each_rows_own_class(model):
    own = WEIGHTS[[0, 1, 0]]
    np.testing.assert_allclose(guided_backprop(model, X).values, own.clip(min=0) * ACTIVE)
    np.testing.assert_allclose(saliency(model, X).values, abs(own) * ACTIVE)


@pytest.mark.parametrize("baseline", [0, np.full(6, 0.4)])
def test_integrated_gradients_converge_on_each_pixels_term(model, baseline):
    terms = WEIGHTS[0] * ((X - 0.3).clip(min=0) - np.clip(baseline - 0.3, 0, None))
    coarse, fine = (integrated_gradients(model, X, output=0, baseline=baseline, steps=steps) for steps in (3, 200))
    np.testing.assert_allclose(fine.values, terms, atol=0.03)
    np.testing.assert_allclose(coarse.delta, (coarse.values - terms).sum(axis=1), atol=1e-5)
    assert fine.relative_delta.max() < coarse.relative_delta.max() / 5


def test_gradcam_is_the_map_times_its_mean_weight(model):
    maps = (X - 0.3).clip(min=0)
    np.testing.assert_allclose(layer_activations(model, X)["2"], maps.reshape(3, 1, 2, 3), atol=1e-6)
    np.testing.assert_allclose(gradcam_rows(model, X, (2, 3), output=0).values, maps * WEIGHTS[0].mean(), atol=1e-6)
    with pytest.raises(Unsupported, match="2D maps"):
        gradcam_rows(model, X, (2, 3), layer="4")
    with pytest.raises(ClaimbookError, match="no layer 'top'"):
        layer_activations(model, X, layers=["top"])


@pytest.mark.parametrize("decay", [0, 4])
def test_maximisation_reaches_a_linear_models_optimum(model, decay):
    linear = NetworkPredictor(model.network[4], model.features, model.classes)
    found = maximise_classes(linear, decay=decay, repeats=2, seed=0)
    best = (WEIGHTS / (2 * decay)).clip(0, 1) if decay else WEIGHTS > 0
    np.testing.assert_allclose(found.images, [best, best], atol=0.01)
    np.testing.assert_allclose(found.logits[-1], (found.images * WEIGHTS).sum(axis=2), atol=1e-5)


def test_clusters_are_those_of_the_hidden_layer(model):
    # The widest spread is below 0.3, where the layer sees nothing.
    x = np.array([[-9, 1], [0, 1.1], [-9, 1.3], [0, 3], [-9, 3]]).repeat(3, axis=1)
    found = hidden_clusters(model, x, clusters=2, prototypes=2, seed=0)
    first = found.labels[0]
    assert (found.labels == first).tolist() == [True] * 3 + [False] * 2
    assert found.prototypes[first].tolist() == [1, 0]
    np.testing.assert_allclose(found.means[first], x[:3].mean(axis=0))


def test_a_model_that_is_no_torch_network_is_refused(formula):
    for method in (saliency, guided_backprop, integrated_gradients, layer_activations):
        with pytest.raises(Unsupported, match="not a torch network"):
            method(formula(lambda x: x[:, 0], 6), X)
