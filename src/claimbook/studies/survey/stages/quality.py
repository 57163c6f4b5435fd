"""The conclusions: several explainers of one MLP on all three data sets, by the measures of section 2.2."""

from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from claimbook.evaluate.intervals import Estimate, mean_interval
from claimbook.models.mlp import fit_mlp
from claimbook.pipeline.results import MEASURES
from claimbook.pipeline.stage import Results, Stage, flattened, main
from claimbook.seeds import derive
from claimbook.studies.survey.images import gigabytes, image_set, load
from claimbook.studies.survey.quality.explainers import Options, average, explain_rows
from claimbook.studies.survey.quality.scores import most_wins, score
from claimbook.studies.survey.runs import Values, repeated
from claimbook.studies.survey.xor.draws import draws, split_of

IMAGES = ("mnist", "brain")
SETS = ("xor", *IMAGES)
RIVALS = ("lime", "anchors", "permutation", "shap", "gradient")
SIGNED = ("faithfulness", "correlation", "steadier")
COUNTS = ("calls", "wins")


def one_run(name: str, source: dict[str, Any], seed: int, options: Options) -> Results:
    train, test = load(source) if name in IMAGES else split_of(source)
    budget = {"epochs": options["epochs"]} if name in IMAGES else {}
    model = fit_mlp(train, seed=seed, hidden=(options["units"],), **budget)
    rows = test.take(np.random.default_rng(seed).choice(len(test), (options["explained"],), replace=False))
    seeds = [explain_rows(model, rows, train, test, options, derive(seed, str(i))) for i in range(options["seeds"])]
    scoring: dict[str, Any] = {"blank": average(train).x[0], "top": round(options["key_share"] * len(train.features))}
    found = {
        f"{name}.{method}": score(model, rows.x, [each[method] for each in seeds], seed=seed, **scoring)
        for method in seeds[0]
    }
    return flattened(found) | {f"{name}.accuracy": np.mean(model.labels(test.x) == test.y)}


def contrasts(values: Values) -> Values:
    """What the claims compare, run by run: the methods with each other, and each image set with XOR."""
    found = {f"{name}.wins": most_wins(values, [name], RIVALS) for name in SETS}
    for method in RIVALS:
        found[f"least.{method}.given"] = min((values[f"{name}.{method}.given"] for name in SETS), key=np.mean)
    for name in IMAGES:
        for method in ("pixel_lime", "anchors", "permutation"):
            here, there = f"{name}.{method}", f"xor.{method.removeprefix('pixel_')}"
            found[f"{here}.steadier"] = values[f"{here}.stability"] - values[f"{there}.stability"]
            found[f"{here}.dearer"] = values[f"{here}.calls"] - values[f"{there}.calls"]
    return found | {"all.wins": most_wins(values, SETS, RIVALS)}


def estimate(name: str, runs: np.ndarray) -> Estimate:
    """The mean of the runs that have a value, with Student's interval cut to the values that are possible."""
    known, kind = runs[np.isfinite(runs)], name.rpartition(".")[2]
    if len(known) < 2:
        return Estimate(np.nan, np.nan, np.nan, "fewer than two runs gave a value")
    mean = mean_interval(known, "runs")
    if kind == "dearer":
        return mean
    low, high = -1 if kind in SIGNED else 0, np.inf if kind in COUNTS else 1
    return replace(mean, low=max(mean.low, low), high=min(mean.high, high))


def curve_table(values: Values) -> pd.DataFrame:
    tables = []
    for key, runs in values.items():
        if key.endswith(".curves"):
            name, method, _ = key.split(".")
            columns = dict(zip(("share", "deletion", "insertion"), runs.mean(axis=0), strict=True))
            tables.append(pd.DataFrame({"set": name, "method": method} | columns))
    return pd.concat(tables)


def run(stage: Stage) -> Results:
    options = dict(stage.params["quality"])
    jobs = {}
    for label, job in draws(stage, options.pop("runs")).items():
        for name in SETS:
            source = image_set(stage, name) if name in IMAGES else job["draw"]
            seed = derive(source["seed"], "quality", label)
            jobs[f"{name}, {label}"] = {"name": name, "source": source, "seed": seed, "options": options}
    memory = max(gigabytes(image_set(stage, name), 6) for name in IMAGES)
    values, _ = repeated(stage, one_run, dict(sorted(jobs.items())), gigabytes=memory)  # the longest jobs first
    found = {name: estimate(name, runs) for name, runs in (values | contrasts(values)).items() if runs.ndim == 1}
    return {MEASURES: found, "curves.csv": curve_table(values)}


if __name__ == "__main__":
    main(run)
