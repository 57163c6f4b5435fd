"""Each search's processor time, after training. It varies from run to run, so no other stage depends on this one."""

import time

import numpy as np
import torch
from threadpoolctl import threadpool_limits

from claimbook.evaluate.intervals import extremes
from claimbook.pipeline.results import MEASURES
from claimbook.pipeline.stage import Results, Stage, flattened, main
from claimbook.studies.latent.bench import Bench


def timed(bench: Bench, passes: int, queries: int, dice_queries: int) -> Results:
    """Each pass asks one batch of queries, in one call."""
    taken = {}
    for name, search in bench.searches().items():
        x, targets = bench.questions(dice_queries if name == "dice" else queries)
        taken[name] = np.empty(passes)
        for turn in range(passes):
            start = time.process_time()
            search(x, target=targets)
            taken[name][turn] = 1000 * (time.process_time() - start) / len(x)
    return {name: extremes(own, "passes") for name, own in (taken | {"lead": taken["dice"] / taken["walk"]}).items()}


def run(stage: Stage) -> Results:
    torch.set_num_threads(1)
    threadpool_limits(1)
    found = {name: timed(Bench(stage, name), **stage.params[f"{name}.timing"]) for name in ("digits", "table")}
    return {MEASURES: flattened(found)}


if __name__ == "__main__":
    main(run)
