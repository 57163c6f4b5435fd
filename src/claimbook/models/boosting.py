"""Gradient-boosted trees, by XGBoost."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np
from xgboost import XGBClassifier

from claimbook.data.dataset import Dataset
from claimbook.models.estimator import EstimatorPredictor
from claimbook.models.fitting import check_classes
from claimbook.models.vary_trees import Booster


class BoostedPredictor(EstimatorPredictor):
    """XGBoost numbers classes without gaps, so `seen` gives the class behind each of its outputs."""

    def __init__(self, estimator: XGBClassifier, train: Dataset, seen: np.ndarray) -> None:
        super().__init__(estimator, train.features, train.classes)
        self._columns = seen

    @cached_property
    def _booster(self) -> Booster:
        return Booster(self.estimator)

    def reads(self) -> np.ndarray:
        return self._booster.nodes.reads(len(self.features))

    def _vary(self, x: np.ndarray, features: np.ndarray, values: np.ndarray) -> Iterator[np.ndarray]:
        return self._booster.vary(x, features, values, self._predict(x), self._columns)


def fit_xgboost(train: Dataset, *, seed: int, trees: int = 100, bins: int = 256, share: float = 1) -> BoostedPredictor:
    """The library's defaults. Native importance is the mean gain of a feature's splits, scaled to sum to one.

    Wide data trains far faster with fewer `bins` a feature, and with a smaller `share` of the features for each tree.
    """
    check_classes(train, "XGBoost")
    seen, labels = np.unique(train.y, return_inverse=True)
    estimator = XGBClassifier(n_estimators=trees, max_bin=bins, colsample_bytree=share, random_state=seed)
    return BoostedPredictor(estimator.fit(train.x, labels), train, seen)
