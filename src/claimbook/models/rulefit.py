"""RuleFit (Friedman and Popescu, 2008), by imodels: a lasso over the features and over rules drawn from trees."""

from math import sqrt
from typing import Any

import numpy as np
from imodels import RuleFitRegressor
from sklearn.ensemble import GradientBoostingRegressor

from claimbook.data.dataset import Dataset
from claimbook.models.estimator import EstimatorPredictor
from claimbook.models.fitting import check_learnable
from claimbook.models.rules import Condition, Rule, merge
from claimbook.seeds import seeded_globals


class RuleFitPredictor(EstimatorPredictor):
    """`rules` are those with a weight, heaviest first. `coefficients` weigh the features, trimmed of outliers."""

    def __init__(self, estimator: Any, features: tuple[str, ...], rows: int) -> None:
        super().__init__(estimator, features, ())
        self._rows = rows
        self.intercept = float(estimator.intercept)
        self.coefficients: np.ndarray = estimator.coef[: len(features)] * estimator.friedscale.scale_multipliers
        rules = (self._read(rule) for rule in estimator.rules_without_feature_names_)
        self.rules = sorted(rules, key=lambda rule: -abs(rule.value))

    def native_importance(self) -> np.ndarray:
        """The standard deviation of each term, with a rule's shared equally among its features."""
        importance = np.abs(self.coefficients) * self.estimator.stddev
        for rule in self.rules:
            share = rule.samples / self._rows
            for condition in rule.conditions:
                importance[condition.feature] += abs(rule.value) * sqrt(share * (1 - share)) / len(rule.conditions)
        return importance

    def _read(self, rule: Any) -> Rule:
        conditions = []
        for (name, sign), threshold in rule.agg_dict.items():
            feature, at = int(name.removeprefix("X_")), float(threshold)
            conditions.append(Condition(feature, low=at) if sign == ">" else Condition(feature, high=at))
        return Rule(merge(conditions), float(rule.args[0]), round(rule.support * self._rows))


def fit_rulefit(train: Dataset, *, seed: int) -> RuleFitPredictor:
    """Rules from the library's own trees, which are boosted too, but slowly (rate 0.01) and on subsamples."""
    return _fit(RuleFitRegressor(cv=False, random_state=seed), train, seed)


def fit_boosted_rulefit(train: Dataset, *, seed: int) -> RuleFitPredictor:
    """Rules from scikit-learn's default gradient boosting: rate 0.1, depth 3 and all rows."""
    return _fit(RuleFitRegressor(tree_generator=GradientBoostingRegressor(), cv=False, random_state=seed), train, seed)


def _fit(estimator: RuleFitRegressor, train: Dataset, seed: int) -> RuleFitPredictor:
    """Both callers pass `cv=False`, since imodels 3.0 computes the folds' scores but never acts on them."""
    check_learnable(train)
    with seeded_globals(seed):  # imodels reseeds NumPy's global generator.
        estimator.fit(train.x, train.y)
    return RuleFitPredictor(estimator, train.features, len(train))
