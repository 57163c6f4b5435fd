"""Sections 4.9 and 5.7: TCAV over the k-means clusters of a network's last hidden layer."""

from dataclasses import asdict
from typing import Any

import numpy as np
import pandas as pd
from sklearn.metrics import confusion_matrix

from claimbook.data.dataset import Dataset
from claimbook.evaluate.clustering import cluster_scores
from claimbook.explain.clusters import hidden_clusters
from claimbook.explain.concepts import digit_concepts, image_concepts
from claimbook.explain.tcav import tcav
from claimbook.models.mlp import fit_mlp
from claimbook.models.predictor import Predictor
from claimbook.pipeline.stage import Results, Stage, main
from claimbook.seeds import derive
from claimbook.studies.survey.images import gigabytes, image_set, load, names, options
from claimbook.studies.survey.networks import concepts as concept_tests
from claimbook.studies.survey.runs import measures, repeated

EXAMPLES, PROTOTYPES = 1000, 5  # training images that the concepts are drawn from, and images shown of a cluster
FEWEST = 3  # images in a cluster whose mean is kept
DRAWN = ("scores", "significant", "counts", "means", "prototypes", "concepts", "classes")


def fit(name: str, train: Dataset, seed: int, sizes: dict[str, Any]) -> Predictor:
    if name == "mnist":
        return fit_mlp(train, seed=seed, **sizes["mlp"])
    from claimbook.studies.survey.networks.training import network  # only the slices need torch

    return network("cnn", train, seed, sizes)


def score(images: dict[str, Any], sizes: dict[str, Any], seed: int) -> Results:
    (train, test), digits = load(images), images["name"] == "mnist"
    model, examples = fit(images["name"], train, seed, sizes), train.take(slice(EXAMPLES))
    concepts, repeats = (digit_concepts if digits else image_concepts)(examples), sizes["repeats"]
    clusters = hidden_clusters(model, test.x, clusters=len(test.classes), prototypes=PROTOTYPES, seed=seed)
    order = concept_tests.matched(clusters.labels, test.y)
    groups, predicted = np.argsort(order)[clusters.labels], model.labels(test.x)
    tested = tcav(model, test.x, examples.x, concepts, groups=groups, repeats=repeats, seed=seed)
    scores, controls, significant = (
        pd.DataFrame(table, list(test.classes), list(concepts))
        for table in (tested.scores.mean(axis=2).T, tested.controls.mean(axis=2).T, concept_tests.unlike_chance(tested))
    )
    counts = confusion_matrix(groups, test.y)
    found = asdict(cluster_scores(groups, test.y)) | {
        "accuracy": np.mean(predicted == test.y),
        "vector_accuracy": tested.accuracy.mean(),
        "leaders": len(set(counts.argmax(axis=1))),
        "linked": (significant & (scores > controls)).any(axis=1).mean(),
    }
    if digits:
        found |= concept_tests.digit_measures(scores, controls, counts, confusion_matrix(test.y, predicted))
        fours = np.vstack([data.x[data.y == 4] for data in (train, test)])
        loops = {name: concepts[name] for name in concept_tests.LOOPS}
        shut = concept_tests.closed(fours.reshape(-1, images["side"], images["side"]))
        split = tcav(model, fours, examples.x, loops, groups=shut, repeats=repeats, seed=seed).scores.mean(axis=(0, 2))
        found["fours.closed"] = split[1] - split[0] if len(split) == 2 else np.nan
    else:
        found |= concept_tests.slice_measures(scores, significant)
    # A cluster of fewer images repeats them.
    prototypes = names(images, test.x[[np.resize(clusters.prototypes[k], PROTOTYPES) for k in order]])
    means = clusters.means[order].astype(np.float16)
    means[counts.sum(axis=1) < FEWEST] = np.nan  # the mean of one or two images would be a copy of them
    drawn = (scores, significant, counts, means, prototypes, list(concepts), test.classes)
    return found | dict(zip(DRAWN, map(np.asarray, drawn), strict=True))


def run(stage: Stage) -> Results:
    images, sizes = image_set(stage), dict(options(stage, "concepts"))
    seeds = {str(run): derive(images["seed"], "concepts", str(run)) for run in range(sizes.pop("runs"))}
    jobs = {run: {"images": images, "sizes": sizes, "seed": seed} for run, seed in seeds.items()}
    values, _ = repeated(stage, score, jobs, gigabytes=gigabytes(images, 5))
    return measures(values) | {"clusters.npz": {name: values[name][0] for name in DRAWN}}


if __name__ == "__main__":
    main(run)
