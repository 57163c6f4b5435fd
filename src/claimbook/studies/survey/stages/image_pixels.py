"""Sections 4.3 and 5.3: explanations by changing pixels. The thesis takes other methods to each set."""

from typing import Any

from claimbook.pipeline.stage import Results, Stage, main
from claimbook.studies.survey.eight_models.on_images import keep_to_one_thread
from claimbook.studies.survey.images import gigabytes, image_set, options
from claimbook.studies.survey.pixels.digits import digit_results, under_mlp, under_xgboost


def explain_digits(model: str, **given: Any) -> Results:
    return (under_mlp if model == "mlp" else under_xgboost)(**given)


def run(stage: Stage) -> Results:
    images = image_set(stage)
    job = {"images": images, "settings": options(stage, "pixels")}
    if images["name"] == "brain":
        from claimbook.studies.survey.pixels.slices import explain_slices, slice_results  # LIME and shap load slowly

        keep_to_one_thread()
        return slice_results(stage.map(explain_slices, {"xgboost": job}, alone=True)["xgboost"])
    jobs = {model: job | {"model": model} for model in ("xgboost", "mlp")}
    done = stage.map(explain_digits, jobs, gigabytes=gigabytes(images, 8))
    return digit_results(done["xgboost"] | done["mlp"], images)


if __name__ == "__main__":
    main(run)
