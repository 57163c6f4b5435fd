"""Fit and compare models of the table, and explain the chosen one. No model is stored, so one stage does both."""

import warnings
from dataclasses import replace

import numpy as np
from sklearn.exceptions import ConvergenceWarning

from claimbook.data.dataset import Dataset
from claimbook.pipeline.stage import Results, Stage, main
from claimbook.seeds import derive
from claimbook.studies.own import quality, table_explanations, table_models
from claimbook.studies.own.comparison import compare
from claimbook.studies.own.sides import Part, Sides, evened, fair_sample
from claimbook.studies.own.table_counterfactuals import constraints, counterfactuals
from claimbook.studies.own.table_data import restored

REFERENCE_ROWS = 4000


def run(stage: Stage) -> Results:
    params, seed = stage.params, stage.params["seed"]
    facts, rows = stage.read("data/private-facts.json"), stage.read("data/private-rows.npz")
    encoder = restored(stage.read("data/private-encoder.json"))
    rules = constraints(params["counterfactuals"], facts, encoder)
    train, validation, test = (
        Part(Dataset(rows[f"{side}.x"], rows[f"{side}.y"], encoder.features, facts["classes"]), rows[f"{side}.groups"])
        for side in Sides._fields
    )
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):  # a model is judged by its scores
        models = {name: table_models.fit(name, encoder, train.data, seed) for name in table_models.MODELS}
        chosen, comparison, measures = compare(models, train, validation, test, params["model"])
        few = train.data.take(fair_sample(train.data.y, REFERENCE_ROWS))
        shuffled = replace(few, y=np.random.default_rng(derive(seed, "labels")).permutation(few.y))
        model, untrained = models[chosen], table_models.fit(chosen, encoder, shuffled, seed)

    cases, even = test.cases(params["explained"]), evened(train.data, REFERENCE_ROWS)
    x, y, gaps = test.data.x[cases], test.data.y[cases], rows["test.gaps"][cases]
    methods, blank = table_explanations.explainers(encoder, even), table_explanations.reference(encoder, even)
    values, scores, explained = quality.scored(methods, model, untrained, x, blank, "rows", seed)
    importance = table_explanations.importance(model, test.data, values["shap"], derive(seed, "permutation"))
    answers, changed, turned = counterfactuals(
        model, encoder, few, x, gaps, rules, params["counterfactuals"]["changes"]
    )

    chances = model.predict(x)
    examples = [
        {"truth": model.classes[y[i]], "predicted": model.classes[chances[i].argmax()], "chance": chances[i].max()}
        | table_explanations.reasons(encoder, x[i], gaps[i], values["shap"][i])
        | {"counterfactual": answers[i]}
        for i in quality.examples(y, chances.argmax(axis=1), params["examples"])
    ]
    units = {column["name"]: column["unit"] for column in facts["columns"] if column["unit"]}
    effects = table_explanations.effects(model, encoder, few, [own["column"] for own in importance])
    return {
        "measures.json": measures | explained | turned,
        "models.json": comparison,
        "quality.json": scores,
        "importance.json": importance,
        "effects.json": effects | {"units": units},
        "changes.json": {"counts": changed, "rules": rules},
        "examples.json": {"examples": examples, "units": units},
    }


if __name__ == "__main__":
    main(run)
