"""GradientExplainer on the pool and the unseen photograph, and the nine statistics of each image's attributions."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from claimbook.models.weights import NetworkName
from claimbook.pipeline.stage import Results, Stage, main
from claimbook.seeds import derive
from claimbook.studies.adv.attacked import Attacked
from claimbook.studies.adv.layout import UNSEEN, VARIANTS
from claimbook.studies.adv.network import GIGABYTES, network


def explain(
    name: NetworkName,
    image: NDArray,
    seed: int,
    with_map: bool,
    samples: int,
    smoothing: float,
    noise_images: int,
    noise_mean: float,
    noise_deviation: float,
) -> Results:
    from claimbook.attack.statistics import attribution_statistics, pixel_importance
    from claimbook.evaluate.maps import gini
    from claimbook.explain.gradient_shap import gradient_shap

    # As published: the background is the image itself and some noise, drawn around 0.5 on the scale of 0 to 255.
    noise = np.random.default_rng(seed).normal(noise_mean, noise_deviation, (noise_images, *image.shape))
    background = np.concatenate([image[None], noise])
    values = gradient_shap(network(name), image, background, samples=samples, smoothing=smoothing, seed=seed)
    single = values.astype(np.float32)
    importance = pixel_importance(single)
    return attribution_statistics(single) | {"gini": gini(importance)} | ({"map": importance} if with_map else {})


def run(stage: Stage) -> Results:
    images, photos = Attacked(stage.read("pool/attacks.npz")), stage.read("pool/outcomes.csv").photo.unique()
    shared = stage.params["gradient"] | {"name": stage.params["network"]}
    # The clean rows come first, which fixes the published split.
    keys = {f"{photo}.{variant}": (photo, variant) for variant in VARIANTS for photo in photos}
    jobs = {
        key: shared | {"image": images[key], "seed": derive(stage.params["seed"], key), "with_map": photo == UNSEEN}
        for key, (photo, _) in keys.items()
    }
    found = stage.map(explain, jobs, gigabytes=GIGABYTES[shared["name"]])
    maps = {variant: found[f"{UNSEEN}.{variant}"].pop("map") for variant in VARIANTS}
    features = pd.DataFrame(
        {"photo": photo, "variant": variant} | {name: value.item() for name, value in found[key].items()}
        for key, (photo, variant) in keys.items()
    )
    return {
        "features.csv": features[features.photo != UNSEEN],
        "unseen.csv": features[features.photo == UNSEEN],
        "unseen.npz": maps,
    }


if __name__ == "__main__":
    main(run)
