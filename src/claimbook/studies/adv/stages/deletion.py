"""Deletion curves of the three methods' maps on the clean showcase photographs, beside random orders."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from claimbook.evaluate.intervals import extremes
from claimbook.models.weights import NetworkName
from claimbook.pipeline.results import MEASURES
from claimbook.pipeline.stage import Results, Stage, main
from claimbook.seeds import derive
from claimbook.studies.adv.attacked import Attacked
from claimbook.studies.adv.layout import SHOWCASE, SIDE
from claimbook.studies.adv.maps import METHODS, top_class_maps
from claimbook.studies.adv.network import GIGABYTES, network


def delete(name: NetworkName, image: NDArray, maps: NDArray, random_orders: int, seed: int, **options: int) -> Results:
    from claimbook.evaluate.deletion import deletion_curve
    from claimbook.models.pixels import probabilities

    model = network(name)
    label = int(probabilities(model, image).argmax())
    noise = np.random.default_rng(seed).random((random_orders, SIDE, SIDE))
    curves = [deletion_curve(model, image, relevance, label, **options) for relevance in (*maps, *noise)]
    return dict(zip(METHODS, curves, strict=False), random=np.mean(curves[len(maps) :], axis=0))


def run(stage: Stage) -> Results:
    images = Attacked(stage.read("showcase/attacks.npz"))
    maps = top_class_maps(*(stage.read(f"{method}/maps.npz") for method in METHODS))
    shared = stage.params["deletion"] | {"name": stage.params["network"]}
    jobs = {
        photo: {
            "image": images[f"{photo}.clean"],
            "maps": np.stack([maps[method][f"{photo}.clean"] for method in METHODS]),
            "seed": derive(stage.params["seed"], photo),
            **shared,
        }
        for photo in SHOWCASE
    }
    curves = stage.map(delete, jobs, gigabytes=GIGABYTES[shared["name"]])
    removed = np.linspace(0, 1, shared["steps"] + 1)
    gains = {
        f"{method}.gain": extremes(
            [np.trapezoid(c["random"] - c[method], removed) for c in curves.values()], "photographs"
        )
        for method in METHODS
    }
    table = pd.concat(pd.DataFrame({"photo": photo, "removed": removed, **curves[photo]}) for photo in SHOWCASE)
    return {"curves.csv": table, MEASURES: gains}


if __name__ == "__main__":
    main(run)
