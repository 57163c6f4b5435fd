"""A network that has learnt nothing, for the check of Adebayo and others ("Sanity Checks for Saliency Maps", 2018)."""

from copy import deepcopy

import torch

from claimbook.models.network import NetworkPredictor
from claimbook.models.predictor import Predictor, Unsupported


def randomised(model: Predictor, *, seed: int) -> NetworkPredictor:
    """A copy with every weight drawn afresh, as before training. The scaling of its inputs is kept."""
    if not isinstance(model, NetworkPredictor):
        raise Unsupported(f"{model.name} has no weights to draw afresh. Fit it again on shuffled labels instead.")
    copy, home = deepcopy(model), next(model.network.parameters()).device
    with torch.random.fork_rng(devices=[]), torch.no_grad():
        torch.default_generator.manual_seed(seed)
        for part in copy.network.cpu().modules():  # the CPU's generator gives the same weights on every machine
            # A layer may have no rule of its own for some weights, or for any. These keep just their size.
            for weights in part.parameters(recurse=False):
                weights.copy_(torch.randn_like(weights) * weights.square().mean().sqrt())
            if callable(reset := getattr(part, "reset_parameters", None)):
                reset()
    copy.network.to(home)
    return copy
