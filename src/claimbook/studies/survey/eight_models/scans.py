"""Which pixels and images each method gets, in the comparison on images.

A measure is taken on the model's published number of pixels. Under `shared.` it is taken on the same pixels and images
for all models, and under `widest.` on every pixel that the build allows.
"""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from claimbook.data.dataset import Dataset
from claimbook.seeds import derive
from claimbook.studies.survey.eight_models.comparison import Setup
from claimbook.studies.survey.eight_models.on_images import NETWORKS

GRID = (0, 0.5, 1)


class Scan(NamedTuple):
    """A method that changes the `pixels` one by one. Only permutation has a number of images `shuffled`, and a seed."""

    method: str
    pixels: tuple[int, ...]
    shuffled: int | None = None
    seed: int = 0


def setup_of(train: Dataset, test: Dataset, seed: int, pixels: np.ndarray, settings: Mapping[str, Any]) -> Setup:
    sizes = {name: settings["sizes"][name] for name in ("explained", "shuffled", "repeats")}
    return Setup(train, test, seed, settings["neighbourhood"], pixels, GRID, true_class=True, **sizes)


def _order(total: int, seed: int) -> np.ndarray:
    return np.random.default_rng(derive(seed, "pixels")).permutation(total)


def random_pixels(count: int, total: int, seed: int) -> np.ndarray:
    """The start of one random order, so that a smaller choice lies within a larger one. It is sorted for searching."""
    return np.sort(_order(total, seed)[:count])


def leading_pixels(importance: np.ndarray, count: int, seed: int, most: int | None = None) -> np.ndarray:
    """The `count` most important, or a random `most` of those.

    The thesis does not say which pixels it took. But its tree splits on 275 of 16,384, and Table 5.8 finds an effect
    in 96 where Table 5.9 allows it 100, so they were no random draw.
    """
    order = _order(len(importance), seed)
    places = np.argsort(-importance[order], kind="stable")[:count]
    return np.sort(order[np.sort(places)[:most]])


def most_pixels(name: str, settings: Mapping[str, Any]) -> int | None:
    return settings["sizes"]["network_pixels"] if name in NETWORKS else None


def scans(
    published: np.ndarray, images: Mapping[str, Any], name: str, seed: int, settings: Mapping[str, Any]
) -> dict[str, Scan]:
    """A model's scans, by the start of their measures' names. Equal ones need be run only once."""
    sizes, total = settings["sizes"], images["side"] ** 2

    def scope(pixels: np.ndarray, shuffled: int, seed: int) -> dict[str, Scan]:
        chosen = tuple(pixels.tolist())
        found = {method: Scan(method, chosen) for method in ("dependence", "flip", "saliency")}
        return {"permutation": Scan("permutation", chosen, shuffled, seed)} | found

    first = images["seed"]  # some models have no other run
    shared = scope(random_pixels(sizes["shared_pixels"], total, first), sizes["shared_shuffled"], first)
    widest = random_pixels(most_pixels(name, settings) or total, total, seed)
    return {
        **scope(published, sizes["lstm_shuffled" if name == "lstm" else "shuffled"], seed),
        **{f"shared.{method}": scan for method, scan in shared.items()},
        "widest.flip": Scan("flip", tuple(widest.tolist())),
    }
