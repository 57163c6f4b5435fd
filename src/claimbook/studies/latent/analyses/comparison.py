"""The seven searches on the same queries, and how closeness trades against plausibility."""

from dataclasses import asdict

import numpy as np
import pandas as pd

from claimbook.counterfactual.latent import descend_from
from claimbook.counterfactual.result import Counterfactuals
from claimbook.evaluate.counterfactuals import class_distance, of_found
from claimbook.evaluate.intervals import bootstrap
from claimbook.evaluate.paths import correlation
from claimbook.pipeline.stage import Results, flattened
from claimbook.studies.latent.analyses.summaries import UNITS, mean, median, ratio, share, summarised
from claimbook.studies.latent.analyses.trial import GRID, Scores, Trial

CONFIDENCES = {"half": 0.5, "seven": 0.7, "nine": 0.9}
NOISE = 0.1  # of the test of robustness, in each feature's unit


def latent_answers(trial: Trial) -> dict[str, Counterfactuals]:
    """The two searches that use the generator. They start from the same inversion."""
    descent = descend_from(trial.queries, trial.path, steps=trial.bench.sizes["descent_steps"])
    return {"walk": trial.published, "descent": descent}


def other_answers(trial: Trial) -> dict[str, Counterfactuals]:
    """The five that are the same under every generator."""
    found: dict[str, Counterfactuals] = {}
    for name, search in trial.bench.searches().items():
        if name not in ("walk", "descent"):
            count = trial.bench.sizes["dice_queries" if name == "dice" else "queries"]
            found[name] = search(trial.x[:count], target=trial.targets[:count])
    return found


def trade(trial: Trial, scores: dict[str, Scores]) -> tuple[Results, pd.DataFrame]:
    """The measures, and the points of the figure: each search, and each λ of the walk."""
    steps = trial.points.swapaxes(0, 1)
    far = np.linalg.norm((steps - trial.x) / trial.unit, axis=2)
    gap = np.array([class_distance(rows, trial.targets, trial.unseen, trial.unit) for rows in steps])
    table = np.array([[own["l2"], own["gap"]] for own in scores.values() if np.isfinite(own["l2"]).sum() > 1])

    def across(drawn: np.ndarray) -> np.ndarray:
        means = np.array([np.nanmean(table[:, :, sample], axis=2) for sample in drawn])
        return correlation(means[..., 0], means[..., 1], ranks=True)

    walk = scores["walk"]
    better = [
        mean(own["l2"] - walk["l2"]).high < 0 and mean(own["gap"] - walk["gap"]).value <= 0 for own in scores.values()
    ]
    measures = {
        "along": median(correlation(far.T, gap.T, ranks=True), trial.seed),
        "across": bootstrap(across, len(trial.x), UNITS, seed=trial.seed),
        "better": sum(better),
    }
    named = {name: (own["l2"], own["gap"]) for name, own in scores.items()}
    rows = [
        {"name": name, "measure": measure, **asdict(mean(values))}
        for name, pair in (named | {f"λ = {at:g}": (far[i], gap[i]) for i, at in enumerate(GRID)}).items()
        for measure, values in zip(("l2", "gap"), pair, strict=True)
    ]
    return measures, pd.DataFrame(rows).drop(columns="spread")


def confidences(trial: Trial) -> Results:
    noise = np.random.default_rng(trial.seed).normal(0, NOISE, trial.x.shape) * trial.unit

    def survives(rows: np.ndarray, shaken: np.ndarray, targets: np.ndarray) -> np.ndarray:
        return trial.model.labels(trial.bench.domain.settle(rows + shaken, rows)) == targets

    found, scores = {}, {}
    for name, confidence in CONFIDENCES.items():
        rows = trial.walk(confidence=confidence).rows
        scores[name], robust = trial.score(rows), of_found(survives, rows, noise, trial.targets)
        found[name] = summarised(scores[name]) | {"robust": share(robust)}
    found["gain"] = {
        f"{name}.{measure}": mean(scores[name][measure] - scores["half"][measure])
        for name in ("seven", "nine")
        for measure in ("accepted", "im1")
    }
    return flattened(found)


def compare(trial: Trial, found: dict[str, Counterfactuals]) -> tuple[Results, pd.DataFrame]:
    scores = {name: trial.score(answer.rows) for name, answer in found.items()}
    walk, bisected = scores["walk"], trial.score(trial.bisected.rows)
    traded, points = trade(trial, scores)
    groups = {name: summarised(own) for name, own in (scores | {"bisected": bisected}).items()}
    groups["lead"] = {
        "descent.valid": mean(walk["valid"] - scores["descent"]["valid"]),
        **{
            f"{name}.{measure}": mean(walk[measure] - scores[name][measure])
            for name in ("wachter", "dice")
            for measure in ("im1", "accepted")
        },
    }
    groups["minimum"] = {
        "bisected": ratio(bisected["l1"], walk["l1"], trial.seed),
        "wachter": ratio(bisected["l1"], scores["wachter"]["l1"], trial.seed),
    }
    return flattened(groups | {"trade": traded, "confidence": confidences(trial)}), points
