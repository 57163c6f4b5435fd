"""The processor time that our detector's three passes take for one photograph."""

import time

import numpy as np
from numpy.typing import NDArray

from claimbook.evaluate.intervals import extremes
from claimbook.models.weights import NetworkName
from claimbook.pipeline.results import MEASURES
from claimbook.pipeline.stage import Results, Stage, main
from claimbook.studies.adv.network import network
from claimbook.studies.detector.counted import counted_copies

PHOTOGRAPHS = 7


def timed(name: NetworkName, images: NDArray) -> Results:
    from claimbook.attack.views import view_logits

    clock = []
    for image in (images[0], *images):  # the first call also loads the network
        view_logits(network(name), image)
        clock.append(time.process_time())
    return {"seconds": np.diff(clock)}


def run(stage: Stage) -> Results:
    images = np.stack([own["clean"] for own in counted_copies(stage)[1].values()][:PHOTOGRAPHS])
    found = stage.map(timed, {"passes": {"name": stage.params["network"], "images": images}}, alone=True)
    return {MEASURES: {"seconds": extremes(found["passes"]["seconds"], "photographs")}}


if __name__ == "__main__":
    main(run)
