"""The style of handwriting, from (images, height, width) of bright ink on black."""

import numpy as np


def slant(images: np.ndarray) -> np.ndarray:
    """The lean to the right, in degrees, from the ink's second moments."""
    down, across = np.indices(images.shape[1:])
    ink = images / images.sum(axis=(1, 2), keepdims=True).clip(min=1e-12)
    down, across = (place - (ink * place).sum(axis=(1, 2), keepdims=True) for place in (down, across))
    return np.degrees(np.arctan2(-(ink * down * across).sum(axis=(1, 2)), (ink * down**2).sum(axis=(1, 2))))


def thickness(images: np.ndarray) -> np.ndarray:
    """The mean width of a stroke in pixels: twice its area over its outline. A fainter copy has the same."""
    outline = np.hypot(*np.gradient(images, axis=(1, 2))).sum(axis=(1, 2))
    return 2 * images.sum(axis=(1, 2)) / outline.clip(min=1e-12)
