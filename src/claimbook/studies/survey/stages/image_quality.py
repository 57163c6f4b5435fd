"""The conclusions: several explainers of an MLP on images, by the measures of section 2.2."""

from typing import Any

from claimbook.pipeline.stage import Results, Stage, main
from claimbook.seeds import derive
from claimbook.studies.survey.images import gigabytes, image_set, load
from claimbook.studies.survey.quality.summary import files
from claimbook.studies.survey.runs import repeated


def one_run(images: dict[str, Any], name: str, options: dict[str, Any]) -> Results:
    from claimbook.studies.survey.quality.trial import trial  # the process that hands out jobs is spared its imports

    return trial(*load(images), options, derive(images["seed"], "quality", name))


def run(stage: Stage) -> Results:
    images, options = image_set(stage), dict(stage.params["quality"])
    names = [f"run {index}" for index in range(options.pop("runs"))]
    jobs = {name: {"images": images, "name": name, "options": options} for name in names}
    values, _ = repeated(stage, one_run, jobs, gigabytes=gigabytes(images, 3))
    return files(values)


if __name__ == "__main__":
    main(run)
