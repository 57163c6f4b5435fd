"""Sections 2.1 and 3: the classifier on several splits, the generator, and the helper networks."""

from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from claimbook.counterfactual.latent import translate
from claimbook.data import mnist
from claimbook.data.domain import Domain
from claimbook.data.image_rows import joined
from claimbook.evaluate.intervals import extremes, rate
from claimbook.pipeline.checkpoints import TRAINING
from claimbook.pipeline.results import MEASURES
from claimbook.pipeline.stage import Results, Stage, main
from claimbook.studies.latent.networks import WEIGHTS, fit, restore, weights_of
from claimbook.studies.latent.seeded import over_generators
from claimbook.studies.latent.sets import described, other_classes, parts

PRIVATE, CURVE = "private-", "curve."
GIGABYTES = 2  # all the digits, and their parts


def classify(source: dict[str, Any], options: dict[str, Any], split: int | None) -> Results:
    """With no `split`, the digits' own, of as many training rows at most."""
    data = parts(source, split or 0)
    train, test = joined([data.train, data.validation]), data.test
    if split is None:
        train, test = (part.take(slice(source["rows"])) for part in mnist.load(source["data"]))
    model = fit("classifier", train, source["seed"], folder=TRAINING, **options)
    return {"right": model.labels(test.x) == test.y} | (weights_of(model, "classifier") if split == 0 else {})


def learn(
    source: dict[str, Any], networks: dict[str, Any], classifier: Results, kind: str, name: str, draw: int = 0
) -> Results:
    """A network that learns the classifier's predictions. A generator is then tried on the validation rows."""
    data, seed = parts(source), source["seed"]
    model = restore("classifier", data.train, networks, classifier)
    train = data.train if kind == "vae" else replace(data.train, y=model.labels(data.train.x))
    learnt = fit(kind, train, seed + draw, folder=TRAINING, **networks[kind])
    if kind != "generator":
        return weights_of(learnt, name)
    x = data.validation.x
    targets = other_classes(model.labels(x), model.outputs, seed)
    references = translate(learnt, x, targets, Domain.of(train))
    curve = {f"{CURVE}{loss}": values.to_numpy() for loss, values in pd.DataFrame(learnt.curve).items()}
    return weights_of(learnt, name) | curve | {"valid": model.labels(references) == targets}


def train_one(**job: Any) -> Results:
    return classify(**job) if "split" in job else learn(**job)


def pupils(source: dict[str, Any], networks: dict[str, Any], classifier: Results) -> dict[str, Results]:
    """The jobs that need the explained classifier, the longest first."""
    given = {"source": source, "networks": networks, "classifier": classifier}
    variants = {"generator": networks}
    if source["name"] != "digits":  # a second generator of digits would double the study's time
        variants["uncycled"] = networks | {"generator": networks["generator"] | {"cycle_weight": 0}}
    jobs = {
        f"{variant}-{draw}": given | {"kind": "generator", "networks": own, "draw": draw}
        for variant, own in variants.items()
        for draw in range(networks["generators"])
    }
    jobs |= {kind: given | {"kind": kind} for kind in ("vae", "autoencoders")}
    return {name: job | {"name": name} for name, job in jobs.items()}


def curves(done: dict[str, Results]) -> pd.DataFrame:
    """Each generator's mean losses in each epoch, which show whether its training had settled."""
    tables = (
        {key.removeprefix(CURVE): values for key, values in job.items() if key.startswith(CURVE)} | {"network": name}
        for name, job in done.items()
        if f"{CURVE}epoch" in job
    )
    return pd.concat(map(pd.DataFrame, tables))


def run(stage: Stage) -> Results:
    source = described(stage)
    networks, digits = stage.params[f"{source['name']}.networks"], source["name"] == "digits"
    splits: dict[str, int | None] = {f"split-{split}": split for split in range(networks["splits"])}
    given = {"source": source, "options": networks["classifier"]}
    jobs = [(name, given | {"split": split}) for name, split in (splits | ({"own": None} if digits else {})).items()]
    # The generator needs the first classifier alone. So only two go before it, and the rest run beside it.
    done = stage.map(train_one, dict(jobs[:2]), gigabytes=GIGABYTES)
    later = pupils(source, networks, _private(done["split-0"])) | dict(jobs[2:])
    done |= stage.map(train_one, later, gigabytes=GIGABYTES)

    accuracies = np.array([100 * done[name]["right"].mean() for name in splits])
    valid = [done[f"generator-{draw}"]["valid"] for draw in range(networks["generators"])]
    measures = {
        "accuracy": extremes(accuracies, "random splits"),
        "accuracy.range": np.ptp(accuracies),
        **over_generators([{"validation.valid": rate(own, "validation rows")} for own in valid]),
    }
    if digits:
        own = 100 * done["own"]["right"].mean()
        measures |= {"accuracy.own": own, "accuracy.own_gap": abs(own - np.median(accuracies))}
    weights = {name: values for job in done.values() for name, values in job.items()}
    return {MEASURES: measures, "curves.csv": curves(done), WEIGHTS: _private(weights)}


def _private(arrays: Results) -> Results:
    return {name: values for name, values in arrays.items() if name.startswith(PRIVATE)}


if __name__ == "__main__":
    main(run)
