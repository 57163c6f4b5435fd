"""Sections 4.4 and 5.5: counterfactuals by DiCE's two searches and through a VAE."""

from functools import partial
from typing import Any

import numpy as np
from scipy import ndimage
from skimage.metrics import structural_similarity
from sklearn.metrics import pairwise_distances_argmin_min

from claimbook.counterfactual.dice import dice as dice_package
from claimbook.counterfactual.dice_image import dice_gradient, dice_random
from claimbook.counterfactual.result import Search
from claimbook.counterfactual.vae import vae_search
from claimbook.data.dataset import Dataset
from claimbook.errors import ClaimbookError
from claimbook.models.predictor import Predictor
from claimbook.models.vae import Vae
from claimbook.pipeline.stage import Results
from claimbook.studies.survey.networks.maps import roughness, squares
from claimbook.studies.survey.networks.samples import coarse, per, pictures
from claimbook.studies.survey.networks.training import network

SHOWN = 5  # queries in a figure
VISIBLE = 0.2  # the least change of a grey level that counts as one
QUALITIES = ("distance", "regions", "largest", "ssim", "darkening", "blurring", "roughness")


def searches(vae: Vae, dice: str) -> dict[str, Search]:
    """`dice` is "package" or "arrays". The package gets its own bound of a round for each pixel, all continuous."""
    whole = partial(dice_package, categorical=(), rounds=len(vae.features))
    random: Search = whole if dice == "package" else dice_random
    return {"random": random, "gradient": dice_gradient, "vae": partial(vae_search, vae=vae)}


def questions(
    name: str, train: Dataset, test: Dataset, seed: int, sizes: dict[str, Any]
) -> tuple[Predictor, np.ndarray, np.ndarray]:
    """The thesis's network, queries and targets. The queries are the first images that the network gets right."""
    if name == "mnist":
        kind, wanted, targets = "dense", test.y == 7, np.arange(5)
    else:
        kind, wanted, targets = "cnn", test.y != 1, np.array([1])
    model = network(kind, train, seed, sizes)
    x = test.x[wanted & (model.labels(test.x) == test.y)][: sizes["changed"]]
    if not len(x):
        raise ClaimbookError("The network gets none of the images to be changed right. Train it for longer.")
    return model, x.repeat(len(targets), axis=0), np.tile(targets, len(x))


def qualities(before: np.ndarray, after: np.ndarray, real: np.ndarray) -> list[float]:
    """The `QUALITIES` of one counterfactual. Its distance is the root mean square to the nearest of the `real` rows."""
    if np.isnan(after).any():
        return [np.nan] * len(QUALITIES)
    pair = np.array([before, after], dtype=real.dtype)
    (old, new), (sharp, blurred) = squares(pair), roughness(pair)
    return [
        pairwise_distances_argmin_min(pair[1:], real)[1][0] / before.size**0.5,
        ndimage.label(abs(new - old) > VISIBLE, np.ones((3, 3)))[1],
        abs(new - old).max(),
        structural_similarity(old, new, data_range=1),
        old.mean() - new.mean(),
        sharp - blurred,
        blurred,
    ]


def counterfactuals(
    model: Predictor, vae: Vae, train: Dataset, x: np.ndarray, targets: np.ndarray, *, dice: str, seed: int
) -> Results:
    """A search that reaches its bound has failed. It counts against the rate, and has no qualities."""
    real = {target: train.x[train.y == target] for target in set(targets)}
    real_roughness = np.concatenate([roughness(rows) for rows in real.values()])
    values: Results = {}
    rows: dict[str, np.ndarray] = {}
    for name, search in searches(vae, dice).items():
        answers = search(model, x, train, target=targets, seed=seed)
        table = np.transpose([qualities(a, b, real[t]) for a, b, t in zip(x, answers.rows, targets, strict=True)])
        values |= {f"cf.{name}.{quality}": own for quality, own in zip(QUALITIES, table, strict=True)}
        sharper = (real_roughness > values[f"cf.{name}.roughness"][:, None]).mean(axis=1)
        values |= {f"cf.{name}.found": answers.found, f"cf.{name}.sharper": np.where(answers.found, sharper, np.nan)}
        rows[name] = answers.rows[:SHOWN]
    for name in ("random", "gradient"):
        for quality in ("distance", "regions"):
            values[f"cf.{name}.more_{quality}"] = values[f"cf.{name}.{quality}"] - values[f"cf.vae.{quality}"]
    names, first = np.array(train.classes), x[:SHOWN]
    labels = {"actual": names[model.labels(first)], "targets": names[targets[:SHOWN]]}
    # Neither may give the picture away: DiCE's result is a near copy of it, and a blurred VAE's change is its negative.
    kept = {f"{name}.change": coarse(rows[name] - first) for name in ("random", "gradient")}
    kept |= {"vae": coarse(rows["vae"]), "decoded": coarse(vae.decode(vae.encode(first)))}
    return per("queries", values) | pictures("counterfactuals", images=first, **labels, **kept)
