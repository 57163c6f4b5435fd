"""Training, validation and test rows, and samples of them that do not lose a small class."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

from claimbook.data.dataset import Dataset
from claimbook.data.own.split import Split, split
from claimbook.errors import ClaimbookError
from claimbook.evaluate.data_checks import Balance, Duplicates
from claimbook.pipeline.stage import Results
from claimbook.seeds import derive


class Sides(NamedTuple):
    """Positions of rows, in random order."""

    train: np.ndarray
    validation: np.ndarray
    test: np.ndarray

    @property
    def held_out(self) -> Split:
        return Split(self.train, np.concatenate([self.validation, self.test]))

    def at_most(self, count: int, y: np.ndarray) -> "Sides":
        return Sides(*(side[fair_sample(y[side], count)] for side in self))

    def crossing(self, key: np.ndarray) -> int:
        """How many values of `key` lie on more than one side. A negative one stands for none."""
        seen = np.concatenate([np.unique(key[side]) for side in self])
        return int((np.bincount(seen[seen >= 0]) > 1).sum())


class Part(NamedTuple):
    """One side as the models see it. Rows of one group are not independent."""

    data: Dataset
    groups: np.ndarray

    def cases(self, count: int) -> np.ndarray:
        """A fair sample of rows, with one for each class of a group."""
        firsts = pd.DataFrame({"y": self.data.y, "group": self.groups}).drop_duplicates().index.to_numpy()
        return firsts[fair_sample(self.data.y[firsts], count)]


def three_sides(y: np.ndarray, classes: Sequence[str], groups: np.ndarray, shares: dict[str, Any], seed: int) -> Sides:
    """Every class has training and test rows. One too small to spare a third group has no validation rows."""
    rest, test = split(y, classes, groups, test_share=shares["test"], seed=seed)
    free = rest
    while len(scarce := np.flatnonzero(np.bincount(np.unique(np.c_[y[free], groups[free]], axis=0)[:, 0]) == 1)):
        free = free[~np.isin(groups[free], groups[free][np.isin(y[free], scarce)])]
    present, labels = np.unique(y[free], return_inverse=True)
    if len(present) < 2:
        raise ClaimbookError(
            "There are too few cases to train, choose and test a model. At least two classes need three each that "
            "are not copies and share no id."
        )
    share, names = shares["validation"] / (1 - shares["test"]), [classes[label] for label in present]
    validation = free[split(labels, names, groups[free], test_share=share, seed=derive(seed, "validation")).test]
    return Sides(rest[~np.isin(rest, validation)], validation, test)


def turns(y: np.ndarray) -> np.ndarray:
    """All positions, with the classes taking turns."""
    return pd.Series(y).groupby(y).cumcount().to_numpy().argsort(kind="stable")


def fair_sample(y: np.ndarray, count: int) -> np.ndarray:
    """The positions of at most `count` rows, as even among the classes as they allow. Every class keeps a row."""
    return np.sort(turns(y)[: max(count, len(np.unique(y)))])


def evened(data: Dataset, count: int) -> Dataset:
    """About `count` rows, equally many of each class, in turns. A small class repeats its rows."""
    classes = np.unique(data.y)
    rows = [np.resize(np.flatnonzero(data.y == label), -(-count // len(classes))) for label in classes]
    return data.take(np.column_stack(rows).ravel())


def described(y: np.ndarray, sides: Sides, used: Sides, balance: Balance, copies: Duplicates) -> Results:
    """What both kinds of data report of their classes and copies."""
    counts = {name: np.bincount(y[side], minlength=len(balance.counts)) for name, side in sides._asdict().items()}
    return {
        "cases": len(y),
        "classes": list(balance.counts),
        "counts": counts,
        "used": {name: len(side) for name, side in used._asdict().items()},
        "uneven": balance.uneven,
        "tiny": balance.tiny,
        "surplus": copies.surplus,
        "conflicting": len(copies.conflicting),
    }


def packed(x: dict[str, np.ndarray], y: np.ndarray, groups: np.ndarray, used: Sides) -> dict[str, np.ndarray]:
    """The arrays that the next stage reads, as `test.x`, `test.y` and `test.groups`."""
    return {
        f"{name}.{field}": values
        for name, side in used._asdict().items()
        for field, values in (("x", x[name]), ("y", y[side]), ("groups", groups[side]))
    }
