"""Sections 4.4 to 4.7 and 5.4 to 5.6: gradients, counterfactuals, projections and layers of networks."""

from typing import Any

from claimbook.pipeline.stage import Results, Stage, main
from claimbook.studies.survey.images import gigabytes, image_set, names, options
from claimbook.studies.survey.networks.samples import files, gap

# The longest come first, so that the workers end together.
NETWORKS = {"mnist": ("resnet", "deep", "vae", "cnn", "dense"), "brain": ("cnn", "vae")}
ANALYSES = {
    "mnist": ("counterfactuals", "pixel_views", "deeper_networks", "digit_layers", "digit_maps"),
    "brain": ("slice_maps", "counterfactuals", "pixel_views"),
}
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


def work(images: dict[str, Any], sizes: dict[str, Any], job: str) -> Results:
    from claimbook.studies.survey.networks.jobs import Jobs  # the process that hands out the jobs needs no torch

    jobs = Jobs(images, sizes)
    found = jobs.learn(job) if job in NETWORKS[images["name"]] else getattr(jobs, job)()
    return found | {key: names(images, found[key]) for key in REAL if key in found}


def digit_differences(found: Results) -> Results:
    first, second = (found[f"layer.{name}.edges per channels"] for name in ("first", "second"))
    differences: Results = {"layer.edge_fall": gap(first, second, "channels")}
    for name, pair in DIFFERENCES.items():
        more, less = (found[f"{one} per {name.partition(' per ')[2]}"].astype(float) for one in pair)
        differences[name] = more - less
    return differences


def run(stage: Stage) -> Results:
    images, sizes = image_set(stage), options(stage, "networks")
    memory = gigabytes(images, 12 if sizes["dice"] == "package" else 6)  # the package copies its data frames
    found: Results = {}
    for batch in (NETWORKS, ANALYSES):
        jobs = {job: {"images": images, "sizes": sizes, "job": job} for job in batch[images["name"]]}
        for results in stage.map(work, jobs, gigabytes=memory).values():
            found |= results
    return files(found | digit_differences(found) if images["name"] == "mnist" else found)


if __name__ == "__main__":
    main(run)
