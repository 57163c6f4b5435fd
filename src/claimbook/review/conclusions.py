"""Prose that is filled from the record, and stands only while the record's verdicts are those that it rests on."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from inspect import cleandoc
from posixpath import normpath
from typing import get_args

from claimbook.errors import ClaimbookError
from claimbook.ledger.claims import CLAIMS, read_claims
from claimbook.ledger.effects import Effect
from claimbook.ledger.entries import entry_name
from claimbook.ledger.evidence import leaves
from claimbook.ledger.measures import Measures
from claimbook.ledger.numbers import as_reported, in_a_sentence, in_per_cent, parameter
from claimbook.ledger.paper import REPORT, filled, paper_keys
from claimbook.ledger.verdicts import Verdict
from claimbook.pipeline.validation import nearest
from claimbook.record.format import Record, exists
from claimbook.record.run import RecordedRun
from claimbook.review.ledgers import Row, known, papers_of

FULL_SCALE = ("paper", "full")
EFFECTS = get_args(Effect)
_ID = r"[a-z][a-z\d]*-[a-z\d.-]*[a-z\d](?<!\.qmd)(?<!\.html)"
_FIELD = re.compile(
    r"`[^`]*`|\$\$[^$]*\$\$|\$(?!\s)[^$]*(?<!\s)\$|\{[.#][^{}]*\}"  # code, maths and attributes stay as they are
    rf"|\]\((?P<target>{_ID})\)"
    r"|\{(?P<name>[^{}]+?)(?::(?P<form>[a-z%]+))?\}"
)


class Unrecorded(Exception):
    """The record has no full-scale run of what a conclusion speaks of. That is no fault."""


class Outdated(Exception):
    """The record's verdicts are not those that a conclusion rests on."""


@dataclass(frozen=True)
class Conclusion:
    text: str
    rests_on: Mapping[str, Sequence[str]]  # ids, by their verdict or by the effect of their erratum
    paper: str | None = None  # without one, the name of a measure or parameter starts with its paper's key

    def __post_init__(self) -> None:
        for word, ids in self.rests_on.items():
            if known(word, (*get_args(Verdict), *EFFECTS), "verdict") != word or isinstance(ids, str):
                raise ClaimbookError(f"give a conclusion's verdicts as lists of ids, like {word.lower()}=[...].")
        if not self.ids:
            raise ClaimbookError("a conclusion needs the verdicts that it rests on, like reproduced=[...].")

    @property
    def ids(self) -> list[str]:
        return [id_ for ids in self.rests_on.values() for id_ in ids]

    @property
    def bare(self) -> str:
        """Line for line as a page's prose would have it: with inline code for each value, and links to anchors."""

        def piece(found: re.Match[str]) -> str:
            if found["name"]:
                return f"`'{found['name']}'`"
            return f"](#{found['target']})" if found["target"] else found[0]

        return "\n".join(line.strip() for line in _FIELD.sub(piece, self.text).split("\n"))


class Published:
    """The record's verdicts as its ledger has them, and its values. Use it in the project's top folder."""

    @cached_property
    def record(self) -> Record | None:
        return Record() if exists() else None

    @cached_property
    def papers(self) -> dict[str, dict[str, Row]]:
        """The entries of each paper whose stages are all recorded."""
        papers: dict[str, dict[str, Row]] = {}
        for entry in self.record.entries() if self.record else ():
            papers.setdefault(entry["paper"], {})[entry["id"]] = entry
        return papers

    @cached_property
    def _entries(self) -> dict[str, Row]:
        return {id_: entry for entries in self.papers.values() for id_, entry in entries.items()}

    @cached_property
    def _measures(self) -> Callable[[str], Measures]:
        @cache
        def of_paper(key: str) -> Measures:
            run = self._run(key)
            results = filled(read_claims(REPORT / key / CLAIMS).results, run)
            return Measures(lambda name: run.place(normpath(f"{results}/{name}")))

        return of_paper

    def _run(self, key: str) -> RecordedRun:
        if not self.record:
            raise Unrecorded("there is no published run yet")
        if (self.record.scale, self.record.data) != FULL_SCALE:
            raise Unrecorded(f"the record is a trial at scale {self.record.scale} on {self.record.data} data")
        if key not in self.papers:
            raise Unrecorded(f"the published run does not hold all the stages of {key} yet")
        return RecordedRun(self.record)

    def _entry(self, id_: str) -> Row:
        if id_ not in self._entries:
            ((spelt, key),) = papers_of([id_]).items()
            self._run(key)
            advice = "Run: claimbook record --judge" if spelt == id_ else f"It is spelt {spelt}."
            raise ClaimbookError(f"the record's ledger has no entry {id_}. {advice}")
        self._run(self._entries[id_]["paper"])
        return self._entries[id_]

    def _value(self, key: str, name: str, form: str | None) -> str:
        run = self._run(key)
        if form == "param":
            params = {n: value for stage in run.record.pieces for n, value in leaves(run.params(stage))}
            if (whole := f"{run.scale}.{key}.{name}") not in params:
                raise ClaimbookError(f"no recorded stage read the parameter {whole}{nearest(whole, params)}.")
            return parameter(params[whole])
        if form == "paper":
            printed = {
                entry["reported"][what]
                for entry in self.papers[key].values()
                for what, check in entry["checks"].items()
                if check["measure"] == name and what in entry["reported"]
            }
            if len(printed) != 1:
                found = " and ".join(sorted(printed)) or "nothing"
                raise ClaimbookError(f"{{{name}:paper}} needs one reported value, and the ledger has {found}.")
            return as_reported(printed.pop())
        if form not in (None, "spread", "%", "%spread"):
            raise ClaimbookError(f"{{{name}:{form}}} should end in :spread, :%, :%spread, :paper, :param or nothing.")
        words = in_per_cent if form in ("%", "%spread") else in_a_sentence
        return words(self._measures(key)[name], spread=form in ("spread", "%spread"))

    def _cited(self, id_: str, conclusion: Conclusion) -> Row:
        entry = self._entry(id_)
        if entry["outcome"] and entry["kind"] != "figure" and id_ not in conclusion.ids:
            raise ClaimbookError(f"the conclusion names {id_}, so list it under its verdict, {entry['verdict']}.")
        return entry

    def _field(self, found: re.Match[str], conclusion: Conclusion, escape: Callable[[str], str]) -> str:
        if found["target"]:
            return f"](/{self._cited(found['target'], conclusion)['url']})"
        if not found["name"]:
            return found[0]
        name, form = " ".join(found["name"].split()), found["form"]
        if form in (None, "held") and not re.search("[/#]", name):
            entry = self._cited(name, conclusion)
            if form:
                outcomes = [check["outcome"] for check in entry["checks"].values() if check["outcome"]]
                return f"{outcomes.count('holds')} of {len(outcomes)}"
            return f"[{escape(entry_name(name, entry['kind']))}](/{entry['url']})"
        key, _, name = (conclusion.paper, "", name) if conclusion.paper else name.partition("/")
        return escape(self._value(known(key, paper_keys(), "paper"), name, form))

    def fill(self, conclusion: Conclusion, escape: Callable[[str], str] = str) -> str:
        """Its Markdown, with each value passed through `escape`. It may raise `Unrecorded` or `Outdated`."""
        if unrecorded := [id_ for id_ in conclusion.ids if id_ not in self._entries]:
            papers_of(unrecorded)  # a misspelt id is a fault, record or none
        moved = []
        for expected, id_ in ((word, id_) for word, ids in conclusion.rests_on.items() for id_ in ids):
            entry = self._entry(id_)
            found = (entry["correction"] or {}).get("effect") if expected in EFFECTS else entry["verdict"]
            if found != expected:
                moved.append(f"{id_} is {found or 'no erratum with a conclusion at stake'}, not {expected}")
        if moved:
            raise Outdated(f"in the published run, {'; '.join(moved)}")
        return _FIELD.sub(lambda found: self._field(found, conclusion, escape), cleandoc(conclusion.text))
