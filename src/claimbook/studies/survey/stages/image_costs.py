"""What the explanations of a network cost. Runtimes vary, so they have a stage on which no other depends."""

import time
from collections.abc import Callable, Mapping
from functools import partial

import torch
from scipy.stats import rankdata
from threadpoolctl import threadpool_limits

from claimbook.explain.clusters import hidden_clusters
from claimbook.explain.concepts import digit_concepts, image_concepts
from claimbook.explain.gradcam_rows import gradcam_rows
from claimbook.explain.integrated_gradients import integrated_gradients
from claimbook.explain.saliency import saliency
from claimbook.explain.tcav import tcav
from claimbook.models.vae import fit_vae
from claimbook.pipeline.results import MEASURES
from claimbook.pipeline.stage import Results, Stage, main
from claimbook.studies.survey.images import image_set, load, options
from claimbook.studies.survey.networks.maps import STEPS
from claimbook.studies.survey.networks.searches import questions, searches
from claimbook.studies.survey.networks.training import autoencoder, network

EXPLAINED, EXAMPLES = 40, 500  # test images that each method explains, and training images for the concepts


def seconds(calls: Mapping[str, Callable[[], object]]) -> dict[str, float]:
    taken = {}
    for name, call in calls.items():
        start = time.process_time()
        call()
        taken[name] = time.process_time() - start
    return taken


def ranked(group: str, taken: dict[str, float]) -> Results:
    """The fastest ranks 1."""
    ranks = {f"{group}.{name}.rank": rank for name, rank in zip(taken, rankdata([*taken.values()], "min"), strict=True)}
    return ranks | {f"{group}.{name}.seconds": own for name, own in taken.items()}


def faster_less_real(gap: Results, dice: float, vae: float) -> Results:
    """`gap` is DiCE's distance from real images less the VAE's. This is the faster method's less the slower's."""
    if dice < vae or gap["value"] is None:
        return gap
    return gap | {"value": -gap["value"], "low": -gap["high"], "high": -gap["low"]}


def run(stage: Stage) -> Results:
    images, sizes = image_set(stage), options(stage, "networks")
    (train, test), seed = load(images), images["seed"]
    torch.set_num_threads(1)
    threadpool_limits(1)
    model, vae = network("cnn", train, seed, sizes), autoencoder(train, seed, sizes)
    x, examples = test.x[:EXPLAINED], train.take(slice(EXAMPLES))
    concepts = (digit_concepts if images["name"] == "mnist" else image_concepts)(examples)

    def concept_scores() -> None:
        groups = hidden_clusters(model, x, clusters=len(train.classes), seed=seed).labels
        tcav(model, x, examples.x, concepts, groups=groups, repeats=2, seed=seed)

    saliency(model, x)  # The first pass warms the caches.
    methods: dict[str, Callable[[], object]] = {
        "saliency": partial(saliency, model, x),
        "gradcam": partial(gradcam_rows, model, x, test.shape),
        "integrated": partial(integrated_gradients, model, x),
        "tcav": concept_scores,
    }
    found = ranked("method", seconds(methods))
    found |= ranked("steps", seconds({str(n): partial(integrated_gradients, model, x[:4], steps=n) for n in STEPS}))

    searched, queries, targets = questions(images["name"], train, test, seed, sizes)
    searching = seconds(
        {
            name: partial(search, searched, queries[:1], train, target=targets[:1], seed=seed)
            for name, search in searches(vae, sizes["dice"]).items()
        }
    )
    training = sizes["vae_epochs"] * seconds({"": partial(fit_vae, train, seed=seed, epochs=1)})[""]
    first = searching | {"vae": searching["vae"] + training}
    gaps = stage.read(f"networks/{MEASURES}")
    for group, taken in (("search", searching), ("first", first)):
        found |= ranked(group, taken)
        for name in ("random", "gradient"):
            found[f"{group}.{name}.trade"] = faster_less_real(
                gaps[f"cf.{name}.more_distance"], taken[name], taken["vae"]
            )
    return {MEASURES: found}


if __name__ == "__main__":
    main(run)
