"""What a network's layers hold for given rows, through Captum."""

from collections.abc import Sequence

import numpy as np
from captum.attr import LayerActivation
from numpy.typing import ArrayLike
from torch import nn

from claimbook.explain.inputs import rows_for
from claimbook.explain.torch_rows import layer_of, network_of, opened
from claimbook.models.network import exactly
from claimbook.models.predictor import Predictor, Unsupported


def layer_activations(model: Predictor, x: ArrayLike, *, layers: Sequence[str] | None = None) -> dict[str, np.ndarray]:
    """The output of each layer, by default each `nn.ReLU`, as (rows, channels, height, width) or (rows, units).

    Layers are named as in the network's `named_modules`.
    """
    network, rows = network_of(model), rows_for(model, x)
    if layers is None:
        layers = [name for name, part in network.named_modules() if isinstance(part, nn.ReLU)]
    if not layers:
        raise Unsupported(f"{model.name} has no nn.ReLU, and no other layers are named.")
    reader = LayerActivation(network, [layer_of(model, name) for name in layers])
    with exactly():
        parts = opened(model).in_batches(lambda batch: [own.cpu().numpy() for own in reader.attribute(batch)], rows)
    return {name: np.concatenate([part[i] for part in parts]) for i, name in enumerate(layers)}
