"""From a set's runs to estimates, leaders and advice."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace

import numpy as np
import pandas as pd

from claimbook.evaluate.intervals import Estimate, among_runs, bootstrap, mean_interval, rate
from claimbook.evaluate.leaders import leaders
from claimbook.explain.local import METHODS
from claimbook.pipeline.stage import Results

Scores = Mapping[str, Mapping[str, np.ndarray]]  # by method and measure, a value a row

CRITERIA = ("faithfulness", "truth", "change", "stability", "sparsity")
MEASURED = (*CRITERIA, "size_change", "given", "calls")
UNSUPPORTED = "n/a"
LEAST_CHANGE = 0.5
NOTHING = "None passes"


def pooled(runs: Sequence[Results]) -> Scores:
    """The rows of all runs together, for each method that ran."""
    return {
        method: {
            measure: np.concatenate([run[key] for run in runs])
            for measure in (*MEASURED, "seconds")
            if (key := f"{method}.{measure}") in runs[0]
        }
        for method in METHODS
        if f"{method}.calls" in runs[0]
    }


def by_run(runs: Sequence[Results]) -> Results:
    """Every score as (runs, rows), and each model's accuracy, so that another summary needs no new explanations."""
    scores = {key: np.array([run[key] for run in runs]) for key in runs[0] if key.rpartition(".")[2] in MEASURED}
    return scores | {"accuracy": np.array([run["correct"].mean() for run in runs])}


def estimate(measure: str, rows: np.ndarray) -> Estimate:
    if measure == "seconds":
        return among_runs(np.median(rows), rows, f"median and central 95% of {len(rows)} timings")
    if measure == "calls":  # skewed, so that Student's interval could reach below zero
        return bootstrap(lambda drawn: rows[drawn].mean(axis=1), len(rows), "rows", seed=0)
    mean = mean_interval(rows, "rows")
    return replace(mean, low=max(mean.low, -1 if measure == "faithfulness" else 0), high=min(mean.high, 1))


def gain(scores: Scores, method: str, baseline: str, measure: str) -> Estimate:
    return mean_interval(scores[method][measure] - scores[baseline][measure], "paired rows")


def passing(scores: Scores) -> list[str]:
    """The methods that are clearly more faithful than every baseline, and clearly change with the model."""
    baselines = [name for name in scores if METHODS[name].baseline]
    return [
        name
        for name in scores
        if all(gain(scores, name, baseline, "faithfulness").low > 0 for baseline in baselines)
        and estimate("change", scores[name]["change"]).low > LEAST_CHANGE
    ]


def advice(scores: Scores) -> Results:
    """For each need, the cheapest among the most faithful of the passing methods, its calls, and its ties."""
    calls = {name: scores[name]["calls"].mean() for name in passing(scores)}
    fields = {"any": list(calls), "black_box": [name for name in calls if METHODS[name].needs == "predictions"]}

    def best(field: list[str]) -> list[str]:
        return leaders({name: scores[name]["faithfulness"] for name in field})

    found: Results = {}
    for need, field in fields.items():
        # A smaller field has a milder correction, and could part two methods that the whole field leaves tied.
        top = {*best(field), *best(fields["any"])}
        tied = sorted((name for name in field if name in top), key=calls.__getitem__)
        found |= {
            f"{need}.use": METHODS[tied[0]].label if tied else NOTHING,
            f"{need}.cost": round(calls[tied[0]]) if tied else UNSUPPORTED,
            f"{need}.ties": ", ".join(METHODS[name].label for name in tied[1:]) or "None",
        }
    return found


def table(name: str, scores: Scores, measures: Sequence[str]) -> pd.DataFrame:
    """A line for each method that ran and each measure. `leads` marks the best method and its ties."""
    lines = []
    for measure in measures:
        own = {method: rows[measure] for method, rows in scores.items() if measure in rows}
        rivals = {method: rows for method, rows in own.items() if not METHODS[method].baseline}
        best = leaders(rivals) if measure in CRITERIA else []
        lines += [
            {"set": name, "method": method, "measure": measure, "leads": method in best}
            | asdict(estimate(measure, rows))
            for method, rows in own.items()
        ]
    return pd.DataFrame(lines).drop(columns="spread")


def measures(scores: Scores, runs: Sequence[Results]) -> Results:
    found: Results = {f"{method}.{measure}": UNSUPPORTED for method in METHODS for measure in MEASURED}
    for method, own in scores.items():
        found |= {f"{method}.{measure}": estimate(measure, own[measure]) for measure in MEASURED if measure in own}
        found[f"{method}.given"] = own["given"].mean()
    for baseline in (name for name in scores if METHODS[name].baseline):
        for method, own in scores.items():
            for measure in sorted({"faithfulness", "truth"} & own.keys()):
                found[f"{method}.{measure}.over_{baseline}"] = gain(scores, method, baseline, measure)
    return found | {
        "accuracy": rate(min((run["correct"] for run in runs), key=np.mean), "test rows"),  # of the worst model
        "rows": len(scores["random"]["calls"]),
        "rechecked": len(scores["random"]["change"]),
        "passing": ", ".join(METHODS[name].label for name in passing(scores)) or NOTHING,
        **advice(scores),
    }
