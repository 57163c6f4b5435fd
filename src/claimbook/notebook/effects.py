"""Curves over the values that a column can hold: its categories, whole numbers or dates, and its gap."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import pandas as pd

from claimbook.data.own.words import quoted
from claimbook.errors import ClaimbookError
from claimbook.explain.ale import ale
from claimbook.explain.dependence import MAX_CELLS, grid_of
from claimbook.explain.results import Effects
from claimbook.models.frame_codec import GAP
from claimbook.models.predictor import Unsupported
from claimbook.notebook.wrapping import Wrapped

MOST_CATEGORIES = 30


def along_grids(
    method: Callable[..., Effects], wrapped: Wrapped, x: np.ndarray, columns: list[int], grid: int | Sequence[Any]
) -> Effects:
    """`partial_dependence` or a kind of ICE, with each column on a grid of its own."""
    parts, cells = [], 0
    for j in columns:
        parts.append(method(wrapped.model, x, features=[j], grid=_grid(wrapped, j, grid)))
        if (cells := cells + parts[-1].curves[0].size) > MAX_CELLS:
            raise ClaimbookError(f"The curves would hold over {MAX_CELLS:,} values. Use fewer features or rows.")
    return _joined(parts)


def accumulated(wrapped: Wrapped, x: np.ndarray, features: Sequence[str] | None, bins: int) -> Effects:
    """Each column's ALE over the rows that have a value in it. Unless named, columns without an order are left out."""
    columns = wrapped.columns(features)
    unfit = wrapped.unordered(columns) + [j for j in columns if not wrapped.known(j, x).size]
    if unfit and (features is not None or set(unfit) == set(columns)):
        name = quoted(wrapped.model.features[unfit[0]])
        raise Unsupported(f"ALE needs ordered values, which {name} does not hold. Use `partial_dependence`.")
    return _joined([ale(wrapped.model, x[x[:, j] != GAP], features=[j], bins=bins) for j in columns if j not in unfit])


def _grid(wrapped: Wrapped, j: int, grid: int | Sequence[Any]) -> np.ndarray:
    """From X, so that a single row has a curve too. The gap comes last."""
    column, known = wrapped.terms.codec.columns[j], wrapped.known(j, wrapped.data.x)
    if not isinstance(grid, int | np.integer):
        return column.encode(pd.Series(grid))
    if column.kind == "category":
        known = pd.Series(known).value_counts().index[:MOST_CATEGORIES].to_numpy()
    points = known if column.kind == "category" else column.snap(grid_of(known, grid))
    return np.append(np.unique(points), [GAP] * bool(wrapped.terms.gappy[j]))


def _joined(parts: list[Effects]) -> Effects:
    if not parts:
        raise ClaimbookError("`features` must name at least one column.")
    return Effects(*zip(*((part.features[0], part.grids[0], part.curves[0]) for part in parts), strict=True))
