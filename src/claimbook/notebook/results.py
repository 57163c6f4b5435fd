"""The methods' results, with tables in the user's own index, units, category names and class labels."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd

from claimbook.counterfactual.result import Counterfactuals
from claimbook.evaluate.quality import Quality
from claimbook.explain.anchors import Anchors
from claimbook.explain.results import Attributions, Effects, drawn
from claimbook.explain.surrogates import Surrogate
from claimbook.models.frame_codec import GAP
from claimbook.models.rules import tree_rules
from claimbook.notebook.terms import Terms

if TYPE_CHECKING:
    from matplotlib.figure import Figure


@dataclass(frozen=True, eq=False)
class NamedAttributions(Attributions):
    terms: Terms = field(kw_only=True, repr=False)
    index: pd.Index = field(kw_only=True)

    def to_frame(self) -> pd.DataFrame:
        table = self.terms.cells(super().to_frame())
        return table.assign(row=self.index[table["row"]], output=self.terms.labels.of(table["output"]))


@dataclass(frozen=True, eq=False)
class NamedEffects(Effects):
    """`index` names the rows of ICE curves, and `quantity` says what the curves measure."""

    terms: Terms = field(kw_only=True, repr=False)
    quantity: str = field(kw_only=True)
    index: pd.Index | None = field(kw_only=True, default=None)

    def to_frame(self) -> pd.DataFrame:
        table = self.terms.cells(super().to_frame())
        curve = table["curve"] if self.index is None else self.index[table["curve"]]
        return table.assign(curve=curve, output=self.terms.labels.of(table["output"]))

    def plot(self, **options: Any) -> "Figure":
        return super().plot(**{"label": self.quantity} | options)


@dataclass(frozen=True, eq=False)
class NamedAnchors(Anchors):
    terms: Terms = field(kw_only=True, repr=False)
    index: pd.Index = field(kw_only=True)

    def to_frame(self) -> pd.DataFrame:
        table = super().to_frame()
        rules = [self.terms.describe(rule) for rule in self.rules]
        return table.assign(row=self.index, rule=rules, output=self.terms.labels.of(table["output"]))


@dataclass(frozen=True, eq=False)
class SurrogateRules(Surrogate):
    """A tree's leaves as rules, judged on the encoded rows `x`."""

    terms: Terms = field(kw_only=True, repr=False)
    x: np.ndarray = field(kw_only=True)

    def to_frame(self) -> pd.DataFrame:
        """`coverage` is the share of rows under a rule, and `precision` that of those to which the model agrees."""
        labels, records = self.terms.labels, []
        for rule in tree_rules(self.estimator):
            under = rule.covers(self.x.astype(np.float32))  # as the tree compares them
            record = {"rule": self.terms.describe(rule), "output": rule.value, "coverage": under.mean()}
            if labels.own:
                agrees = self.original[under].argmax(axis=1) == rule.value
                record |= {"output": labels.names[int(rule.value)], "precision": pd.Series(agrees).mean()}
            records.append(record)
        return pd.DataFrame(records).sort_values("coverage", ascending=False, kind="stable", ignore_index=True)

    def plot(self, **options: Any) -> "Figure":
        return drawn("rules", self.to_frame(), **options)


@dataclass(frozen=True, eq=False)
class Changes(Counterfactuals):
    terms: Terms = field(kw_only=True, repr=False)
    index: pd.Index = field(kw_only=True)

    def answers(self) -> pd.DataFrame:
        """The changed rows that were found, as the model takes them, under their queries' index."""
        return self.terms.codec.decode(self.rows[self.found]).set_axis(self.index[self.found])

    def to_frame(self) -> pd.DataFrame:
        """A line for each changed cell, and one for each query without an answer.

        `before` and `after` are text. `shift` is a number's change in its own unit, or a date's in days.
        """
        codec, names, records = self.terms.codec, self.terms.labels.names, []
        for i, (query, row) in enumerate(zip(self.queries, self.rows, strict=True)):
            shared = {"row": self.index[i], "outcome": self.outcomes[i].value}
            shared["original"] = names[self.before[i].argmax()]
            if not self.found[i]:
                records.append(shared)
                continue
            reached = self.after[i].argmax()
            shared |= {"reached": names[reached], "chance_before": self.before[i, reached]}
            for j in np.flatnonzero(row != query).tolist():
                shift = np.nan if codec.categorical[j] or GAP in (row[j], query[j]) else row[j] - query[j]
                cell = {"before": codec.label(j, query[j]), "after": codec.label(j, row[j]), "shift": shift}
                records.append(shared | cell | {"feature": self.features[j], "chance_after": self.after[i, reached]})
        columns = "row feature before after shift original reached chance_before chance_after outcome"
        table = pd.DataFrame(records, columns=columns.split(), dtype=object)
        return table.convert_dtypes().astype(dict.fromkeys(["shift", "chance_before", "chance_after"], float))

    def plot(self, **options: Any) -> "Figure":
        return drawn("changes", self.to_frame(), **options)


@dataclass(frozen=True, eq=False)
class Scores(Quality):
    index: pd.Index = field(kw_only=True)

    def to_frame(self) -> pd.DataFrame:
        parts = [
            pd.DataFrame({"row": self.index[: len(values)], "measure": measure, "score": values})
            for measure, values in self.scores.items()
        ]
        return pd.concat(parts, ignore_index=True)

    def plot(self, **options: Any) -> "Figure":
        return drawn("points.scores", self.to_frame(), **options)
