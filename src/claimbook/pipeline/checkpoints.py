"""Finished jobs, kept outside DVC's outputs so that a stopped stage goes on from them."""

import hashlib
import json
import zipfile
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import numpy as np

from claimbook.files import atomic
from claimbook.pipeline.results import read_result, write_result

CHECKPOINTS = Path(".cache/checkpoints")
TRAINING = CHECKPOINTS / "training"  # the last epoch of each network


def _identity(value: Any) -> Any:
    if isinstance(value, np.ndarray):
        return [str(value.dtype), value.shape, hashlib.sha256(value.tobytes()).hexdigest()]
    return value.item()


@dataclass(frozen=True)
class Checkpoint:
    """A job's arrays, and beside them a note of its stage, its name and its time."""

    arrays: Path

    @classmethod
    def of(cls, *determinants: Any) -> Self:
        key = json.dumps(determinants, sort_keys=True, default=_identity)
        return cls(CHECKPOINTS / f"{hashlib.sha256(key.encode()).hexdigest()}.npz")

    @property
    def note(self) -> Path:
        return self.arrays.with_suffix(".json")

    @property
    def whole(self) -> bool:
        return zipfile.is_zipfile(self.arrays) and self.note.is_file()

    def keep(self, result: dict[str, Any], **note: Any) -> None:
        for path, content in ((self.arrays, result), (self.note, note)):
            with atomic(path) as draft:
                write_result(draft, content)

    def result(self) -> dict[str, Any]:
        return read_result(self.arrays)
