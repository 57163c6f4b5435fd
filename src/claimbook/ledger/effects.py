"""What a corrected analysis does to a paper's conclusion."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from claimbook.ledger.compare import Comparison, Outcome
from claimbook.ledger.verdicts import Evidence, strongest, weakest, worst

Effect = Literal["overturned", "undecided", "survives", "untested"]

_OPPOSITE: dict[Outcome, Outcome] = {"holds": "fails", "undecided": "undecided", "fails": "holds"}


@dataclass(frozen=True)
class Trial:
    """One test of a conclusion, as it came out in this run."""

    entry: str
    comparison: Comparison | None  # None where the whole entry is the test
    role: Literal["stands_if", "falls_if"]
    outcome: Outcome
    evidence: Evidence

    @property
    def for_conclusion(self) -> Outcome:
        return self.outcome if self.role == "stands_if" else _OPPOSITE[self.outcome]


@dataclass(frozen=True)
class Correction:
    """The rest of an erratum. `effect` is None where no conclusion is at stake."""

    where: str
    problem: str
    analyses: list[str]
    at_risk: list[str]
    conclusion: str | None
    effect: Effect | None
    evidence: Evidence | None  # behind the effect, which is only a hint unless this is faithful
    trials: list[Trial]


def effect(trials: Sequence[Trial]) -> tuple[Effect, Evidence | None]:
    """One test against a conclusion overturns it, on that test's evidence. To survive it needs them all."""
    outcome = worst(trial.for_conclusion for trial in trials)
    if outcome == "fails":
        return "overturned", strongest(trial.evidence for trial in trials if trial.for_conclusion == "fails")
    if outcome is None:
        return "untested", None
    return "survives" if outcome == "holds" else "undecided", weakest(trial.evidence for trial in trials)
