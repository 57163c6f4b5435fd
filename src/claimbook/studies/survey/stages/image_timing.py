"""The runtimes of sections 4.8 and 5.8. They vary from run to run, so they have a stage on which no other depends.

The plain methods would take hours, so each is timed on a few pixels and extrapolated to the model's published number.
"""

from functools import partial

import numpy as np

from claimbook.counterfactual.flip import single_flip
from claimbook.models.fitting import reference_rows
from claimbook.models.predictor import Predictor
from claimbook.pipeline.results import MEASURES
from claimbook.pipeline.stage import Results, Stage, main
from claimbook.studies.survey.eight_models.comparison import Row, Setup
from claimbook.studies.survey.eight_models.on_images import BAYES, MODELS, NETWORKS, fit, keep_to_one_thread
from claimbook.studies.survey.eight_models.scans import leading_pixels, setup_of
from claimbook.studies.survey.eight_models.timing import mean_seconds, over_passes, ranked, seconds_of
from claimbook.studies.survey.images import image_set, load, options


def flips_tried(model: Predictor, setup: Setup, pixels: np.ndarray, rows: int) -> float:
    """How many pixels a search that stops at its first success tries, on average."""
    x = setup.test.x[:rows]
    answers = single_flip(model, x, setup.train, features=pixels, bounds=(0, 1))
    return float(np.where(answers.found, (answers.rows != x)[:, pixels].argmax(axis=1) + 1, len(pixels)).mean())


def by_pixel(model: Predictor, setup: Setup, rows: int, timed: np.ndarray, examined: np.ndarray, tried: float) -> Row:
    """The seconds of the methods that change pixels, from the `timed` ones, as if on all the `examined`."""

    def on(pixels: np.ndarray, *methods: str) -> Row:
        return seconds_of(model, setup._replace(features=pixels), rows, methods)

    seconds = on(timed, "dependence", "saliency", "gradient") | on(examined, "local")
    # Both methods also predict once with nothing changed.
    a_flip = seconds["saliency"] / (len(timed) + 1)
    a_shuffle = on(timed[:1], "permutation")["permutation"] / (1 + 1 / setup.repeats)
    return seconds | {
        "shuffle": a_shuffle,
        "permutation": a_shuffle * len(examined),
        "saliency": a_flip * (len(examined) + 1),
        "flip": a_flip * (tried + 1),
    }


def native(name: str, model: Predictor, setup: Setup) -> Row:
    if name in BAYES:  # their own method has a shortcut, where the plain one predicts once for each pixel
        once = mean_seconds([partial(model.predict, reference_rows(setup.train, setup.seed))])
        return {"native": once * len(model.features)}
    return {} if name in NETWORKS else {"native": mean_seconds([model.native_importance])}


def with_places(found: Row) -> Row:
    """Adds each true gradient's rank by time against the flips of the same model. A tie counts against it."""
    smooth = [name for name in MODELS if f"gradient.seconds.{name}" in found]
    slower = {name: found[f"gradient.seconds.{name}"] >= found[f"saliency.seconds.{name}"] for name in smooth}
    return found | {f"gradient.place.{name}": 1 + int(late) for name, late in slower.items()}


def run(stage: Stage) -> Results:
    keep_to_one_thread()
    images, settings, timing = image_set(stage), options(stage, "comparison"), options(stage, "timing")
    (train, test), seed, rows = load(images), images["seed"], timing["rows"]
    # Permutation would skip a constant pixel.
    timed = np.argsort(-test.x[: settings["sizes"]["shuffled"]].var(axis=0))[: timing["pixels"]]
    setup = setup_of(train, test, seed, timed, settings)
    models, timers = {name: fit(name, train, seed, settings) for name in MODELS}, {}
    for name, model in models.items():
        examined = leading_pixels(model.native_importance(), settings["pixels"][name], seed)
        timers[name] = partial(by_pixel, model, setup, rows, timed, examined, flips_tried(model, setup, examined, rows))

    def one_pass() -> Row:
        seconds = {name: timers[name]() | native(name, model, setup) for name, model in models.items()}
        if images["name"] == "brain":  # Table 5.11 has no row for the tree, so its ranks are among seven
            del seconds["tree"]["flip"]
        return with_places(ranked(seconds))

    one_pass()  # warms the caches
    return {MEASURES: over_passes([one_pass() for _ in range(timing["passes"])])}


if __name__ == "__main__":
    main(run)
