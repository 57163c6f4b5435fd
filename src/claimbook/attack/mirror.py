"""The mirror detector: a logistic regression on how the logits move when an image is mirrored or enlarged.

A harmless change looks the same in a mirror. An attack is fitted to the exact place of each pixel, so in the other
views the class that it pushed up falls back, and the class that it held down comes up again. Tian et al. (2018) also
detect by transformations, and Roth et al. (2019) read the same recovery under added noise.
"""

from dataclasses import dataclass

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn

from claimbook.attack.views import view_logits
from claimbook.errors import ClaimbookError

FOLDS = 5
NEGLIGIBLE = 0.01  # nats


def features(logits: Tensor) -> dict[str, Tensor]:
    """What the detector weighs, from the (n, 3, classes) logits of the views."""
    plain, others = logits[:, 0], logits[:, 1:].mean(dim=1)
    divergence = (others.softmax(dim=1) * (others.log_softmax(dim=1) - plain.log_softmax(dim=1))).sum(dim=1)
    return {
        "rise": (others - plain).amax(dim=1).asinh(),
        "divergence": (divergence + NEGLIGIBLE).log(),
        # Some photographs move the logits in any view, and then a large rise means less.
        "restlessness": (logits[:, 1] - logits[:, 2]).std(dim=1, correction=0).asinh(),
    }


@dataclass(frozen=True)
class MirrorDetector:
    weights: dict[str, float]  # by feature
    bias: float
    threshold: float  # the log-odds above which an image is flagged

    def log_odds(self, logits: Tensor) -> Tensor:
        """Of an attack, where attacked and innocent images are equally common, with their gradients."""
        found = features(logits)
        return torch.stack([weight * found[name] for name, weight in self.weights.items()]).sum(dim=0) + self.bias

    def of_logits(self, logits: NDArray) -> NDArray[np.float64]:
        return self.log_odds(torch.tensor(logits, dtype=torch.float64)).numpy()

    def score(self, model: nn.Module, images: NDArray) -> NDArray[np.float64]:
        """The log-odds for one image or a stack of them. `model` must be the one that the detector was fitted for."""
        return self.of_logits(view_logits(model, images))


def fit_mirror(logits: NDArray, attacked: NDArray, photographs: NDArray, *, false_alarms: float) -> MirrorDetector:
    """Fit on the images' `view_logits`. The threshold flags a share `false_alarms` of innocent images, out of fold."""
    # Using a detector needs none of these, and they take a second to load.
    from sklearn.linear_model import LogisticRegression
    from sklearn.model_selection import GroupKFold, cross_val_predict

    attacked = attacked.astype(bool)
    if min(len(np.unique(photographs[side])) for side in (attacked, ~attacked)) < FOLDS:
        raise ClaimbookError(f"the detector needs attacked and innocent copies of at least {FOLDS} photographs each.")
    found = features(torch.tensor(logits, dtype=torch.float64))
    x = torch.column_stack(list(found.values())).numpy()
    model = LogisticRegression(C=10, class_weight="balanced", max_iter=500)
    unseen = cross_val_predict(model, x, attacked, groups=photographs, cv=GroupKFold(FOLDS), method="decision_function")
    model.fit(x, attacked)
    weights = dict(zip(found, model.coef_[0].tolist(), strict=True))
    return MirrorDetector(weights, float(model.intercept_[0]), float(np.quantile(unseen[~attacked], 1 - false_alarms)))
