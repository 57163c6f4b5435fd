"""The conclusions: whether any explainer wins everywhere, and what changes between XOR and the images."""

from collections.abc import Mapping, Sequence

import numpy as np

from claimbook.pipeline.results import MEASURES
from claimbook.pipeline.stage import Results, Stage, flattened, main
from claimbook.studies.survey.quality.summary import RUNS
from claimbook.studies.survey.runs import Values, mean_of

IMAGES = ("mnist", "brain")
SETS = ("xor", *IMAGES)
RIVALS = ("lime", "anchors", "permutation", "shap", "gradient")
CRITERIA = {"faithfulness": 1, "stability": 1, "interpretability": 1, "calls": -1}  # the sign of a better value
ON_XOR = {"pixel_lime": "lime", "anchors": "anchors", "permutation": "permutation"}  # each method's counterpart


def most_wins(values: Mapping[str, np.ndarray], sets: Sequence[str], methods: Sequence[str]) -> np.ndarray:
    """(runs,): on how many pairs of a set and a criterion the most successful method is best, alone or with others."""
    merit = np.array(
        [
            [sign * values[f"{name}.{method}.{criterion}"] for method in methods]
            for name in sets
            for criterion, sign in CRITERIA.items()
        ]
    )
    return np.isclose(merit, np.fmax.reduce(merit, axis=1, keepdims=True)).sum(axis=0).max(axis=0)


def contrasts(values: Values) -> Results:
    """From the runs' scores as `set.method.score`."""
    found = {}
    for label, sets in ({name: [name] for name in SETS} | {"all": list(SETS)}).items():
        found[f"{label}.wins"] = mean_of(most_wins(values, sets, RIVALS), 0, len(sets) * len(CRITERIA))
    for method in RIVALS:
        fewest = min((values[f"{name}.{method}.given"] for name in SETS), key=np.mean)
        found[f"least.{method}.given"] = mean_of(fewest, 0, 1)
    for name in IMAGES:
        for method, counterpart in ON_XOR.items():
            here, there = f"{name}.{method}", f"xor.{counterpart}"
            found[f"{here}.steadier"] = mean_of(values[f"{here}.stability"] - values[f"{there}.stability"], -1, 1)
            found[f"{here}.dearer"] = mean_of(values[f"{here}.calls"] - values[f"{there}.calls"])
    return found


def run(stage: Stage) -> Results:
    return {MEASURES: contrasts(flattened({name: stage.read(f"{name}/quality/{RUNS}") for name in SETS}))}


if __name__ == "__main__":
    main(run)
