"""Does the latent walk do anything that a straight line in data space, to the same reference, does not?"""

import numpy as np
from sklearn.linear_model import RidgeClassifier
from sklearn.model_selection import KFold, cross_val_predict

from claimbook.counterfactual.neighbour import line
from claimbook.counterfactual.path import cross
from claimbook.evaluate.paths import path_length
from claimbook.pipeline.stage import Results, flattened
from claimbook.studies.latent.analyses.published import course
from claimbook.studies.latent.analyses.summaries import mean, ratio, share
from claimbook.studies.latent.analyses.trial import GRID, Trial

SHARES = ("valid", "accepted", "gradual", "detour", "separable")


def stretch(trial: Trial, points: np.ndarray) -> np.ndarray:
    """Path length in the classifier's last hidden layer, over its least. So paths with other ends can be compared."""
    length, least = path_length(trial.model.hidden(np.concatenate(points)).reshape(*points.shape[:2], -1))
    return np.divide(length, least, out=np.full(len(length), np.nan), where=least > 0)


def separable(trial: Trial, vectors: np.ndarray) -> np.ndarray:
    """Whether a linear model, fitted to other queries, reads each query's class from its vector."""
    scaled = vectors / np.sqrt(vectors.var(axis=0).sum())
    return cross_val_predict(RidgeClassifier(), scaled, trial.labels, cv=KFold(5)) == trial.labels


def measures(trial: Trial) -> Results:
    straight = line(trial.x, trial.references, trial.bench.domain)
    sides = {
        "latent": (trial.points, trial.bisected, trial.path.starts.cpu().numpy()),
        "line": (trial.along(straight), cross(trial.queries, straight), trial.x / trial.unit),
    }
    scores = {
        side: trial.score(crossing.rows)
        | course(trial, points)
        | {"stretch": stretch(trial, points), "separable": separable(trial, vectors)}
        for side, (points, crossing, vectors) in sides.items()
    }
    latent, plain = scores.values()
    found = {
        side: {name: (share if name in SHARES else mean)(values) for name, values in own.items()}
        for side, own in scores.items()
    }
    found["difference"] = {name: mean(latent[name].astype(float) - plain[name]) for name in latent}

    vae = trial.bench.vae
    first, last = vae.encode(trial.x), vae.encode(trial.references)
    gaussian = np.stack(
        [trial.bench.domain.settle(vae.decode(first + at * (last - first)), trial.x) for at in GRID], axis=1
    )
    apart, chord = (
        np.linalg.norm(gap / trial.unit, axis=-1)
        for gap in (trial.points - sides["line"][0], trial.references - trial.x)
    )
    found["stretch"] = {
        "over_line": ratio(latent["stretch"], plain["stretch"], trial.seed),
        "over_gaussian": ratio(latent["stretch"], stretch(trial, gaussian), trial.seed),
    }
    return flattened(found) | {"bend": ratio(apart.max(axis=1), chord, trial.seed)}
