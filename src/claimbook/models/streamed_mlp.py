"""An MLP fitted to more rows than the memory holds."""

import tempfile
import warnings
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np
from sklearn.exceptions import ConvergenceWarning

from claimbook.data.dataset import Dataset
from claimbook.errors import ClaimbookError
from claimbook.models.estimator import EstimatorPredictor
from claimbook.models.lean_mlp import MLPClassifier
from claimbook.models.mlp import MlpPredictor, fit_mlp

HELD_CELLS = 2**26
"""The most numbers that one piece of the data holds: 256 MB."""


def fit_streamed_mlp(
    batches: Iterable[Dataset],
    *,
    seed: int,
    hidden: Sequence[int] = (100,),
    epochs: int = 200,
    scratch: Path | None = None,
) -> EstimatorPredictor:
    """`fit_mlp` on batches that are read once, in any order. It stops by the same rule, or after `epochs`.

    The rows wait in a nameless file in `scratch`, by default the temporary folder, at four bytes a number. Each epoch
    reads them in random pieces, since a stream that comes a class at a time would teach only its last class.
    """
    with tempfile.TemporaryFile(dir=scratch) as file, warnings.catch_warnings():
        warnings.filterwarnings("ignore", category=ConvergenceWarning)
        warnings.filterwarnings("error", "Training interrupted")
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
        y, width = np.concatenate(labels), len(like.features)

        def read(rows: np.ndarray) -> np.ndarray:
            return np.asarray(np.memmap(file, np.float32, "r", shape=(len(y), width))[rows])

        pieces = -(-len(y) * width // HELD_CELLS)
        if pieces == 1:
            return fit_mlp(replace(like, x=read(np.arange(len(y))), y=y), seed=seed, hidden=hidden, epochs=epochs)
        if not like.classes or np.ptp(y) == 0:
            raise ClaimbookError("An MLP needs rows of at least two classes.")
        mlp, rng, losses = MLPClassifier(tuple(hidden), random_state=seed), np.random.default_rng(seed), []
        for _ in range(epochs):
            order = np.array_split(rng.permutation(len(y)), pieces)
            losses.append(np.mean([mlp.partial_fit(read(rows), y[rows], classes=np.unique(y)).loss_ for rows in order]))
            if _stalled(losses, mlp):
                break
    return MlpPredictor(mlp, like.features, like.classes)


def _stalled(losses: Sequence[float], mlp: MLPClassifier) -> bool:
    gains = np.minimum.accumulate(losses)[:-1] - losses[1:]
    return len(gains) > mlp.n_iter_no_change and gains[-mlp.n_iter_no_change - 1 :].max() < mlp.tol
