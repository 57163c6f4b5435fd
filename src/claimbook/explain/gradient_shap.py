"""Expected gradients (Erion et al. 2021), on the samples that `shap.GradientExplainer` draws from the same seed."""

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from claimbook.errors import ClaimbookError
from claimbook.models.batches import device_of
from claimbook.models.lanes import lanes
from claimbook.models.pixels import GRADIENT_BATCH, as_batch, exact_kernels

DRAWN = 128  # samples whose noise is held at a time


def gradient_shap(
    model: nn.Module, image: NDArray, background: NDArray, *, samples: int, smoothing: float, seed: int
) -> NDArray:
    """Signed (height, width, 3) attributions of the most probable class's probability.

    `smoothing` is the standard deviation, in grey levels, of the noise added to the image at each sample.
    """
    values = expected_gradients(
        model, as_batch(image), as_batch(background), samples=samples, smoothing=smoothing, seed=seed
    )
    return np.moveaxis(values, 0, -1)


def expected_gradients(
    model: nn.Module, query: Tensor, background: Tensor, *, samples: int, smoothing: float, seed: int
) -> NDArray:
    """The same for a batch of one input of any shape, such as the activations that feed a network's later layers."""
    if samples < 1 or not len(background) or query.shape != (1, *background.shape[1:]):
        raise ClaimbookError(
            "expected gradients need at least one sample, one input and a background of the same shape, not "
            f"{samples} samples, {tuple(query.shape)} and {tuple(background.shape)}."
        )
    device = device_of(model)
    query, background = query.detach().to(device), background.detach().to(device)
    # Everything is drawn on the processor, so that a seed means the same samples on any device.
    draws, noises = np.random.RandomState(seed), torch.Generator().manual_seed(seed)
    picks, shares = zip(*((draws.choice(len(background)), draws.uniform()) for _ in range(samples)), strict=True)
    along = torch.tensor(shares, dtype=query.dtype).view(-1, *[1] * (query.ndim - 1))

    def summed(pick: Tensor, share: Tensor, noise: Tensor) -> Tensor:
        start, end = background[pick], query + smoothing * noise
        points = torch.lerp(start, end, share).requires_grad_()
        (slopes,) = torch.autograd.grad(model(points).softmax(dim=1)[:, label].sum(), points)
        return (slopes * (end - start)).sum(dim=0)

    total = torch.zeros(query.shape[1:], dtype=torch.float64, device=device)
    with exact_kernels(), lanes(model, samples, size=GRADIENT_BATCH) as batches:
        with torch.no_grad():
            label = int(model(query).argmax())
        for pick, share in zip(torch.tensor(picks).split(DRAWN), along.split(DRAWN), strict=True):
            noise = torch.empty(len(pick), *total.shape) if smoothing > 0 else torch.zeros_like(share)
            for sample in noise if smoothing > 0 else ():
                sample.normal_(generator=noises)
            for part in batches(summed, pick, share, noise):
                total += part
    return (total / samples).cpu().numpy()
