"""The jobs of the comparison on images: one for each model, and for a network one more for each batch of a scan."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from claimbook.data.dataset import Dataset
from claimbook.explain.inputs import batches
from claimbook.models.predictor import Predictor
from claimbook.pipeline.stage import Results, flattened
from claimbook.studies.survey.eight_models.comparison import METHODS, Row, joined, local_held_out, scores
from claimbook.studies.survey.eight_models.on_images import NETWORKS, fit, restored, weights_of
from claimbook.studies.survey.eight_models.scans import Scan, leading_pixels, most_pixels, scans, setup_of
from claimbook.studies.survey.images import load

BATCH = 512  # the most pixels that one job changes in a network: a few minutes at most
WEIGHTS = "private-weights."
Job = dict[str, Any]


def cells(method: str, found: Row, pixels: int) -> Row:
    """One method's cells for a model of so many `pixels`, and the extremes that their means hide."""
    row = dict(found)
    if (values := row.pop("by_feature", None)) is not None:
        row |= {"pixels": len(values), "largest": values.max()}
        if method == "native":
            row["top_share"] = values.max() / values.sum()
        if method == "permutation":
            row["scaled"] = row["size"] / len(values) * pixels
    return row


def _scanned(model: Predictor, data: tuple[Dataset, Dataset], scan: Scan, settings: Job) -> Row:
    setup = setup_of(*data, scan.seed, np.array(scan.pixels), settings)
    return METHODS[scan.method](model, setup._replace(shuffled=scan.shuffled))


def _named(wanted: Mapping[str, Scan], found: Mapping[Scan, Row], pixels: int) -> Row:
    return flattened({start: cells(scan.method, found[scan], pixels) for start, scan in wanted.items()})


def _is_split(name: str, wanted: Mapping[str, Scan]) -> bool:
    return name in NETWORKS and any(len(scan.pixels) > BATCH for scan in wanted.values())


def compare(images: Job, name: str, seed: int, settings: Job) -> Results:
    """One model's cells. A network with many pixels to change gives its weights instead of its scans."""
    train, test = data = load(images)
    model, total = fit(name, train, seed, settings), len(train.features)
    setup = setup_of(train, test, seed, np.arange(total), settings)
    native = METHODS["native"](model, setup)
    examined = leading_pixels(native["by_feature"], settings["pixels"][name], seed, most_pixels(name, settings))
    setup, labels = setup._replace(features=examined), model.labels(test.x)
    methods = {
        "native": cells("native", native, total),
        "local": local_held_out(model, setup),
        "gradient": METHODS["gradient"](model, setup),
    }
    row = scores(labels, test) | flattened(methods) | {"labels": labels, "examined": examined}
    if seed == images["seed"]:  # the linear surrogates imitate only the first run
        row["private-answers"] = np.concatenate([model.predict(train.x[rows]) for rows in batches(*train.x.shape)])
    wanted = scans(examined, images, name, seed, settings)
    if _is_split(name, wanted):
        return row | {WEIGHTS + key: value for key, value in weights_of(model).items()}
    found = {scan: _scanned(model, data, scan, settings) for scan in dict.fromkeys(wanted.values())}
    return row | _named(wanted, found, total)


def change_pixels(images: Job, name: str, weights: Job, settings: Job, scan: Scan) -> Results:
    """One batch of a scan. The weights come as arrays, since the job may run where the network was not trained."""
    data = load(images)
    return _scanned(restored(name, data[0], weights, settings), data, scan, settings)


def batch_jobs(job: Job, found: Results) -> dict[Scan, list[Job]]:
    """The arguments of `change_pixels` for what a job of `compare` left undone."""
    wanted = scans(found["examined"], **job)
    if not _is_split(job["name"], wanted):
        return {}
    weights = {key.removeprefix(WEIGHTS): value for key, value in found.items() if key.startswith(WEIGHTS)}
    shared = {key: job[key] for key in ("images", "name", "settings")} | {"weights": weights}
    return {
        scan: [
            shared | {"scan": scan._replace(pixels=scan.pixels[start : start + BATCH])}
            for start in range(0, len(scan.pixels), BATCH)
        ]
        for scan in wanted.values()
    }


def completed(job: Job, found: Results, parts: Mapping[Scan, list[Results]]) -> Row:
    """A model's cells, from its job of `compare` and the results of its `batch_jobs`."""
    row = {key: value for key, value in found.items() if not key.startswith(WEIGHTS)}
    if parts:
        whole = {scan: joined(scan.method, own) for scan, own in parts.items()}
        row |= _named(scans(found["examined"], **job), whole, job["images"]["side"] ** 2)
    return {f"{key}.{job['name']}": value for key, value in row.items()}
