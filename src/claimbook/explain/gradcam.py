"""Grad-CAM (Selvaraju et al. 2017)."""

from collections.abc import Sequence
from contextlib import ExitStack

import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from claimbook.errors import ClaimbookError
from claimbook.models.batches import device_of
from claimbook.models.pixels import as_batch, exact_kernels


def gradcam(model: nn.Module, image: NDArray, layers: Sequence[nn.Module], label: int) -> list[NDArray]:
    """One map a layer, at that layer's resolution, for the logit of `label`. Negative evidence is cut to zero.

    All the layers share one pass, which runs backwards only as far as the earliest of them.
    """
    outputs: dict[nn.Module, Tensor] = {}

    def keep(layer: nn.Module, _: object, output: Tensor) -> Tensor:
        outputs[layer] = output if output.requires_grad else output.detach().requires_grad_()
        return outputs[layer].clone()  # the next layer may work in place

    with ExitStack() as stack, torch.enable_grad(), exact_kernels():
        for layer in layers:
            stack.enter_context(layer.register_forward_hook(keep))
        logits = model(as_batch(image).to(device_of(model)))
        if any(layer not in outputs for layer in layers):
            raise ClaimbookError("Grad-CAM was given a layer that the model does not run.")
        features = [outputs[layer] for layer in layers]
        slopes = torch.autograd.grad(logits[0, label], features)
    return [
        (slope[0].mean(dim=(1, 2), keepdim=True) * feature[0].detach()).sum(dim=0).relu().cpu().numpy()
        for slope, feature in zip(slopes, features, strict=True)
    ]


def enlarge(coarse: NDArray, side: int) -> NDArray:
    """A map brought to the image's size by bilinear interpolation."""
    return nn.functional.interpolate(torch.from_numpy(coarse)[None, None], (side, side), mode="bilinear").numpy()[0, 0]
