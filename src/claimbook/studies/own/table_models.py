"""Four models of a table. Each weighs the classes equally, and starts by snapping a row to values that can occur."""

from typing import Any

import numpy as np
from sklearn.ensemble import RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer
from sklearn.tree import DecisionTreeClassifier
from xgboost import XGBClassifier

from claimbook.data.dataset import Dataset
from claimbook.data.own.encoder import Encoder
from claimbook.evaluate.classifier import class_weights
from claimbook.models.estimator import EstimatorPredictor
from claimbook.studies.own.sides import fair_sample

MODELS = ("logistic", "tree", "forest", "boosting")  # the simplest first
FOREST_ROWS = 5000  # that one tree sees
MOST_ANSWERS = 1_000_000  # rows × classes, for the models whose cost grows with both


class _Centred:
    """Snapped rows about the training mean, since XGBoost's single precision would merge large, close values."""

    def __init__(self, encoder: Encoder) -> None:
        self.encoder, self.means = encoder, np.array([getattr(column, "mean", 0) for column in encoder.columns])

    def __call__(self, x: np.ndarray) -> np.ndarray:
        return self.encoder.snap(x) - self.means


def _estimator(name: str, encoder: Encoder, train: Dataset, seed: int) -> Any:
    classes = len(train.classes)
    if name == "logistic":
        return LogisticRegression(max_iter=500)
    if name == "tree":
        return DecisionTreeClassifier(max_leaf_nodes=8 * classes, min_samples_leaf=2, random_state=seed)
    if name == "forest":
        drawn = min(len(train), FOREST_ROWS)
        return RandomForestClassifier(60, max_samples=drawn, max_leaf_nodes=max(256, 4 * classes), random_state=seed)
    return XGBClassifier(
        n_estimators=(rounds := max(10, min(150, 900 // classes))),
        learning_rate=min(0.5, 15 / rounds),
        max_depth=5,
        enable_categorical=True,
        feature_types=["c" if column.kind == "category" else "q" for column in encoder.columns],
        n_jobs=1,  # so that the result does not depend on the machine's cores
        random_state=seed,
    )


def fit(name: str, encoder: Encoder, train: Dataset, seed: int) -> EstimatorPredictor:
    if name in ("logistic", "boosting"):
        train = train.take(fair_sample(train.y, MOST_ANSWERS // len(train.classes)))
    first = _Centred(encoder) if name == "boosting" else encoder.expand
    pipeline = make_pipeline(FunctionTransformer(first), _estimator(name, encoder, train, seed))
    weights = {f"{pipeline.steps[-1][0]}__sample_weight": len(train) * class_weights(train.y)}
    return EstimatorPredictor(pipeline.fit(train.x, train.y, **weights), train.features, train.classes)
