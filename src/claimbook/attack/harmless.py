"""Everyday changes to an 8-bit image, which a detector of attacks must let pass. Each draws its own strength."""

from io import BytesIO

import numpy as np
from numpy.typing import NDArray
from PIL import Image


def jpeg(image: NDArray, random: np.random.Generator) -> NDArray[np.uint8]:
    """Saved at a quality from 50 to 95."""
    saved = BytesIO()
    Image.fromarray(image).save(saved, "JPEG", quality=int(random.integers(50, 96)))
    return np.array(Image.open(saved))


def noise(image: NDArray, random: np.random.Generator) -> NDArray[np.uint8]:
    """With Gaussian noise of 0.5 to 8 grey levels, which spans the sizes of the attacks."""
    deviation = 2 ** random.uniform(-1, 3)
    return random.normal(image, deviation).round().clip(0, 255).astype(np.uint8)


def resized(image: NDArray, random: np.random.Generator) -> NDArray[np.uint8]:
    """Shrunk to between 50% and 90%, and enlarged again."""
    picture, scale = Image.fromarray(image), random.uniform(0.5, 0.9)
    small = picture.resize((round(scale * picture.width), round(scale * picture.height)), Image.Resampling.BILINEAR)
    return np.array(small.resize(picture.size, Image.Resampling.BICUBIC))
