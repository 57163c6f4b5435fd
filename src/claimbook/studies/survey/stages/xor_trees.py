"""Section 3.2: greedy trees, rows made from their rules, and RuleFit."""

from collections import defaultdict

import numpy as np
import pandas as pd

from claimbook.explain.rule_samples import judge_samples, rule_samples
from claimbook.models.mlp import fit_mlp
from claimbook.models.rulefit import fit_boosted_rulefit, fit_rulefit
from claimbook.models.tree import fit_regression_tree, fit_tree
from claimbook.pipeline.results import MEASURES
from claimbook.pipeline.stage import Results, Stage, flattened, main
from claimbook.studies.survey.runs import measures, repeated, storable
from claimbook.studies.survey.tables import node_table
from claimbook.studies.survey.xor.draws import Draw, draws, split_of
from claimbook.studies.survey.xor.marks import SIGNAL, by_feature, is_signal, scores, truth

DEPTHS = range(2, 11)
NOISE_FEATURES = range(0, 20, 2)
SWEPT = {"unlimited": None, "shallow": 3}
RULES_NEEDED = 4


def slope(x: range, y: list) -> float:
    return np.polyfit(x, y, 1)[0]


def grow(draw: Draw) -> Results:
    (train, test), seed = split_of(draw), draw["seed"]
    trees = {depth: fit_tree(train, seed=seed, depth=depth) for depth in DEPTHS}
    accuracy = [scores(tree, test)["accuracy"] for tree in trees.values()]
    unlimited = fit_tree(train, seed=seed)
    importance = unlimited.native_importance()
    kinds = {
        "gini": trees[2],
        "entropy": fit_tree(train, seed=seed, depth=2, criterion="entropy"),
        "regression": fit_regression_tree(train, seed=seed, depth=2),
    }
    found = {f"{kind}.noise_root": tree.estimator.tree_.feature[0] >= SIGNAL for kind, tree in kinds.items()}
    if found["gini.noise_root"]:
        nodes = trees[2].estimator.tree_
        found |= {"mixed.leaves": nodes.n_leaves, "mixed.impurity": nodes.impurity[nodes.children_left < 0].min()}
        start, drawn = "noise", {"Depth 2": trees[2], "Depth 3": trees[3], "Unlimited depth": unlimited}
    else:
        start, drawn = "signal", {"A lucky start at depth 2": trees[2]}
    importances = {name: tree.native_importance() for name, tree in drawn.items()}
    found |= flattened({"tree": truth(importance)}) | {
        "depth_2.accuracy": accuracy[0],
        "depth.trend": slope(DEPTHS, accuracy),
        "unlimited.train_accuracy": scores(unlimited, train)["accuracy"],
        "unlimited.accuracy": scores(unlimited, test)["accuracy"],
        "unlimited.spurious": len(unlimited.rules) > RULES_NEEDED,
        "unlimited.no_noise": importance[SIGNAL:].max() <= 1 / len(importance),
        f"{start}.nodes.csv": pd.concat(node_table(tree).assign(panel=name) for name, tree in drawn.items()),
        f"{start}.importances.csv": by_feature(train.features, importances),
    }
    return storable(found)


def sweep(draw: Draw, per_rule: int, judge_units: int) -> Results:
    seed, series, accuracy = draw["seed"], defaultdict(list), []
    for noise in NOISE_FEATURES:
        train, test = split_of(draw | {"noise_features": noise})
        judge = fit_mlp(train, seed=seed, hidden=(judge_units,))
        accuracy.append(scores(judge, test)["accuracy"])
        for name, depth in SWEPT.items():
            rules = fit_tree(train, seed=seed, depth=depth).rules
            judged = judge_samples(judge, rule_samples(rules, train, per_rule=per_rule, binary=True, seed=seed))
            for key, value in (
                ("rules", len(rules)),
                ("rows", len(judged.gave)),
                ("agreement", 100 * judged.agreement),
            ):
                series[f"{name}.{key}"].append(value)
    shallow = series["shallow.agreement"]
    return {
        **flattened({f"sweep.{n}": {k: own[i] for k, own in series.items()} for i, n in enumerate(NOISE_FEATURES)}),
        **{f"{name}.trend": slope(NOISE_FEATURES, series[name]) for name in ("unlimited.rules", "unlimited.agreement")},
        "judge.accuracy": min(accuracy),
        "shallow.most_rules": max(series["shallow.rules"]),
        "shallow.lowest": min(shallow),
        "shallow.highest": max(shallow),
        "shallow.success.trend": slope(NOISE_FEATURES, [agreement > 90 for agreement in shallow]),
    }


def fit_rules(draw: Draw) -> Results:
    train, test = split_of(draw)
    plain, boosted = (fit(train, seed=draw["seed"]) for fit in (fit_rulefit, fit_boosted_rulefit))
    weights: dict[str, float] = defaultdict(float)
    for rule in plain.rules:  # the library keeps a rule twice if two trees order its conditions differently
        weights[rule.describe(train.features)] += rule.value
    found = {
        "rulefit": scores(plain, test) | truth(plain.native_importance()) | {"rules": len(weights)},
        "boosted_rulefit": scores(boosted, test),
    }
    table = pd.DataFrame({"panel": "", "label": list(weights), "value": list(weights.values())})
    table["marked"] = [is_signal(rule) for rule in weights]
    cost = found["boosted_rulefit"]["mse"] - found["rulefit"]["mse"]
    return storable(flattened(found) | {"boosting.cost": cost, "rules.csv": table})


def run(stage: Stage) -> Results:
    options = stage.params["xor.trees"]
    sampling = {name: options[name] for name in ("per_rule", "judge_units")}
    grown, tables = repeated(stage, grow, draws(stage, options["runs"]))
    swept, _ = repeated(stage, sweep, draws(stage, options["sweep_runs"], **sampling))
    fitted, rules = repeated(stage, fit_rules, draws(stage, options["rulefit_runs"]))
    values = grown | swept | fitted
    found = measures(values, means=[name for name in values if name.endswith(".trend")])
    found[MEASURES]["depth_2.best"] = grown["depth_2.accuracy"].max()
    for file in ("nodes.csv", "importances.csv"):  # the first run that starts on noise, and the first that does not
        found[file] = pd.concat(table for name, table in sorted(tables.items()) if name.endswith(file))
    return rules | found


if __name__ == "__main__":
    main(run)
