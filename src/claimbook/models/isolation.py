"""What keeps training apart from its caller: random generators of its own, and no messages."""

import logging
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

import torch
from pytorch_lightning.utilities.warnings import PossibleUserWarning

from claimbook.models.device import device
from claimbook.seeds import seeded_globals


def seed_torch(seed: int) -> None:
    torch.default_generator.manual_seed(seed)
    if device().type == "cuda":
        torch.cuda.manual_seed(seed)


@contextmanager
def isolated(seed: int) -> Iterator[None]:
    with (
        seeded_globals(seed),
        torch.random.fork_rng([torch.cuda.current_device()] if device().type == "cuda" else []),
        torch.backends.cudnn.flags(enabled=True, deterministic=True),
        torch.enable_grad(),
        _quiet(),
    ):
        seed_torch(seed)
        yield


@contextmanager
def _quiet() -> Iterator[None]:
    logger = logging.getLogger("pytorch_lightning")
    level = logger.level
    logger.setLevel(logging.WARNING)
    try:
        with warnings.catch_warnings(action="ignore", category=PossibleUserWarning):
            warnings.filterwarnings("ignore", ".*LeafSpec")  # Lightning's use of a name that torch has deprecated.
            yield
    finally:
        logger.setLevel(level)
