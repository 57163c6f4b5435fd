"""Attack each photograph of a group: PGD towards the target class, PGD away from its own, and FGSM."""

from pathlib import Path

import numpy as np
import pandas as pd

from claimbook.data.photo_names import name_photo, named_photo
from claimbook.data.photos import Photo
from claimbook.data.wordnet import class_names
from claimbook.models.weights import NetworkName
from claimbook.pipeline.stage import Results, Stage, flattened, main
from claimbook.studies.adv.layout import ATTACKS, SHOWCASE, SIDE, VARIANTS
from claimbook.studies.adv.network import GIGABYTES, network

COPIES = (*VARIANTS, "fgsm")


def attack(
    name: NetworkName, picture: str, label: int, target: int, kept: list[str], epsilon: float, alpha: float, steps: int
) -> Results:
    """The network's answer for each of the `COPIES`, and the changes that make those which are `kept`."""
    from claimbook.attack.pgd import fgsm, pgd
    from claimbook.models.pixels import probabilities

    model, image = network(name), named_photo(picture)
    twice = np.stack([image, image])
    both = pgd(model, twice, [target, label], targeted=[True, False], epsilon=epsilon, alpha=alpha, steps=steps)
    single = fgsm(model, image[None], [label], epsilon=epsilon)
    changes = np.concatenate([image[None], both.images, single.images]).astype(np.int16) - image
    narrow = changes.astype(np.int8 if epsilon < 128 else np.int16)
    return {copy: narrow[COPIES.index(copy)] for copy in kept} | {
        "largest_change": np.abs(changes).max(axis=(1, 2, 3)),
        "probabilities": np.concatenate([probabilities(model, image), both.probabilities, single.probabilities]),
        "succeeded": np.r_[False, both.succeeded, single.succeeded],
        "first_success": np.r_[np.nan, both.first_success, single.first_success],
    }


def outcomes(name: str, photo: Photo, found: Results, target: int) -> pd.DataFrame:
    """One row a copy of the photograph."""
    chances = found["probabilities"]
    top = chances.argmax(axis=1)
    return pd.DataFrame(
        {
            "photo": name,
            "variant": COPIES,
            **{field: getattr(photo, field) for field in ("role", "file", "subject", "label")},
            "top": top,
            "top_name": [class_names()[index] for index in top],
            "confidence": chances.max(axis=1),
            "label_rank": (chances >= chances[:, [photo.label]]).sum(axis=1),
            "target_log_odds": np.log(chances[:, target] / np.delete(chances, target, axis=1).sum(axis=1)),
            **{field: found[field] for field in ("succeeded", "first_success", "largest_change")},
        }
    )


def run(stage: Stage) -> Results:
    group = stage.read("*-photos.json")
    listed = [Photo(**photo) for photo in group["photos"]]
    photos = {photo.role: photo for photo in listed if photo.role != "pool"}
    if pool := [photo for photo in listed if photo.role == "pool"]:
        photos |= {Path(photo.file).stem: photo for photo in pool[: stage.params[f"pool.{group['data']}"]]}

    target = class_names().index(stage.params["attack"]["target"])
    shared = stage.params["attack"] | {"name": stage.params["network"], "target": target}
    jobs = {
        name: shared
        | {"picture": name_photo(photo, group["data"], SIDE), "label": photo.label}
        | {"kept": [*ATTACKS, "fgsm"] if name in SHOWCASE else [*ATTACKS]}
        for name, photo in photos.items()
    }
    found = stage.map(attack, jobs, gigabytes=GIGABYTES[shared["name"]])
    stored = {
        name: {"name": job["picture"]} | {copy: found[name][copy] for copy in job["kept"]} for name, job in jobs.items()
    }
    return {
        "attacks.npz": flattened(stored),
        "outcomes.csv": pd.concat(outcomes(name, photo, found[name], target) for name, photo in photos.items()),
        "credits.csv": pd.DataFrame(photos.values())[["subject", "role", "author", "source", "licence"]],
    }


if __name__ == "__main__":
    main(run)
