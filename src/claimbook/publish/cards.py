"""What a card says of a ledger entry. `templates/cards.html` lays it out."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from markupsafe import Markup

from claimbook.ledger.claims import Claim, Table
from claimbook.ledger.compare import Comparison
from claimbook.ledger.entries import Entry
from claimbook.ledger.numbers import printed, typeset
from claimbook.ledger.tolerance import number
from claimbook.ledger.verdicts import Verdict
from claimbook.publish.html import fragment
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
MOST_DEPARTURES = 3  # a long list folds away after these


@dataclass(frozen=True)
class Trace:
    """Where a reader can check an entry. Paths are in the site."""

    recorded: Verdict | None
    values: dict[str, Path]
    stages: dict[str, Path]
    verify: str
    drawing: Path | None = None
    theirs: str = "paper"  # what a reported value is called


def badge(verdict: Verdict) -> Markup:
    return Markup('<span class="verdict {0}">{1}\u00a0{0}</span>').format(verdict, SIGNS[verdict])


def judgement(entry: Entry) -> Markup:
    """The entry's badge. `differs` covers a failed test and an undecided one, so the second is marked."""
    undecided = entry.verdict == "differs" and entry.outcome == "undecided"
    return badge(entry.verdict) + Markup(' <span class="qualifier">undecided</span>' if undecided else "")


def name(entry: Entry) -> str:
    """Figure 3.21 for `survey-fig-3.21`, Claim 7 for `adv-c07`."""
    if entry.kind == "finding":
        return "Our addition"
    last = entry.id.rpartition("-")[2]
    return f"{entry.kind.capitalize()} {re.sub(r'^c?0*(?=[0-9])', '', last) if re.search('[0-9]', last) else entry.id}"


def link(entry: Entry) -> Markup:
    """Quarto makes a path from the site's top relative to the page."""
    return Markup('<a href="/{}">{}</a>').format(entry.url, name(entry))


def _cell(found: Comparison) -> dict[str, str | None]:
    ours, spread = printed(found.ours)
    theirs = found.reported if number(found.reported) is None else typeset(found.reported or "")
    rule, note = (found.note, None) if found.by_spread else (found.rule, found.note)
    mark = MARKS.get(found.outcome or "", "")
    return {
        "what": found.what,
        "theirs": theirs,
        "ours": ours,
        "spread": spread,
        "outcome": found.outcome,
        "test": f"{mark}\u00a0{rule}",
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
        parts.append(f"? is undecided: {'; or '.join(notes)}.")
    if any(found.outcome == "fails" for found in comparisons):
        parts.append("✗ misses.")
    return " ".join(parts)


def _card(entry: Entry, trace: Trace, look: str, body: Markup, **first: str) -> Markup:
    """The frame of every entry. Its labelled lines are those given, then the kinds of spread, then the evidence."""
    kinds = "; ".join(dict.fromkeys(found.ours.spread for found in entry.comparisons if found.ours.spread))
    cut = MOST_DEPARTURES if len(entry.departures) > MOST_DEPARTURES + 1 else len(entry.departures)
    lines = first | {
        "Erratum": f"{entry.ruling.capitalize()}. {entry.reason}" if entry.ruling else "",
        "Spread": f"{kinds[:1].upper()}{kinds[1:]}." if kinds else "",
        "Evidence": " ".join(f"{part}." for part in (entry.evidence.capitalize(), *entry.departures[:cut])),
        "Caveat": " ".join(dict.fromkeys(entry.caveats)),
    }
    return fragment(
        "cards.html",
        "card",
        entry,
        look=look,
        name=name(entry),
        place=f"section {entry.section}" if entry.section and entry.section[0].isdigit() else entry.section or "",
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
