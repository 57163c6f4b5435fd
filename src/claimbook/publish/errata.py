"""The page of corrections: rulings, what became of each conclusion, and the checks of printed numbers."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import chdir
from pathlib import Path
from typing import get_args

from IPython.display import Markdown

from claimbook.errors import ClaimbookError
from claimbook.ledger.arithmetic import Recount
from claimbook.ledger.corrections import ruling_anchor
from claimbook.ledger.effects import Correction, Effect, Trial
from claimbook.ledger.entries import Entry, entry_name, section_words
from claimbook.ledger.errata import Ruling
from claimbook.ledger.numbers import printed
from claimbook.ledger.paper import Paper, paper_keys
from claimbook.pipeline.validation import nearest
from claimbook.publish.cards import MARKS
from claimbook.publish.markdown import escaped, span, table
from claimbook.publish.places import project_root
from claimbook.record.run import rendered_run

# The sign, and the verdicts whose looks it borrows on faithful and on weaker evidence.
LOOKS: dict[Effect, tuple[str, str, str]] = {
    "overturned": ("✗", "contradicted", "differs"),
    "undecided": ("?", "inconclusive", "untestable"),
    "survives": ("✓", "reproduced", "agrees"),
    "untested": ("○", "shown", "shown"),
}
MOST_MISSES = 2  # of one check, listed in full


def _words(text: str) -> str:
    """Text whose spaces do not break."""
    return escaped(text).replace(" ", "\u00a0")


def _number(entry: Entry) -> str:
    """E5 for `adv-e05`."""
    return _words(entry.id.removeprefix(f"{entry.paper}-").replace("e0", "e", 1).capitalize())


def _link(entry: Entry) -> str:
    return f"[{_words(entry_name(entry.id, entry.kind))}](/{entry.url})"


def _ruling_link(entry: Entry) -> str:
    return f"[{_number(entry)}](#{ruling_anchor(entry)})"


def _errata(paper: Paper) -> Iterator[tuple[Entry, Correction]]:
    for erratum in paper.errata.errata:
        entry = paper.entries[erratum.id]
        if entry.correction:
            yield entry, entry.correction


def _badge(correction: Correction) -> str:
    if not correction.effect:
        return ""
    sign, firm, hint = LOOKS[correction.effect]
    weak = correction.evidence not in ("faithful", None)
    badge = span(f"{sign}\u00a0{correction.effect}", f"verdict .{hint if weak else firm}")
    return badge + (span(f"hint: {correction.evidence}", "note") if weak else "")


def _trial(trial: Trial, entry: Entry) -> str:
    mark = span(MARKS[trial.for_conclusion], trial.for_conclusion)
    if not (found := trial.comparison):
        return span(f"{mark} {escaped(entry.why)} {_link(entry)}", "spread")
    value, spread = printed(found.ours)
    ours = span(escaped(value), "ours") + (f" {escaped(f'({spread})')}" if spread else "")
    need = f"{'It should be' if trial.role == 'stands_if' else 'The conclusion falls if it is'} {found.rule}."
    note = f"{found.note[0].upper()}{found.note[1:]}." if found.note else ""
    return span(f"{mark} {escaped(found.what)}: {ours}. {escaped(f'{need} {note}')} {_link(entry)}", "spread")


def _counts(recounts: Iterable[Recount]) -> Counter[str]:
    return Counter(value.outcome for recount in recounts for value in recount.values)


def _misses(recount: Recount) -> str:
    misses = [value for value in recount.values if value.outcome == "fails"]
    lines = [f"{value.what}: {value.reported}, against {value.expected}" for value in misses[:MOST_MISSES]]
    rest = len(misses) - MOST_MISSES
    return escaped("; ".join(lines) + (f"; and {rest} more." if rest > 0 else "."))


def _with_hints(errata: Iterable[Correction], effect: Effect) -> str:
    evidence = [it.evidence for it in errata if it.effect == effect]
    hints = sum(found not in ("faithful", None) for found in evidence)
    if not hints:
        return str(len(evidence))
    firm = f"{len(evidence) - hints}\u00a0firm, " if len(evidence) > hints else ""
    return f"{firm}{hints}\u00a0hint{'s' * (hints > 1)}"


class Corrections:
    """Every paper's errata.

    `see` has a sentence of Markdown by an erratum's id, which points to an analysis outside that paper's claim file.
    """

    def __init__(self, root: Path | None = None, see: Mapping[str, str] | None = None) -> None:
        self._see = see or {}
        with chdir(root or project_root()):
            run = rendered_run()
            papers = [Paper(key, run) for key in paper_keys()]
            self._papers = [paper for paper in papers if paper.entries and (paper.errata.errata or paper.recounts)]
        known = [erratum.id for paper in self._papers for erratum in paper.errata.errata]
        for id_ in self._see.keys() - known:
            raise ClaimbookError(f"there is no erratum {id_}{nearest(id_, known)}.")

    def _elsewhere(self, entry: Entry) -> str:
        return span(self._see[entry.id], "spread") if entry.id in self._see else ""

    def _by_paper(self, part: str, tables: Iterable[str]) -> Markdown:
        pairs = zip(self._papers, tables, strict=True)
        return Markdown(
            "\n\n".join(f"### {escaped(paper.file.title)} {{#{part}-{paper.key}}}\n\n{it}" for paper, it in pairs if it)
        )

    def _title(self, paper: Paper, part: str) -> str:
        return f"[{escaped(paper.file.title)}](#{part}-{paper.key})"

    def ruling_tally(self) -> Markdown:
        rows = [
            [self._title(paper, "rulings"), *(str(counts[ruling]) for ruling in get_args(Ruling))]
            for paper in self._papers
            if (counts := Counter(erratum.ruling for erratum in paper.errata.errata))
        ]
        return Markdown(table(["Apparent errors", *map(str.capitalize, get_args(Ruling))], rows))

    def effect_tally(self) -> Markdown:
        """Results on weaker evidence are counted apart, as hints."""
        rows = [
            [self._title(paper, "conclusions"), *(_with_hints(at_stake, effect) for effect in LOOKS)]
            for paper in self._papers
            if (at_stake := [it for _, it in _errata(paper) if it.effect])
        ]
        return Markdown(table(["Conclusions at stake", *map(str.capitalize, LOOKS)], rows))

    def conclusions(self) -> Markdown:
        """Each conclusion at stake with its tests, the overturned first."""
        return self._by_paper("conclusions", map(self._conclusions, self._papers))

    def _conclusions(self, paper: Paper) -> str:
        rows = [
            [
                _ruling_link(entry),
                escaped(it.conclusion or "")
                + "".join(_trial(trial, paper.entries[trial.entry]) for trial in it.trials)
                + self._elsewhere(entry),
                _badge(it),
            ]
            for effect in LOOKS
            for entry, it in _errata(paper)
            if it.effect == effect
        ]
        return table(["No.", "The paper's conclusion, and our test of it", "Result"], rows) if rows else ""

    def arithmetic(self) -> Markdown:
        """Each check of printed numbers, with its misses first, and the tables that pass it on one line."""
        return self._by_paper("arithmetic", map(self._arithmetic, self._papers))

    def _arithmetic(self, paper: Paper) -> str:
        groups: dict[tuple[bool, str, str | None], list[Recount]] = {}
        for recount in paper.recounts:
            fits = not _counts([recount])["fails"]
            groups.setdefault((fits, recount.says, None if fits else recount.erratum), []).append(recount)
        rows = []
        for (fits, says, id_), group in sorted(groups.items(), key=lambda pair: pair[0][0]):
            links, counts = [_link(paper.entries[recount.entry]) for recount in group], _counts(group)
            lines = [f"{link}: {_misses(recount)}" for link, recount in zip(links, group, strict=True)]
            notes = [", ".join(dict.fromkeys(links))] if fits else lines
            see = f" See\u00a0{_ruling_link(paper.entries[id_])}." if id_ else ""
            marks = [
                span(f"{MARKS[outcome]}\u00a0{counts[outcome]}", outcome) if counts[outcome] else ""
                for outcome in ("holds", "fails", "undecided")
            ]
            rows.append([escaped(says) + see + "".join(span(note, "spread") for note in notes), *marks])
        return table(["Check", "Fit", "Miss", "Cannot\u00a0tell"], rows) if rows else ""

    def rulings(self) -> Markdown:
        """A line for each erratum."""
        return self._by_paper("rulings", map(self._rulings, self._papers))

    def _rulings(self, paper: Paper) -> str:
        rows = []
        for entry, it in _errata(paper):
            links = {"Our analysis": it.analyses, "Bears on": it.at_risk}
            where = section_words(it.where)
            notes = [
                escaped(where[:1].upper() + where[1:]),
                *(
                    f"{label}: {', '.join(_link(paper.entries[id_]) for id_ in ids)}"
                    for label, ids in links.items()
                    if ids
                ),
            ]
            # Only a confirmed error is stated as a fact.
            problem = span(escaped(it.problem), "ours")
            if entry.ruling != "confirmed":
                problem = f"*Suspected: {escaped(it.problem)}*"
            text = f"{problem} {escaped(entry.reason or '')}{span(' · '.join(notes), 'spread')}"
            text += self._elsewhere(entry)
            rows.append([f"[{_number(entry)}]{{#{ruling_anchor(entry)}}}", text, _words(str(entry.ruling))])
        return table(["No.", "The apparent error, and what the text shows", "Ruling"], rows) if rows else ""
