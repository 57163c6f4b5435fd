"""Sections 3.4, 3.5 and 3.7: XGBoost under every explainer, their hybrids, and which of them find x1 and x2."""

from typing import Any

import numpy as np

from claimbook.pipeline.stage import Results, Stage, flattened, main
from claimbook.studies.survey.runs import Values, measures, repeated
from claimbook.studies.survey.xor.draws import draws

META = ("shap", "permutation", "lime")  # what the meta-model learns from


def one_run(**given: Any) -> Results:
    from claimbook.studies.survey.xor.explained import explain  # the process that hands out jobs is spared its imports

    return explain(meta=META, **given)


def transfer(values: Values) -> Values:
    """Each run's meta-model on the next run's importances, beside permutation importance as it stands."""
    given, target = (np.roll(values[f"meta.{name}"], -1, axis=0) for name in ("shares", "target"))
    weights = values["meta.weights"]
    guesses = {
        "meta": np.einsum("rfm,rm->rf", given, weights[:, :-1]) + weights[:, -1:],
        "permutation": given[..., META.index("permutation")],
    }
    errors = {f"transfer.{name}": np.mean((guess - target) ** 2, axis=1) for name, guess in guesses.items()}
    return flattened(
        {name: {"error": error**0.5, "r2": 1 - error / target.var(axis=1)} for name, error in errors.items()}
    )


def run(stage: Stage) -> Results:
    options = dict(stage.params["xor.explanations"])
    runs, search_runs = options.pop("runs"), options.pop("search_runs")
    jobs = draws(stage, runs, searches=False, **options) | draws(stage, search_runs, searches=True, **options)
    values, tables = repeated(stage, one_run, jobs)
    return tables | measures(values | transfer(values), shares=["dice.impossible", "dice.enough"])


if __name__ == "__main__":
    main(run)
