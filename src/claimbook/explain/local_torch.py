"""The methods of `local.METHODS` that need more than a call to fit its signature, and torch."""

import numpy as np
import torch
from torch import Tensor, nn

from claimbook.explain.gradient_shap import expected_gradients
from claimbook.explain.integrated_gradients import integrated_gradients
from claimbook.explain.partition_shap import partition_shap
from claimbook.explain.question import Question
from claimbook.explain.torch_rows import as_tensor, differentiating, network_of
from claimbook.models.predictor import Predictor, Unsupported

COMPLETENESS = 0.05
DOUBLINGS = 4


def complete_paths(asked: Question) -> np.ndarray:
    """Integrated gradients from the mean row. A row's steps double until its sum is within 5% of the logit's rise."""
    values, pending = np.empty(asked.x.shape), np.arange(len(asked.x))
    for doubling in range(DOUBLINGS + 1):
        steps = asked.budget.steps << doubling
        found = integrated_gradients(
            asked.model, asked.x[pending], output=asked.output[pending], baseline=asked.blank, steps=steps
        )
        values[pending] = found.values
        if not (pending := pending[found.relative_delta > COMPLETENESS]).size:
            break
    return values


class _AgainstTheRest(nn.Module):
    """Two logits: one class's, and that of all the others together."""

    def __init__(self, network: nn.Module, output: int) -> None:
        super().__init__()
        self.network, self.output = network, output

    def forward(self, x: Tensor) -> Tensor:
        logits = self.network(x)
        rest = torch.cat([logits[:, : self.output], logits[:, self.output + 1 :]], dim=1)
        return torch.stack([logits[:, self.output], rest.logsumexp(dim=1)], dim=1)


def expected_paths(asked: Question) -> np.ndarray:
    """`expected_gradients` explains the likelier side, whose values are those of the other side negated."""
    model, rng = asked.model, np.random.default_rng(asked.seed)
    background = as_tensor(model, asked.train.x[rng.permutation(len(asked.train))[: asked.budget.steps]])
    maps = []
    with differentiating(model):
        for row, output in zip(as_tensor(model, asked.x).split(1), asked.output, strict=True):
            sides = _AgainstTheRest(network_of(model), int(output))
            values = expected_gradients(
                sides, row, background, samples=asked.budget.steps, smoothing=0, seed=asked.seed
            )
            maps.append(-values if sides(row).argmax() else values)
    return np.array(maps)


class _OfPhotographs(nn.Module):
    """Any Predictor of grey or colour rows as a classifier of three planes, into one class and the rest."""

    def __init__(self, model: Predictor, colours: int, output: int) -> None:
        super().__init__()
        self.model, self.colours, self.output = model, colours, output

    def forward(self, x: Tensor) -> Tensor:
        rows = (x if self.colours == 3 else x.mean(dim=1)).flatten(1).numpy()
        chance = torch.from_numpy(self.model.predict(rows)[:, self.output]).clamp(0, 1)
        return torch.stack([chance, 1 - chance], dim=1).log()


def partitions(asked: Question) -> np.ndarray:
    """An absent region is blurred over half of the image's side. A pixel's colours share its value evenly."""
    _, colours, height, width = asked.images.shape
    if colours not in (1, 3):
        raise Unsupported(f"Partition SHAP needs grey or RGB images, not ones of {colours} planes.")
    maps = []
    for image, output in zip(asked.images, asked.output, strict=True):
        found = partition_shap(
            _OfPhotographs(asked.model, colours, int(output)),
            np.moveaxis(image, 0, -1).repeat(3 // colours, axis=-1),
            classes=2,
            evaluations=asked.budget.samples,
            blur=max(height, width) // 2,
        )
        maps.append(np.tile(found.values[found.labels.argmin()].ravel() / colours, colours))
    return np.array(maps)
