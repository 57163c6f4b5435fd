"""Maps that never look at the model, and so explain nothing. A method must beat them to be of use.

The edge detector is the one that Adebayo and others set beside saliency maps ("Sanity Checks for Saliency Maps", 2018).
"""

import numpy as np

from claimbook.explain.question import Question


def random_map(asked: Question) -> np.ndarray:
    return np.random.default_rng(asked.seed).random(asked.x.shape)


def distance_map(asked: Question) -> np.ndarray:
    """How far each feature lies from its mean: the factor that several methods multiply their gradient by."""
    return np.abs(asked.x - asked.blank)


def edge_map(asked: Question) -> np.ndarray:
    """Sobel's gradient magnitude, colour by colour."""
    from skimage.filters import sobel

    return sobel(asked.images, axis=(2, 3)).reshape(asked.x.shape)


def centre_map(asked: Question) -> np.ndarray:
    """A Gaussian about the image's centre, whose deviation is a quarter of each side."""
    images = asked.images
    down, across = ((np.arange(side) - (side - 1) / 2) / side for side in images.shape[2:])
    return np.broadcast_to(np.exp(-8 * np.add.outer(down**2, across**2)), images.shape).reshape(asked.x.shape)
