"""A random forest, for the rules of all its trees."""

from dataclasses import replace
from functools import cached_property

from sklearn.ensemble import RandomForestClassifier

from claimbook.data.dataset import Dataset
from claimbook.models.fitting import check_classes
from claimbook.models.rules import Rule, tree_rules
from claimbook.models.tree import TreesPredictor


class ForestPredictor(TreesPredictor):
    @cached_property
    def rules(self) -> list[Rule]:
        """One for each leaf of each tree. `samples` counts the distinct rows of that tree's bootstrap sample."""
        labels = self.estimator.classes_.tolist()  # The trees number the classes that they saw without gaps.
        rules = (rule for tree in self.estimator.estimators_ for rule in tree_rules(tree))
        return [replace(rule, value=labels[int(rule.value)]) for rule in rules]


def fit_forest(train: Dataset, *, seed: int, trees: int = 10, depth: int | None = None) -> ForestPredictor:
    check_classes(train, "A random forest")
    estimator = RandomForestClassifier(trees, max_depth=depth, random_state=seed)
    return ForestPredictor(estimator.fit(train.x, train.y), train.features, train.classes)
