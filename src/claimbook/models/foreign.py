"""What differs between the libraries that a user's fitted model may come from. None is imported unless it is in use."""

import json
from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy.special import softmax
from sklearn.base import BaseEstimator, is_regressor
from sklearn.compose import ColumnTransformer
from sklearn.exceptions import NotFittedError
from sklearn.impute import SimpleImputer
from sklearn.pipeline import Pipeline
from sklearn.preprocessing import OneHotEncoder, OrdinalEncoder, TargetEncoder
from sklearn.utils.validation import check_is_fitted

from claimbook.errors import ClaimbookError
from claimbook.models.predictor import Unsupported


def comes_from(fitted: Any, library: str, name: str) -> bool:
    """`isinstance`, without the import."""
    return any(kind.__name__ == name and kind.__module__.split(".")[0] == library for kind in type(fitted).__mro__)


class Foreign:
    """A fitted model with scikit-learn's methods. A regression has no `labels`.

    `names` are the columns that it was fitted on, if it knows. A pipeline is its `preparation`, then its `final` step.
    """

    def __init__(self, fitted: Any) -> None:
        self.fitted, self.name = fitted, type(fitted).__name__
        self._check()
        final, steps = getattr(fitted, "best_estimator_", fitted), []
        while isinstance(final, Pipeline):
            # A resampler acts in training alone.
            steps += [step for _, step in final.steps[:-1] if hasattr(step, "transform")]
            final = final.steps[-1][1]
        self.final, self.preparation = final, steps
        self.labels, self.names = self._labels(), self._names()

    def predict(self, rows: Any) -> np.ndarray:
        return self.fitted.predict_proba(rows) if self.labels else self.fitted.predict(rows)

    def prepared(self, rows: Any) -> Any:
        """What the final step is given."""
        for step in self.preparation:
            rows = step.transform(rows)
        return rows

    def importances(self) -> np.ndarray | None:
        """Of the final step's inputs, where scikit-learn's attributes do not hold them."""
        return None

    def categories(self, features: Sequence[str]) -> list[str]:
        """The columns that the model is seen to treat as categories, though they may hold numbers."""
        if not self.preparation:
            if comes_from(self.final, "catboost", "CatBoost"):
                return [features[j] for j in self.final.get_cat_feature_indices()]
            marked = getattr(self.final, "is_categorical_", None)
            return [] if marked is None else [features[int(j)] for j in np.flatnonzero(marked)]
        first = self.preparation[0]
        if not isinstance(first, ColumnTransformer):
            return list(features) if _encodes(self.preparation) else []
        parts = [part for part in first.named_transformers_.values() if _encodes([part])]
        return [name for part in parts for name in getattr(part, "feature_names_in_", ())]

    def _check(self) -> None:
        if isinstance(self.fitted, type) or not hasattr(self.fitted, "predict"):
            raise ClaimbookError(f"The model must be a fitted estimator, a Booster or a torch module, not {self.name}.")
        try:
            if comes_from(self.fitted, "catboost", "CatBoost"):
                if not self.fitted.is_fitted():
                    raise NotFittedError
            elif isinstance(self.fitted, BaseEstimator):
                check_is_fitted(self.fitted)
        except NotFittedError as error:
            raise ClaimbookError(f"{self.name} is not fitted yet. Call its `fit` first.") from error

    def _labels(self) -> list[Any]:
        labels = getattr(self.fitted, "classes_", None)
        if labels is None or not len(labels) or (isinstance(self.fitted, BaseEstimator) and is_regressor(self.fitted)):
            return []
        if np.ndim(labels[0]):
            raise Unsupported(f"{self.name} predicts several targets. Explain a model of one.")
        if not hasattr(self.fitted, "predict_proba"):
            raise Unsupported(f"{self.name} gives no class probabilities. Wrap it in CalibratedClassifierCV.")
        return np.asarray(labels).tolist()

    def _names(self) -> list[str] | None:
        names = getattr(self.fitted, "feature_names_in_", getattr(self.fitted, "feature_names_", None))
        # CatBoost numbers the columns of an array.
        return None if names is None or list(names) == [*map(str, range(len(names)))] else [*map(str, names)]


class ForeignBooster(Foreign):
    """The result of `xgboost.train`, whose objective tells its task."""

    def predict(self, rows: Any) -> np.ndarray:
        scores = self.fitted.predict(self.prepared(rows), output_margin=bool(self.labels))
        if not self.labels:
            return scores
        return softmax(np.column_stack([np.zeros(len(scores)), scores]) if scores.ndim == 1 else scores, axis=1)

    def prepared(self, rows: Any) -> Any:
        from xgboost import DMatrix

        return DMatrix(rows, enable_categorical=True)

    def importances(self) -> np.ndarray:
        gains = self.fitted.get_score(importance_type="gain")
        return np.array([gains.get(name, 0) for name in self.names or [f"f{j}" for j in range(self._width)]])

    def _check(self) -> None:
        try:
            self._width = self.fitted.num_features()
        except ValueError as error:
            raise ClaimbookError("The Booster is not fitted yet. Make it with `xgboost.train`.") from error

    def _labels(self) -> list[Any]:
        learner = json.loads(self.fitted.save_config())["learner"]
        objective = learner["objective"]["name"]
        if objective == "binary:hinge":
            raise Unsupported("A Booster with the hinge loss gives no class probabilities.")
        if objective.startswith("multi:"):
            return list(range(int(learner["learner_model_param"]["num_class"])))
        return [0, 1] if objective.startswith("binary:") else []

    def _names(self) -> list[str] | None:
        return self.fitted.feature_names


def foreign(fitted: Any) -> Foreign:
    return ForeignBooster(fitted) if comes_from(fitted, "xgboost", "Booster") else Foreign(fitted)


def _encodes(steps: Sequence[Any]) -> bool:
    """Whether the first of these steps, after any imputer, takes its columns as categories."""
    for step in steps:
        if isinstance(step, Pipeline):
            return _encodes([inner for _, inner in step.steps])
        if not isinstance(step, SimpleImputer):
            return isinstance(step, OneHotEncoder | OrdinalEncoder | TargetEncoder)
    return False
