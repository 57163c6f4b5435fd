"""Partial dependence (Friedman, "Greedy Function Approximation", 2001), and the curves that it averages
(Goldstein and others, "Peeking Inside the Black Box", 2015).
"""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike

from claimbook.errors import ClaimbookError
from claimbook.explain.inputs import Columns, at_least, columns_of, rows_for
from claimbook.explain.results import Effects
from claimbook.models.predictor import Predictor

MAX_CELLS = 2**27
"""The most predictions that a result may hold: a gigabyte."""


def partial_dependence(
    model: Predictor, x: ArrayLike, *, features: Columns | None = None, grid: int | ArrayLike = 20
) -> Effects:
    """The mean prediction as one feature moves along a grid.

    `grid` is the values themselves, or their number. A feature with no more distinct values than that takes its own.
    Any other is spread evenly between its 5th and 95th percentiles, or over its range if those coincide.
    """
    return _effects(model, rows_for(model, x), features, grid, 1, lambda curves: curves.mean(axis=1, keepdims=True))


def ice(model: Predictor, x: ArrayLike, *, features: Columns | None = None, grid: int | ArrayLike = 20) -> Effects:
    """Each row's own prediction along the grid of `partial_dependence`."""
    rows = rows_for(model, x)
    return _effects(model, rows, features, grid, len(rows), np.copy)


def centred_ice(
    model: Predictor, x: ArrayLike, *, features: Columns | None = None, grid: int | ArrayLike = 20
) -> Effects:
    """ICE curves less their value at the grid's first point."""
    effects = ice(model, x, features=features, grid=grid)
    return replace(effects, curves=tuple(curves - curves[0] for curves in effects.curves))


def _effects(
    model: Predictor,
    x: np.ndarray,
    features: Columns | None,
    grid: int | ArrayLike,
    kept: int,
    keep: Callable[[np.ndarray], np.ndarray],
) -> Effects:
    columns, names = columns_of(model.features, features)
    grids = tuple(grid_of(x[:, column], grid) for column in columns)
    sizes = np.array([len(points) for points in grids])
    if (cells := sizes.sum() * kept * model.outputs) > MAX_CELLS:
        raise ClaimbookError(f"The curves would hold {cells:,} values, over {MAX_CELLS:,}. Use fewer features or rows.")
    curves: dict[int, np.ndarray] = {}
    for size in np.unique(sizes):
        alike = np.flatnonzero(sizes == size)
        values = np.array([grids[j] for j in alike])[:, :, None]
        curves.update(zip(alike, map(keep, model.vary(x, columns[alike], values)), strict=True))
    return Effects(names, grids, tuple(curves[j] for j in range(len(columns))))


def grid_of(column: np.ndarray, grid: int | ArrayLike) -> np.ndarray:
    if not isinstance(grid, int | np.integer):
        points = np.asarray(grid, dtype=np.float64)
        if points.ndim != 1 or not points.size:
            raise ClaimbookError(f"The grid must be a whole number or a list of values, not {grid!r}.")
        return points
    at_least(2, grid=int(grid))
    if len(distinct := np.unique(column)) <= grid:
        return distinct.astype(np.float64)
    low, high = np.percentile(column, [5, 95])
    if low == high:
        low, high = distinct[[0, -1]]
    return np.linspace(low, high, int(grid), dtype=np.float64)
