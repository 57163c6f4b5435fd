"""A column's values in the user's terms, and the values that the report may propose."""

import numpy as np

from claimbook.counterfactual.sparse import usual_values
from claimbook.data.own.codes import likely_codes
from claimbook.data.own.encoder import DAY, Category, Quantity

FIGURES = 6
RARE = 5  # a category of fewer training rows could name a person


def in_words(column: Quantity | Category, value: float) -> str:
    """Exact for any value of `proposable`."""
    [value] = column.snap(np.array([value]))
    if isinstance(column, Category):
        return column.levels[int(value)]
    if column.kind == "date":
        return str(np.datetime64(round(value * DAY), "s")).replace("T", " ").removesuffix(" 00:00:00")
    return np.format_float_positional(value + 0.0, None if column.steps else FIGURES, fractional=False, trim="-")


def from_words(column: Quantity | Category, text: str) -> float:
    if isinstance(column, Category):
        return column.levels.index(text)
    return np.datetime64(text, "s").astype(np.int64) / DAY if column.kind == "date" else float(text)


def proposable(column: Quantity | Category, trained: np.ndarray) -> np.ndarray:
    """Named categories that are not rare, or usual numbers as they are printed. All lie in the training range."""
    if isinstance(column, Category):
        counts = np.bincount(trained.astype(int), minlength=len(column.levels))[:-2]
        return np.flatnonzero(counts >= min(RARE, max(1, counts.max(initial=0)))).astype(float)
    if column.kind == "number":  # nobody can become a −9
        trained = trained[~np.isin(trained, likely_codes(trained))]
    values = np.unique([from_words(column, in_words(column, value)) for value in usual_values(trained)])
    return values[(trained.min() <= values) & (values <= trained.max())]
