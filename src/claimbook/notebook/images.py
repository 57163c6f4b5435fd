"""Attribution maps of a user's torch classifier of images."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd
from torch import Tensor, nn

from claimbook.data.dataset import Dataset
from claimbook.errors import ClaimbookError
from claimbook.explain.local import explain_locally
from claimbook.explain.question import Budget
from claimbook.explain.results import drawn, tidy
from claimbook.models.foreign_network import foreign_network
from claimbook.notebook.terms import Labels

if TYPE_CHECKING:
    from matplotlib.figure import Figure


@dataclass(frozen=True, eq=False)
class Maps:
    """`values` has the shape of the `images`, and `outputs` holds the class that each map explains."""

    images: np.ndarray
    outputs: np.ndarray
    values: np.ndarray

    def to_frame(self) -> pd.DataFrame:
        """Each pixel's attribution, summed over its colours."""
        count, _, height, width = self.values.shape
        columns = {"output": self.outputs[:, None, None], "attribution": self.values.sum(axis=1)}
        return tidy(columns, image=range(count), y=range(height), x=range(width))

    def plot(self, **options: Any) -> "Figure":
        return drawn("maps", self.values, self.images, **{"titles": self.outputs} | options)


def explain_images(
    method: str,
    module: nn.Module,
    images: Tensor | np.ndarray,
    background: Tensor | np.ndarray,
    *,
    classes: Sequence[Any] | None = None,
    output: Any = None,
    budget: Budget | None = None,
    seed: int = 0,
) -> Maps:
    """A method of `claimbook.explain.local.METHODS` on (images, colours, height, width), as the module takes them.

    A hidden pixel takes its mean over the `background` images. Two `classes` make a single output a classifier's.
    """
    shown, usual = (
        np.asarray(some.detach().cpu() if isinstance(some, Tensor) else some) for some in (images, background)
    )
    if shown.ndim != 4 or shown.shape[1:] != usual.shape[1:] or not (shown.size and usual.size):
        raise ClaimbookError(
            "The images and the background must both be (images, colours, height, width), of one size, but have the "
            f"shapes {shown.shape} and {usual.shape}."
        )
    if method in ("permutation", "ablation"):
        raise ClaimbookError(f"{method!r} scores the model on labelled rows, and gives no map of one image.")
    x, reference = (some.reshape(len(some), -1) for some in (shown, usual))
    features, two = tuple(map(str, range(x.shape[1]))), classes is not None and len(classes) == 2
    model = foreign_network(module, reference, features, two_classes=two, shape=shown.shape[1:])
    labels = Labels(range(len(model.classes)), classes)
    train = Dataset(reference, np.zeros(len(reference)), features, model.classes, shown.shape[1:])
    chosen = None if output is None else labels.indices(output)
    found = explain_locally(method, model, x, train, output=chosen, budget=budget, seed=seed)
    return Maps(shown, labels.of(found.outputs), found.values.reshape(shown.shape))
