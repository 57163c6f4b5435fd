"""LIME for tables (Ribeiro, Singh and Guestrin, "Why Should I Trust You?", 2016), through the `lime` package.

The package draws a row's neighbours from the training data's quartiles without regard to the row. So here they are
drawn and predicted once, and each row gets the weights that a fresh `LimeTabularExplainer` with this seed gives it.
"""

import numpy as np
from lime.discretize import QuartileDiscretizer
from lime.lime_base import LimeBase
from numpy.typing import ArrayLike
from sklearn.linear_model import Ridge

from claimbook.data.columns import two_valued
from claimbook.data.dataset import Dataset
from claimbook.errors import ClaimbookError
from claimbook.explain.inputs import Columns, at_least, batches, columns_of, constant, outputs_of, rows_for, rows_of
from claimbook.explain.results import Attributions
from claimbook.models.predictor import Predictor


def lime_tabular(
    model: Predictor,
    x: ArrayLike,
    train: Dataset,
    *,
    output: ArrayLike | None = None,
    categorical: Columns | None = None,
    samples: int = 5000,
    kernel_width: float | None = None,
    seed: int,
) -> Attributions:
    """For each feature, the weight of sharing the row's quartile or category, in a ridge model of the neighbours.

    `categorical` defaults to the features with at most two values; the package's default is `()`. The kernel's width
    defaults to 0.75 √features. `fit` is NaN where the model is constant over the neighbours.
    """
    rows, reference = rows_for(model, x), rows_of(model, train)
    outputs = outputs_of(model, rows, output)
    at_least(2, samples=samples)
    width = 0.75 * np.sqrt(rows.shape[1]) if kernel_width is None else kernel_width
    if not width > 0:
        raise ClaimbookError(f"The kernel's width must be positive, not {width}.")
    quartiles = QuartileDiscretizer(
        reference, _categories(train, categorical), model.features, random_state=np.random.RandomState(seed)
    )
    bins, predictions = _neighbours(model, reference, quartiles, samples)
    lime = LimeBase(lambda distance: np.exp(-((distance / width) ** 2) / 2))
    # On wide data the direct solver is quadratic, and the package's copies of the neighbours fill the memory.
    ridge, precision = (Ridge(), "f8") if rows.shape[1] <= 1024 else (Ridge(solver="lsqr", tol=1e-6), "f4")
    weights, base, fit = np.zeros(rows.shape), np.empty(len(rows)), np.empty(len(rows))
    for i, (row_bins, own) in enumerate(zip(quartiles.discretize(rows), model.predict(rows), strict=True)):
        bins[0], predictions[0] = row_bins, own
        shared = bins == bins[0]
        base[i], ranked, fit[i], _ = lime.explain_instance_with_data(
            shared.astype(precision), predictions, np.sqrt((~shared).sum(axis=1)), outputs[i], None, "none", ridge
        )
        order, values = zip(*ranked, strict=True)
        weights[i, list(order)] = values
        if np.ptp(predictions[:, outputs[i]]) == 0:
            fit[i] = np.nan
    return Attributions(model.features, rows, outputs, weights, base, fit, constant(reference))


def _categories(train: Dataset, categorical: Columns | None) -> set[int]:
    if categorical is None:
        return set(np.flatnonzero(two_valued(train.x)))
    return set(columns_of(train.features, categorical)[0]) if len(categorical) else set()


def _neighbours(
    model: Predictor, train: np.ndarray, quartiles: QuartileDiscretizer, samples: int
) -> tuple[np.ndarray, np.ndarray]:
    """The neighbours' bins and predictions, drawn in the package's order. The first is left for the explained row."""
    bins = np.empty((samples, train.shape[1]), dtype=train.dtype, order="F")
    for j, column in enumerate(train.T):
        values, counts = np.unique(quartiles.lambdas.get(j, np.asarray)(column), return_counts=True)
        bins[:, j] = quartiles.random_state.choice(values, size=samples, p=counts / len(train))
    neighbours = bins.copy(order="F")
    for j in quartiles.lambdas:
        drawn = bins[1:, j].astype(int)
        low, high = np.take(quartiles.mins[j], drawn), np.take(quartiles.maxs[j], drawn)
        # For a bin that holds a single value the package returns 0, whatever that value is.
        neighbours[1:, j] = np.where(low == high, low, quartiles.get_undiscretize_values(j, drawn))
    neighbours[0] = train[0]
    return bins, np.concatenate([model.predict(neighbours[batch]) for batch in batches(*neighbours.shape)])
