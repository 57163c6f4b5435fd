"""A table read, split and checked, and the encoder that its training rows give."""

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from scipy.stats import chi2_contingency

from claimbook.data.own.encoder import Category, Encoder, Quantity
from claimbook.data.own.options import TableOptions
from claimbook.data.own.table import Table, read_table
from claimbook.evaluate.data_checks import duplicates
from claimbook.seeds import derive
from claimbook.studies.own.sides import Sides, three_sides


@dataclass(frozen=True, eq=False)
class SplitTable:
    table: Table
    together: bool  # whether equal rows stay on one side
    groups: np.ndarray
    sides: Sides


def split_table(source: Path, params: dict[str, Any]) -> SplitTable:
    options = {name: _text(value) for name, value in params["table"].items()}
    table = read_table(source, options.pop("target"), TableOptions(**options))
    rule, seed = params["split"]["copies"], params["seed"]
    together = rule == "together" or (rule == "auto" and not equal_by_chance(table, derive(seed, "copies")))
    groups = table.groups(copies=together)
    return SplitTable(table, together, groups, three_sides(table.y, table.classes, groups, params["split"], seed))


def _text(value: Any) -> Any:
    return str(value) if type(value) is int else value


def equal_by_chance(table: Table, seed: int) -> bool:
    """Whether most equal rows would be there with each column shuffled, as among a few yes-or-no columns.

    To keep those together would hold out whole combinations of answers, and test what no model could have learnt.
    """
    if not (surplus := duplicates(table.copies(), table.y).surplus):
        return False
    rng = np.random.default_rng(seed)
    shuffled = pd.DataFrame({name: rng.permutation(pd.factorize(column)[0]) for name, column in table.frame.items()})
    return bool(2 * shuffled.duplicated().sum() > surplus)


def fit_encoder(table: Table, train: np.ndarray, most: int) -> Encoder:
    """Past `most` columns, it keeps those most related to the class in the training rows, by a chi-squared test."""
    frame, y = table.frame.iloc[train], table.y[train]
    encoder = Encoder.fit(frame)
    if len(encoder.columns) <= most:
        return encoder

    def relation(column: Quantity | Category) -> float:
        values = column.encode(frame[column.name])
        if column.kind != "category":
            values = np.quantile(values, np.linspace(0.1, 0.9, 9)).searchsorted(values)
        bins = np.unique(values, return_inverse=True)[1]
        counts = np.zeros((bins.max() + 1, y.max() + 1))
        np.add.at(counts, (bins, y), 1)
        test = chi2_contingency(counts, correction=False)
        return (test.statistic - test.dof) / np.sqrt(test.dof) if test.dof else -np.inf

    kept = np.sort(np.argsort([-relation(column) for column in encoder.columns], kind="stable")[:most])
    return Encoder(tuple(encoder.columns[j] for j in kept))


def stored(encoder: Encoder) -> list[dict[str, Any]]:
    return [asdict(column) for column in encoder.columns]


def restored(columns: list[dict[str, Any]]) -> Encoder:
    return Encoder(
        tuple(
            Category(own["name"], tuple(own["levels"]), tuple(own["trained"])) if "levels" in own else Quantity(**own)
            for own in columns
        )
    )
