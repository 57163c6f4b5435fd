"""One run of each experiment of sections 4.2 and 5.2 on trees, and on images made from their rules.

A `judge` is an MLP that learns from real images and is tested on made ones. A `student` goes the other way.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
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
from claimbook.models.rules import Rule
from claimbook.models.streamed_mlp import fit_streamed_mlp
from claimbook.models.tree import TreePredictor, fit_tree
from claimbook.pipeline.checkpoints import CHECKPOINTS
from claimbook.pipeline.stage import Results, flattened
from claimbook.studies.survey.images import load
from claimbook.studies.survey.readable.scores import hits
from claimbook.studies.survey.runs import storable
from claimbook.studies.survey.tables import node_table

DEPTHS = {"6": 6, "10": 10, "unlimited": None}
HIDDEN = (100,)
SHOWN = 8  # examples of each kind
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

    def scores(self, model: Predictor) -> Results:
        return {"train": hits(model, self.train).mean(), "test": hits(model, self.test)}

    def student(self, made: Iterable[Dataset]) -> Results:
        epochs = self.options["student_epochs"]
        return self.scores(fit_streamed_mlp(made, seed=self.seed, hidden=HIDDEN, epochs=epochs, scratch=SCRATCH))


def examples(batches: Iterable[Dataset]) -> np.ndarray:
    """A few rows from evenly spaced batches, and so from different rules."""
    firsts = np.array([batch.x[0].copy() for batch in batches])
    return firsts[np.linspace(0, len(firsts) - 1, SHOWN).astype(int)]


def agreement(judge: Predictor, made: Iterable[Dataset]) -> Results:
    judged = judge_samples(judge, made)
    favourite = 100 * np.bincount(judged.gave).max() / len(judged.gave)
    return {"rows": len(judged.gave), "agreement": 100 * judged.agreement, "favourite": favourite}


def single_trees(run: Run, encoding: str) -> tuple[Results, Predictor, dict[str, TreePredictor]]:
    """A tree of each depth, and what the judge makes of its rules."""
    judge = fit_mlp(run.train, seed=run.seed, hidden=HIDDEN, epochs=run.options["judge_epochs"])
    trees = {name: fit_tree(run.train, seed=run.seed, depth=depth) for name, depth in DEPTHS.items()}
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
    rules = enumerate(trees["6"].rules)
    shown = examples(next(rule_samples([rule], run.train, per_rule=1, binary=binary, seed=n)) for n, rule in rules)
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
        return np.median(pairwise_distances_argmin_min(x, train.x)[1])

    found, usual = {}, distance(run.test.x)
    for name, batches in made.items():
        rows = joined(list(batches))
        found[f"sampler.{name}"] = agreement(judge, [rows]) | {"distance": distance(rows.x) / usual}
    return flattened(found)


def improved(run: Run, judge: Predictor) -> Results:
    rules = fit_forest(run.train, seed=run.seed, depth=4).rules
    under = [(rule, labels) for rule in rules if len(labels := run.train.y[rule.covers(run.train.x)]) >= 50]

    def made() -> Iterable[Dataset]:
        return leaf_samples(rules, run.train, per_row=run.options["per_row"], seed=run.seed)

    found = agreement(judge, made()) | flattened({"student": run.student(made())})
    found["rules"] = len(under)
    found["purity"] = 100 * np.concatenate([labels == rule.value for rule, labels in under]).mean()
    return flattened({"improved": found}) | {"examples.npz.improved": examples(made())}


def continuous(run: Run) -> Results:
    found, judge, trees = single_trees(run, "continuous")
    for name, tree in trees.items():
        found |= flattened({f"continuous.{name}.student": run.student(run.uniform(tree.rules))})
        found[f"importances.npz.{name}"] = tree.native_importance().reshape(run.train.shape or -1)
        if name != "6":
            found[f"tree-{name}.csv"] = node_table(tree)
    found["examples.npz.real"] = run.train.x[:SHOWN]
    found["majority"] = 100.0 * (run.test.y == np.bincount(run.test.y).argmax())
    return found | samplers(run, judge, trees["6"].rules) | improved(run, judge)


def others(run: Run) -> Results:
    """Binary pixels, and the models that only the digits have."""
    bits = Run(binarised(run.train), binarised(run.test), run.seed, run.options)
    found = single_trees(bits, "binary")[0]
    found["equal.rules"] = len(fit_tree(run.train.take(slice(EQUAL_ROWS)), seed=run.seed).rules)
    found["logistic.test"] = hits(fit_logistic(run.train, seed=run.seed), run.test)
    if "ensemble_per_rule" in run.options:
        for depth in (2, 9):
            found[f"depth.{depth}.test"] = hits(fit_tree(run.train, seed=run.seed, depth=depth), run.test)
        for name, limit in DEPTHS.items():
            rules = fit_forest(run.train, seed=run.seed, depth=limit).rules
            sizes = {"rules": len(rules), "rows": len(rules) * run.options["ensemble_per_rule"]}
            scores = flattened({"student": run.student(run.uniform(rules, count="ensemble_per_rule"))})
            found |= flattened({f"ensemble.{name}": sizes | scores})
    return found


PARTS = {"continuous": continuous, "others": others}


def experiment(part: str, images: dict[str, Any], seed: int, options: dict[str, Any]) -> Results:
    train, test = load(images)
    if images["name"] == "mnist":  # section 4.2 splits the whole set afresh
        train, test = joined([train, test]).split(0.2, seed)
    return storable(PARTS[part](Run(train, test, seed, options)))
