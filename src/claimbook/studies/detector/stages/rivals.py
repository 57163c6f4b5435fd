"""What the other detectors look at: four cheap scores, and the thesis's nine statistics of SHAP values."""

from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from claimbook.models.weights import NetworkName
from claimbook.pipeline.stage import Results, Stage, main
from claimbook.seeds import derive
from claimbook.studies.detector.plan import SEEN
from claimbook.studies.detector.rows import counted_copies


def score(name: NetworkName, image: NDArray) -> Results:
    from claimbook.attack.scores import cheap_scores
    from claimbook.studies.adv.network import network

    return cheap_scores(network(name), image)


def explain(name: NetworkName, image: NDArray, seed: int, gradient: dict[str, Any]) -> Results:
    from claimbook.attack.statistics import attribution_statistics
    from claimbook.explain.gradient_shap import gradient_shap
    from claimbook.studies.adv.network import network

    random = np.random.default_rng(seed)
    noise = random.normal(gradient["noise_mean"], gradient["noise_deviation"], (gradient["noise_images"], *image.shape))
    background, samples = np.concatenate([image[None], noise]), gradient["samples"]
    return attribution_statistics(
        gradient_shap(network(name), image, background, samples=samples, smoothing=gradient["smoothing"], seed=seed)
    )


def run(stage: Stage) -> Results:
    rows, images = counted_copies(stage)
    # All images share their samples. With so few, the draw would otherwise swamp the differences between images.
    shap = {"gradient": stage.params["gradient"], "seed": derive(stage.params["seed"], "samples")}

    def table(work: Any, chosen: pd.Series, **shared: Any) -> pd.DataFrame:
        keys = rows.loc[chosen, ["photo", "kind"]].reset_index(drop=True)
        shared["name"] = stage.params["network"]
        found = stage.map(work, {f"{p} {kind}": shared | {"image": images[p][kind]} for p, kind in keys.to_numpy()})
        return keys.join(pd.DataFrame(found.values()).astype(float))

    # The cheap scores need the clean training photographs only for their thresholds. SHAP is dear, so the thesis's
    # detector learns from what it learnt from there, and meets only the attacks that the aims name.
    return {
        "scores.csv": table(score, rows.test | (rows.kind == "clean")),
        "statistics.csv": table(explain, rows.kind.isin(["clean", "pgd"]) | rows.test & rows.kind.isin(SEEN), **shap),
    }


if __name__ == "__main__":
    main(run)
