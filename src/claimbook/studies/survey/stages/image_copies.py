"""Two flaws of the MRI set, and the eight models' accuracy without them: repeated slices, and telltale file sizes."""

from collections.abc import Mapping

import numpy as np
from sklearn.tree import DecisionTreeClassifier

from claimbook.data import brain
from claimbook.data.own.copies import find_copies
from claimbook.data.pictures import whole
from claimbook.evaluate.intervals import among_runs, rate
from claimbook.pipeline.results import MEASURES
from claimbook.pipeline.stage import Results, Stage, flattened, main
from claimbook.studies.survey.eight_models.measures import resampled, share
from claimbook.studies.survey.images import image_set, load

HEALTHY = "notumor"
LEADER = "xgboost"


def repeats(groups: np.ndarray, split: int, learnt: int) -> np.ndarray:
    """For each image past `split`, whether it shares a group with one of the first `learnt`."""
    return np.isin(groups[split:], groups[:learnt])


def rescored(labels: Mapping[str, np.ndarray], y: np.ndarray, kept: np.ndarray, seed: int) -> Results:
    """Accuracy and balanced accuracy on the `kept` images, from (runs, images) labels. Leads are paired."""
    truth, spread = y[kept], f"central 95% over runs and draws of {kept.sum()} images"
    drawn = resampled(truth[None], seed)

    def balanced(right: np.ndarray, classes: np.ndarray) -> np.ndarray:
        members = [classes == label for label in np.unique(truth)]
        with np.errstate(invalid="ignore"):  # a resample may miss a class
            return np.nanmean([(right & own).sum(axis=-1) / own.sum(axis=-1) for own in members], axis=0)

    scores: dict[str, dict[str, np.ndarray]] = {"accuracy": {}, "balanced": {}}
    for name, own in labels.items():
        right = own[:, kept] == truth
        again = resampled(right, seed)
        scores["accuracy"][name] = np.append(right.mean(), again.mean(axis=1))
        scores["balanced"][name] = np.append(balanced(right, truth).mean(), balanced(again, drawn))
    for by_model in scores.values():
        by_model["lead"] = by_model[LEADER] - np.max([own for name, own in by_model.items() if name != LEADER], axis=0)
    return {name: among_runs(own[0], own[1:], spread) for name, own in flattened(scores).items()}


def from_size(train: np.ndarray, y: np.ndarray, test: np.ndarray) -> dict[str, np.ndarray]:
    """Three guesses for each of the `test` (width, height) pairs, as the `train` ones suggest."""
    sizes, counts = np.unique(train, axis=0, return_counts=True)
    usual = [(own == sizes[counts.argmax()]).all(axis=1, keepdims=True) for own in (train, test)]
    return {
        "majority": np.full(len(test), np.bincount(y).argmax()),
        "rule": DecisionTreeClassifier(random_state=0).fit(usual[0], y).predict(usual[1]),
        "tree": DecisionTreeClassifier(random_state=0).fit(train, y).predict(test),
    }


def by_hint(called: Mapping[str, np.ndarray], ill: np.ndarray, chosen: np.ndarray, seed: int) -> Results:
    """How often each model's (runs, images) calls of a tumour are right, among the `chosen` images."""
    right = {name: own[:, chosen] == ill[chosen] for name, own in called.items()}
    found = {name: share(own, seed) if own.size else np.nan for name, own in right.items()}
    return found | {"slices": chosen.sum(), "tumours": ill[chosen].sum()}


def run(stage: Stage) -> Results:
    images, labels = image_set(stage), stage.read("comparison/labels.npz")
    train, test = whole("brain", images["data"], images["side"]).values()
    seed, (learnt, scored) = images["seed"], load(images)
    y, used = scored.y, slice(len(scored))

    copies = find_copies(row.reshape(images["side"], -1) for part in (train, test) for row in part.x)
    groups = {"exact": copies.exact, "near": copies.near}
    repeated = {kind: repeats(own, len(train), len(learnt))[used] for kind, own in groups.items()}
    parts = {name: y == index for index, name in enumerate(test.classes)} | {"used": np.ones(len(y), bool)}
    found: dict[str, Results] = {
        f"count.{name}": {"slices": part.sum()} | {kind: own[part].sum() for kind, own in repeated.items()}
        for name, part in parts.items()
    }
    found["count.whole"] = {kind: repeats(own, len(train), len(train)).sum() for kind, own in groups.items()}
    found["count.whole"]["slices"] = len(test)
    found["all"] = rescored(labels, y, parts["used"], seed)
    found |= {kind: rescored(labels, y, ~own, seed) for kind, own in repeated.items()}

    (known, asked), healthy = brain.file_sizes(images["data"]), test.classes.index(HEALTHY)
    ill = test.y != healthy
    guesses = from_size(known, train.y != healthy, asked)
    found["size.tumour"] = {name: rate(own == ill, "slices") for name, own in guesses.items()}
    found["size.class"] = {
        name: rate(own == test.y, "slices") for name, own in from_size(known, train.y, asked).items()
    }
    # Where all files have one size, it neither helps nor misleads.
    telling, helps = ~repeated["near"] & np.ptp(known, axis=0).any(), (guesses["rule"] == ill)[used]
    called = {name: own != healthy for name, own in labels.items()}
    for name, chosen in {"helps": helps, "misleads": ~helps}.items():
        found[f"size.{name}"] = by_hint(called, ill[used], telling & chosen, seed)
    return {MEASURES: flattened(found)}


if __name__ == "__main__":
    main(run)
