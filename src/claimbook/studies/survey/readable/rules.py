"""One run of each experiment of sections 4.2 and 5.2 on trees, and on images made from their rules.

A `judge` is an MLP that learns from real images and is tested on made ones. A `student` goes the other way.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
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
from claimbook.models.rules import Rule
from claimbook.models.streamed_mlp import fit_streamed_mlp
from claimbook.models.tree import TreePredictor, fit_tree
from claimbook.pipeline.checkpoints import CHECKPOINTS
from claimbook.pipeline.stage import Results, flattened
from claimbook.studies.survey.images import load, names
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
        SCRATCH.mkdir(exist_ok=True)
        return self.scores(fit_streamed_mlp(made, seed=self.seed, hidden=HIDDEN, epochs=epochs, scratch=SCRATCH))


def examples(batches: Iterable[Dataset]) -> np.ndarray:
    """A few rows from evenly spaced batches, and so from different rules."""
    firsts = np.array([batch.x[0].copy() for batch in batches])
    return firsts[np.linspace(0, len(firsts) - 1, SHOWN).astype(int)].astype(np.float16)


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


def improved_samples(run: Run) -> tuple[list[Rule], Iterable[Dataset]]:
    rules = fit_forest(run.train, seed=run.seed, depth=4).rules
    return rules, leaf_samples(rules, run.train, per_row=run.options["per_row"], seed=run.seed)


def improved(run: Run) -> Results:
    rules, made = improved_samples(run)
    under = [(rule, labels) for rule in rules if len(labels := run.train.y[rule.covers(run.train.x)]) >= 50]
    found = flattened({"student": run.student(made)}) | {"rules": len(under)}
    found["purity"] = 100 * np.concatenate([labels == rule.value for rule, labels in under]).mean()
    # Only the Gaussian draws are shown, since a blend of two real images can be a near copy of one.
    shown = examples(leaf_samples(rules, run.train, per_rule=1, mixup=0, seed=run.seed))
    return flattened({"improved": found}) | {"examples.npz.improved": shown}


def continuous(run: Run) -> Results:
    found, judge, trees = single_trees(run, "continuous")
    for name, tree in trees.items():
        found |= flattened({f"continuous.{name}.student": run.student(run.uniform(tree.rules))})
        found[f"importances.npz.{name}"] = tree.native_importance().reshape(run.train.shape or -1)
        if name != "6":
            found[f"tree-{name}.csv"] = node_table(tree)
    found["majority"] = 100.0 * (run.test.y == np.bincount(run.test.y).argmax())
    found |= flattened({"improved": agreement(judge, improved_samples(run)[1])})
    return found | samplers(run, judge, trees["6"].rules)


def binary(run: Run) -> Results:
    return single_trees(Run(binarised(run.train), binarised(run.test), run.seed, run.options), "binary")[0]


def baselines(run: Run) -> Results:
    found: Results = {"equal.rules": len(fit_tree(run.train.take(slice(EQUAL_ROWS)), seed=run.seed).rules)}
    for depth in (2, 9) if "ensemble_per_rule" in run.options else ():
        found[f"depth.{depth}.test"] = hits(fit_tree(run.train, seed=run.seed, depth=depth), run.test)
    return found | {"logistic.test": hits(fit_logistic(run.train, seed=run.seed), run.test)}


def ensemble(run: Run, depth: str) -> Results:
    rules = fit_forest(run.train, seed=run.seed, depth=DEPTHS[depth]).rules
    sizes = {"rules": len(rules), "rows": len(rules) * run.options["ensemble_per_rule"]}
    scores = flattened({"student": run.student(run.uniform(rules, count="ensemble_per_rule"))})
    return flattened({f"ensemble.{depth}": sizes | scores})


def parts(options: dict[str, Any]) -> dict[str, Callable[[Run], Results]]:
    """The pieces of a run, longest first. Only the digits have ensembles."""
    depths = reversed(DEPTHS) if "ensemble_per_rule" in options else ()
    ensembles = {f"ensemble {depth}": partial(ensemble, depth=depth) for depth in depths}
    return {"continuous": continuous, "binary": binary, "improved": improved, **ensembles, "baselines": baselines}


def experiment(part: str, images: dict[str, Any], seed: int, options: dict[str, Any]) -> Results:
    train, test = load(images)
    if images["name"] == "mnist":  # section 4.2 splits the whole set afresh
        train, test = joined([train, test]).split(0.2, seed)
    found = storable(parts(options)[part](Run(train, test, seed, options)))
    return found | ({"examples.npz.real": names(images, train.x[:SHOWN])} if part == "continuous" else {})
