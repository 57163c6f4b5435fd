"""The conclusions: several explainers of an MLP on XOR, by the measures of section 2.2."""

from claimbook.pipeline.stage import Results, Stage, main
from claimbook.seeds import derive
from claimbook.studies.survey.quality.explainers import Options
from claimbook.studies.survey.quality.summary import files
from claimbook.studies.survey.quality.trial import trial
from claimbook.studies.survey.runs import stacked
from claimbook.studies.survey.xor.draws import Draw, draws, split_of


def one_run(draw: Draw, options: Options) -> Results:
    return trial(*split_of(draw), options, derive(draw["seed"], "quality"))


def run(stage: Stage) -> Results:
    options = dict(stage.params["quality"])
    runs = options.pop("runs")
    values, _ = stacked(stage.map(one_run, draws(stage, runs, options=options), alone=True))
    return files(values)


if __name__ == "__main__":
    main(run)
