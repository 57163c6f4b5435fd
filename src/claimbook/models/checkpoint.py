"""Which checkpoint belongs to a training run, and how far it has got."""

import hashlib
import inspect
import linecache
import pickle
import re
from collections.abc import Iterable
from pathlib import Path

import numpy as np
import pytorch_lightning as pl
import torch
from torch import nn

from claimbook.errors import ClaimbookError

SOURCE_ROOT = Path(__file__).parents[2]
OWN_IMPORT = re.compile(r"^\s*from (claimbook[\w.]*) import", re.MULTILINE)


def fingerprint(learner: nn.Module, settings: object, data: Iterable[np.ndarray]) -> str:
    """A name made of all that decides an untrained learner's result, so that no other run's checkpoint is found.

    Other models' code does not count, so mending one of them costs this one no training.
    """
    parts = list(learner.modules())
    described = learner, [_plain_attributes(part) for part in parts], _sources(map(type, parts))
    digest = hashlib.sha256(repr((settings, described, pl.__version__, torch.__version__)).encode())
    for array in (*data, *(weights.numpy() for weights in learner.state_dict().values())):
        digest.update(repr((array.shape, array.dtype)).encode())
        digest.update(np.ascontiguousarray(array).data)
    return digest.hexdigest()[:20]


def epochs_done(checkpoint: Path | None) -> int:
    if checkpoint is None or not checkpoint.exists():
        return 0
    try:
        return len(torch.load(checkpoint, map_location="cpu", weights_only=True)["curve"])
    except (EOFError, KeyError, OSError, RuntimeError, pickle.UnpicklingError) as error:
        raise ClaimbookError(f"The checkpoint {checkpoint} is damaged. Delete it to train afresh.") from error


def _plain_attributes(part: nn.Module) -> dict[str, object]:
    """A layer's `repr` may leave some of its options out."""
    return {name: value for name, value in vars(part).items() if isinstance(value, int | float | str)}


def _sources(kinds: Iterable[type]) -> list[str]:
    """The files or notebook cells that hold these classes' methods, and all that those import from claimbook."""
    members = (member for kind in set(kinds) for base in kind.__mro__ for member in vars(base).values())
    waiting = {member.__code__.co_filename for member in members if inspect.isfunction(member)}
    texts: dict[str, str] = {}
    while waiting:
        file = waiting.pop()
        linecache.checkcache(file)
        texts[file] = "".join(linecache.getlines(file))
        imported = {f"{SOURCE_ROOT.joinpath(*name.split('.'))}.py" for name in OWN_IMPORT.findall(texts[file])}
        waiting |= imported - texts.keys()
    return sorted(set(texts.values()))
