"""Three stages over the same runs: `scores` and `brain` keep what repeats exactly, and `seconds` the timings.

They are one module so that a run is one checkpoint for all three, and is made once. With `data: sample` the brain
images are the generated lesions, so those runs are the same too. `seconds` takes each set's first run alone, since a
machine that lacks the checkpoints has to make its runs again.
"""

from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from claimbook.explain.local import METHODS
from claimbook.pipeline.results import MEASURES
from claimbook.pipeline.stage import Results, Stage, flattened, main
from claimbook.studies.explainers import summary

# Each set's source and its section of the parameters. The long ones come first, so that the cores end together.
SETS = {
    "brain": ("brain", "slices"),
    "lesions": ("brain", "slices"),
    "mnist": ("mnist", "mnist"),
    "xor": ("xor", "xor"),
    "trees": ("trees", "xor"),
}
STAGES = {"scores": [name for name in SETS if name != "brain"], "brain": ["brain"], "seconds": list(SETS)}


def one_run(**job: Any) -> Results:
    from claimbook.studies.explainers.trial import trial  # only a worker needs torch, which takes seconds to load

    return trial(**job)


def runs_of(stage: Stage, names: list[str], *, first_only: bool = False) -> dict[str, list[Results]]:
    jobs = {}
    for name in names:
        source, section = SETS[name]
        options, identity = dict(stage.params[section]), {} if section == "xor" else stage.read(f"{name}-data.json")
        count = options.pop("runs")
        for run in range(1 if first_only else count):
            job = {"source": source, "identity": identity, "options": options, "seed": stage.params["seed"], "run": run}
            jobs[f"{name} {run}"] = job
    done = stage.map(one_run, jobs, gigabytes=2)
    return {name: [done[job] for job in jobs if job.split()[0] == name] for name in names}


def gallery(first: Results) -> Results:
    """The first explained image, by name, and each method's map of it."""
    shown = [name for name in METHODS if f"{name}.map" in first]
    about = {key: first[key] for key in ("picture", "predicted", "lesion") if key in first}
    return about | {"methods": np.array(shown), "maps": np.array([first[f"{name}.map"] for name in shown])}


def run(stage: Stage) -> Results:
    part = Path(stage.out).name
    runs = runs_of(stage, STAGES[part], first_only=part == "seconds")
    scores = {name: summary.pooled(own) for name, own in runs.items()}
    kept = ("seconds",) if part == "seconds" else summary.MEASURED
    files: Results = {"table.csv": pd.concat(summary.table(name, own, kept) for name, own in scores.items())}
    if part == "seconds":
        return files
    files |= {f"{name}.npz": gallery(own[0]) for name, own in runs.items() if "picture" in own[0]}
    files["rows.npz"] = flattened({name: summary.by_run(own) for name, own in runs.items()})
    return files | {MEASURES: flattened({name: summary.measures(scores[name], runs[name]) for name in runs})}


if __name__ == "__main__":
    main(run)
