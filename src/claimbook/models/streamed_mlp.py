"""An MLP fitted to more rows than a process should hold."""

import math
import tempfile
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from claimbook.data.dataset import Dataset
from claimbook.errors import ClaimbookError
from claimbook.models.estimator import EstimatorPredictor
from claimbook.models.mlp import fit_mlp


def fit_streamed_mlp(
    batches: Iterable[Dataset],
    *,
    seed: int,
    hidden: Sequence[int] = (100,),
    epochs: int = 200,
    budget: int | None = None,
    scratch: Path | None = None,
) -> EstimatorPredictor:
    """`fit_mlp` on batches that are read once, in any order. It also stops at the epoch that shows it `budget` rows.

    The rows wait in a nameless file in `scratch`, by default the temporary folder, at four bytes a number.
    """
    if budget is not None and budget < 1:
        raise ClaimbookError(f"`budget` must be at least 1, not {budget}.")
    with tempfile.TemporaryFile(dir=scratch) as file:
        like, labels = None, []
        for batch in batches:
            like = like or batch
            if (batch.features, batch.classes) != (like.features, like.classes):
                raise ClaimbookError("Every batch must have the features and classes of the first.")
            file.write(np.ascontiguousarray(batch.x, np.float32).data)
            labels.append(batch.y)
        if like is None:
            raise ClaimbookError("There are no batches to learn from.")
        file.flush()
        y = np.concatenate(labels)
        x = np.memmap(file, np.float32, "r", shape=(len(y), len(like.features)))
        epochs = epochs if budget is None else min(epochs, math.ceil(budget / len(y)))
        return fit_mlp(replace(like, x=x, y=y), seed=seed, hidden=hidden, epochs=epochs)
