"""Expected gradients of several outputs from one forward pass, for the controls of the detection study."""

from collections.abc import Callable, Mapping

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from claimbook.models.batches import batches, device_of
from claimbook.models.pixels import GRADIENT_BATCH, as_batch, as_images, exact_kernels

Output = Callable[[Tensor], Tensor]  # one value for each row of logits


def path_attributions(
    model: nn.Module,
    image: NDArray,
    background: NDArray,
    outputs: Mapping[str, Output],
    *,
    samples: int,
    smoothing: float,
    seed: int,
) -> dict[str, NDArray]:
    """Signed (height, width, 3) attributions of each output, with the expectation of `gradient_shap`.

    The samples are spread evenly along the path and over the background, so that few go further. A seed gives every
    background the same places on the path.
    """
    rng, device = np.random.default_rng(seed), device_of(model)
    shares = torch.tensor((np.arange(samples) + rng.random(samples)) / samples, dtype=torch.float32).view(-1, 1, 1, 1)
    ends = as_batch(image + smoothing * rng.standard_normal((samples, *image.shape), np.float32))
    starts = as_batch(background[np.resize(rng.permutation(len(background)), samples)])

    def summed(start: Tensor, end: Tensor, share: Tensor) -> Tensor:
        points = torch.lerp(start, end, share).requires_grad_()
        logits = model(points)
        slopes = [torch.autograd.grad(of(logits).sum(), points, retain_graph=True)[0] for of in outputs.values()]
        return (torch.stack(slopes) * (end - start)).sum(dim=1)

    with exact_kernels():
        total = torch.stack(list(batches(summed, starts, ends, shares, device=device, size=GRADIENT_BATCH))).sum(dim=0)
    return dict(zip(outputs, as_images(total / samples), strict=True))
