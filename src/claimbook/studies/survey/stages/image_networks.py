"""Sections 4.4 to 4.7 and 5.4 to 5.6: gradients, counterfactuals, projections and layers of convolutional networks.

The jobs import torch themselves, which spares the process that only hands them out several seconds.
"""

from typing import Any

import numpy as np

from claimbook.data.brain import sample_lesions
from claimbook.pipeline.stage import Results, Stage, main
from claimbook.studies.survey.images import gigabytes, image_set, load, names, options
from claimbook.studies.survey.networks.samples import files, gap, per
from claimbook.studies.survey.runs import repeated

REAL = ("maps.npz/images", "layers.npz/image", "counterfactuals.npz/images")  # pictures of the data set
DIFFERENCES = {
    "features.tsne_gain per images": ("features.tsne.2.neighbours", "features.pca.2.neighbours"),
    "features.gain per images": ("features.tsne.2.neighbours", "pixels.tsne.2.neighbours"),
    "deep.ideal.likeness_lost per classes": ("cnn.ideal.likeness", "deep.ideal.likeness"),
    "resnet.ideal.likeness_lost per classes": ("cnn.ideal.likeness", "resnet.ideal.likeness"),
    "resnet.ideal.rougher per classes": ("resnet.ideal.roughness", "deep.ideal.roughness"),
    "resnet.saliency.rougher per images": ("resnet.saliency.roughness", "saliency.roughness"),
    "resnet.integrated.rougher per images": ("resnet.integrated.roughness", "integrated.roughness"),
}


def explained(images: dict[str, Any], sizes: dict[str, Any]) -> Results:
    from claimbook.studies.survey.networks import controls, layers, maps, searches, training, views

    (train, test), seed, digits = load(images), images["seed"], images["name"] == "mnist"
    model, some = training.network("cnn", train, seed, sizes["cnn"]), test.take(slice(sizes["explained"]))
    drawn, found = maps.gradient_maps(model, some, maps.STEPS[1:2] if digits else maps.STEPS, seed)
    found |= per("test images", {"accuracy": model.labels(test.x) == test.y})
    vae = training.autoencoder(train, seed, sizes["vae_epochs"])
    queries = searches.questions(images["name"], model, test, sizes["changed"])
    found |= searches.counterfactuals(model, vae, train, *queries, seed=seed)
    if digits:
        hidden = views.features(model, views.distinct(test, sizes["projected"]))
        return (
            found
            | maps.against_tree(drawn["saliency"], train, seed)
            | views.views("features", hidden, linear=(1, 2), curved=(2,), seed=seed)
            | layers.layer_responses(model, train, test)
            | layers.ideal_images("cnn", model, train, seed)
        )
    ill = some.y != some.classes.index("notumor")
    sick, fill, theirs = some.take(ill), train.x.mean(axis=0), {name: own[ill] for name, own in drawn.items()}
    gain = maps.masking_gain(model, sick.x, theirs["gradcam"], fill, seed)
    found |= controls.against_controls(model, sick.x, theirs, controls.untrained_maps(model, sick, seed), fill, seed)
    known = images["data"] == "sample"  # the scans have no masks
    lesions = sample_lesions(side=images["side"])[1][: len(some)] if known else np.zeros(some.x.shape, dtype=bool)
    return found | per("slices with a tumour", {"gradcam.masking": gain}) | maps.lesion_hits(drawn, lesions)


def deeper(images: dict[str, Any], sizes: dict[str, Any], kind: str) -> Results:
    from claimbook.studies.survey.networks import layers, maps, training

    (train, test), seed = load(images), images["seed"]
    model = training.network(kind, train, seed, sizes[kind])
    noise = maps.noise(model, test.x[: sizes["explained"]])
    return (
        per("test images", {f"{kind}.accuracy": model.labels(test.x) == test.y})
        | per("images", {f"{kind}.{name}.roughness": own for name, own in noise.items()})
        | layers.ideal_images(kind, model, train, seed)
    )


def pixels(images: dict[str, Any], sizes: dict[str, Any]) -> Results:
    from claimbook.studies.survey.networks.views import distinct, views

    data = distinct(load(images)[1], sizes["projected"])
    return views("pixels", data, linear=(2, 3), curved=(2, 3), seed=images["seed"])


def work(images: dict[str, Any], sizes: dict[str, Any], part: str) -> Results:
    if part in ("deep", "resnet"):
        return deeper(images, sizes, part)
    found = (explained if part == "cnn" else pixels)(images, sizes)
    return found | {key: names(images, found[key]) for key in REAL if key in found}


def run(stage: Stage) -> Results:
    images, sizes = image_set(stage), options(stage, "networks")
    parts = ("cnn", "resnet", "deep", "pixels") if images["name"] == "mnist" else ("cnn", "pixels")
    jobs = {part: {"images": images, "sizes": sizes, "part": part} for part in parts}
    values, _ = repeated(stage, work, jobs, gigabytes=gigabytes(images, 6))
    found = {name: own[0] for name, own in values.items()}
    if images["name"] == "brain":
        return files(found)
    for name, pair in DIFFERENCES.items():
        more, less = (found[f"{one} per {name.partition(' per ')[2]}"].astype(float) for one in pair)
        found[name] = more - less
    first, second = (found[f"layer.{name}.edges per channels"] for name in ("first", "second"))
    return files(found | {"layer.edge_fall": gap(first, second, "channels")})


if __name__ == "__main__":
    main(run)
