"""Six detectors on the test photographs, each at a threshold from the training photographs."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from claimbook.attack.detectors import attack_probability, out_of_fold
from claimbook.attack.statistics import STATISTICS
from claimbook.evaluate.intervals import bootstrap_each, extremes, rate
from claimbook.pipeline.results import MEASURES
from claimbook.pipeline.stage import Results, Stage, main
from claimbook.studies.detector.plan import ATTACKS, FALSE_ALARMS, HARMLESS, INNOCENT, TRAINED_ON, is_test

OURS = "mirror"
FOLDS = 5
NOT_RUN = "not run"


def forest_scores(statistics: pd.DataFrame, seed: int) -> pd.DataFrame:
    """The thesis's forest: its probabilities for the test photographs, and out of fold for the others."""
    x, attacked = statistics[list(STATISTICS)].to_numpy(), (statistics.kind != "clean").to_numpy()
    test, photos, found = statistics.photo.map(is_test).to_numpy(), statistics.photo.to_numpy(), np.empty(len(x))
    found[test] = attack_probability("forest", x[~test], attacked[~test], x[test], seed=seed)
    found[~test] = out_of_fold("forest", x[~test], attacked[~test], photos[~test], folds=FOLDS, seed=seed)
    return statistics[["photo", "kind"]].assign(thesis=found)


def auc(clean: NDArray, attacked: NDArray, weights: NDArray) -> NDArray:
    """The AUC for each row of `weights`, which say how often each photograph is drawn. A missing copy is NaN."""
    wins = (attacked[:, None] > clean) + (attacked[:, None] == clean) / 2
    return ((weights @ wins) * weights).sum(axis=1) / (weights @ ~np.isnan(attacked) * weights.sum(axis=1))


def detector_measures(scores: pd.DataFrame, thresholds: dict[str, float], seed: int) -> Results:
    """Each detector's AUC and share flagged by kind of copy, and our lead. All share their resamples of photographs."""
    kinds = [*INNOCENT, *ATTACKS]
    tables = {
        name: scores.pivot(index="photo", columns="kind", values=name).reindex(columns=kinds) for name in thresholds
    }
    count = scores.photo.nunique()

    def statistics(drawn: NDArray) -> Results:
        weights, found = (drawn[..., None] == np.arange(count)).sum(axis=1), {}
        for name, table in tables.items():
            for kind in kinds:
                found[f"{name}.{kind}.auc"] = auc(table["clean"].to_numpy(), table[kind].to_numpy(), weights)
            found[f"{name}.worst.auc"] = np.min([found[f"{name}.{kind}.auc"] for kind in TRAINED_ON], axis=0)
        for name in tables:
            if name != OURS:
                found[f"lead.{name}"] = found[f"{OURS}.worst.auc"] - found[f"{name}.worst.auc"]
        alarms = tables[OURS] > thresholds[OURS]
        found[f"{OURS}.harmless.flagged"] = weights @ alarms[list(HARMLESS)].mean(axis=1).to_numpy() / count
        return found

    measures: Results = dict(bootstrap_each(statistics, count, "test photographs", seed=seed))
    for name, table in tables.items():
        for kind in kinds:
            measures[f"{name}.{kind}.flagged"] = rate(table[kind].dropna() > thresholds[name], "test photographs")
            if table[kind].isna().all() and tables[OURS][kind].notna().any():
                measures[f"{name}.{kind}.flagged"] = measures[f"{name}.{kind}.auc"] = NOT_RUN
        measures[f"{name}.clean.auc"] = "–"
    return measures


def copy_measures(copies: pd.DataFrame) -> Results:
    """How many photographs there are, how often each attack succeeded on the test, and the size of each change."""
    clean, test = copies[copies.kind == "clean"], copies[copies.test]
    measures = {
        "photographs.training": (~clean.test).sum(),
        "photographs.test": clean.test.sum(),
        "photographs.mistaken": (clean.test & ~clean.correct).sum(),
    }
    for kind, own in test.groupby("kind"):
        measures[f"copies.{kind}.counted"] = own.counted.sum()
        measures[f"copies.{kind}.change"] = extremes(own.change[own.counted], "copies")
    return measures


def run(stage: Stage) -> Results:
    fitted, adaptive, seed = stage.read("fit/detector.json"), stage.read("fit/adaptive.csv"), stage.params["seed"]
    scores = stage.read("fit/scores.csv")
    for other in (forest_scores(stage.read("rivals/statistics.csv"), seed), stage.read("rivals/scores.csv")):
        scores = scores.merge(other, how="left", on=["photo", "kind"])
    test = scores.photo.map(is_test)
    clean = scores[~test & (scores.kind == "clean")].drop(columns=["photo", "kind"])
    thresholds = clean.quantile(1 - FALSE_ALARMS).to_dict() | {OURS: fitted["detector"]["threshold"]}

    measures = detector_measures(scores[test], thresholds, seed) | copy_measures(stage.read("copies/copies.csv"))
    measures |= {
        "adaptive.photographs": len(adaptive),
        "adaptive.fooled": rate(adaptive.fooled, "test photographs"),
        "adaptive.evaded": rate(adaptive.fooled & (adaptive.score <= thresholds[OURS]), "test photographs"),
        "threshold": thresholds[OURS],
    }
    own = {name: value for name, value in measures.items() if name.partition(".")[0] not in set(thresholds) - {OURS}}
    evasions = adaptive[adaptive.fooled].drop(columns="fooled").rename(columns={"score": OURS}).assign(kind="adaptive")
    return {
        MEASURES: measures,
        "scores.csv": pd.concat([scores[test], evasions]),
        "detector.json": fitted | {"measures": {name: own[name] for name in own if not name.startswith("copies.")}},
    }


if __name__ == "__main__":
    main(run)
