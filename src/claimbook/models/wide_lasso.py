"""The lasso's path on many correlated features, where coordinate descent alone takes hours."""

import warnings

import numpy as np
from scipy import linalg
from sklearn import linear_model
from sklearn.exceptions import ConvergenceWarning

from claimbook.data.dataset import Dataset
from claimbook.errors import ClaimbookError
from claimbook.models.fitting import check_learnable
from claimbook.models.linear import LassoPath

SWEEPS, MOST_ROUNDS = 20, 500
DAMPING = 1e-10  # lets Newton's step be found when features repeat


def wide_lasso_path(train: Dataset, *, steps: int = 100, fall: float = 1000, tolerance: float = 1e-8) -> LassoPath:
    """`lasso_path`, to the same duality gap, from the products of just those features that may have a weight.

    A feature joins them once its covariance with the residual exceeds the penalty, and a step ends when no other does.
    """
    check_learnable(train)
    x, y = np.subtract(train.x, train.x.mean(axis=0, dtype=np.float64), order="F"), train.y - train.y.mean()
    targets = y @ x
    pull = np.abs(targets) / len(y)
    alphas = max(pull.max(), np.finfo(float).resolution) * np.geomspace(1, 1 / fall, steps)
    path, chosen, gram = np.zeros((steps, x.shape[1])), np.zeros(0, int), np.zeros((0, 0))
    for step, alpha in enumerate(alphas[1:], start=1):
        path[step], solved = path[step - 1], not chosen.size
        while (new := np.setdiff1d(np.flatnonzero(pull > alpha), chosen)).size or not solved:
            chosen = np.concatenate([chosen, new])
            gram = _extended(gram, x[:, chosen])
            path[step, chosen] = _solve(gram, targets[chosen], y, alpha, path[step, chosen], tolerance)
            pull, solved = np.abs((y - x @ path[step]) @ x) / len(y), True
    return LassoPath(alphas, path)


def _extended(gram: np.ndarray, x: np.ndarray) -> np.ndarray:
    """`x.T @ x`, given that of its first columns."""
    known = len(gram)
    whole = np.pad(gram, (0, x.shape[1] - known))
    whole[known:] = x[:, known:].T @ x
    whole[:, known:] = whole[known:].T
    return whole


def _solve(
    gram: np.ndarray, targets: np.ndarray, y: np.ndarray, alpha: float, weights: np.ndarray, tolerance: float
) -> np.ndarray:
    """The library's sweeps find which weights are not zero, and Newton's steps find their sizes."""
    design = np.broadcast_to(0.0, (len(y), len(gram)))  # beside the products, the library reads only its shape
    options = {"alphas": [alpha], "precompute": gram, "Xy": targets, "tol": tolerance, "max_iter": SWEEPS}
    for _ in range(MOST_ROUNDS):
        with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
            _, found, gaps = linear_model.lasso_path(design, y, coef_init=weights, check_input=False, **options)
        if gaps[0] <= tolerance * np.mean(y**2):
            return found[:, 0]
        weights = _newton(gram, targets, len(y) * alpha, found[:, 0])
    raise ClaimbookError(f"The lasso has not converged at the penalty {alpha:g}. Raise `tolerance`.")


def _newton(gram: np.ndarray, targets: np.ndarray, penalty: float, start: np.ndarray) -> np.ndarray:
    """The best weights with the present signs, less those that would change sign. It is never worse than `start`."""
    signs, weights, tried = np.sign(start), start, [start]
    while (kept := np.flatnonzero(signs)).size:
        curvature, move = gram[np.ix_(kept, kept)], np.zeros_like(start)
        curvature[np.diag_indices(len(kept))] *= 1 + DAMPING
        slope = targets - gram @ weights - penalty * signs
        move[kept] = linalg.cho_solve(linalg.cho_factor(curvature.T, overwrite_a=True), slope[kept])
        crossed = (weights + move) * signs < 0
        # Dropping all that cross is quicker, but only a move as far as the first is sure to gain.
        tried.append(weights + move * np.min(-weights[crossed] / move[crossed], initial=1))
        if not crossed.any():
            break
        weights, signs = np.where(crossed, 0, weights + move), np.where(crossed, 0, signs)
    return min(tried, key=lambda w: w @ (gram @ w / 2 - targets) + penalty * np.abs(w).sum())
