"""Worked examples for the background chapter: SHAP at an inner layer, and Grad-CAM for two classes."""

import numpy as np
import torch

from claimbook.data.wordnet import class_names
from claimbook.explain.gradcam import gradcam
from claimbook.explain.gradient_shap import expected_gradients
from claimbook.models.pixels import as_batch, exact_kernels, probabilities
from claimbook.pipeline.stage import Results, Stage, main
from claimbook.studies.adv.attacked import Attacked
from claimbook.studies.adv.layout import SHOWCASE
from claimbook.studies.adv.maps import two_in_one
from claimbook.studies.adv.network import network

THROUGH_BLOCK_3 = 4  # the normalisation and three blocks: in VGG16, up to its seventh convolution


def run(stage: Stage) -> Results:
    images, model = Attacked(stage.read("showcase/attacks.npz")), network(stage.params["network"])
    clean = np.stack([images[f"{photo}.clean"] for photo in SHOWCASE])
    labels = probabilities(model, clean).argmax(axis=1)

    with torch.no_grad(), exact_kernels():
        inner = model[:THROUGH_BLOCK_3](as_batch(clean))
    inner_maps = [
        expected_gradients(
            model[THROUGH_BLOCK_3:],
            inner[[index]],
            inner[np.arange(len(inner)) != index],
            samples=stage.params["layer_samples"],
            smoothing=0,
            seed=stage.params["seed"],
        ).sum(axis=0)
        for index in range(2)
    ]

    pair = two_in_one(clean[:2]).astype(np.uint8)
    last = [model.get_submodule("block5")]
    return {
        "examples.npz": {
            "names": [class_names()[label] for label in labels[:2]],
            "inner_shap": inner_maps,
            "pair_gradcam": [gradcam(model, pair, last, int(label))[0] for label in labels[:2]],
        }
    }


if __name__ == "__main__":
    main(run)
