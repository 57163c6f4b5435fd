"""Sections 2.2 to 3, and all that goes past them: the walk, its rivals and its variants, on the test rows."""

import pandas as pd
import torch
from threadpoolctl import threadpool_limits

from claimbook.counterfactual.result import Counterfactuals
from claimbook.pipeline.results import MEASURES
from claimbook.pipeline.stage import Results, Stage, flattened, main
from claimbook.studies.latent.analyses import comparison, constrained, exhibits, published, straight
from claimbook.studies.latent.analyses.trial import Trial
from claimbook.studies.latent.bench import Bench
from claimbook.studies.latent.seeded import over_generators


def measured(trial: Trial, answers: dict[str, Counterfactuals]) -> tuple[Results, pd.DataFrame]:
    """One generator's measures, and its points for the figure of closeness against plausibility."""
    compared, points = comparison.compare(trial, answers)
    counts = {"queries": len(trial.x), "dice_queries": len(answers["dice"].rows), "features": trial.x.shape[1]}
    groups = {"straight": straight.measures(trial)}
    if not trial.bench.digits:
        groups["constrained"] = constrained.measures(trial)
    return counts | published.measures(trial) | compared | flattened(groups), points


def run(stage: Stage) -> Results:
    """The figures show the first generator."""
    # As in a job, so that the results do not depend on the number of cores.
    torch.set_num_threads(1)
    threadpool_limits(1)
    first = Trial(Bench(stage))
    others = comparison.other_answers(first)
    answers = comparison.latent_answers(first) | others
    measures, points = measured(first, answers)
    later = (Trial(Bench(stage, draw=draw)) for draw in range(1, first.bench.networks["generators"]))
    runs = [measures, *(measured(trial, comparison.latent_answers(trial) | others)[0] for trial in later)]

    files = {MEASURES: over_generators(runs), "generators.json": runs, "trade.csv": points}
    if first.bench.digits:
        return files | {"exhibits.npz": exhibits.digits(first, answers)}
    return files | {"exhibits.npz": exhibits.table(first), "constraints.csv": constrained.declarations(first)}


if __name__ == "__main__":
    main(run)
