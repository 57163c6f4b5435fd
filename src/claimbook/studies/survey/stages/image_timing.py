"""The runtimes of sections 4.8 and 5.8. They vary from run to run, so they have a stage on which no other depends.

The plain methods would take hours, so each is timed on a few pixels and extrapolated to the model's published number.
"""

from functools import partial

import numpy as np
from threadpoolctl import threadpool_limits

from claimbook.counterfactual.flip import single_flip
from claimbook.explain.inputs import columns_of
from claimbook.models.fitting import reference_rows
from claimbook.models.predictor import Predictor
from claimbook.pipeline.results import MEASURES
from claimbook.pipeline.stage import Results, Stage, main
from claimbook.studies.survey.eight_models.comparison import Row, Setup
from claimbook.studies.survey.eight_models.on_images import BAYES, MODELS, NETWORKS, first_pixels, fit, setup_of
from claimbook.studies.survey.eight_models.timing import mean_seconds, over_passes, ranked, seconds_of
from claimbook.studies.survey.images import image_set, load, options


def flips_tried(model: Predictor, setup: Setup, pixels: np.ndarray, rows: int) -> float:
    """How many pixels a search that stops at its first success tries, on average."""
    x = setup.test.x[:rows]
    answers = single_flip(model, x, setup.train, features=pixels, bounds=(0, 1))
    return float(np.where(answers.found, (answers.rows != x)[:, pixels].argmax(axis=1) + 1, len(pixels)).mean())


def one_pass(name: str, model: Predictor, setup: Setup, rows: int, pixels: int, tried: float) -> Row:
    seconds = seconds_of(model, setup, rows, without=["native", "flip"])
    timed = len(columns_of(model.features, setup.features)[0])
    a_flip, a_shuffle = seconds["saliency"] / (timed + 1), seconds["permutation"] / timed
    seconds |= {"permutation": a_shuffle * pixels, "saliency": a_flip * (pixels + 1), "flip": a_flip * (tried + 1)}
    seconds["shuffle"] = a_shuffle
    if name in BAYES:  # their own method has a shortcut, where the plain one predicts once for each pixel
        seconds["native"] = mean_seconds([partial(model.predict, reference_rows(setup.train, setup.seed))])
        seconds["native"] *= len(model.features)
    elif name not in NETWORKS:
        seconds["native"] = mean_seconds([model.native_importance])
    return seconds


def with_places(found: Row) -> Row:
    """Adds each true gradient's rank by time against the flips of the same model. A tie counts against it."""
    smooth = [name for name in MODELS if f"gradient.seconds.{name}" in found]
    slower = {name: found[f"gradient.seconds.{name}"] >= found[f"saliency.seconds.{name}"] for name in smooth}
    return found | {f"gradient.place.{name}": 1 + int(late) for name, late in slower.items()}


def run(stage: Stage) -> Results:
    images, settings, timing = image_set(stage), options(stage, "comparison"), options(stage, "timing")
    (train, test), seed, rows = load(images), images["seed"], timing["rows"]
    setup = setup_of(train.take(slice(timing["train_rows"])), test, seed, timing["pixels"], settings)
    timers = {}
    for name in MODELS:
        model = fit(name, setup.train, seed, settings)
        pixels = first_pixels(settings["pixels"][name], len(train.features), seed)
        timers[name] = partial(one_pass, name, model, setup, rows, len(pixels), flips_tried(model, setup, pixels, rows))
    with threadpool_limits(1):  # only now, since it limits just the libraries that are loaded
        # The first pass warms the caches, and is dropped.
        _, *passes = (ranked({name: timer() for name, timer in timers.items()}) for _ in range(timing["passes"] + 1))
    return {MEASURES: over_passes([with_places(found) for found in passes])}


if __name__ == "__main__":
    main(run)
