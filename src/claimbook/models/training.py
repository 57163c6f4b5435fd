"""The one Lightning module that trains every network: seeded, quiet, and able to resume."""

import json
import math
import signal
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import numpy as np
import pytorch_lightning as pl
import torch
from pytorch_lightning.plugins.environments import LightningEnvironment
from pytorch_lightning.strategies import DDPStrategy
from pytorch_lightning.utilities.exceptions import SIGTERMException
from torch import Tensor, nn

from claimbook.data.dataset import Dataset
from claimbook.errors import ClaimbookError
from claimbook.files import atomic
from claimbook.models.checkpoint import epochs_done, fingerprint
from claimbook.models.device import device
from claimbook.models.fitting import check_learnable, reference_rows
from claimbook.models.isolation import isolated, seed_torch
from claimbook.models.memory import recycled
from claimbook.models.network import NetworkPredictor
from claimbook.models.pooling import pooled_first
from claimbook.seeds import derive

Adapter = TypeVar("Adapter", bound=NetworkPredictor)
LEAST_SHARE = 2
"""The rows of a batch that a device needs. Batch normalisation cannot work on one."""


@dataclass(frozen=True)
class Training:
    """The options that all networks share. With a `folder`, each epoch leaves a checkpoint and the curve there.

    Several `devices`, which are GPUs or else processes, each take a share of every batch.
    """

    epochs: int = 20
    batch_size: int = 64
    learning_rate: float = 0.003
    validation: Dataset | None = None
    folder: Path | None = None
    devices: int = 1

    def __post_init__(self) -> None:
        for option in ("epochs", "batch_size", "learning_rate", "devices"):
            if not getattr(self, option) > 0:
                raise ClaimbookError(f"The option {option} must be positive, not {getattr(self, option)}.")
        if self.devices > 1 and self.batch_size < LEAST_SHARE * self.devices:
            raise ClaimbookError(f"{self.devices} devices need a batch_size of {LEAST_SHARE * self.devices} or more.")


class Learner(pl.LightningModule):
    """Adam on cross-entropy, or on squared error when the data has no classes.

    A batch is an offset into the epoch's order, so rows are gathered by one indexing of tensors on the device.
    """

    x: Tensor
    y: Tensor
    weight = 1.0
    """Of this device's loss in the present step, so that the mean over the devices is that of the whole batch."""

    def __init__(self, network: nn.Module, data: Dataset, seed: int, options: Training) -> None:
        super().__init__()
        self.network, self.data, self.seed, self.options = network, data, seed, options
        self.register_buffer("x", torch.from_numpy(np.require(data.x, np.float32, ["C", "W"])), persistent=False)
        self.register_buffer("y", torch.tensor(np.ascontiguousarray(data.y)), persistent=False)
        self.curve: list[dict[str, float]] = []
        self.checkpoint: Path | None = None

    def configure_optimizers(self) -> torch.optim.Optimizer:
        return torch.optim.Adam(self.network.parameters(), self.options.learning_rate, fused=True)

    def train_dataloader(self) -> range:
        return range(0, len(self.x), self.options.batch_size)

    def on_train_epoch_start(self) -> None:
        # Each epoch has its own seed, so a resumed run draws what an unbroken one would.
        seed_torch(derive(self.seed, "epoch", str(self.current_epoch)))
        self.order = torch.randperm(len(self.x)).to(self.device)
        self.seen: list[Tensor] = []
        self.taken: list[Tensor] = []
        if self.global_rank:  # All share the order, but each draws its own noise and dropout.
            seed_torch(derive(self.seed, "epoch", str(self.current_epoch), str(self.global_rank)))

    def take(self, start: int) -> Tensor:
        """This device's rows of the batch. A last batch too short to share goes whole to each."""
        batch, devices = self.order[start : start + self.options.batch_size], self.trainer.world_size
        if len(batch) < LEAST_SHARE * devices:
            rows, self.weight = batch, 1.0
        else:
            rows = batch[self.global_rank :: devices]
            self.weight = len(rows) * devices / len(batch)
        self.taken.append(rows)
        return rows

    def training_step(self, start: int) -> Tensor:
        rows = self.take(start)
        scores = pooled_first(self.network, self.x[rows])
        self.seen.append(scores.detach())
        return self._loss(scores, self.y[rows])

    def backward(self, loss: Tensor, *args: Any, **kwargs: Any) -> None:
        super().backward(loss if self.weight == 1 else loss * self.weight, *args, **kwargs)

    def on_train_epoch_end(self) -> None:
        rows = torch.cat(self.taken or [self.order])
        measures = self._over_devices(self._measure(torch.cat(self.seen), self.y[rows]), len(rows))
        point = {"epoch": self.current_epoch + 1, **measures}
        if not math.isfinite(point["loss"]):
            raise ClaimbookError(f"Training diverged in epoch {point['epoch']}. Try a lower learning_rate.")
        if (held_out := self.options.validation) is not None:
            scores = NetworkPredictor(self.network, held_out.features, held_out.classes).scores(held_out.x)
            point |= self._measure(scores, torch.tensor(held_out.y.copy()), "validation_")
            self.network.train()
        self.curve.append(point)
        if self.checkpoint and self.global_rank:
            self.trainer.save_checkpoint(self.checkpoint, weights_only=False)  # All must call it; the first writes.
        elif self.checkpoint:
            with atomic(self.checkpoint) as draft:
                self.trainer.save_checkpoint(draft, weights_only=False)  # False: the optimiser's state is saved too.
            with atomic(self.checkpoint.with_suffix(".json")) as draft:
                draft.write_text(json.dumps(self.curve, indent=1))

    def on_save_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        checkpoint["curve"] = self.curve

    def on_load_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        self.curve = checkpoint["curve"]

    def _loss(self, scores: Tensor, y: Tensor) -> Tensor:
        if self.data.classes:
            return nn.functional.cross_entropy(scores, y)
        return nn.functional.mse_loss(scores[:, 0], y.to(scores.dtype))

    def _measure(self, scores: Tensor, y: Tensor, prefix: str = "") -> dict[str, float]:
        measures = {f"{prefix}loss": self._loss(scores, y).item()}
        if self.data.classes:
            measures[f"{prefix}accuracy"] = (scores.argmax(dim=1) == y).double().mean().item()
        return measures

    def _over_devices(self, measures: dict[str, float], rows: int) -> dict[str, float]:
        if self.trainer.world_size == 1:
            return measures
        sums = rows * torch.tensor([1, *measures.values()], dtype=torch.float64, device=self.device)
        torch.distributed.all_reduce(sums)
        return dict(zip(measures, (sums[1:] / sums[0]).tolist(), strict=True))


def train_network(
    build: Callable[[], nn.Module], data: Dataset, seed: int, options: Training, adapter: type[Adapter]
) -> Adapter:
    """Build a network under `seed` and train it on `device()`."""
    check_learnable(data)
    if (other := options.validation) is not None and (other.features, other.classes) != (data.features, data.classes):
        raise ClaimbookError("The validation data must have the features and classes of the training data.")
    learner = train_learner(lambda: Learner(build(), data, seed, options), seed)
    return adapter(learner.network, data.features, data.classes, reference_rows(data, seed), learner.curve)


def train_learner(build: Callable[[], Learner], seed: int) -> Learner:
    """Build a learner of any objective under `seed`, and run the epochs that its checkpoint lacks."""
    with isolated(seed):
        learner = _with_checkpoint(build())
        if learner.options.devices > 1 and epochs_done(learner.checkpoint) < learner.options.epochs:
            from claimbook.models.process_group import on_ranks

            weights, learner.curve = on_ranks(partial(_fit_rank, build, seed), learner.options.devices)
            learner.network.load_state_dict(weights)
        else:
            _fit(learner, devices=[torch.cuda.current_device()] if device().type == "cuda" else 1)
    learner.network.to(device()).eval()
    return learner


def _with_checkpoint(learner: Learner) -> Learner:
    """It is named once the learner is whole, so that what a subclass adds counts too."""
    if (options := learner.options).folder:
        objective = type(learner).__qualname__, bool(learner.data.classes)
        settings = objective, options.epochs, options.batch_size, options.learning_rate, options.devices, device().type
        data = [array for part in (learner.data, options.validation) if part is not None for array in (part.x, part.y)]
        learner.checkpoint = Path(options.folder, f"{fingerprint(learner, (learner.seed, settings), data)}.ckpt")
    return learner


def _fit_rank(build: Callable[[], Learner], seed: int) -> tuple[dict[str, Tensor], list[dict[str, float]]]:
    with isolated(seed):
        learner = _with_checkpoint(build())
        # The buffers include the whole data set. A learner with two players leaves one out of each backward pass.
        strategy = DDPStrategy(broadcast_buffers=False, find_unused_parameters=not learner.automatic_optimization)
        _fit(learner, devices=learner.options.devices, strategy=strategy, use_distributed_sampler=False)
    return learner.network.state_dict(), learner.curve


def _fit(learner: Learner, **placement: Any) -> None:
    trainer = pl.Trainer(
        accelerator=device().type,
        max_epochs=learner.options.epochs,
        barebones=True,
        plugins=[LightningEnvironment()],  # Under SLURM, Lightning would otherwise look for checkpoints of its own.
        **placement,
    )
    resumed = learner.checkpoint if epochs_done(learner.checkpoint) else None
    try:
        with recycled():
            trainer.fit(learner, ckpt_path=resumed, weights_only=True)
    except SIGTERMException:
        sys.exit(128 + signal.SIGTERM)  # Lightning's own exit would report success.
