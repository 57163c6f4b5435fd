"""Section 5.8, corrected: what a flipped pixel does to naive Bayes in log-odds, where certainty cannot hide it."""

from typing import Any

import numpy as np
from scipy.special import expit, logsumexp

from claimbook.evaluate.intervals import Estimate, bootstrap, rate
from claimbook.evaluate.size import explanation_size
from claimbook.models.bayes import fit_bernoulli_nb, fit_gaussian_nb
from claimbook.pipeline.results import MEASURES
from claimbook.pipeline.stage import Results, Stage, flattened, main
from claimbook.seeds import derive
from claimbook.studies.survey.images import image_set, load

MODELS = {"bernoulli_nb": fit_bernoulli_nb, "gaussian_nb": fit_gaussian_nb}
PIXELS = 100  # as many as Table 5.9 gives both models
SLICES = 50
SLIGHT = 1e-8  # well above the rounding of a sum of thousands of log-likelihoods


def flipped_log_odds(estimator: Any, image: np.ndarray, pixels: np.ndarray) -> np.ndarray:
    """Of the image's predicted class: first as it is, and then with each of the `pixels` turned from v to 1 − v."""
    copies = np.tile(image.astype(np.float64), (len(pixels) + 1, 1))
    copies[np.arange(len(pixels)) + 1, pixels] = 1 - image[pixels]
    joint = estimator.predict_joint_log_proba(copies)
    label = joint[0].argmax()
    return joint[:, label] - logsumexp(np.delete(joint, label, axis=1), axis=1)


def effects(log_odds: np.ndarray, seed: int) -> Results:
    """From `flipped_log_odds` of each slice."""

    def mean(by_slice: np.ndarray) -> Estimate:
        return bootstrap(lambda drawn: by_slice[drawn].mean(axis=1), len(by_slice), "slices", seed=seed)

    chances, found = expit(log_odds), {}
    for scale, values in {"probability": chances, "log_odds": log_odds}.items():
        changes = np.abs(values[:, 1:] - values[:, :1])
        found[scale] = {"size": mean(explanation_size(changes, tolerance=SLIGHT)), "mean": mean(changes.mean(axis=1))}
    return flattened(found) | {"certain": rate(chances[:, 0] == 1, "slices")}


def run(stage: Stage) -> Results:
    images = image_set(stage)
    (train, test), seed = load(images), derive(images["seed"], "saturation")
    pixels, found = np.random.default_rng(seed).choice(len(train.features), PIXELS, replace=False), {}
    for name, fit in MODELS.items():
        estimator = fit(train, seed=seed).estimator
        found[name] = effects(np.array([flipped_log_odds(estimator, image, pixels) for image in test.x[:SLICES]]), seed)
    return {MEASURES: flattened(found)}


if __name__ == "__main__":
    main(run)
