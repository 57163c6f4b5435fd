"""What the other detectors look at: four cheap scores, and the thesis's nine statistics of SHAP values."""

from typing import Any

import pandas as pd
from numpy.typing import NDArray

from claimbook.models.weights import NetworkName
from claimbook.pipeline.stage import Results, Stage, main
from claimbook.seeds import derive
from claimbook.studies.adv.network import GIGABYTES, network
from claimbook.studies.adv.stages.gradient import explain
from claimbook.studies.detector.counted import counted_copies
from claimbook.studies.detector.plan import TRAINED_ON


def score(name: NetworkName, image: NDArray) -> Results:
    from claimbook.attack.scores import cheap_scores

    return cheap_scores(network(name), image)


def run(stage: Stage) -> Results:
    rows, images = counted_copies(stage)
    # All images share their samples. With so few, the draw would otherwise swamp the differences between images.
    shap = stage.params["gradient"] | {"seed": derive(stage.params["seed"], "samples"), "with_map": False}

    def table(work: Any, chosen: pd.Series, **shared: Any) -> pd.DataFrame:
        keys = rows.loc[chosen, ["photo", "kind"]].reset_index(drop=True)
        shared["name"] = stage.params["network"]
        jobs = {f"{photo} {kind}": shared | {"image": images[photo][kind]} for photo, kind in keys.to_numpy()}
        found = stage.map(work, jobs, gigabytes=GIGABYTES[shared["name"]])
        return keys.join(pd.DataFrame(found.values()).astype(float))

    # The cheap scores need the clean training photographs only for their thresholds. SHAP is dear, so the thesis's
    # detector learns from what it learnt from there, and meets only the attacks that the aims name.
    explained = rows.kind.isin(["clean", "pgd"]) | (rows.test & rows.kind.isin(TRAINED_ON))
    return {
        "scores.csv": table(score, rows.test | (rows.kind == "clean")),
        "statistics.csv": table(explain, explained, **shap),
    }


if __name__ == "__main__":
    main(run)
