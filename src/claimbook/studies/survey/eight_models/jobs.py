"""The jobs of the comparison on images: one for each model, and for a network one more for each batch of pixels.

A measure is taken on the model's published number of pixels. Under `shared.` it is taken on the same ones for all.
"""

from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

import numpy as np

from claimbook.evaluate.fidelity import class_fidelity
from claimbook.explain.inputs import batches
from claimbook.explain.surrogates import linear_surrogate
from claimbook.models.predictor import Predictor
from claimbook.pipeline.stage import Results
from claimbook.studies.survey.eight_models.comparison import METHODS, Row, Setup, compare_models, joined, neighbours
from claimbook.studies.survey.eight_models.on_images import NETWORKS, first_pixels, fit, restored, setup_of, weights_of
from claimbook.studies.survey.images import load

BY_PIXEL = ("permutation", "dependence", "flip", "saliency", "gradient")
BATCH = 128  # the most pixels that one job changes in a network: a minute or a few at full scale
WEIGHTS = "private-weights."
Job = dict[str, Any]


class Scan(NamedTuple):
    """Some methods on the first so many `pixels` of a seed's order."""

    seed: int
    pixels: int
    methods: tuple[str, ...]


def scans(images: Job, name: str, seed: int, settings: Job) -> dict[str, Scan]:
    """By scope. Two scopes often ask for the same scan."""
    sizes, total = settings["sizes"], images["side"] ** 2
    most = min(sizes["network_pixels"], total) if name in NETWORKS else total
    published = Scan(seed, min(settings["pixels"][name], most), BY_PIXEL)
    return {
        "published": published,
        "shared": Scan(images["seed"], min(sizes["shared_pixels"], total), BY_PIXEL),  # as some have only one run
        "widest": published if published.pixels == most else Scan(seed, most, ("flip",)),
    }


def _is_split(name: str, wanted: Mapping[str, Scan]) -> bool:
    return name in NETWORKS and any(scan.pixels > BATCH for scan in wanted.values())


def raw_cells(model: Predictor, setup: Setup, methods: Collection[str]) -> Row:
    found = compare_models({"": model}, setup, without=set(METHODS) - set(methods), raw=True)
    return {name.removesuffix("."): value for name, value in found.items()}


def cells(raw: Row, pixels: int) -> Row:
    """The tables' cells for one model of so many `pixels`, and the extremes that their means hide."""
    row = dict(raw)
    for name in [name for name in row if name.endswith(".by_feature")]:
        method, values = name.partition(".")[0], row.pop(name)
        row |= {f"{method}.pixels": len(values), f"{method}.largest": values.max()}
        if method == "native":
            row["native.top_share"] = values.max() / values.sum()
        if method == "permutation":
            row["permutation.negative"] = np.sum(values < -1e-12)
            row["permutation.scaled"] = row["permutation.size"] / len(values) * pixels
    if "local.by_row" in row:  # R² is undefined near an image around which the model is constant
        defined = row["local.by_row"][np.isfinite(row["local.by_row"])]
        row["local.r2"] = defined.mean() if defined.size else np.nan
    return row


def _by_scope(wanted: Mapping[str, Scan], raw: Mapping[Scan, Row], pixels: int) -> Row:
    published, shared, widest = (cells(raw[scan], pixels) for scan in wanted.values())
    return (
        published
        | {f"shared.{key}": value for key, value in shared.items() if key.startswith(BY_PIXEL)}
        | {"widest.flip.by_row": widest["flip.by_row"], "widest.flip.pixels": wanted["widest"].pixels}
    )


def held_out_fidelity(model: Predictor, setup: Setup) -> float:
    """That of the local surrogates, on neighbours which they have not seen."""
    fits = (
        linear_surrogate(model, neighbours(model, setup, row), neighbours(model, setup, row, "held out"))
        for row in range(int(setup.neighbourhood["rows"]))
    )
    return float(np.mean([class_fidelity(fit.original, fit.imitation) for fit in fits]))


def compare(images: Job, name: str, seed: int, settings: Job) -> Results:
    """One model's cells. A network with many pixels to change gives its weights instead of those that change them."""
    (train, test), wanted = load(images), scans(images, name, seed, settings)
    model, total = fit(name, train, seed, settings), len(train.features)
    setups = {scan: setup_of(train, test, scan.seed, scan.pixels, settings) for scan in wanted.values()}
    published = setups[wanted["published"]]
    row: Row = cells(raw_cells(model, published, ["local"] if name in NETWORKS else ["local", "native"]), total) | {
        "local.held_out": held_out_fidelity(model, published),
        "labels": model.labels(test.x),
    }
    row["local.disagreement"] = 1 - row["local.fidelity"]
    if seed == images["seed"]:  # the linear surrogates imitate only the first run
        row["private-answers"] = np.concatenate([model.predict(train.x[rows]) for rows in batches(*train.x.shape)])
    if _is_split(name, wanted):
        return row | {WEIGHTS + key: value for key, value in weights_of(model).items()}
    raw = {scan: raw_cells(model, setup, scan.methods) for scan, setup in setups.items()}
    return row | _by_scope(wanted, raw, total)


def change_pixels(images: Job, name: str, weights: Job, settings: Job, scan: Scan, start: int) -> Results:
    """One batch of a scan. The weights come as arrays, since the job may run where the network was not trained."""
    train, test = load(images)
    setup = setup_of(train, test, scan.seed, scan.pixels, settings)
    some = first_pixels(scan.pixels, len(train.features), scan.seed)[start : start + BATCH]
    raw = raw_cells(restored(name, train, weights, settings), setup._replace(features=some), scan.methods)
    return {key: value for key, value in raw.items() if ".by_" in key}


def batch_jobs(job: Job, found: Results) -> dict[Scan, list[Job]]:
    """The arguments of `change_pixels` for what a job of `compare` left undone."""
    wanted = scans(**job)
    if not _is_split(job["name"], wanted):
        return {}
    weights = {key.removeprefix(WEIGHTS): value for key, value in found.items() if key.startswith(WEIGHTS)}
    shared = {key: job[key] for key in ("images", "name", "settings")} | {"weights": weights}
    return {
        scan: [shared | {"scan": scan, "start": start} for start in range(0, scan.pixels, BATCH)]
        for scan in wanted.values()
    }


def completed(job: Job, found: Results, parts: Mapping[Scan, list[Results]]) -> Row:
    """A model's cells, from its job of `compare` and the results of its `batch_jobs`."""
    row = {key: value for key, value in found.items() if not key.startswith(WEIGHTS)}
    if parts:
        row |= _by_scope(scans(**job), {scan: joined(own) for scan, own in parts.items()}, job["images"]["side"] ** 2)
    return {f"{key}.{job['name']}": value for key, value in row.items()}
