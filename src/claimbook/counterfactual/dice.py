"""DiCE (Mothilal, Sharma and Tan, "Explaining Machine Learning Classifiers through Diverse Counterfactual
Explanations", 2020), through the default random search of `dice-ml`.
"""

import io
from collections.abc import Sequence
from contextlib import redirect_stderr, redirect_stdout, suppress

import dice_ml
import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from raiutils.exceptions import UserConfigValidationException

from claimbook.counterfactual.queries import Queries
from claimbook.counterfactual.result import Counterfactuals, Outcome
from claimbook.data.columns import two_valued
from claimbook.data.dataset import Dataset
from claimbook.errors import ClaimbookError
from claimbook.models.predictor import Predictor, indices
from claimbook.seeds import derive, seeded_globals

CANDIDATES = 1000
REFINEMENTS = 100
"""The most steps by which DiCE moves one changed feature back towards the query."""


def dice(
    model: Predictor,
    x: ArrayLike,
    train: Dataset,
    *,
    target: ArrayLike | None = None,
    features: Sequence[int] | np.ndarray | None = None,
    categorical: Sequence[int] | np.ndarray | None = None,
    rounds: int = 100,
    seed: int,
) -> Counterfactuals:
    """Each round redraws one more feature in each of 1,000 copies of a query. After `rounds` the search gives up.

    With no target it aims at the second likeliest class. `categorical` defaults to the features with at most two
    values. DiCE draws any other to the decimals of its commonest value, and up to one such step above its range.
    A feature of more than two values, all whole, stays whole and within its range.
    """
    queries = Queries(model, x, train, target)
    columns = queries.columns(features)
    if rounds < 2:
        raise ClaimbookError(f"`rounds` must be at least 2, the fewest that DiCE runs, not {rounds}.")
    # With the queries among the data, none holds a category that DiCE has not seen.
    known = np.concatenate([train.x[:, columns], queries.x[:, columns]])
    if categorical is None:
        discrete = two_valued(known)
    else:
        discrete = np.isin(columns, indices(categorical, len(model.features), "Categorical features"))
    bounded = _Bounded(model, columns, rounds)
    search = dice_ml.Dice(_describe(known, discrete), dice_ml.Model(bounded, backend="sklearn"), method="random")
    proposed = {}
    for query, aim in zip(queries.open, queries.aims[queries.open], strict=True):
        bounded.start(queries.x[query])
        with (
            seeded_globals(derive(seed, "dice", str(query))),
            redirect_stdout(io.StringIO()),
            redirect_stderr(io.StringIO()),
            suppress(_GaveUp),
        ):
            proposed[query] = bounded.whole(_run(search, _frame(queries.x[[query]][:, columns], discrete), int(aim)))[0]
    return queries.answer(proposed, Outcome.GAVE_UP)


class _GaveUp(Exception):
    """The bound was reached, or DiCE stopped by itself with nothing."""


class _Bounded:
    """The model as DiCE sees it: over the features that may change, and counting the rounds."""

    def __init__(self, model: Predictor, columns: np.ndarray, rounds: int) -> None:
        self.model, self.columns, self.rounds = model, columns, rounds

    def start(self, query: np.ndarray) -> None:
        self.query, self.left = query, self.rounds

    def whole(self, frame: pd.DataFrame) -> np.ndarray:
        rows = np.tile(self.query, (len(frame), 1))
        rows[:, self.columns] = frame.to_numpy(dtype=np.float64)
        return rows

    def predict_proba(self, frame: pd.DataFrame) -> np.ndarray:
        if len(frame) == CANDIDATES:
            if not self.left:
                raise _GaveUp
            self.left -= 1
        return self.model.predict(self.whole(frame))


def _run(search: dice_ml.Dice, query: pd.DataFrame, aim: int) -> pd.DataFrame:
    try:
        result = search.generate_counterfactuals(query, 1, aim, sample_size=CANDIDATES, limit_steps_ls=REFINEMENTS)
    except UserConfigValidationException as error:
        if "No counterfactuals found" in str(error):
            raise _GaveUp from error
        raise
    return result.cf_examples_list[0].final_cfs_df_sparse[query.columns]


def _frame(x: np.ndarray, discrete: np.ndarray) -> pd.DataFrame:
    """DiCE holds categories as text. Plain names keep the user's own from meeting that of the outcome."""
    columns = x.astype(np.float64).T
    return pd.DataFrame({f"v{j}": column.astype(str) if discrete[j] else column for j, column in enumerate(columns)})


def _describe(known: np.ndarray, discrete: np.ndarray) -> dice_ml.Data:
    frame = _frame(known, discrete)
    continuous = list(frame.columns[~discrete])
    # DiCE's own rule, which it would apply anew for each query, and which fails on a value such as 1e-05.
    decimals = {
        name: max(len(np.format_float_positional(mode, trim="0").split(".")[1]) for mode in modes)
        for name in continuous
        for modes in [frame[name].astype(np.float32).mode().to_numpy()]
    }
    counts = (known == known.round()).all(axis=0) & ~two_valued(known)
    decimals |= dict.fromkeys(frame.columns[counts & ~discrete], 0)
    return dice_ml.Data(
        dataframe=pd.concat([frame, pd.Series(0, frame.index, name="outcome")], axis=1),
        continuous_features=continuous,
        continuous_features_precision=decimals,
        outcome_name="outcome",
    )
