"""Fit and compare models of the images, and explain the chosen one. No model is stored, so one stage does both."""

import warnings

import numpy as np
from sklearn.exceptions import ConvergenceWarning

from claimbook.data.image_rows import from_grey
from claimbook.evaluate.randomised import randomised
from claimbook.explain.local import METHODS
from claimbook.explain.question import Budget
from claimbook.pipeline.stage import Results, Stage, main
from claimbook.seeds import derive
from claimbook.studies.own import quality
from claimbook.studies.own.comparison import compare
from claimbook.studies.own.image_counterfactuals import counterfactuals
from claimbook.studies.own.image_explanations import as_bytes, attention, pictures, published
from claimbook.studies.own.image_models import fit_all
from claimbook.studies.own.sides import Part, Sides, fair_sample

REFERENCE_IMAGES = 1000
BUDGET = Budget(samples=200, steps=24, segments=25)


def run(stage: Stage) -> Results:
    params, seed = stage.params, stage.params["seed"]
    classes, rows = stage.read("data/private-facts.json")["classes"], stage.read("data/private-rows.npz")

    def part(side: str) -> Part:
        pixels = rows[f"{side}.x"]
        data = from_grey(pixels if pixels.ndim == 3 else pixels.transpose(0, 3, 1, 2), rows[f"{side}.y"], classes)
        return Part(data, rows[f"{side}.groups"])

    train, validation, test = map(part, Sides._fields)
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):  # a model is judged by its scores
        models = fit_all(train.data, params["epochs"], seed)
    chosen, comparison, measures = compare(models, train, validation, test, params["model"])
    model, few = models[chosen], train.data.take(fair_sample(train.data.y, REFERENCE_IMAGES))

    cases = test.cases(params["explained"])
    x, y = test.data.x[cases], test.data.y[cases]
    names = ["integrated", *(["gradcam"] if chosen == "cnn" else []), "lime_segments"]
    methods = {name: quality.stock(name, few, BUDGET) for name in (*names, "edges")}
    untrained = randomised(model, seed=derive(seed, "untrained"))
    values, scores, explained = quality.scored(methods, model, untrained, x, few, "images", seed)
    changed, after, turned = counterfactuals(model, few, x)

    chances = model.predict(x)
    predicted = chances.argmax(axis=1)
    shown = quality.examples(y, predicted, params["examples"])
    examples = {
        "classes": np.array(classes),
        "truth": y[shown],
        "predicted": predicted[shown],
        "chance": chances[shown].max(axis=1),
        "methods": np.array([METHODS[name].label for name in names]),
        **{f"{name}.class": after[name][shown] for name in changed},
    }
    examples |= published(
        pictures(as_bytes(x[shown]), few),
        np.array([pictures(values[name][shown], few).sum(axis=3) for name in names], np.float32),
        {name: pictures(changed[name][shown], few) for name in changed},
        with_pictures=params["pictures"],
    )
    return {
        "measures.json": measures | explained | turned,
        "models.json": comparison,
        "quality.json": scores,
        "attention.json": attention(values["integrated"], predicted, few),
        "examples.npz": examples,
    }


if __name__ == "__main__":
    main(run)
