"""Decision trees, and their rules."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

from claimbook.data.dataset import Dataset
from claimbook.models.estimator import EstimatorPredictor
from claimbook.models.fitting import check_classes, check_learnable
from claimbook.models.rules import Rule, tree_rules
from claimbook.models.vary_trees import Trees


class TreesPredictor(EstimatorPredictor):
    """A scikit-learn tree or forest."""

    @cached_property
    def _trees(self) -> Trees:
        return Trees(self.estimator)

    def reads(self) -> np.ndarray:
        return self._trees.nodes.reads(len(self.features))

    def _vary(self, x: np.ndarray, features: np.ndarray, values: np.ndarray) -> Iterator[np.ndarray]:
        return self._trees.vary(x, features, values, self._predict(x), self._columns)


class TreePredictor(TreesPredictor):
    @cached_property
    def rules(self) -> list[Rule]:
        """One for each leaf."""
        return tree_rules(self.estimator)


def fit_tree(train: Dataset, *, seed: int, depth: int | None = None, criterion: str = "gini") -> TreePredictor:
    check_classes(train, "A classification tree")
    estimator = DecisionTreeClassifier(max_depth=depth, criterion=criterion, random_state=seed)
    return TreePredictor(estimator.fit(train.x, train.y), train.features, train.classes)


def fit_regression_tree(train: Dataset, *, seed: int, depth: int | None = None) -> TreePredictor:
    check_learnable(train)
    estimator = DecisionTreeRegressor(max_depth=depth, random_state=seed)
    return TreePredictor(estimator.fit(train.x, train.y), train.features, ())
