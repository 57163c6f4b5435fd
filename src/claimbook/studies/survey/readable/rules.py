"""One run of each experiment of sections 4.2 and 5.2 on trees, and on images made from their rules.

A `judge` is an MLP that learns from real images and is tested on made ones. A `student` goes the other way.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np
from sklearn.metrics import pairwise_distances_argmin_min

from claimbook.data.dataset import Dataset
from claimbook.data.image_rows import binarised, joined
from claimbook.explain.leaf_samples import by_size, leaf_samples
from claimbook.explain.rule_samples import judge_samples, rule_samples
from claimbook.models.forest import fit_forest
from claimbook.models.linear import fit_logistic
from claimbook.models.mlp import fit_mlp
from claimbook.models.predictor import Predictor
from claimbook.models.pruning import pruned
from claimbook.models.rules import Rule
from claimbook.models.streamed_mlp import fit_streamed_mlp
from claimbook.models.tree import TreePredictor, fit_tree
from claimbook.pipeline.checkpoints import CHECKPOINTS
from claimbook.pipeline.stage import Results, flattened
from claimbook.studies.survey.images import load, names
from claimbook.studies.survey.readable.scores import grey_levels, hits
from claimbook.studies.survey.runs import storable
from claimbook.studies.survey.tables import node_table

DEPTHS = {"6": 6, "10": 10, "unlimited": None}
HIDDEN = (100,)
IMPROVED_DEPTH, LEAST_LEAF = 4, 50  # the trees behind the improved samples, and the images that a leaf needs
SHOWN = 8  # examples of each kind
MEASURED = 200  # images of each kind whose nearest training image is found
EQUAL_ROWS = 1000  # for comparing the trees of two image sets
SCRATCH = CHECKPOINTS.parent  # the temporary folder may be held in memory


@dataclass(frozen=True)
class Run:
    train: Dataset
    test: Dataset
    seed: int
    options: dict[str, Any]

    def uniform(self, rules: Sequence[Rule], *, binary: bool = False, count: str = "per_rule") -> Iterable[Dataset]:
        return rule_samples(rules, self.train, per_rule=self.options[count], binary=binary, seed=self.seed)

    def improved(self, rules: Sequence[Rule]) -> Iterable[Dataset]:
        return leaf_samples(rules, self.train, per_row=self.options["per_row"], min_rows=LEAST_LEAF, seed=self.seed)

    def tree(self, rows: int | None = None) -> TreePredictor:
        some = self.train.take(slice(rows))
        return fit_tree(replace(some, x=np.asfortranarray(some.x)), seed=self.seed)  # it reads a pixel at a time

    def forest(self, depth: int | None) -> list[Rule]:
        return fit_forest(self.train, seed=self.seed, depth=depth).rules

    def scores(self, model: Predictor) -> Results:
        return {"train": hits(model, self.train).mean(), "test": hits(model, self.test)}

    def student(self, made: Iterable[Dataset]) -> Results:
        limits = {"epochs": self.options["student_epochs"], "budget": self.options["student_budget"]}
        SCRATCH.mkdir(exist_ok=True)
        model = fit_streamed_mlp(made, seed=self.seed, hidden=HIDDEN, scratch=SCRATCH, **limits)
        return flattened({"student": self.scores(model)})


def examples(rules: Sequence[Rule], sample: Callable[..., Iterable[Dataset]]) -> np.ndarray:
    """An image from each of a few evenly spaced rules."""
    made = sample([rules[index] for index in np.linspace(0, len(rules) - 1, SHOWN).astype(int)], per_rule=1)
    return grey_levels(joined(list(made)).x)


def agreement(judge: Predictor, made: Iterable[Dataset]) -> Results:
    judged = judge_samples(judge, made)
    favourite = 100 * np.bincount(judged.gave).max() / len(judged.gave)
    return {"rows": len(judged.gave), "agreement": 100 * judged.agreement, "favourite": favourite}


def single_trees(run: Run, encoding: str) -> tuple[Results, Predictor, dict[str, TreePredictor]]:
    """A tree of each depth, and what the judge makes of its rules."""
    judge = fit_mlp(run.train, seed=run.seed, hidden=HIDDEN, epochs=run.options["judge_epochs"])
    whole = run.tree()
    trees = {name: pruned(whole, depth) for name, depth in DEPTHS.items()}
    found, binary, of_judge = {}, encoding == "binary", run.scores(judge)
    for name, tree in trees.items():
        nodes = node_table(tree)
        found[f"{encoding}.{name}"] = {
            **flattened({"tree": run.scores(tree), "judge": of_judge}),
            **agreement(judge, run.uniform(tree.rules, binary=binary)),
            "rules": len(tree.rules),
            "length": nodes.depth[nodes.feature == ""].mean(),
            "real_agreement": 100.0 * (tree.labels(run.test.x) == judge.labels(run.test.x)),
        }
    shown = examples(trees["6"].rules, partial(rule_samples, train=run.train, binary=binary, seed=run.seed))
    return flattened(found) | {f"examples.npz.{encoding}": shown}, judge, trees


def samplers(run: Run, judge: Predictor, rules: Sequence[Rule]) -> Results:
    """The thesis's two repairs, apart and together, on the same rules."""
    train, seed, per_rule = run.train, run.seed, run.options["per_rule"]
    made = {
        "uniform": run.uniform(rules),
        "weighted": run.uniform(by_size(rules, len(rules), seed=seed)),
        "correlated": leaf_samples(rules, train, per_rule=per_rule, min_rows=2, seed=seed),
        "both": leaf_samples(rules, train, per_row=per_rule * len(rules) / len(train), min_rows=2, seed=seed),
    }

    def distance(x: np.ndarray) -> float:
        some = np.random.default_rng(seed).permutation(len(x))[:MEASURED]
        return np.median(pairwise_distances_argmin_min(x[some], train.x)[1])

    found, usual = {}, distance(run.test.x)
    for name, batches in made.items():
        rows = joined(list(batches))
        found[f"sampler.{name}"] = agreement(judge, [rows]) | {"distance": distance(rows.x) / usual}
    return flattened(found)


def improved(run: Run, judge: Predictor) -> Results:
    under = [(rule, run.train.y[rule.covers(run.train.x)]) for rule in run.forest(IMPROVED_DEPTH)]
    under = [(rule, labels) for rule, labels in under if len(labels) >= LEAST_LEAF]
    rules = [rule for rule, _ in under]
    found = agreement(judge, run.improved(rules)) | {"rules": len(rules)}
    found["purity"] = 100 * np.concatenate([labels == rule.value for rule, labels in under]).mean()
    # Only the Gaussian draws are shown, since a blend of two real images can be a near copy of one.
    shown = examples(rules, partial(leaf_samples, train=run.train, min_rows=LEAST_LEAF, mixup=0, seed=run.seed))
    return flattened({"improved": found}) | {"examples.npz.improved": shown}


def continuous(run: Run) -> Results:
    found, judge, trees = single_trees(run, "continuous")
    for name, tree in trees.items():
        found |= flattened({f"continuous.{name}": run.student(run.uniform(tree.rules))})
        if name != "6":
            found[f"importances.npz.{name}"] = tree.native_importance().reshape(run.train.shape or -1)
            found[f"tree-{name}.csv"] = node_table(tree)
    found |= {f"depth.{depth}.test": hits(pruned(trees["unlimited"], depth), run.test) for depth in (2, 9)}
    found["equal.rules"] = len(run.tree(EQUAL_ROWS).rules)
    found["majority"] = 100.0 * (run.test.y == np.bincount(run.test.y).argmax())
    return found | improved(run, judge) | samplers(run, judge, trees["6"].rules)


def binary(run: Run) -> Results:
    return single_trees(replace(run, train=binarised(run.train), test=binarised(run.test)), "binary")[0]


def logistic(run: Run) -> Results:
    return {"logistic.test": hits(fit_logistic(run.train, seed=run.seed), run.test)}


def ensemble(run: Run, depth: str) -> Results:
    rules = run.forest(DEPTHS[depth])
    sizes = {"rules": len(rules), "rows": len(rules) * run.options["ensemble_per_rule"]}
    return flattened({f"ensemble.{depth}": sizes | run.student(run.uniform(rules, count="ensemble_per_rule"))})


def improved_student(run: Run) -> Results:
    return flattened({"improved": run.student(run.improved(run.forest(IMPROVED_DEPTH)))})


EXPERIMENTS: dict[str, Callable[[Run], Results]] = {
    **{part.__name__: part for part in (continuous, binary, logistic, improved_student)},
    **{f"ensemble {depth}": partial(ensemble, depth=depth) for depth in DEPTHS},
}
PARTS = {
    "mnist": (("ensemble unlimited", "ensemble 10"), ("continuous", "binary", "logistic", "ensemble 6")),
    "brain": (("improved_student", "logistic"), ("continuous", "binary")),
}
"""Each set's experiments that are run once, since they are heavy or draw no lots, and then those of every run."""


def experiment(part: str, images: dict[str, Any], seed: int, options: dict[str, Any]) -> Results:
    train, test = load(images)
    if images["name"] == "mnist":  # section 4.2 splits the whole set afresh
        train, test = joined([train, test]).split(0.2, seed)
    found = storable(EXPERIMENTS[part](Run(train, test, seed, options)))
    return found | ({"examples.npz.real": names(images, train.x[:SHOWN])} if part == "continuous" else {})
