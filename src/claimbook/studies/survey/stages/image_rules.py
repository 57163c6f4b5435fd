"""Sections 4.2 and 5.2: trees, and whether an MLP recognises, or can learn from, images made from their rules."""

from itertools import product

import numpy as np

from claimbook.evaluate.maps import similarity
from claimbook.pipeline.stage import Results, Stage, main
from claimbook.seeds import derive
from claimbook.studies.survey.images import gigabytes, image_set, options
from claimbook.studies.survey.readable.rules import DEPTHS, PARTS, experiment
from claimbook.studies.survey.readable.scores import files
from claimbook.studies.survey.runs import Values, repeated

ENCODINGS = ("continuous", "binary")
GAPS = {
    "beyond_9": ("continuous.unlimited.tree.test", "depth.9.test"),
    "beyond_10": ("continuous.unlimited.tree.test", "continuous.10.tree.test"),
    "tree": ("continuous.unlimited.judge.test", "continuous.unlimited.tree.test"),
    "logistic": ("continuous.unlimited.judge.test", "logistic.test"),
    "encoding.judge": ("continuous.6.judge.test", "binary.6.judge.test"),
    **{f"encoding.{d}.tree": (f"continuous.{d}.tree.test", f"binary.{d}.tree.test") for d in DEPTHS},
    **{f"binary.{d}.agreement": (f"binary.{d}.agreement", f"continuous.{d}.agreement") for d in DEPTHS},
    **{f"depth.{e}.tree": (f"{e}.unlimited.tree.test", f"{e}.6.tree.test") for e in ENCODINGS},
    **{f"depth.{e}.agreement": (f"{e}.unlimited.agreement", f"{e}.6.agreement") for e in ENCODINGS},
    **{s: (f"sampler.{s}.agreement", "sampler.uniform.agreement") for s in ("weighted", "correlated")},
    **{f"ensemble.{d}": (f"ensemble.{d}.student.test", f"continuous.{d}.student.test") for d in DEPTHS},
    **{f"majority.{d}": (f"continuous.{d}.student.test", "majority") for d in DEPTHS},
    "improved.student": ("improved.student.test", "continuous.6.student.test"),
}
"""Each is the first score less the second, where the set has both. A model fitted once is set against every run."""


def compared(values: Values) -> Values:
    found = {f"gap.{name}": values[a] - values[b] for name, (a, b) in GAPS.items() if {a, b} <= values.keys()}
    forward = np.array([values[f"{encoding}.{depth}.agreement"] for encoding in ENCODINGS for depth in DEPTHS])
    on_test = np.array([values[f"continuous.{depth}.student.test"].mean(axis=1) for depth in DEPTHS])
    on_train = np.array([values[f"continuous.{depth}.student.train"] for depth in DEPTHS])
    shallower, deepest = values["importances.npz.10"], values["importances.npz.unlimited"]
    return found | {
        **{f"growth.{e}": values[f"{e}.unlimited.rules"] / values[f"{e}.6.rules"] for e in ENCODINGS},
        "growth.beyond_10": values["continuous.unlimited.rules"] / values["continuous.10.rules"],
        "importances.likeness": np.array(list(map(similarity, shallower, deepest))),
        "importances.zeros": (deepest == 0).mean(axis=(1, 2)),
        "agreement.lowest": forward.min(axis=0),
        "agreement.highest": forward.max(axis=0),
        "agreement.closing": np.abs(found["gap.binary.6.agreement"]) - np.abs(found["gap.binary.unlimited.agreement"]),
        "improved.factor": values["improved.agreement"] / forward[: len(DEPTHS)].mean(axis=0),
        "student.highest": on_test.max(axis=0),
        "student.widest_gap": np.abs(on_train - on_test).max(axis=0),
    }


def run(stage: Stage) -> Results:
    images, own = image_set(stage), dict(options(stage, "rules"))
    seeds = [derive(images["seed"], f"run {index}") for index in range(own.pop("runs"))]
    once, each = PARTS[images["name"]]
    runs = [*product(once, seeds[:1]), *product(each, seeds)]
    jobs = {f"{part} {seed}": {"part": part, "images": images, "seed": seed, "options": own} for part, seed in runs}
    values, tables = repeated(stage, experiment, jobs, gigabytes=gigabytes(images, 12))
    return tables | files(values | compared(values), images["seed"])


if __name__ == "__main__":
    main(run)
