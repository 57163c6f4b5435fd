"""The runtimes of the comparison of models. They time each method in its plain form, which ours outrun."""

import time
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from contextlib import suppress
from functools import partial

import numpy as np
from scipy.stats import rankdata

from claimbook.evaluate.intervals import Estimate, among_runs
from claimbook.explain.dependence import partial_dependence
from claimbook.explain.inputs import columns_of
from claimbook.explain.interaction import friedman_h
from claimbook.explain.permutation import permutation_importance
from claimbook.models.predictor import Predictor, Unsupported
from claimbook.studies.survey.eight_models.comparison import Around, Row, Setup

TIMED = ("native", "permutation", "dependence", "local", "flip", "saliency", "gradient")


class Plain(Predictor):
    """A model without shortcuts: one call for each changed copy of the `rows`, whether or not a row has changed."""

    def __init__(self, model: Predictor, rows: int) -> None:
        super().__init__(model.features, model.classes)
        self._model, self._rows = model, rows

    def _predict(self, x: np.ndarray) -> np.ndarray:
        return np.concatenate([self._model.predict(x[at : at + self._rows]) for at in range(0, len(x), self._rows)])

    def _vary(self, x: np.ndarray, features: np.ndarray, values: np.ndarray) -> Iterator[np.ndarray]:
        changed = x.copy()
        for feature, columns in zip(features, values, strict=True):
            predictions = []
            for column in columns:
                changed[:, feature] = column
                predictions.append(self._predict(changed))
            changed[:, feature] = x[:, feature]
            yield np.array(predictions)


def flip_in_turn(model: Predictor, row: np.ndarray, columns: np.ndarray, *, stop: bool) -> None:
    """One call for each flipped feature. With `stop`, it ends at the first that changes the class."""
    label = model.labels(row[None])
    for column in columns:
        flipped = row.copy()
        flipped[column] = 1 - row[column]
        if model.labels(flipped[None]) != label and stop:
            return


def time_models(
    models: Mapping[str, Predictor], setup: Setup, *, rows: int, pairwise: Collection[str] = ()
) -> dict[str, float]:
    """Processor seconds and their ranks, as `method.seconds.model` and `method.rank.model`. The fastest ranks 1.

    Methods that explain one row are timed by the row, on the first `rows` of the test set.
    """
    methods = {name: (*TIMED, "interaction") if name in pairwise else TIMED for name in models}
    return ranked({name: seconds_of(model, setup, rows, methods[name]) for name, model in models.items()})


def ranked(seconds: Mapping[str, Row]) -> dict[str, float]:
    """Each model's seconds by method, with their ranks among the models."""
    found: Row = {}
    for method in dict.fromkeys(method for own in seconds.values() for method in own):
        times = {name: own[method] for name, own in seconds.items() if method in own}
        for (name, taken), rank in zip(times.items(), rankdata(list(times.values()), "min"), strict=True):
            found |= {f"{method}.seconds.{name}": taken, f"{method}.rank.{name}": rank}
    return found


def over_passes(passes: Sequence[Row]) -> dict[str, Estimate]:
    spread = f"central 95% of {len(passes)} timings"
    times = {name: [found[name] for found in passes] for name in passes[0]}
    return {name: among_runs(np.median(taken), taken, spread) for name, taken in times.items()}


def seconds_of(model: Predictor, setup: Setup, rows: int, methods: Collection[str]) -> Row:
    """Of those `methods` that the model supports."""
    x, shuffled = setup.few.x, setup.test.take(slice(setup.shuffled))
    plain = Plain(model, len(x))
    permute = partial(permutation_importance, Plain(model, len(shuffled)), repeats=setup.repeats, seed=setup.seed)
    columns, _ = columns_of(model.features, setup.features)
    few = x[:rows]
    calls: dict[str, list[Callable[[], object]]] = {
        "native": [model.native_importance],
        "permutation": [partial(permute, shuffled, features=columns)],
        "dependence": [partial(partial_dependence, plain, x, features=[j], grid=setup.grid) for j in columns],
        "local": [Around(model, setup, row).surrogate for row in range(len(few))],
        "flip": [partial(flip_in_turn, model, row, columns, stop=True) for row in few],
        "saliency": [partial(flip_in_turn, model, row, columns, stop=False) for row in few],
        "gradient": [partial(model.gradient, row[None], 0) for row in few],
        "interaction": [partial(friedman_h, plain, x)],
    }
    found = {}
    for method in methods:
        with suppress(Unsupported):
            found[method] = mean_seconds(calls[method])
    return found


def mean_seconds(calls: Sequence[Callable[[], object]]) -> float:
    start = time.process_time()
    for call in calls:
        call()
    return (time.process_time() - start) / len(calls)
