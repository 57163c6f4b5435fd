"""An attack that knows the mirror detector, and differentiates through it."""

import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from claimbook.attack.minimal import stopped_pgd
from claimbook.attack.mirror import MirrorDetector
from claimbook.attack.views import view_logits, viewed


class _Shortfall(nn.Module):
    """Two classes, of which the second wins only when every view answers `goal` and the detector stays silent."""

    def __init__(self, model: nn.Module, detector: MirrorDetector, goal: int) -> None:
        super().__init__()
        self.model, self.detector, self.goal = model, detector, goal

    def forward(self, pixels: Tensor) -> Tensor:
        logits = viewed(self.model, pixels)
        others = torch.cat([logits[..., : self.goal], logits[..., self.goal + 1 :]], dim=2).amax(dim=2)
        alarm = self.detector.log_odds(logits) - self.detector.threshold
        worst = torch.column_stack([others - logits[..., self.goal], alarm]).logsumexp(dim=1)
        return torch.stack([worst, torch.zeros_like(worst)], dim=1)


def evade(
    model: nn.Module, detector: MirrorDetector, image: NDArray, *, epsilon: int, alpha: float, steps: int
) -> NDArray:
    """An 8-bit image within `epsilon`, pushed towards the runner-up class and below the detector's threshold."""
    runner_up = int(view_logits(model, image)[0, 0].argsort()[-2])
    return stopped_pgd(_Shortfall(model, detector, runner_up), image, epsilon=epsilon, alpha=alpha, steps=steps)[0]
