"""The one comparison behind every claim and table cell."""

import operator
from dataclasses import dataclass
from typing import Literal

from claimbook.errors import ClaimbookError
from claimbook.ledger.claims import Check
from claimbook.ledger.measures import Measure
from claimbook.ledger.tolerance import RULES, matches, rounding

Outcome = Literal["holds", "undecided", "fails"]

WITHIN_SPREAD = "within our spread"

_SATISFIES = {"above": operator.gt, "at_least": operator.ge, "below": operator.lt, "at_most": operator.le}


@dataclass(frozen=True)
class Comparison:
    what: str
    measure: str
    reported: str | None
    ours: Measure
    rule: str | None  # None, like `outcome`, for a value that is only shown
    outcome: Outcome | None
    note: str | None = None

    @property
    def by_spread(self) -> bool:
        """It holds only because the paper's value lies within our spread."""
        return self.note == WITHIN_SPREAD


def compare(check: Check, ours: Measure) -> Comparison:
    bounds = " and ".join(f"{name.replace('_', ' ')} {limit:g}" for name, limit in check.bounds.items())
    rule = RULES[check.like].words if check.like else bounds or None
    outcome, note = _judge(check, ours) if rule else (None, None)
    if outcome in ("holds", "fails") and check.chosen_after:
        outcome, note = "undecided", f"it {'holds' if outcome == 'holds' else 'misses'}, but {check.chosen_after}"
    if outcome == "fails" and check.open:
        outcome, note = "undecided", f"it misses, but {check.open}"
    return Comparison(check.what, check.measure, check.reported, ours, rule, outcome, note)


def _judge(check: Check, ours: Measure) -> tuple[Outcome, str | None]:
    if ours.value is None or (ours.spread and check.bounds and None in (ours.low, ours.high)):
        return "undecided", "this run leaves it undefined"
    if isinstance(ours.value, str) and check.like != "name":
        raise ClaimbookError(f"{check.measure} is the text {ours.value!r}, so it can only be compared `like: name`.")

    if check.like and check.reported:
        if matches(ours.value, check.reported, check.like):
            return "holds", None
        if check.like == "name" or ours.low is None or ours.high is None:
            return "fails", None
        slack = rounding(check.reported, check.like)
        if check.like != "p-value" and ours.low - slack <= float(check.reported) <= ours.high + slack:
            return "holds", WITHIN_SPREAD
        # A run at that end of our spread would have reproduced it, so the evidence is not clearly against it.
        if any(matches(end, check.reported, check.like) for end in (ours.low, ours.high)):
            return "undecided", "only an end of our spread meets the rule"
        return "fails", None

    # A bound holds if our value and its whole spread meet it, and fails only if none of them does. The value may lie
    # outside the spread, as that of a published split does among other splits.
    ends = [float(end) for end in (ours.value, ours.low, ours.high) if end is not None]
    met = [[_SATISFIES[name](end, limit) for end in ends] for name, limit in check.bounds.items()]
    if all(map(all, met)):
        return "holds", None
    return ("undecided", "our spread crosses the bound") if all(map(any, met)) else ("fails", None)
