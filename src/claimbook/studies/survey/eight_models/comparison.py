"""The comparison of models that ends each of the thesis's chapters, on any data scaled from 0 to 1."""

from collections.abc import Callable, Collection, Mapping, Sequence
from functools import reduce
from typing import Any, NamedTuple

import numpy as np
from scipy.stats import entropy
from sklearn.metrics import precision_recall_fscore_support

from claimbook.counterfactual.flip import single_flip
from claimbook.data.dataset import Dataset
from claimbook.evaluate.fidelity import class_fidelity
from claimbook.evaluate.size import explanation_size
from claimbook.explain.dependence import partial_dependence
from claimbook.explain.finite_differences import finite_differences
from claimbook.explain.gradients import gradients
from claimbook.explain.inputs import Columns, columns_of
from claimbook.explain.interaction import friedman_h
from claimbook.explain.permutation import permutation_importance
from claimbook.explain.surrogates import Surrogate, linear_surrogate, neighbourhood, tree_surrogate
from claimbook.models.predictor import Predictor, Unsupported
from claimbook.seeds import derive

Row = dict[str, Any]
"""Numbers by name. The arrays behind them have names that start with `by_`."""
STILL = 1e-12


class Setup(NamedTuple):
    """What every model is compared on. `features` narrows the methods that change one feature at a time."""

    train: Dataset
    test: Dataset
    seed: int
    neighbourhood: Mapping[str, float]  # how many test `rows` get one, its `samples`, and the `share` flipped
    features: Columns | None = None
    grid: Sequence[float] = (0, 1)
    true_class: bool = False  # partial dependence follows each row's own class, and not every class in turn
    explained: int | None = None  # the test rows for dependence, flips, saliency and gradients
    shuffled: int | None = None  # those for permutation
    repeats: int = 5

    @property
    def few(self) -> Dataset:
        return self.test.take(slice(self.explained))


def compare_models(
    models: Mapping[str, Predictor], setup: Setup, *, without: Collection[str] = (), pairwise: Collection[str] = ()
) -> Row:
    """Every cell of the tables, as `method.measure.model`. Only the `pairwise` models get the H statistic."""
    found: Row = {}
    for name, model in models.items():
        row = scores(model.labels(setup.test.x), setup.test)
        for method, measure in METHODS.items():
            if method not in without and (method != "interaction" or name in pairwise):
                row |= {f"{method}.{key}": value for key, value in measure(model, setup).items()}
        found |= {f"{key}.{name}": value for key, value in row.items() if ".by_" not in key}
    return found


def scores(labels: np.ndarray, test: Dataset) -> Row:
    average = "binary" if len(test.classes) == 2 else "macro"
    precision, recall, f1, _ = precision_recall_fscore_support(test.y, labels, average=average, zero_division=0)
    return {"accuracy": np.mean(labels == test.y), "precision": precision, "recall": recall, "f1": f1}


def _native(model: Predictor, setup: Setup) -> Row:
    values = model.native_importance()
    evenness = entropy(values) / np.log(len(values))
    return {"size": int(explanation_size(values)), "mean": values.mean(), "entropy": evenness, "by_feature": values}


def _of_drops(drops: np.ndarray) -> Row:
    size = int(explanation_size(drops))
    return {"size": size, "mean": drops.mean(), "each": drops.sum() / size if size else np.nan, "by_feature": drops}


def _permutation(model: Predictor, setup: Setup) -> Row:
    test = setup.test.take(slice(setup.shuffled))
    found = permutation_importance(model, test, features=setup.features, repeats=setup.repeats, seed=setup.seed)
    return _of_drops(found.mean)


def _of_ranges(ranges: np.ndarray) -> Row:
    return {"range": ranges.mean(), "by_feature": ranges}


def _dependence(model: Predictor, setup: Setup) -> Row:
    few = setup.few
    if not setup.true_class:
        return {"range": partial_dependence(model, few.x, features=setup.features, grid=setup.grid).ranges().mean()}
    varied = model.vary(few.x, columns_of(model.features, setup.features)[0], np.array(setup.grid)[:, None])
    return _of_ranges(np.array([np.ptp(curves[:, np.arange(len(few)), few.y].mean(axis=1)) for curves in varied]))


def _fit_of(surrogate: Surrogate) -> Row:
    weights = surrogate.importance.mean
    return {
        "size": int(explanation_size(weights)),
        "mean": weights.mean(),
        # A sure model moves by less than the solver's rounding, which would then set R².
        "r2": surrogate.r2 if np.ptp(surrogate.original, axis=0).max() > STILL else np.nan,
        "rmse": surrogate.rmse,
        "fidelity": class_fidelity(surrogate.original, surrogate.imitation),
    }


class Around(Predictor):
    """A model as a function of the chosen features alone. The others stay as they are in one test row."""

    def __init__(self, model: Predictor, setup: Setup, row: int) -> None:
        self._columns, names = columns_of(model.features, setup.features)
        super().__init__(names, model.classes)
        self._model, self._setup, self._row = model, setup, row

    def _predict(self, x: np.ndarray) -> np.ndarray:
        whole = np.tile(self._setup.test.x[self._row], (len(x), 1))
        whole[:, self._columns] = x
        return self._model.predict(whole)

    def neighbours(self, purpose: str) -> np.ndarray:
        """Copies of the row with some of its features flipped. Each `purpose` gets its own."""
        options, seed = self._setup.neighbourhood, derive(self._setup.seed, purpose, str(self._row))
        centre = self._setup.test.x[self._row, self._columns]
        return neighbourhood(self, centre, samples=int(options["samples"]), share=options["share"], seed=seed)

    def surrogate(self) -> Surrogate:
        """A linear model of the row's neighbours, scored on those same neighbours."""
        near = self.neighbours("neighbours")
        return linear_surrogate(self, near, near)


def _around_rows(model: Predictor, setup: Setup) -> list[Around]:
    return [Around(model, setup, row) for row in range(min(int(setup.neighbourhood["rows"]), len(setup.test)))]


def _mean_of(fits: Sequence[Row]) -> Row:
    return {key: float(np.mean([fit[key] for fit in fits])) for key in fits[0]}


def _local(model: Predictor, setup: Setup) -> Row:
    return _mean_of([_fit_of(around.surrogate()) for around in _around_rows(model, setup)])


def local_held_out(model: Predictor, setup: Setup) -> Row:
    """The local surrogates' cells, with their fidelity on neighbours that they have not seen."""
    fits = []
    for around in _around_rows(model, setup):
        surrogate, new = around.surrogate(), around.neighbours("held out")
        held_out = class_fidelity(around.predict(new), surrogate.estimator.predict(new))
        fits.append(_fit_of(surrogate) | {"held_out": held_out})
    means = _mean_of(fits)
    defined = [fit["r2"] for fit in fits if np.isfinite(fit["r2"])]
    return means | {"r2": np.mean(defined) if defined else np.nan, "disagreement": 1 - means["fidelity"]}


def _linear(model: Predictor, setup: Setup) -> Row:
    return _fit_of(linear_surrogate(model, setup.train.x, setup.test.x))


def _tree(model: Predictor, setup: Setup, depth: int | None) -> Row:
    if np.ptp(model.labels(setup.train.x)) == 0:  # nothing to imitate
        return {"fidelity": np.nan}
    surrogate = tree_surrogate(model, setup.train.x, setup.test.x, depth=depth, seed=setup.seed)
    return {"fidelity": class_fidelity(surrogate.original, surrogate.imitation)}


def _of_flips(by_row: np.ndarray) -> Row:
    found, change = by_row
    return {"found": found.mean(), "mean": change.mean(), "deviation": change.std(), "by_row": by_row}


def _flip(model: Predictor, setup: Setup) -> Row:
    answers = single_flip(model, setup.few.x, setup.train, features=setup.features, bounds=(0, 1))
    return _of_flips(np.array([answers.found, np.nan_to_num(answers.drop)]))  # the thesis counts a failure as no change


def _of_sums(by_row: np.ndarray) -> Row:
    sizes, sums = by_row
    return {"size": sizes.mean(), "mean": sums.mean(), "deviation": sums.std(), "by_row": by_row}


def _summed(values: np.ndarray) -> Row:
    return _of_sums(np.array([explanation_size(values), np.abs(values).sum(axis=1)]))


def _saliency(model: Predictor, setup: Setup) -> Row:
    return _summed(finite_differences(model, setup.few.x, features=setup.features).values)


def _gradient(model: Predictor, setup: Setup) -> Row:
    try:
        values = gradients(model, setup.few.x).values
    except Unsupported:
        return {}
    return _summed(values if setup.features is None else values[:, setup.features])


def _interaction(model: Predictor, setup: Setup) -> Row:
    found = friedman_h(model, setup.test.x)
    return {
        "pairs": len(found.pairs),
        "mean": np.nan_to_num(found.h).mean(),  # a pair with no effect has no interaction
        "of_total": found.h_of_total.mean(),
        "first": found.h_of_total[0],
        "others": found.h_of_total[1:].max(initial=0),
    }


def joined(method: str, parts: Sequence[Row]) -> Row:
    """The cells of a method that takes features one by one, from its cells on successive parts of the features."""
    if method in ("permutation", "dependence"):
        by_feature = np.concatenate([part["by_feature"] for part in parts])
        return _of_drops(by_feature) if method == "permutation" else _of_ranges(by_feature)
    by_row = [part["by_row"] for part in parts]
    if method == "flip":
        return _of_flips(reduce(lambda first, later: np.where(first[0], first, later), by_row))
    return _of_sums(np.sum(by_row, axis=0))


METHODS: dict[str, Callable[[Predictor, Setup], Row]] = {
    "native": _native,
    "permutation": _permutation,
    "dependence": _dependence,
    "local": _local,
    "linear": _linear,
    "shallow_tree": lambda model, setup: _tree(model, setup, 3),
    "unlimited_tree": lambda model, setup: _tree(model, setup, None),
    "flip": _flip,
    "saliency": _saliency,
    "gradient": _gradient,
    "interaction": _interaction,
}
