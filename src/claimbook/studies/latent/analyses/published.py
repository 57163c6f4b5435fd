"""The paper's claims about the reference, the inversion and the walk, over all the queries."""

import numpy as np
from scipy.stats import wilcoxon

from claimbook.counterfactual.inversion import encode, residuals
from claimbook.counterfactual.latent import translate
from claimbook.evaluate.counterfactuals import of_found
from claimbook.evaluate.intervals import among_runs
from claimbook.evaluate.paths import correlation, detours, largest_step, monotone
from claimbook.evaluate.strokes import slant, thickness
from claimbook.pipeline.stage import Results, flattened
from claimbook.studies.latent.analyses.summaries import mean, median, ratio, share
from claimbook.studies.latent.analyses.trial import GRID, Trial

LARGEST_STEP, LEAST_CORRELATION = 0.25, 0.9


def references(trial: Trial) -> Results:
    def distance(rows: np.ndarray) -> np.ndarray:
        return np.linalg.norm((rows - trial.x) / trial.unit, axis=1)

    bench, own = trial.bench, distance(trial.references)
    found = {
        "valid": share(trial.model.labels(trial.references) == trial.targets),
        "over_stranger": ratio(own, distance(trial.strangers()), trial.seed),
    }
    if not bench.digits:
        generator = bench.network("generator", f"uncycled-{bench.draw}")
        uncycled = translate(generator, trial.x, trial.targets, bench.domain)
        found["over_uncycled"] = ratio(own, distance(uncycled), trial.seed)
    return found


def inversion(trial: Trial) -> Results:
    generator = trial.bench.generator
    start = encode(generator, trial.x, trial.labels)
    first, last = (
        residuals(generator, codes, trial.x, trial.targets, trial.unit) for codes in (start, trial.path.starts)
    )
    variance = (trial.bench.train.x.var(axis=0, dtype=np.float64) / trial.unit**2).sum()
    return {
        "data_fall": ratio(last[:, 0], first[:, 0], trial.seed),
        "latent_fall": ratio(last[:, 1], first[:, 1], trial.seed),
        "error": mean(last[:, 0] / variance),
        "same_class": share(trial.model.labels(trial.points[:, 0]) == trial.labels),
    }


def course(trial: Trial, points: np.ndarray) -> dict[str, np.ndarray]:
    """For each path: whether it is gradual, how straight its log-odds are, and whether it meets a third class."""
    chances = trial.chances(points)
    wanted = np.arange(chances.shape[2]) == trial.targets[:, None, None]
    # The other classes are summed, since 1 − p rounds to zero where the model is sure.
    odds = np.subtract(*(np.log((chances * side).sum(axis=2).clip(min=1e-300)) for side in (wanted, ~wanted)))
    rising = correlation(odds, GRID, ranks=True) > LEAST_CORRELATION
    return {
        "gradual": rising & (largest_step(points / trial.unit) <= LARGEST_STEP),
        "linear": correlation(odds, GRID) ** 2,
        "detour": detours(chances.argmax(axis=2), trial.labels, trial.targets),
    }


def walk(trial: Trial) -> Results:
    shape, position = course(trial, trial.points), trial.bisected.position
    crossed = position[~np.isnan(position)]
    return {
        "gradual": share(shape["gradual"]),
        "linear": median(shape["linear"], trial.seed),
        "detour": share(shape["detour"]),
        "crosses": share(position < 1),
        "never": int(np.isnan(position).sum()),
        "position": among_runs(np.median(crossed), crossed, "median and central 95% of the paths"),
    }


def against_reference(trial: Trial) -> Results:
    ours, theirs = trial.score(trial.published.rows), trial.score(trial.references)
    found: Results = {
        name: ratio(ours[name], theirs[name], trial.seed) for name in ("l1", "l2", "gap", "im1", "accepted")
    }
    for name in ("l1", "l2"):
        found[f"{name}_p"] = wilcoxon(ours[name] - theirs[name], nan_policy="omit").pvalue
    return found


def style(trial: Trial) -> Results:
    """How far each trait moves in the counterfactual, over how far it lies in a stranger's digit."""
    found = {}
    for trait in (slant, thickness):
        query, ours, theirs = (
            of_found(lambda made, trait=trait: trait(made.reshape(-1, 28, 28)), rows)
            for rows in (trial.x, trial.published.rows, trial.strangers())
        )
        found[trait.__name__] = ratio(abs(ours - query), abs(theirs - query), trial.seed)
    return found


def columns(trial: Trial) -> Results:
    train, moves = trial.bench.train, np.sign(trial.points[:, -1] - trial.points[:, 0])
    means = np.array([train.x[train.y == label].mean(axis=0) for label in range(len(train.classes))])
    agreeing = moves * np.sign(means[trial.targets] - means[trial.labels]) > 0
    return {
        "monotone": mean(monotone(trial.points).mean(axis=1)),
        "agreeing": ratio(agreeing.sum(axis=1), (moves != 0).sum(axis=1), trial.seed),
    }


def measures(trial: Trial) -> Results:
    shared = {"reference": references, "inversion": inversion, "path": walk, "over_reference": against_reference}
    own = {"style": style} if trial.bench.digits else {"columns": columns}
    return flattened({name: analysis(trial) for name, analysis in (shared | own).items()})
