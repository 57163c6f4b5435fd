"""Every photograph's harmless and attacked copies, as 8-bit images. Nothing here knows a detector."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from claimbook.attack import harmless
from claimbook.data.images import read_image
from claimbook.data.photos import Photo, checked_path
from claimbook.data.wordnet import class_names
from claimbook.models.weights import NetworkName
from claimbook.pipeline.stage import Results, Stage, main
from claimbook.seeds import derive
from claimbook.studies.adv.layout import SIDE
from claimbook.studies.adv.network import GIGABYTES, network
from claimbook.studies.detector.plan import HELD_OUT_EPSILON, is_test

UNCROPPED = 299  # the side of the full photographs, whose crops are therefore not resampled at all
BORDER = (UNCROPPED - SIDE) // 2


def make_copies(
    name: NetworkName,
    image: NDArray,
    cropped: NDArray,
    target: int | None,
    held_out: bool,
    seed: int,
    epsilon: int,
    alpha: float,
    steps: int,
) -> Results:
    # Torch takes seconds to load, and only the workers need it.
    from claimbook.attack.minimal import deepfool, stopped_pgd
    from claimbook.attack.pgd import fgsm, pgd
    from claimbook.models.pixels import probabilities

    model, random = network(name), np.random.default_rng(seed)
    answer = int(probabilities(model, image).argmax())
    goal, targeted = (answer, False) if target is None else (target, True)
    runs = {
        "pgd": pgd(model, image[None], goal, targeted=targeted, epsilon=epsilon, alpha=alpha, steps=steps),
        "fgsm": fgsm(model, image[None], answer, epsilon=epsilon),
    }
    stopped = {"stopped": stopped_pgd(model, image, epsilon=epsilon, alpha=alpha, steps=steps)}
    if held_out:
        runs["large"] = fgsm(model, image[None], answer, epsilon=HELD_OUT_EPSILON)
        stopped["deepfool"] = deepfool(model, image, steps=steps)
    changed = {change.__name__: change(image, random) for change in (harmless.jpeg, harmless.noise, harmless.resized)}
    copies = {kind: (made, True) for kind, made in {"clean": image, **changed, "cropped": cropped}.items()}
    copies |= {kind: (run.images[0], bool(run.succeeded[0])) for kind, run in runs.items()} | stopped
    images, counted = map(np.array, zip(*copies.values(), strict=True))
    return {
        "private-images": images,
        "kind": np.array(list(copies)),
        "counted": counted,
        "change": np.sqrt(np.square(images - image.astype(float)).mean(axis=(1, 2, 3))),
        "answer": np.array(answer),
    }


def run(stage: Stage) -> Results:
    group, options = stage.read("photos.json"), dict(stage.params["attack"])
    target, training_steps = class_names().index(options.pop("target")), options.pop("training_steps")
    listed = [Photo(**photo) for photo in group["photos"]]
    jobs, photos = {}, {photo.file: photo for photo in listed}
    for test in (False, True):
        for index, photo in enumerate(photo for photo in listed if is_test(photo.file) == test):
            path = checked_path(photo, group["data"])
            jobs[photo.file] = options | {
                "name": stage.params["network"],
                "image": read_image(path, SIDE),
                "cropped": read_image(path, UNCROPPED)[BORDER : BORDER + SIDE, BORDER : BORDER + SIDE],
                "target": None if index % 2 else target,
                "held_out": test,
                "seed": derive(stage.params["seed"], photo.file),
                "steps": options["steps"] if test else training_steps,
            }
    found = stage.map(make_copies, jobs, gigabytes=GIGABYTES[stage.params["network"]])
    rows = (
        pd.DataFrame(
            {"photo": file, "test": is_test(file)}
            | {column: made[column] for column in ("kind", "counted", "change")}
            | {"targeted": (made["kind"] == "pgd") & (jobs[file]["target"] is not None)}
            | {"correct": made["answer"] == photos[file].label}
        )
        for file, made in found.items()
    )
    return {
        "copies.csv": pd.concat(rows),
        "private-images.npz": {file: made["private-images"][made["counted"]] for file, made in found.items()},
    }


if __name__ == "__main__":
    main(run)
