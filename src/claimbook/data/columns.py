"""What kind of column a feature is, judged by its values."""

import numpy as np


def two_valued(x: np.ndarray) -> np.ndarray:
    """(features,): whether a column has at most two values, as a bit does."""
    return ((x == x.min(axis=0)) | (x == x.max(axis=0))).all(axis=0)
