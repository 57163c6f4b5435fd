"""Sections 4.8 and 5.8: eight models, and each method on each of them."""

from collections.abc import Collection
from typing import Any

import numpy as np

from claimbook.pipeline.results import MEASURES
from claimbook.pipeline.stage import Results, Stage, main
from claimbook.studies.survey.eight_models.jobs import Job, batch_jobs, change_pixels, compare, completed
from claimbook.studies.survey.eight_models.measures import THESIS_IMAGES, estimated, imitated, leads, share
from claimbook.studies.survey.eight_models.on_images import BAYES, MLPS, MODELS, NETWORKS
from claimbook.studies.survey.images import gigabytes, image_set, load, options
from claimbook.studies.survey.runs import Values, stacked, summary

ACCURATE = (*MLPS, "xgboost", *NETWORKS)
TIERS = {
    "networks_lead": (NETWORKS, ("tree", "xgboost", *MLPS, *BAYES)),
    "simple_trail": (ACCURATE, ("tree", *BAYES)),
    "xgboost_leads": (["xgboost"], ("tree", *MLPS, *NETWORKS, *BAYES)),
    "xgboost_over_simple": (["xgboost"], ("tree", *BAYES)),
    "networks_next": (NETWORKS, ("tree", *MLPS)),
    "shallow_leads": (["mlp"], ["deep_mlp"]),
    "bayes_trail": (("tree", *ACCURATE), BAYES),
}


def compared(stage: Stage, jobs: dict[str, Job], memory: float) -> Values:
    """Every model's cells, over its runs."""
    done = stage.map(compare, jobs, gigabytes=memory)
    later: dict[str, Job] = {}
    names = {}
    for run, job in jobs.items():
        for number, (scan, own) in enumerate(batch_jobs(job, done[run]).items()):
            names[run, scan] = [f"{run}, scan {number} ({scan.method}), batch {at}" for at in range(len(own))]
            later |= dict(zip(names[run, scan], own, strict=True))
    changed = stage.map(change_pixels, later, gigabytes=memory) if later else {}
    parts = {run: {scan: [changed[n] for n in own] for (of, scan), own in names.items() if of == run} for run in jobs}
    return stacked({run: completed(job, done[run], parts[run]) for run, job in jobs.items()})[0]


def excess(values: np.ndarray, axis: int) -> np.ndarray:
    return values.std(axis) - values.mean(axis)


def by_image(values: Values, name: str, seed: int) -> Results:
    """The thesis's cells with the spread of a study of its size, and the measures of all our images."""
    found = {}
    for method, first in (("flip", "found"), ("saliency", "size")):
        counts, changes = values[f"{method}.by_row.{name}"].swapaxes(0, 1)
        found[f"{method}.{first}"] = estimated(np.mean, counts, seed, THESIS_IMAGES)
        found[f"{method}.mean"] = estimated(np.mean, changes, seed, THESIS_IMAGES)
        found[f"{method}.deviation"] = estimated(np.std, changes, seed, THESIS_IMAGES)
    sums = values[f"saliency.by_row.{name}"][:, 1]
    found["saliency.whole"] = estimated(np.mean, sums, seed)
    found["saliency.excess"] = estimated(excess, sums, seed)
    if name in MLPS:  # a gradient is the limit of small steps, as a flip is the largest
        slopes = estimated(excess, values[f"gradient.by_row.{name}"][:, 1], seed)
        found["saliency.either_excess"] = max(found["saliency.excess"], slopes, key=lambda own: own.low)
    for scope in ("shared", "widest"):
        found[f"{scope}.flip.found"] = share(values[f"{scope}.flip.by_row.{name}"][:, 0], seed)
    return {f"{key}.{name}": value for key, value in found.items()}


def across(values: Values, seed: int) -> Results:
    """What the thesis's prose says of the models together. A model trained once stands in every run."""

    def of(measure: str, names: Collection[str]) -> np.ndarray:
        return np.array(np.broadcast_arrays(*(values[f"{measure}.{name}"] for name in names)))

    def lead(measure: str, name: str, without: Collection[str] = ()) -> np.ndarray:
        return values[f"{measure}.{name}"] - of(measure, set(MODELS) - {name, *without}).max(axis=0)

    flipped = {name: values[f"shared.flip.by_row.{name}"][:, 0] for name in MODELS}
    sensitive = {"shared.flip.gaussian_lead": (["gaussian_nb"], set(MODELS) - {"gaussian_nb", "tree"})}
    found = {
        "native.mlp_ratio": of("native.mean", MLPS).min(axis=0) / of("native.mean", ["tree", "xgboost"]).max(axis=0),
        "permutation.highest": of("permutation.mean", MODELS).max(axis=0),
        "permutation.tree_lead": lead("permutation.mean", "tree"),
        "permutation.gaussian_lead": lead("permutation.mean", "gaussian_nb", ["tree"]),
        "permutation.accurate_largest": of("permutation.largest", ACCURATE).max(axis=0),
        "dependence.highest": of("dependence.range", MODELS).max(axis=0),
        "dependence.largest": of("dependence.largest", MODELS).max(axis=0),
    }
    return {name: over_runs(runs) for name, runs in found.items()} | leads(flipped, sensitive, seed)


def imitate(images: Job, answers: np.ndarray, components: int | None) -> Results:
    train, test = load(images)
    return {"labels": imitated(train.x, test.x, answers, components, images["seed"])}


def surrogates(stage: Stage, values: Values, images: Job, components: int) -> Results:
    """Linear models of each first run over the training images, judged on the test images."""
    test, seed = load(images)[1], images["seed"]
    answers, labels = (np.array([values[f"{key}.{n}"][0] for n in MODELS]) for key in ("private-answers", "labels"))
    counts = {"on pixels": None, "on components": components}
    jobs = {name: {"images": images, "answers": answers, "components": count} for name, count in counts.items()}
    pixels, reduced = (done["labels"] for done in stage.map(imitate, jobs, gigabytes=gigabytes(images, 12)).values())
    gain = (reduced == labels).mean(axis=0) - (pixels == labels).mean(axis=0)
    found = {"linear.fidelity": (pixels == labels).mean(axis=0), "linear.gain": gain}
    for name, own, plain, projected in zip(MODELS, labels, pixels, reduced, strict=True):
        found[f"linear.fidelity.{name}"], found[f"linear.reduced.{name}"] = plain == own, projected == own
        found[f"linear.error.{name}"] = plain != test.y
    return {name: estimated(np.mean, outcomes[None], seed) for name, outcomes in found.items()}


def over_runs(runs: np.ndarray) -> Any:
    return runs[0] if len(runs) == 1 else summary(runs)


def run(stage: Stage) -> Results:
    images, settings = image_set(stage), options(stage, "comparison")
    seed, sizes = images["seed"], settings["sizes"]
    jobs = {
        f"{name} {number}": {"images": images, "name": name, "seed": seed + number, "settings": settings}
        for number in range(sizes["runs"])
        for name in MODELS
        if not (number and name in settings["trained_once"])
    }
    values = compared(stage, jobs, gigabytes(images, 14))
    found = {
        name: runs[0] if ".pixels." in name else over_runs(runs) for name, runs in values.items() if runs.ndim == 1
    }
    right = {name: values[f"labels.{name}"] == load(images)[1].y for name in MODELS}
    for name in MODELS:
        found |= {f"accuracy.{name}": estimated(np.mean, right[name], seed)} | by_image(values, name, seed)
    found |= leads(right, TIERS, seed) | across(values, seed) | surrogates(stage, values, images, sizes["components"])
    files: Results = {MEASURES: found | {"pixels": images["side"] ** 2}}
    if images["name"] == "brain":  # for rescoring without the repeated slices
        files["labels.npz"] = {name: values[f"labels.{name}"].astype(np.uint8) for name in MODELS}
    return files


if __name__ == "__main__":
    main(run)
