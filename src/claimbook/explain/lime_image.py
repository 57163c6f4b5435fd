"""LIME over superpixels (Ribeiro et al. 2016), through the `lime` package."""

from dataclasses import dataclass

import numpy as np
import torch
from lime.lime_image import LimeImageExplainer
from numpy.typing import NDArray
from torch import Tensor, nn

from claimbook.errors import ClaimbookError
from claimbook.models.batches import device_of
from claimbook.models.pixels import as_batch, probabilities_of


@dataclass(frozen=True)
class SegmentWeights:
    label: int  # the class explained: the most probable one
    segments: NDArray  # each pixel's segment
    weights: NDArray  # one a segment
    fit: float  # the linear model's weighted R^2 on its samples


class _Explainer(LimeImageExplainer):
    """lime's own samples. The pictures are composed on the model's device, and a repeated one is classified once."""

    def data_labels(
        self, image: NDArray, hidden: NDArray, segments: NDArray, model: nn.Module, samples: int, batch_size: int
    ) -> tuple[NDArray, NDArray]:
        switches = self.random_state.randint(0, 2, (samples, segments.max() + 1))
        switches[0] = 1
        distinct, places = np.unique(switches.astype(bool), axis=0, return_inverse=True)
        on, off, owner = (x.to(device_of(model)) for x in (as_batch(image), as_batch(hidden), torch.tensor(segments)))

        def compose(rows: Tensor) -> Tensor:
            return torch.where(rows[:, None, owner], on, off)

        return switches, probabilities_of(model, compose, torch.from_numpy(distinct))[places]


def lime_image(model: nn.Module, image: NDArray, segments: NDArray, *, samples: int, seed: int) -> SegmentWeights:
    """Weigh `segments` for the most probable class. A segment that is switched off takes its mean colour."""
    if segments.shape != image.shape[:2]:
        raise ClaimbookError(f"segments of shape {segments.shape} do not fit an image of shape {image.shape}.")
    numbered = np.unique(segments, return_inverse=True)[1].reshape(segments.shape)  # lime counts from 0, gapless
    explanation = _Explainer(random_state=seed).explain_instance(
        image.astype(np.float32), model, top_labels=1, num_samples=samples, segmentation_fn=lambda _: numbered
    )
    (label,) = explanation.top_labels
    weights = np.array([weight for _, weight in sorted(explanation.local_exp[label])])
    return SegmentWeights(int(label), numbered, weights, float(explanation.score))
