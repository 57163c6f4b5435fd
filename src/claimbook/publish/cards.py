"""What a card says of a ledger entry. `templates/cards.html` lays it out."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from markupsafe import Markup

from claimbook.ledger.claims import Claim, Table
from claimbook.ledger.compare import Comparison
from claimbook.ledger.entries import Entry, entry_name, section_words
from claimbook.ledger.numbers import UNDEFINED, as_reported, printed, typeset
from claimbook.ledger.verdicts import Verdict
from claimbook.publish.html import fragment, prose
from claimbook.publish.pictures import Picture

# A sign goes with every colour, so that no verdict rests on colour alone.
SIGNS: dict[Verdict, str] = {
    "reproduced": "✓",
    "agrees": "≈",
    "inconclusive": "?",
    "differs": "≠",
    "contradicted": "✗",
    "untestable": "∅",
    "shown": "○",
}
MARKS = {"holds": "✓", "undecided": "?", "fails": "✗"}
OWN_NAMES = {"claim": "Finding", "comparison": "Table", "exhibit": "Figure"}  # by a card's look, in a study of our own
ABSENT = ("n/a", "not run", "–", UNDEFINED)  # drawn faint, so that the values stand out
MISS = "it misses, but "
MOST_DEPARTURES = 3  # a long list folds away after these


@dataclass(frozen=True)
class Trace:
    """Where a reader can check an entry. Paths are in the site."""

    recorded: Verdict | None
    values: dict[str, Path]
    stages: dict[str, Path]
    verify: str
    drawing: Path | None = None
    own: bool = False  # the claim file tests no paper
    errata: dict[str, str] = field(default_factory=dict)  # the place of each erratum that its printed numbers lead to
    ruling: str | None = None  # the place of its own line on the page of corrections

    @property
    def theirs(self) -> str:
        """What a reported value is called."""
        return "reported" if self.own else "paper"


def badge(verdict: Verdict) -> Markup:
    return Markup('<span class="verdict {0}">{1}\u00a0{0}</span>').format(verdict, SIGNS[verdict])


def is_open(entry: Entry) -> bool:
    """`differs` covers a failed test and an undecided one. This is the second, which is no word against a paper."""
    return entry.verdict == "differs" and entry.outcome == "undecided"


def judgement(entry: Entry) -> Markup:
    return badge(entry.verdict) + Markup(' <span class="qualifier">undecided</span>' if is_open(entry) else "")


def name(entry: Entry) -> str:
    """What a card or a row calls an entry."""
    return "Our addition" if entry.kind == "finding" else entry_name(entry.id, entry.kind)


def natural(entry: Entry) -> str:
    """Sorts Figure 3.2 before Figure 3.10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(9), entry.id)


def link(entry: Entry) -> Markup:
    """Quarto makes a path from the site's top relative to the page."""
    return Markup('<a href="/{}">{}</a>').format(entry.url, entry_name(entry.id, entry.kind))


def evidence(entry: Entry, own: bool) -> str:
    """Faithful is said of a repeated experiment. One's own study, or a sketch, has nothing to be faithful to."""
    return "" if (own or not entry.stages) and entry.evidence == "faithful" else entry.evidence


def _cell(found: Comparison) -> dict[str, str | None]:
    ours, spread = printed(found.ours)
    rule, note = (found.note, None) if found.by_spread else (found.rule, found.note)
    mark = MARKS.get(found.outcome or "", "")
    return {
        "what": found.what,
        "theirs": found.reported and as_reported(found.reported),
        "ours": ours,
        "look": "absent" if ours in ABSENT else "ours",
        "spread": spread,
        "outcome": found.outcome,
        "test": re.sub(r"(?<= )-?[0-9.]+(e[+-][0-9]+)?", lambda bound: typeset(bound[0]), f"{mark}\u00a0{rule}"),
        "note": note,
        "mark": "(✓)" if found.by_spread else mark,
    }


def _key(comparisons: Sequence[Comparison]) -> str:
    """What the marks that occur in a table mean."""
    rules = dict.fromkeys(found.rule for found in comparisons if found.rule)
    if not rules:
        return ""
    parts = ["Ours is in bold.", f"✓ meets the rule for its kind of quantity: {', '.join(rules)}."]
    if any(found.by_spread for found in comparisons):
        parts.append("(✓) lies within our spread.")
    if notes := dict.fromkeys(found.note or "" for found in comparisons if found.outcome == "undecided"):
        excuses = [note.removeprefix(MISS) for note in notes if note.startswith(MISS)]
        reasons = [note for note in notes if not note.startswith(MISS)]
        reasons += [MISS + "; or ".join(excuses)] if excuses else []
        parts.append(f"? is undecided: {'; or '.join(reasons)}.")
    if any(found.outcome == "fails" for found in comparisons):
        parts.append("✗ misses.")
    return " ".join(parts)


def _printed(entry: Entry, trace: Trace) -> Markup:
    """How the printed numbers fit each other, whatever we measured."""
    counts = Counter[str](value.outcome for recount in entry.arithmetic for value in recount.values)
    words = {"holds": "met", "fails": "missed", "undecided": "too coarse to tell"}
    if not counts:
        return Markup()
    tally = ", ".join(f"{counts[outcome]} {word}" for outcome, word in words.items() if counts[outcome])
    parts = [Markup("Checks of the printed numbers against each other: {}.").format(tally)]
    missed = (it for it in entry.arithmetic if any(value.outcome == "fails" for value in it.values))
    for says, erratum in dict.fromkeys((recount.says, recount.erratum) for recount in missed):
        parts.append(Markup('<span class="fails">✗</span>\u00a0{}').format(prose(says)))
        if erratum in trace.errata:
            parts.append(Markup('See <a href="/{}">{}</a>.').format(trace.errata[erratum], erratum))
    return Markup(" ").join(parts)


def _erratum(entry: Entry, trace: Trace) -> Markup:
    if not entry.correction:
        return Markup()
    said = Markup("<em>Suspected: {}</em> Ruling: {}. {}")
    ruling = Markup('<a href="/{}">{}</a>').format(trace.ruling, entry.ruling) if trace.ruling else entry.ruling
    return said.format(prose(entry.correction.problem), ruling, prose(entry.reason or ""))


def _full_size(entry: Entry) -> Markup:
    if not entry.full_size:
        return Markup()
    said = Markup("{} To run it: <code>{}</code>")
    return said.format(prose(entry.full_size["why"]), entry.full_size["command"])


def _card(entry: Entry, trace: Trace, look: str, body: Markup, **first: str) -> Markup:
    """The frame of every entry. Its labelled lines are those given, then the kinds of spread, then the evidence."""
    kinds = "; ".join(dict.fromkeys(found.ours.spread for found in entry.comparisons if found.ours.spread))
    cut = MOST_DEPARTURES if len(entry.departures) > MOST_DEPARTURES + 1 else len(entry.departures)
    linked_as = entry.id if entry.kind == "finding" else None
    strength = evidence(entry, trace.own).capitalize()
    lines = first | {
        "Tried": entry.tried or "",
        "Printed": _printed(entry, trace),
        "Erratum": _erratum(entry, trace),
        "Spread": f"{kinds[:1].upper()}{kinds[1:]}." if kinds else "",
        "Evidence": " ".join(f"{part}." for part in (strength, *entry.departures[:cut]) if part),
        "Full size": _full_size(entry),
        "Caveat": " ".join(dict.fromkeys(entry.caveats)),
    }
    return fragment(
        "cards.html",
        "card",
        entry,
        look=look,
        name=OWN_NAMES[look] if trace.own and entry.kind == "finding" else name(entry),
        place=", ".join(filter(None, [linked_as, section_words(entry.section)])),
        judgement=judgement(entry),
        recorded=badge(trace.recorded) if trace.recorded else None,
        body=body,
        lines={label: text for label, text in lines.items() if text},
        folded=entry.departures[cut:],
        trace=trace,
    )


def claim_card(entry: Entry, claim: Claim, trace: Trace) -> Markup:
    body = fragment("cards.html", "claim", entry.text, claim.test, [*map(_cell, entry.comparisons)], trace.theirs)
    return _card(entry, trace, "claim", body, Why=entry.why)


def comparison_table(entry: Entry, layout: Table, trace: Trace) -> Markup:
    body = fragment("cards.html", "comparison", entry.text, layout, [*map(_cell, entry.comparisons)], trace.theirs)
    return _card(entry, trace, "comparison", body, Why=entry.why, Key=_key(entry.comparisons))


def figure_frame(entry: Entry, picture: Picture, claims: Sequence[Entry], trace: Trace) -> Markup:
    """`claims` are those that the figure bears on."""
    body = fragment("cards.html", "figure", entry.text, picture)
    return _card(entry, trace, "exhibit", body, Claims=Markup(", ").join(map(link, claims)))
