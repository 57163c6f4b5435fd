"""What the generative models share: their checks, their record of losses, and calling them on arrays."""

import numpy as np
import torch
from torch import Tensor, nn

from claimbook.data.dataset import Dataset
from claimbook.data.image_rows import check_unit_range, planes
from claimbook.errors import ClaimbookError
from claimbook.models.batches import in_batches
from claimbook.models.image_layers import Planes
from claimbook.models.network import exactly
from claimbook.models.training import Learner, Training

BATCH = 128


class GenerativeLearner(Learner):
    """A learner whose steps `note` their losses, one of them named `loss`. Its curve holds each epoch's means."""

    def note(self, **losses: Tensor) -> None:
        self.names = tuple(losses)
        self.seen.append(torch.stack(list(losses.values())).detach()[None])

    def _measure(self, scores: Tensor, y: Tensor, prefix: str = "") -> dict[str, float]:
        return dict(zip(self.names, scores.mean(dim=0).tolist(), strict=True))


def checked_planes(train: Dataset, model: str, options: Training, **sizes: int) -> Planes:
    shape = planes(train.shape, model)
    check_unit_range(train.x, model)
    if options.validation is not None:
        raise ClaimbookError(f"{model} takes no validation data.")
    for name, size in sizes.items():
        if size < 1:
            raise ClaimbookError(f"The option {name} must be positive, not {size}.")
    return shape


@torch.no_grad()
def run(module: nn.Module, x: np.ndarray) -> np.ndarray:
    """A module's output for each row, a batch at a time."""
    weights = next(module.parameters())
    with exactly():
        rows = torch.tensor(np.ascontiguousarray(x), dtype=weights.dtype)
        return in_batches(module, rows, device=weights.device, size=BATCH).numpy()
