"""Between the user's class labels and cells, and the numbers that the methods use."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import floor, inf
from typing import Any

import numpy as np
import pandas as pd

from claimbook.data.own.words import choices, listed, quoted
from claimbook.errors import ClaimbookError
from claimbook.models.frame_codec import GAP, Categories, FrameCodec
from claimbook.models.rules import Condition, Rule


class Labels:
    """A model's `own` class labels, and the `names` that the user gives them. Either is accepted."""

    def __init__(self, own: Sequence[Any], names: Sequence[Any] | None) -> None:
        self.own, self.names = list(own), list(own) if names is None else np.asarray(names, dtype=object).tolist()
        if len(self.names) != len(own) or len(set(self.names)) != len(own):
            raise ClaimbookError(f"The model has {len(own)} classes, so `classes` must hold that many distinct names.")
        self.texts = tuple(map(str, self.names))

    def indices(self, given: Any) -> np.ndarray:
        """Of one label, or of many."""
        if not self.own:
            raise ClaimbookError("The model is a regression, so it has no classes to name.")
        values = pd.Series(np.ravel(np.asarray(given, dtype=object)), dtype=object)
        for labels in (self.names, self.own):
            places = {label: place for place, label in enumerate(labels)}
            if all(value in places for value in values.unique()):
                return np.reshape([places[value] for value in values], np.shape(given))
        unknown = next(value for value in values.unique() if value not in self.names)
        hint = choices(str(unknown), self.texts) if isinstance(self.names[0], str) else ""
        if self.own == self.names == list(range(len(self.own))):
            hint = "Name them, in that order, in `classes`."
        raise ClaimbookError(f"The model has no class {unknown!r}: its classes are {listed(self.names, 20)}. {hint}")

    def of(self, indices: Any) -> np.ndarray:
        """The names at these indices. A regression's one output is called 'prediction'."""
        return pd.Index(self.names or ["prediction"]).to_numpy()[np.asarray(indices, dtype=int)]


@dataclass(frozen=True, eq=False)
class Terms:
    """What a result needs to speak as the user does. `gappy` marks the columns with gaps in X."""

    codec: FrameCodec
    labels: Labels
    gappy: np.ndarray

    def cells(self, table: pd.DataFrame) -> pd.DataFrame:
        """A table of `feature` and encoded `value`, with each cell's `kind` and its `label` as text.

        The value of a gap or a category is NaN, so that every column has one type and the table can be stored.
        """
        places = pd.Index(self.codec.features).get_indexer(table["feature"])
        values = table["value"].to_numpy()
        codes, distinct = pd.MultiIndex.from_arrays([places, values]).factorize()
        named = table.assign(value=np.where(self.codec.categorical[places] | (values == GAP), np.nan, values))
        at = named.columns.get_loc("value")
        named.insert(at + 1, "label", np.array([self.codec.label(j, value) for j, value in distinct])[codes])
        named.insert(at, "kind", np.array([column.kind for column in self.codec.columns])[places])
        return named

    def describe(self, rule: Rule) -> str:
        return " and ".join(map(self._condition, rule.conditions)) or "always"

    def _condition(self, condition: Condition) -> str:
        j, low, high = condition.feature, condition.low, condition.high
        column = self.codec.columns[j]
        # A tree cuts half way between a gap and the least value.
        if high < GAP / 4:
            return f"{column.name} is missing"
        or_missing = low < GAP and self.gappy[j]
        if isinstance(column, Categories):
            inside = [quoted(str(level)) for code, level in enumerate(column.levels) if low < code <= high]
            inside += ["missing"] * bool(or_missing)
            return f"{column.name} is {inside[0]}" if len(inside) == 1 else f"{column.name} in ({', '.join(inside)})"
        above, below = (
            "" if not GAP / 4 < end < inf else column.text(floor(end) if column.whole else end) for end in (low, high)
        )
        if above:
            return f"{above} < {column.name} <= {below}" if below else f"{column.name} > {above}"
        if not below:
            return f"{column.name} is not missing"
        return f"({column.name} <= {below} or missing)" if or_missing else f"{column.name} <= {below}"
