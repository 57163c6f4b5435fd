"""The Predictor for a user's own model of a DataFrame."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from types import SimpleNamespace
from typing import Any

import numpy as np
from scipy import sparse
from sklearn.ensemble import ExtraTreesClassifier, ExtraTreesRegressor, RandomForestClassifier, RandomForestRegressor
from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

from claimbook.models.estimator import EstimatorPredictor
from claimbook.models.foreign import Foreign, comes_from
from claimbook.models.frame_codec import GAP, FrameCodec
from claimbook.models.predictor import Predictor, Unsupported
from claimbook.models.vary_trees import Booster, Trees

AVERAGED_TREES = (
    *(DecisionTreeClassifier, RandomForestClassifier, ExtraTreesClassifier),
    *(DecisionTreeRegressor, RandomForestRegressor, ExtraTreesRegressor),
)
PROBED_ROWS = 1000


class FramePredictor(Predictor):
    """Decodes rows for the model: to frames, or to `arrays` if it was fitted on those. `reference` is X, encoded."""

    def __init__(
        self, own: Foreign, codec: FrameCodec, classes: Sequence[str], reference: np.ndarray, *, arrays: bool
    ) -> None:
        super().__init__(codec.features, classes)
        self.own, self.codec, self.reference, self.arrays = own, codec, reference, arrays

    @property
    def name(self) -> str:
        return type(self.own.final).__name__

    def given(self, x: np.ndarray) -> Any:
        """The rows as the user's model takes them."""
        frame = self.codec.decode(x)
        return frame.to_numpy() if self.arrays else frame

    def by_column(self, values: np.ndarray) -> np.ndarray:
        """Values for the final step's inputs, along axis 1, summed for each of the user's columns."""
        if not self.own.preparation:
            return values
        unplaced = (self._sources.sum(axis=0) != 1) & np.moveaxis(values, 1, 0).reshape(values.shape[1], -1).any(axis=1)
        if unplaced.any():
            raise Unsupported(
                f"An input of {self.name} does not come from exactly one column that varies in X, so its share cannot "
                "be given to a column. Use `permutation_importance` or `shap`."
            )
        return np.moveaxis(np.tensordot(self._sources, values, (1, 1)), 0, 1)

    def native_importance(self) -> np.ndarray:
        own, final = self.own.importances(), self.own.final
        if own is None:
            width = self._sources.shape[1] if self.own.preparation else len(self.features)
            held = {
                key: getattr(final, key) for key in ("feature_importances_", "coefs_", "coef_") if hasattr(final, key)
            }
            if not held:
                return super().native_importance()
            own = EstimatorPredictor(SimpleNamespace(**held), [*map(str, range(width))], ()).native_importance()
        return self.by_column(own[None])[0]

    def reads(self) -> np.ndarray:
        return super().reads() if self._trees is None else self._trees.nodes.reads(len(self.features))

    def _predict(self, x: np.ndarray) -> np.ndarray:
        return np.asarray(self.own.predict(self.given(x)), dtype=np.float64).reshape(len(x), self.outputs)

    def _vary(self, x: np.ndarray, features: np.ndarray, values: np.ndarray) -> Iterator[np.ndarray]:
        # The shortcut knows nothing of the side to which a tree sends a gap.
        if self._trees is None or x.min() == GAP or (values.size and values.min() == GAP):
            return super()._vary(x, features, values)
        snapped = (self.codec.columns[j].snap(grid) for j, grid in zip(features, values, strict=True))
        rows, outputs = self.codec.snap(x), np.arange(self.outputs)
        return self._trees.vary(rows, features, snapped, self._predict(x), outputs)  # type: ignore[arg-type]

    @cached_property
    def _trees(self) -> Trees | Booster | None:
        """The shortcut for trees that split on the user's own numbers."""
        final = self.own.final
        if self.own.preparation or any(column.kind != "number" for column in self.codec.columns):
            return None
        trees: Trees | Booster
        if type(final) in AVERAGED_TREES:
            trees = Trees(final)
        elif comes_from(final, "xgboost", "XGBClassifier") and _adds_every_tree(final):
            trees = Booster(final)
        else:
            return None
        trees.estimator = SimpleNamespace(
            apply=lambda x: final.apply(self.given(x)),
            predict=lambda x, **options: final.predict(self.given(x), **options),
        )
        return trees

    @cached_property
    def _sources(self) -> np.ndarray:
        """(columns, inputs of the final step): which inputs move when one column alone is moved down a row.

        That holds for any transformer, where the names of its outputs would be a guess.
        """
        x = self.reference
        rare = [np.unique(x[:, j], return_index=True)[1] for j in np.flatnonzero(self.codec.categorical)]
        spread = np.arange(0, len(x), max(1, len(x) // PROBED_ROWS))
        probe = x[np.unique(np.concatenate([spread, x.argmin(axis=0), x.argmax(axis=0), *rare]))]

        def inputs(rows: np.ndarray) -> Any:
            prepared = self.own.prepared(self.given(rows))
            return prepared if sparse.issparse(prepared) else np.asarray(prepared)

        before, moved = inputs(probe), []
        for j in range(x.shape[1]):
            rolled = probe.copy()
            rolled[:, j] = np.roll(probe[:, j], 1)
            after = inputs(rolled)
            differs = after != before
            if not sparse.issparse(differs):
                differs &= (after == after) | (before == before)  # a gap that stays is no change
            moved.append(np.asarray(differs.sum(axis=0)).ravel() > 0)
        return np.array(moved)


def _adds_every_tree(model: Any) -> bool:
    return (
        model.booster in (None, "gbtree")
        and model.objective in ("binary:logistic", "multi:softprob")
        and model.multi_strategy in (None, "one_output_per_tree")
        and np.isnan(model.missing)
        and not hasattr(model, "best_iteration")
        and "c" not in (model.get_booster().feature_types or ())
    )
