"""Sections 2.2 to 3, and all that goes past them: the walk, its rivals and its variants, on the test rows."""

from claimbook.pipeline.results import MEASURES
from claimbook.pipeline.stage import Results, Stage, flattened, main
from claimbook.studies.latent.analyses import comparison, constrained, exhibits, published, straight
from claimbook.studies.latent.analyses.trial import Trial
from claimbook.studies.latent.bench import Bench


def run(stage: Stage) -> Results:
    trial = Trial(Bench(stage))
    answers = comparison.answers(trial)
    compared, points = comparison.compare(trial, answers)
    counts = {"queries": len(trial.x), "dice_queries": len(answers["dice"].rows), "features": trial.x.shape[1]}
    measures = counts | published.measures(trial) | compared | flattened({"straight": straight.measures(trial)})
    if trial.bench.digits:
        return {MEASURES: measures, "trade.csv": points, "exhibits.npz": exhibits.digits(trial, answers)}
    return {
        MEASURES: measures | flattened({"constrained": constrained.measures(trial)}),
        "trade.csv": points,
        "exhibits.npz": exhibits.table(trial),
        "constraints.csv": constrained.declarations(trial),
    }


if __name__ == "__main__":
    main(run)
