"""Owen values over a hierarchy of image regions, through `shap`'s partition explainer (Lundberg and Lee 2017)."""

from dataclasses import dataclass

import cv2
import numpy as np
import shap
from numpy.typing import NDArray
from torch import nn

from claimbook.models.pixels import probabilities
from claimbook.seeds import seeded_globals


@dataclass(frozen=True)
class ClassMaps:
    labels: NDArray  # the classes explained, most probable first
    values: NDArray  # (classes, height, width), summed over the colours; each adds up to its probability less `base`
    base: NDArray  # each class's probability when the whole image is blurred


def partition_shap(
    model: nn.Module, image: NDArray, *, classes: int, evaluations: int, blur: int, batch_size: int = 50
) -> ClassMaps:
    """Explain the most probable classes at once. An absent region is replaced by a box blur `blur` pixels wide.

    `batch_size` is how many evaluations the explainer plans at a time, so it shapes the result.
    """
    labels = np.argsort(-probabilities(model, image)[0], kind="stable")[:classes]
    # Asked to blur by name, the masker would do it again for every evaluation.
    masker = shap.maskers.Image(cv2.blur(image.astype(np.float32), (blur, blur)))
    explainer = shap.PartitionExplainer(lambda batch: probabilities(model, batch)[:, labels], masker)
    with seeded_globals(0):  # shap breaks ties between regions with NumPy's global generator
        result = explainer(image[None].astype(np.float32), max_evals=evaluations, batch_size=batch_size, silent=True)
    values = result.values[0].reshape(*image.shape, len(labels)).sum(axis=2)
    return ClassMaps(labels, np.moveaxis(values, -1, 0), np.ravel(result.base_values))
