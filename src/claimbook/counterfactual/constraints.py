"""What a counterfactual may not do: change some features, move others the wrong way, or break a relation."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from claimbook.data.dataset import Dataset
from claimbook.errors import ClaimbookError


@dataclass(frozen=True)
class Constraints:
    """Features by name: `fixed`, only `rising`, only `falling`. Each pair (a, b) of `at_most` means a ≤ b."""

    fixed: Sequence[str] = ()
    rising: Sequence[str] = ()
    falling: Sequence[str] = ()
    at_most: Sequence[tuple[str, str]] = ()

    def __post_init__(self) -> None:
        if any(isinstance(names, str) for names in (self.fixed, self.rising, self.falling)):
            raise ClaimbookError("`fixed`, `rising` and `falling` are lists of names, even where there is only one.")
        if any(isinstance(pair, str) or len(pair) != 2 for pair in self.at_most):
            raise ClaimbookError("`at_most` is a list of pairs of names, as in [('part', 'whole')].")

    def exceptions(self, rows: np.ndarray, features: Sequence[str]) -> np.ndarray:
        """(rows, relations): whether each row breaks each pair of `at_most`."""
        lesser, greater = self._pairs(features).T
        return rows[:, lesser] > rows[:, greater]

    def unrelated(self, rows: np.ndarray, features: Sequence[str]) -> np.ndarray:
        """Whether each row breaks any pair."""
        return self.exceptions(rows, features).sum(axis=1) > 0

    def borne_out(self, train: Dataset) -> Self:
        """These constraints, without the relations that some row of `train` breaks."""
        refuted = self.exceptions(train.x, train.features).sum(axis=0)
        return replace(self, at_most=[pair for pair, out in zip(self.at_most, refuted, strict=True) if not out])

    def check(self, train: Dataset) -> None:
        """Refuse an unknown name, and a relation that real rows break: to enforce it would rule out real cases."""
        _columns([*self.fixed, *self.rising, *self.falling], train.features)
        for (a, b), count in zip(self.at_most, self.exceptions(train.x, train.features).sum(axis=0), strict=True):
            if count:
                raise ClaimbookError(
                    f"{a} ≤ {b} is no rule of this data: {count} of {len(train)} training rows break it."
                )

    def broken(self, rows: np.ndarray, origins: np.ndarray, features: Sequence[str]) -> np.ndarray:
        """Whether each row, as a change of its origin, breaks any constraint."""
        low, high = self._bounds(origins, features)
        return ((rows < low) | (rows > high)).any(axis=1) | self.unrelated(rows, features)

    def enforce(
        self, rows: np.ndarray, origins: np.ndarray, features: Sequence[str], whole: np.ndarray | None = None
    ) -> np.ndarray:
        """The rows, moved to meet every constraint where they can. Of two related features, the lesser yields.

        A feature that is `whole` takes no fraction from the one to which it is related.
        """
        (low, high), pairs = self._bounds(origins, features), self._pairs(features)
        whole = np.zeros(len(features), bool) if whole is None else whole
        # A bound passes along a chain of relations one link a round.
        links = np.tile(pairs, (len(pairs), 1))
        for lesser, greater in links:
            least = np.ceil(low[:, lesser]) if whole[greater] else low[:, lesser]
            low[:, greater] = np.where(low[:, lesser] > low[:, greater], least, low[:, greater])
        rows = rows.clip(low, high)
        for lesser, greater in links:
            most = np.floor(rows[:, greater]) if whole[lesser] else rows[:, greater]
            rows[:, lesser] = np.where(rows[:, lesser] > rows[:, greater], most, rows[:, lesser])
        return rows

    def _bounds(self, origins: np.ndarray, features: Sequence[str]) -> tuple[np.ndarray, np.ndarray]:
        kind = np.result_type(origins, np.float32)  # an array of integers cannot hold infinity
        low, high = np.full(origins.shape, -np.inf, kind), np.full(origins.shape, np.inf, kind)
        for bound, names in ((low, self.rising), (high, self.falling)):
            held = _columns([*self.fixed, *names], features)
            bound[:, held] = origins[:, held]
        return low, high

    def _pairs(self, features: Sequence[str]) -> np.ndarray:
        return _columns([name for pair in self.at_most for name in pair], features).reshape(-1, 2)


def _columns(names: Sequence[str], features: Sequence[str]) -> np.ndarray:
    if unknown := [name for name in names if name not in features]:
        raise ClaimbookError(f"The constraints name {unknown[0]!r}, which is not a feature of the data.")
    return np.array([features.index(name) for name in names], dtype=int)
