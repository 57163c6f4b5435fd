"""Checks of a user's data for what would make a model's score mislead."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from claimbook.data.own.copies import Copies
from claimbook.data.own.folder import Images
from claimbook.data.own.split import Split
from claimbook.data.own.table import Table
from claimbook.evaluate.giveaways import Alone, Judge


@dataclass(frozen=True, eq=False)
class Duplicates:
    """Sets of equal rows or images, as arrays of their positions."""

    sets: tuple[np.ndarray, ...]
    conflicting: tuple[np.ndarray, ...]  # the sets that have more than one class

    @property
    def surplus(self) -> int:
        """How many would go if one of each set were kept."""
        return sum(len(rows) - 1 for rows in self.sets)


@dataclass(frozen=True)
class Balance:
    counts: dict[str, int]

    @property
    def majority(self) -> float:
        """The accuracy of always naming the largest class."""
        return max(self.counts.values()) / sum(self.counts.values())

    @property
    def uneven(self) -> bool:
        return max(self.counts.values()) > 3 * min(self.counts.values())

    @property
    def tiny(self) -> tuple[str, ...]:
        """The classes that leave too few test rows to trust a score."""
        return tuple(name for name, count in self.counts.items() if count < 25)


@dataclass(frozen=True)
class TableChecks:
    balance: Balance
    duplicates: Duplicates
    missing: dict[str, float]  # each feature's share of missing values
    columns: tuple[Alone, ...]  # the best predictor first
    ids: tuple[Alone, ...]
    order: Alone

    @property
    def leaks(self) -> tuple[Alone, ...]:
        """Features that give the class away, and ids or a row order that predict it at all."""
        unrelated = [each for each in (*self.ids, self.order) if each.predicts]
        return (*(column for column in self.columns if column.gives_away), *unrelated)


@dataclass(frozen=True)
class ImageChecks:
    balance: Balance
    exact: Duplicates
    near: Duplicates  # exact copies among them
    size: Alone


def duplicates(copies: np.ndarray, y: np.ndarray) -> Duplicates:
    """`copies` holds a number, from 0, that equal rows share."""
    repeated = np.flatnonzero(np.bincount(copies)[copies] > 1)
    repeated = repeated[np.argsort(copies[repeated], kind="stable")]
    sets = np.split(repeated, np.flatnonzero(np.diff(copies[repeated])) + 1) if len(repeated) else []
    return Duplicates(tuple(sets), tuple(rows for rows in sets if (y[rows] != y[rows[0]]).any()))


def balance(y: np.ndarray, classes: Sequence[str]) -> Balance:
    return Balance(dict(zip(classes, np.bincount(y, minlength=len(classes)).tolist(), strict=True)))


def check_table(table: Table, split: Split, groups: np.ndarray | None = None) -> TableChecks:
    """`groups` are those of the split, if they are not `table.groups()`."""
    judge = Judge(table.y, table.groups() if groups is None else groups, split)
    columns = [judge(name, values) for name, values in table.frame.items()]
    return TableChecks(
        balance(table.y, table.classes),
        duplicates(table.copies(), table.y),
        table.frame.isna().mean().to_dict(),
        tuple(sorted(columns, key=lambda column: -column.accuracy)),
        # Padding sorts ids of digits by their value, and keeps those of one prefix together.
        tuple(judge(name, values.str.pad(20)) for name, values in table.ids.items()),
        judge("row order", pd.Series(np.arange(len(table.y)))),
    )


def check_images(images: Images, copies: Copies, split: Split) -> ImageChecks:
    sizes = pd.DataFrame(images.sizes).assign(aspect=images.sizes[:, 0] / images.sizes[:, 1])
    return ImageChecks(
        balance(images.y, images.classes),
        duplicates(copies.exact, images.y),
        duplicates(copies.near, images.y),
        Judge(images.y, copies.near, split)("image size", sizes),
    )
