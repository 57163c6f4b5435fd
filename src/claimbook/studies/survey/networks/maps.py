"""Sections 4.5 and 5.4: gradient maps, where they lie, how noisy they are, and whether the network heeds them."""

from itertools import combinations

import numpy as np
from scipy import stats

from claimbook.data.dataset import Dataset
from claimbook.evaluate.maps import detail, share_inside, similarity
from claimbook.evaluate.removal import removal_curves
from claimbook.explain.gradcam_rows import gradcam_rows
from claimbook.explain.integrated_gradients import integrated_gradients
from claimbook.explain.saliency import guided_backprop, saliency
from claimbook.models.predictor import Predictor
from claimbook.models.tree import fit_tree
from claimbook.pipeline.stage import Results
from claimbook.studies.survey.networks.samples import SINGLE, coarse, per, pictures

USUAL_STEPS = 50  # of integrated gradients: Captum's default
STEPS = (20, USUAL_STEPS, 200)
HOTTEST = 0.1  # the share of a map's pixels that counts as its hot area


def squares(rows: np.ndarray) -> np.ndarray:
    side = round(rows.shape[-1] ** 0.5)
    return rows.reshape(-1, side, side)


def roughness(rows: np.ndarray) -> np.ndarray:
    """The share of each image's variance that a blur of one pixel removes. NaN for a missing image."""
    return np.array([detail(image, 1) for image in squares(rows)])


def depth(pixels: int) -> np.ndarray:
    """Each pixel's distance from the nearest edge, as a share of the side. Past 0.25 is the central quarter."""
    side = round(pixels**0.5)
    inward = 0.5 - abs((np.arange(side) + 0.5) / side - 0.5)
    return np.minimum.outer(inward, inward).ravel()


def hottest(maps: np.ndarray) -> np.ndarray:
    return maps > np.quantile(maps, 1 - HOTTEST, axis=1, keepdims=True)


def noise(model: Predictor, x: np.ndarray) -> dict[str, np.ndarray]:
    return {
        "saliency": roughness(saliency(model, x).values),
        "integrated": roughness(integrated_gradients(model, x, steps=USUAL_STEPS).values),
    }


def _relative(maps: np.ndarray) -> np.ndarray:
    """Each map as shares of its largest size, which is how it is drawn."""
    largest = np.abs(maps).max(axis=1, keepdims=True)
    return coarse(maps / np.where(largest > 0, largest, 1))


def _shown(images: Dataset) -> np.ndarray:
    """The first image of each class."""
    return np.unique(images.y, return_index=True)[1]


def gradient_maps(model: Predictor, images: Dataset, steps: tuple[int, ...], seed: int) -> tuple[dict, Results]:
    """Each method's maps, and what is measured on both image sets."""
    x, paths = images.x, {count: integrated_gradients(model, images.x, steps=count) for count in steps}
    maps = {
        "saliency": saliency(model, x).values,
        "guided": guided_backprop(model, x).values,
        "integrated": paths[USUAL_STEPS].values,
        "gradcam": gradcam_rows(model, x, images.shape).values,
    }
    inward, chance = depth(x.shape[1]), np.random.default_rng(seed).random(x.shape)
    baseline = removal_curves(model, x, chance)
    values: Results = {}
    for name, own in (maps | {"random": chance}).items():
        curves, size = baseline if name == "random" else removal_curves(model, x, own), np.abs(own)
        values |= {
            f"{name}.deletion": curves.deletion_auc,
            f"{name}.insertion": curves.insertion_auc,
            f"{name}.gain": baseline.deletion_auc - curves.deletion_auc,
            f"{name}.roughness": roughness(own),
            f"{name}.centre": np.array([share_inside(row, inward > 0.25) for row in size]),
        }
    middle, border = (maps["saliency"][:, part].mean(axis=1) for part in (inward > 0.25, inward < 0.125))
    values["saliency.centre_to_border"] = middle / border
    for count, path in paths.items():
        values |= {f"integrated.{count}.delta": abs(path.delta), f"integrated.{count}.relative": path.relative_delta}
    if len(steps) > 1:
        fewest, most = paths[steps[0]], paths[steps[-1]]
        pairs = [list(map(similarity, a.values, b.values)) for a, b in combinations(paths.values(), 2)]
        values |= {
            "integrated.agreement": np.min(pairs, axis=0),
            "integrated.smoothing": roughness(fewest.values) - roughness(most.values),
            "integrated.closing": abs(fewest.delta) - abs(most.delta),
        }

    shown, names = _shown(images), np.array(images.classes)
    drawn = pictures(
        "maps",
        images=x[shown],
        actual=names[images.y[shown]],
        predicted=names[model.labels(x[shown])],
        steps=steps,
        paths=np.array([path.values[shown] for path in paths.values()], np.float16),
        deltas=[path.delta[shown] for path in paths.values()],
        **{name: _relative(own[shown]) for name, own in maps.items()},
    )
    drawn |= pictures("noise", **{name: values[f"{name}.roughness"] for name in ("saliency", "integrated")})
    return maps, drawn | per("images", values) | per(
        f"{SINGLE} images", {"integrated.delta": abs(paths[USUAL_STEPS].delta)}
    )


def against_tree(dense: Predictor, of_cnn: np.ndarray, images: Dataset, train: Dataset, seed: int) -> Results:
    """Where two networks' saliency lies, and its rank correlation with a tree's importances, beside the centre's."""
    maps = {"dense": saliency(dense, images.x).values, "cnn": of_cnn}
    importance, centre = fit_tree(train, seed=seed).native_importance(), depth(images.x.shape[1]) > 0.25
    central = {name: np.array([share_inside(hot, centre) for hot in hottest(own)]) for name, own in maps.items()}
    central["either"] = max(central.values(), key=np.nanmean)
    values = {f"{name}.hottest_centre": own for name, own in central.items()}
    for name, own in maps.items():
        values[f"{name}.tree"] = np.array([stats.spearmanr(row, importance).statistic for row in own])
    prior = stats.spearmanr(nearness(len(importance)), importance).statistic
    drawn = pictures("maps", tree=importance, dense=_relative(maps["dense"][_shown(images)]))
    return per("images", values) | {"centre.tree": prior} | drawn


def nearness(pixels: int) -> np.ndarray:
    places = np.indices(squares(np.empty(pixels)).shape[1:]).reshape(2, -1)
    return -np.hypot(*(places - places.mean(axis=1, keepdims=True)))


def masking_gain(model: Predictor, x: np.ndarray, maps: np.ndarray, fill: np.ndarray, seed: int) -> np.ndarray:
    """How much more probability is lost under each map's hot area than under the same shape put elsewhere."""
    rng, hot = np.random.default_rng(seed), hottest(maps)
    moved = np.array([np.roll(mask, rng.integers(len(mask), size=2), (0, 1)).ravel() for mask in squares(hot)])
    own = np.arange(len(x)), model.labels(x)
    return model.predict(np.where(moved, fill, x))[own] - model.predict(np.where(hot, fill, x))[own]


def lesion_hits(maps: dict[str, np.ndarray], lesions: np.ndarray) -> Results:
    """Whether a map's peak lies in the lesion, for the slices that have one."""
    guesses = maps | {"centre": np.broadcast_to(nearness(lesions.shape[1]), lesions.shape)}
    rows = np.flatnonzero(lesions.any(axis=1))
    hits = {name: lesions[rows, own[rows].argmax(axis=1)] for name, own in guesses.items()}
    gains = {f"{name}.hits_over_centre": hits[name].astype(float) - hits["centre"] for name in maps}
    return per("slices", {f"{name}.hit": own for name, own in hits.items()} | gains)
