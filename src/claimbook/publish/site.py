"""What a page about all the papers calls: `site = open_site()`, then `site.overview()` and the rest."""

from collections import Counter
from collections.abc import Mapping, Sequence
from contextlib import chdir
from functools import cached_property
from pathlib import Path
from typing import Any, get_args
from urllib.parse import urlencode

from IPython.display import Markdown, display
from markupsafe import Markup

from claimbook.errors import ClaimbookError
from claimbook.ledger.claims import Kind, read_claims
from claimbook.ledger.entries import Entry
from claimbook.ledger.paper import CLAIMS, REPORT, Paper, paper_keys
from claimbook.ledger.verdicts import MEANINGS, Evidence, meanings
from claimbook.pipeline.validation import nearest
from claimbook.publish import cards
from claimbook.publish.conclusions import conclusion_block
from claimbook.publish.diagram import lay_out
from claimbook.publish.downloads import ALL_ENTRIES
from claimbook.publish.html import fragment, prose, table
from claimbook.publish.markdown import escaped
from claimbook.publish.page import choices_table, show_html
from claimbook.publish.pdf import marker
from claimbook.publish.places import project_root
from claimbook.publish.shown import Shown
from claimbook.publish.stages import stages_of
from claimbook.review.conclusions import Conclusion

FINDER = REPORT / "claims.qmd"  # the page that calls `finder`, if the project has one


def _listed(counts: Mapping[str, int]) -> str:
    *others, last = [f"**{count:,}\u00a0{word}**" for word, count in counts.items()]
    return f"{', '.join(others)} and {last}" if others else last


def _best_first(entry: Entry) -> tuple[int, bool]:
    return list(MEANINGS).index(entry.verdict), not cards.is_open(entry)


class SitePages:
    """Every paper's ledger as seen from a page. It knows only what the claim files and the pipeline say."""

    def __init__(self) -> None:
        self._root = project_root()
        with chdir(self._root):
            self._shown = Shown()
            files = {key: read_claims(REPORT / key / CLAIMS) for key in paper_keys()}
        self._files = dict(sorted(files.items(), key=lambda pair: pair[1].is_ours))
        self.data = self._shown.run.data

    @cached_property
    def _entries(self) -> list[Entry]:
        with chdir(self._root):
            return [entry for key in self._files for entry in Paper(key, self._shown.run).entries.values()]

    @cached_property
    def _carded(self) -> set[tuple[str, str]]:
        return {(key, item.id) for key, file in self._files.items() for _, item in file.items()}

    def _has_card(self, entry: Entry) -> bool:
        """An erratum that no claim file holds has only a ruling."""
        return (entry.paper, entry.id) in self._carded

    def _front(self, key: str) -> Path:
        first = (
            "index.qmd" if (self._root / REPORT / key / "index.qmd").is_file() else next(iter(self._files[key].by_page))
        )
        return (REPORT / key / first).with_suffix(".html")

    def _heading(self, key: str) -> None:
        display(Markdown(f"## {escaped(self._files[key].title)} {{#{key}}}"))

    def headline(self) -> Markdown:
        """How the claims fared, in a sentence or two. Only faithful evidence counts as deciding."""
        claims = [entry for entry in self._entries if entry.kind == "claim"]
        count = Counter(entry.verdict for entry in claims)
        decided = {word: count[word] for word in ("reproduced", "contradicted", "inconclusive")}
        undecided = sum(map(cards.is_open, claims))
        hints = {"for": count["agrees"], "against": count["differs"] - undecided, "undecided": undecided}
        parts = [f"Of the {len(claims):,} claims, this run tested {sum(decided.values()) or 'none'} at full strength"]
        parts.append(f": {_listed(decided)}." if any(decided.values()) else ".")
        if any(hints.values()):
            weaker = "A quick build" if self._shown.run.scale == "quick" else "Weaker evidence"
            parts.append(f" {weaker} gives only hints on {sum(hints.values()):,}: {_listed(hints)}.")
        if count["untestable"]:
            parts.append(f" No experiment could decide the other\u00a0{count['untestable']:,}.")
        return Markdown("".join(parts))

    def _mosaic(self, key: str, entries: Sequence[Entry], kind: str) -> None:
        """`kind` is the finder's word for the entries."""
        added = kind == "finding" and not self._files[key].is_ours
        entries = sorted(entries, key=_best_first)
        finder = FINDER.with_suffix(".html").as_posix() if (self._root / FINDER).is_file() else None
        group: dict[str, Any] = {
            "title": self._files[key].title,
            "page": self._front(key).as_posix(),
            "pdf": Markup("" if added else marker(key)),
            "added": added,
            "counts": [
                {
                    "number": number,
                    "badge": cards.badge(verdict),
                    "undecided": sum(map(cards.is_open, entries)) if verdict == "differs" else 0,
                    "filter": finder and f"{finder}?{urlencode({'paper': key, 'verdict': verdict, 'kind': kind})}",
                }
                for verdict, number in Counter(entry.verdict for entry in entries).items()
            ],
            "tiles": [
                {"entry": e, "name": cards.name(e), "sign": cards.SIGNS[e.verdict], "open": cards.is_open(e)}
                for e in entries
            ],
        }
        show_html(fragment("site.html", "mosaic", group))

    def overview(self) -> None:
        """Each paper's verdicts counted, and a tile for each of its figures, tables and claims."""
        for key in self._files:
            if entries := [entry for entry in self._entries if entry.paper == key and entry.kind != "finding"]:
                self._mosaic(key, entries, "published")

    def additions(self) -> None:
        """The same for our own findings: whole studies, then what we add to each paper, then any errata."""
        findings = [entry for entry in self._entries if entry.kind == "finding"]
        for key in sorted(self._files, key=lambda key: not self._files[key].is_ours):
            if entries := [entry for entry in findings if entry.paper == key and self._has_card(entry)]:
                self._mosaic(key, entries, "finding")
        if rulings := Counter(sorted(str(entry.ruling) for entry in findings if entry.ruling)):
            page = next((entry.url.partition("#")[0] for entry in findings if not self._has_card(entry)), None)
            errors = f"[suspected errors](/{page})" if page else "suspected errors"
            display(Markdown(f"We ruled on {rulings.total()} {errors} in the papers: {_listed(rulings)}."))

    def findings(self, questions: Mapping[str, str]) -> None:
        """Questions by the id of the entry that answers each. Word one so that "yes" means that the entry holds."""
        entries = {entry.id: entry for entry in self._entries}
        rows = []
        for id_, question in questions.items():
            if id_ not in entries:
                raise ClaimbookError(f"the ledger has no entry {id_}{nearest(id_, entries)}.")
            entry = entries[id_]
            answer = entry.why + ("" if entry.evidence == "faithful" else f" {entry.evidence.capitalize()} evidence.")
            rows.append(
                [
                    Markup('<a href="/{}">{}</a>').format(entry.url, prose(question)),
                    Markup('{} <span class="note">{}</span>').format(cards.judgement(entry), answer),
                    *([self._recorded(entry)] if self._shown.beside else []),
                ]
            )
        show_html(table(["Question", "Verdict", *(["Published run"] if self._shown.beside else [])], rows, "questions"))

    def _recorded(self, entry: Entry) -> str:
        with chdir(self._root):
            verdict = self._shown.recorded_verdict(entry)
        return cards.badge(verdict) if verdict else ""

    def conclude(self, text: str, **rests_on: Sequence[str]) -> None:
        """As a paper's `conclude`, across papers: the name of a measure or parameter starts with its paper's key."""
        with chdir(self._root):
            display(Markdown(conclusion_block(Conclusion(text, rests_on), self._shown)))

    def meanings(self) -> None:
        """What each verdict means."""
        texts = meanings(all(file.is_ours for file in self._files.values()))
        show_html(table(["Verdict", "Meaning"], [[cards.badge(verdict), text] for verdict, text in texts.items()]))

    def finder(self) -> None:
        """Every entry in one table, with a search box and filters."""
        labels: dict[str, dict[str, str]] = {
            "paper": {key: file.title for key, file in self._files.items()},
            "kind": {kind: "our addition" if kind == "finding" else kind for kind in get_args(Kind)},
            "verdict": {verdict: verdict for verdict in MEANINGS},
            "evidence": {evidence: evidence for evidence in get_args(Evidence)},
        }
        filters = {
            name: {value: label for value, label in options.items() if value in present}
            for name, options in labels.items()
            if (present := {getattr(entry, name) for entry in self._entries})
        }
        if "finding" in filters["kind"]:
            filters["kind"]["published"] = "all but our additions"
        places = {key: place for place, key in enumerate(self._files)}
        kinds = ["claim", "table", "figure", "finding"]
        rows = [
            {
                "entry": e,
                "link": Markup('<a href="/{}">{}</a>').format(e.url, cards.name(e) if self._has_card(e) else "Erratum"),
                "says": e.text if self._has_card(e) else f"Suspected error ({e.ruling}): {e.text}",
                "judgement": cards.judgement(e),
                "evidence": self._has_card(e) and cards.evidence(e, self._files[e.paper].is_ours),
                "recorded": self._recorded(e),
            }
            for e in sorted(self._entries, key=lambda e: (places[e.paper], kinds.index(e.kind), cards.natural(e)))
        ]
        show_html(fragment("site.html", "finder", rows, filters, bool(self._shown.beside), ALL_ENTRIES), "finder.js")

    def choices(self) -> None:
        """What each paper leaves open, and what we took."""
        for key, file in self._files.items():
            if file.choices:
                self._heading(key)
                show_html(choices_table(file))

    def pipeline(self) -> None:
        """Each paper's stages as a diagram, with a link to each stage's parameters and code."""
        run = self._shown.run
        with chdir(self._root):
            stages = stages_of(run)
            behind = {key: Paper(key, run).stages for key in self._files}
        for key, names in behind.items():
            if names:
                self._heading(key)
                drawn = lay_out([stages[name] for name in names], key, f"{run.scale}-{run.data}")
                show_html(fragment("site.html", "diagram", self._files[key].title, drawn))


def open_site() -> SitePages:
    return SitePages()
