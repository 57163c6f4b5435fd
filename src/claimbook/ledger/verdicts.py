"""From comparisons and the strength of the evidence to a verdict."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Literal

from claimbook.ledger.compare import Comparison, Outcome

Evidence = Literal["faithful", "reduced", "stand-in"]
Verdict = Literal["reproduced", "contradicted", "inconclusive", "agrees", "differs", "untestable", "shown"]

_STRONGEST_FIRST: tuple[Evidence, ...] = ("faithful", "reduced", "stand-in")
MEANINGS: dict[Verdict, str] = {
    "reproduced": "The test is met, with the paper's data, model and sizes.",
    "agrees": "The test is met on reduced or stand-in evidence. A hint only.",
    "inconclusive": "Faithful evidence does not decide, or a choice that the paper leaves open could explain the gap.",
    "differs": "The test fails, or is left undecided, on reduced or stand-in evidence. A hint only.",
    "contradicted": "The test fails, with the paper's data, model and sizes.",
    "untestable": "No experiment here could decide it.",
    "shown": "Drawn or tabulated, with nothing to compare.",
}
_OWN_MEANINGS: dict[Verdict, str] = MEANINGS | {
    "reproduced": "The test is met, with the full data, model and sizes.",
    "inconclusive": "Faithful evidence does not decide, or a choice that is left open could explain the gap.",
    "contradicted": "The test fails, with the full data, model and sizes.",
}
_WORST_FIRST: tuple[Outcome, ...] = ("fails", "undecided", "holds")
_VERBS: dict[Outcome, tuple[str, str]] = {
    "holds": ("holds", "hold"),
    "fails": ("fails", "fail"),
    "undecided": ("is undecided", "are undecided"),
}


def meanings(own: bool) -> dict[Verdict, str]:
    """`own` is for claims that come from no paper."""
    return _OWN_MEANINGS if own else MEANINGS


def verdict(outcome: Outcome | None, evidence: Evidence) -> Verdict:
    if outcome is None:
        return "shown"
    if evidence != "faithful":
        return "agrees" if outcome == "holds" else "differs"
    return "reproduced" if outcome == "holds" else "contradicted" if outcome == "fails" else "inconclusive"


def worst(outcomes: Iterable[Outcome | None]) -> Outcome | None:
    """A claim is as good as its worst check, and a figure as its worst claim. None if nothing was judged."""
    return min(filter(None, outcomes), key=_WORST_FIRST.index, default=None)


def weakest(evidence: Iterable[Evidence]) -> Evidence:
    return max(evidence, key=_STRONGEST_FIRST.index, default=_STRONGEST_FIRST[0])


def strongest(evidence: Iterable[Evidence]) -> Evidence:
    return min(evidence, key=_STRONGEST_FIRST.index)


def table_outcome(outcomes: Iterable[Outcome | None]) -> Outcome | None:
    """A table holds if nine of its judged cells in ten do, and fails if most of them fail."""
    counts = Counter(filter(None, outcomes))
    if not counts:
        return None
    if 10 * counts["holds"] >= 9 * counts.total():
        return "holds"
    return "fails" if 2 * counts["fails"] > counts.total() else "undecided"


def tally(comparisons: Sequence[Comparison], noun: str) -> str:
    """How many of the checks or cells hold, as a sentence."""
    counts = Counter(found.outcome for found in comparisons if found.outcome)
    by_spread = sum(found.by_spread for found in comparisons)
    parts = {
        outcome: (one if counts[outcome] == 1 else many)
        + (f" ({by_spread} only by our spread)" if by_spread and outcome == "holds" else "")
        for outcome, (one, many) in _VERBS.items()
        if counts[outcome]
    }
    if len(parts) > 1:
        return f"Of {counts.total()} {noun}s, {', '.join(f'{counts[name]} {verb}' for name, verb in parts.items())}."
    subject = {1: f"The {noun}", 2: f"Both {noun}s"}.get(counts.total(), f"All {counts.total()} {noun}s")
    return f"{subject} {parts.popitem()[1]}." if parts else ""
