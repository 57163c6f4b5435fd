"""The one way in from a notebook: `Explainer(fitted, X, y)`. See docs/python.md."""

from collections.abc import Callable, Sequence
from dataclasses import fields, replace
from itertools import combinations
from typing import Any

import numpy as np
import pandas as pd

from claimbook.counterfactual.result import Search
from claimbook.data.dataset import Dataset
from claimbook.errors import ClaimbookError
from claimbook.evaluate.quality import assess
from claimbook.explain.dependence import centred_ice, ice, partial_dependence
from claimbook.explain.inputs import columns_of, constant
from claimbook.explain.interaction import Interactions, friedman_h
from claimbook.explain.local import METHODS
from claimbook.explain.native import native_importance
from claimbook.explain.permutation import permutation_importance
from claimbook.explain.results import Attributions, Effects, Importance
from claimbook.explain.score import score_drops
from claimbook.explain.surrogates import tree_surrogate
from claimbook.models.predictor import Predictor
from claimbook.notebook.attributions import attribute
from claimbook.notebook.effects import accumulated, along_grids
from claimbook.notebook.results import Changes, NamedAnchors, NamedAttributions, NamedEffects, Scores, SurrogateRules
from claimbook.notebook.searches import anchored, searched
from claimbook.notebook.wrapping import targets_of, wrap

Rows = Any  # a DataFrame, one row of it, a dict or an array
Names = Sequence[str] | None
Grid = int | Sequence[Any]
SAMPLE = 100  # rows of X, for the methods whose cost or picture would not bear them all


class Explainer:
    """A fitted model, with rows `X` as it takes them and perhaps their targets `y`.

    `X` gives the usual values of each column. `classes` names the classes of a model that only numbers them, and
    `categorical` the columns of numbers that are really codes. `seed` serves every random method.
    """

    def __init__(
        self,
        fitted: Any,
        X: Rows,
        y: Any = None,
        *,
        classes: Sequence[Any] | None = None,
        categorical: Sequence[str] = (),
        seed: int = 0,
    ) -> None:
        self._wrapped = wrap(fitted, X, y, classes, categorical)
        self._model, self._terms, self.seed = self._wrapped.model, self._wrapped.terms, seed

    def __repr__(self) -> str:
        task = f"classes {', '.join(self._model.classes)}" if self._model.classes else "a regression"
        kinds = pd.Series([column.kind for column in self._terms.codec.columns]).value_counts()
        columns = ", ".join(f"{count} {kind}" for kind, count in kinds.items())
        return f"<Explainer of {self._model.name}: {task}; {len(self._wrapped.data):,} rows; columns: {columns}>"

    def predict(self, rows: Rows) -> pd.DataFrame:
        """What every method sees: each class's probability, or a regression's `prediction`."""
        x, index = self._wrapped.rows(rows)
        return pd.DataFrame(self._model.predict(x), index, self._terms.labels.of(range(self._model.outputs)))

    def permutation_importance(
        self, rows: Rows = None, y: Any = None, *, features: Names = None, repeats: int = 5
    ) -> Importance:
        """The fall in accuracy or R² when a column is shuffled. Give held-out `rows` and their `y`, if X is not."""
        data, columns = self._scored(rows, y), self._wrapped.columns(features)
        return permutation_importance(self._model, data, features=columns, repeats=repeats, seed=self.seed)

    def ablation_importance(self, rows: Rows = None, y: Any = None, *, features: Names = None) -> Importance:
        """The same when a column takes its median in X, or its commonest category."""
        data = self._scored(rows, y)
        columns, names = columns_of(self._model.features, self._wrapped.columns(features))
        varied = self._model.vary(data.x, columns, self._wrapped.typical()[columns, None, None])
        return Importance(names, score_drops(self._model, data, varied), constant(data.x)[columns])

    def native_importance(self) -> Importance:
        """The model's own measure, summed over the inputs that a pipeline makes of each column."""
        return native_importance(self._model)

    def partial_dependence(self, features: Names = None, *, rows: Rows = None, grid: Grid = 20) -> NamedEffects:
        """The mean prediction as a column takes each value of a `grid`: their number, or the values themselves."""
        return self._curves(partial_dependence, features, self._rows(rows)[0], grid, f"Mean {self._quantity}")

    def ice(self, features: Names = None, *, rows: Rows = None, grid: Grid = 20, centred: bool = False) -> NamedEffects:
        """Each row's own curve, by default for 100 rows of X."""
        x, index = self._rows(rows, SAMPLE)
        quantity = f"Change in {self._quantity}" if centred else self._quantity.capitalize()
        return replace(self._curves(centred_ice if centred else ice, features, x, grid, quantity), index=index)

    def ale(self, features: Names = None, *, rows: Rows = None, bins: int = 20) -> NamedEffects:
        """Accumulated local effects, by default of every column that has an order."""
        found = accumulated(self._wrapped, self._rows(rows)[0], features, bins)
        return NamedEffects(**_parts(found), terms=self._terms, quantity=f"Effect on {self._quantity}")

    def interactions(self, features: Names = None, *, rows: Rows = None) -> Interactions:
        """Friedman's H for each pair of `features`, by default over 100 rows of X."""
        pairs = None if features is None else list(combinations(self._wrapped.columns(features), 2))
        return friedman_h(self._model, self._rows(rows, SAMPLE)[0], pairs=pairs)

    def shap(self, rows: Rows, *, output: Any = None, features: Names = None, **options: Any) -> NamedAttributions:
        """Shapley values of the class `output`, by default each row's predicted one, against rows of X."""
        return self.attributions("shap", rows, output=output, features=self._wrapped.columns(features), **options)

    def tree_shap(self, rows: Rows, *, output: Any = None) -> NamedAttributions:
        """Shapley values from a model's trees, which is far faster. Boosted classifiers are explained in log-odds."""
        return self.attributions("tree_shap", rows, output=output)

    def lime(self, rows: Rows, *, output: Any = None, **options: Any) -> NamedAttributions:
        """The weight of sharing each of a row's quartiles, categories and gaps."""
        return self.attributions("lime", rows, output=output, **options)

    def attributions(self, method: str, rows: Rows, *, output: Any = None, **options: Any) -> NamedAttributions:
        """Any method of `claimbook.explain.local.METHODS`, such as "integrated" for a torch module."""
        x, index = self._wrapped.rows(rows)
        found = attribute(method, self._wrapped, self._model, x, self._wrapped.outputs(output), self.seed, **options)
        return NamedAttributions(**_parts(found, Attributions), terms=self._terms, index=index)

    def anchors(self, rows: Rows, *, features: Names = None, **options: Any) -> NamedAnchors:
        """For each row, conditions under which the model keeps its class."""
        x, index = self._wrapped.rows(rows)
        found = anchored(self._wrapped, x, self._wrapped.columns(features), self.seed, **options)
        return NamedAnchors(**_parts(found), terms=self._terms, index=index)

    def rules(self, rows: Rows = None, *, depth: int = 3) -> SurrogateRules:
        """The leaves of a tree that imitates the model over X, judged on `rows`."""
        x = self._rows(rows)[0]
        found = tree_surrogate(self._model, self._wrapped.data.x, x, depth=depth, seed=self.seed)
        return SurrogateRules(**_parts(found), terms=self._terms, x=x)

    def counterfactuals(
        self,
        rows: Rows,
        *,
        target: Any = None,
        features: Names = None,
        fixed: Sequence[str] = (),
        search: Search | None = None,
        **options: Any,
    ) -> Changes:
        """Changes to `features`, other than the `fixed`, that give each row the class `target`, or any other.

        `search` is any of `claimbook.counterfactual`, by default DiCE, and takes the other options.
        """
        if search is None:
            from claimbook.counterfactual.dice import dice

            search = dice
        x, index = self._wrapped.rows(rows)
        held = self._wrapped.columns(fixed)
        if not (free := [j for j in self._wrapped.columns(features) if j not in held]):
            raise ClaimbookError("Every column is fixed, so nothing may change.")
        found = searched(search, self._wrapped, x, self._wrapped.outputs(target), free, self.seed, **options)
        return Changes(**_parts(found), terms=self._terms, index=index)

    def quality(self, method: str, rows: Rows, **options: Any) -> Scores:
        """The faithfulness, stability, sparsity and cost of a method of `attributions`, for a classifier."""
        wrapped = self._wrapped
        x, index = wrapped.rows(rows)

        def explain(model: Predictor, some: np.ndarray, *, output: np.ndarray, seed: int) -> np.ndarray:
            return attribute(method, wrapped, model, some, output, seed, **options).values

        # The measures remove a value by its column's mean, and nudge it by its spread. A category has neither.
        known = wrapped.filled(wrapped.terms.gappy, self.seed)
        usual = replace(known, x=np.where(wrapped.terms.codec.categorical, wrapped.typical(), known.x))
        shared = method in METHODS and METHODS[method].shared
        return Scores(**_parts(assess(explain, self._model, x, usual, shared=shared, seed=self.seed)), index=index)

    def numeric(self) -> tuple[Predictor, Dataset]:
        """The model, and X with y, for any other function of docs/methods.md. X must be complete and ordered."""
        self._wrapped.need_numbers("A function that takes plain numbers", self._wrapped.data.x)
        return self._model, self._scored(None, None)

    @property
    def _quantity(self) -> str:
        return "probability" if self._model.classes else "prediction"

    def _rows(self, rows: Rows, most: int | None = None) -> tuple[np.ndarray, pd.Index]:
        """The given rows, or else at `most` so many of X, under their positions."""
        if rows is not None:
            return self._wrapped.rows(rows)
        x = self._wrapped.data.x
        places = np.sort(np.random.default_rng(self.seed).permutation(len(x))[:most])
        return x[places], pd.Index(places)

    def _scored(self, rows: Rows, y: Any) -> Dataset:
        if rows is None and y is None and self._wrapped.labelled:
            return self._wrapped.data
        if rows is None or y is None:
            raise ClaimbookError("This needs the true targets. Give `rows` together with `y`, or give the Explainer y.")
        return replace(self._wrapped.data, x=self._wrapped.rows(rows)[0], y=targets_of(y, rows, self._terms.labels))

    def _curves(
        self, method: Callable[..., Effects], features: Names, x: np.ndarray, grid: Grid, quantity: str
    ) -> NamedEffects:
        found = along_grids(method, self._wrapped, x, self._wrapped.columns(features), grid)
        return NamedEffects(**_parts(found), terms=self._terms, quantity=quantity)


def _parts(result: Any, kind: type | None = None) -> dict[str, Any]:
    return {part.name: getattr(result, part.name) for part in fields(kind or result)}
