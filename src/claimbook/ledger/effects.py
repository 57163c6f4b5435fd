"""What a corrected analysis does to a paper's conclusion."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from claimbook.ledger.compare import Comparison, Outcome
from claimbook.ledger.verdicts import Evidence, weakest, worst

Effect = Literal["overturned", "undecided", "survives", "untested"]

_OPPOSITE: dict[Outcome, Outcome] = {"holds": "fails", "undecided": "undecided", "fails": "holds"}
_EFFECTS: dict[Outcome | None, Effect] = {
    "fails": "overturned",
    "undecided": "undecided",
    "holds": "survives",
    None: "untested",
}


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
    against = [trial.evidence for trial in trials if trial.for_conclusion == "fails"]
    if "faithful" in against:
        return "overturned", "faithful"
    return _EFFECTS[outcome], weakest(against or [trial.evidence for trial in trials]) if trials else None
