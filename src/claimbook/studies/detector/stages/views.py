"""The network's logits for three views of every copy, which are all that our detector looks at."""

import numpy as np
from numpy.typing import NDArray

from claimbook.models.weights import NetworkName
from claimbook.pipeline.stage import Results, Stage, main
from claimbook.studies.adv.network import GIGABYTES, network
from claimbook.studies.detector.counted import counted_copies


def logits_of(name: NetworkName, images: NDArray) -> Results:
    from claimbook.attack.views import view_logits

    return {"private-logits": view_logits(network(name), images)}


def run(stage: Stage) -> Results:
    rows, images = counted_copies(stage)
    name = stage.params["network"]
    jobs = {photo: {"name": name, "images": np.stack(list(images[photo].values()))} for photo in rows.photo.unique()}
    found = stage.map(logits_of, jobs, gigabytes=GIGABYTES[name])
    return {"private-logits.npz": {"logits": np.concatenate([own["private-logits"] for own in found.values()])}}


if __name__ == "__main__":
    main(run)
