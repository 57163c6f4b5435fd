"""Section 5.4's maps against two that know nothing of a tumour: nearness to the centre, and a random network's map."""

from functools import partial

import numpy as np

from claimbook.data.dataset import Dataset
from claimbook.evaluate.quality import change
from claimbook.evaluate.randomised import randomised
from claimbook.evaluate.removal import removal_curves
from claimbook.explain.gradcam_rows import gradcam_rows
from claimbook.explain.integrated_gradients import integrated_gradients
from claimbook.explain.saliency import saliency
from claimbook.models.predictor import Predictor
from claimbook.pipeline.stage import Results
from claimbook.seeds import derive
from claimbook.studies.survey.networks.maps import USUAL_STEPS, nearness
from claimbook.studies.survey.networks.samples import per


def untrained_maps(model: Predictor, images: Dataset, seed: int) -> dict[str, np.ndarray]:
    """Each method's maps of the classes that `model` predicts, from a copy with random weights."""
    blank, labels = randomised(model, seed=derive(seed, "untrained")), model.labels(images.x)
    return {
        "saliency": saliency(blank, images.x, output=labels).values,
        "integrated": integrated_gradients(blank, images.x, output=labels, steps=USUAL_STEPS).values,
        "gradcam": gradcam_rows(blank, images.x, images.shape, output=labels).values,
    }


def against_controls(
    model: Predictor,
    x: np.ndarray,
    maps: dict[str, np.ndarray],
    untrained: dict[str, np.ndarray],
    fill: np.ndarray,
    seed: int,
) -> Results:
    """A gain is how much sooner the prediction falls as a map's pixels turn to `fill` than as the control's do."""
    curves = partial(removal_curves, model, x, baseline=fill)
    ties = np.random.default_rng(derive(seed, "ties")).random(x.shape)

    def area(values: np.ndarray) -> np.ndarray:
        """Ties go in a random order, or an empty map would delete the top rows first."""
        return curves(np.lexsort((ties, values)).argsort()).deletion_auc

    centre = area(np.broadcast_to(nearness(x.shape[1]), x.shape))
    found: dict[str, np.ndarray] = {}
    for name, blind in untrained.items():
        own = area(maps[name])
        found |= {
            f"{name}.over_centre": centre - own,
            f"{name}.over_untrained": area(blind) - own,
            f"{name}.change": change(maps[name], blind),
        }
    return per("slices with a tumour", found)
