"""Four scores of an attack that need no training. Each is meant to be higher for an attacked image."""

import numpy as np
import torch
from numpy.typing import NDArray
from scipy import ndimage
from torch import nn

from claimbook.models.batches import device_of
from claimbook.models.pixels import as_batch, exact_kernels

LEVELS = 2**5 - 1  # five bits a colour


def cheap_scores(model: nn.Module, image: NDArray) -> dict[str, float]:
    """The scores of one image, by name.

    `confidence`: the log-odds against the model's answer (Hendrycks and Gimpel 2017).
    `squeezing`: the larger L1 change of the probabilities at five bits a colour and under a 2×2 median filter (Xu et
    al. 2018, who add non-local means as a third).
    `gradient`: the L2 norm of the gradient of the loss at the model's own answer.
    `median`: the fall of the top logit under a 3×3 median filter.
    """
    device = device_of(model)
    medians = (ndimage.median_filter(image, size=(side, side, 1)) for side in (2, 3))
    changed = np.stack([np.round(image / 255 * LEVELS) * 255 / LEVELS, *medians])
    with exact_kernels():
        pixels = as_batch(image).to(device).requires_grad_()
        logits = model(pixels)[0].double()
        answer = logits.argmax()
        (gradient,) = torch.autograd.grad(logits.log_softmax(dim=0)[answer], pixels)
        with torch.no_grad():
            after = model(as_batch(changed).to(device)).double()
    logits = logits.detach()
    return {
        "confidence": float(logits.sort().values[:-1].logsumexp(dim=0) - logits[answer]),
        "squeezing": float((after[:2].softmax(dim=1) - logits.softmax(dim=0)).abs().sum(dim=1).max()),
        "gradient": float(gradient.double().norm()),
        "median": float(logits[answer] - after[2, answer]),
    }
