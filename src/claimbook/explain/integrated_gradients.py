"""Integrated gradients (Sundararajan, Taly and Yan, 2017), through Captum."""

from dataclasses import dataclass, field

import numpy as np
from captum.attr import IntegratedGradients
from numpy.typing import ArrayLike
from torch import Tensor

from claimbook.data.dataset import as_rows
from claimbook.explain.inputs import at_least
from claimbook.explain.results import Attributions
from claimbook.explain.torch_rows import as_tensor, attribute, opened
from claimbook.models.network import PASS_CELLS
from claimbook.models.predictor import Predictor


@dataclass(frozen=True, eq=False)
class PathAttributions(Attributions):
    """`base` is each row's logit at the baseline, and `rise` what the logit gains from there to the row."""

    rise: np.ndarray = field(kw_only=True)

    @property
    def delta(self) -> np.ndarray:
        """(rows,): the completeness error, which is the attributions' sum less the `rise`."""
        return self.values.sum(axis=1) - self.rise

    @property
    def relative_delta(self) -> np.ndarray:
        """(rows,): its size as a share of the rise, or NaN where there is none."""
        return np.abs(self.delta / np.where(self.rise != 0, self.rise, np.nan))


def integrated_gradients(
    model: Predictor, x: ArrayLike, *, output: ArrayLike | None = None, baseline: ArrayLike = 0, steps: int = 50
) -> PathAttributions:
    """The logit's gradient, summed by Gauss-Legendre's rule along the line from `baseline`, a number or one row."""
    network, level = opened(model), np.asarray(baseline)
    at_least(2, steps=steps)
    start = as_rows([level if level.ndim else np.full(len(model.features), level)], model.features)

    def method(rows: Tensor, outputs: list[int]) -> Tensor:
        # A pass grows only with the batch, so a GPU that runs short of memory is helped by halving that.
        size = max(len(rows), PASS_CELLS // len(model.features))
        return IntegratedGradients(network.network).attribute(
            rows, as_tensor(model, start), outputs, n_steps=steps, internal_batch_size=size
        )

    found = attribute(model, x, output, method)
    base = network.scores(start).numpy()[0, found.outputs]
    top = network.scores(found.x).numpy()[np.arange(len(base)), found.outputs]
    return PathAttributions(found.features, found.x, found.outputs, found.values, base, rise=top - base)
