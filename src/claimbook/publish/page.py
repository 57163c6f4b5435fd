"""What a page calls: `paper = open_paper("adv")`, then `paper.show("adv-c01")` and the rest."""

import atexit
import gc
import sys
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import chdir
from dataclasses import replace
from pathlib import Path
from typing import Any

from IPython.display import Markdown, display
from markupsafe import Markup
from matplotlib.figure import Figure as Drawing

from claimbook.errors import ClaimbookError
from claimbook.ledger.claims import Claim, ClaimFile, Figure, Table
from claimbook.ledger.corrections import PAGE, PAGE_URL, ruling_anchor
from claimbook.ledger.entries import Entry
from claimbook.ledger.numbers import in_a_sentence, parameter
from claimbook.ledger.paper import Paper
from claimbook.ledger.verdicts import MEANINGS, meanings
from claimbook.pipeline.results import read_result
from claimbook.pipeline.validation import nearest
from claimbook.publish import cards, listings, pictures
from claimbook.publish.conclusions import conclusion_block
from claimbook.publish.downloads import downloads
from claimbook.publish.html import raw, table
from claimbook.publish.markdown import escaped
from claimbook.publish.places import STAGED, project_root, stage_page
from claimbook.publish.shown import Shown
from claimbook.publish.theme import use_theme
from claimbook.review.conclusions import Conclusion

# Quarto waits for each page's kernel to end, and a last collection of garbage would take 0.3 s.
atexit.register(gc.freeze)


def show_html(html: str, script: str | None = None) -> None:
    display(Markdown(raw(html, script)))


def choices_table(file: ClaimFile) -> Markup:
    return table(["Left open", "Our reading"], [[choice.open, choice.taken] for choice in file.choices], "pairs")


class PaperPages:
    """One paper's ledger as seen from a page."""

    def __init__(self, key: str) -> None:
        self._root = project_root()
        with chdir(self._root):
            self._shown = Shown()
            self._paper = Paper(key, self._shown.run)
            self._entries = self._paper.entries

    def _entry(self, id_: str) -> Entry:
        if id_ not in self._entries:
            raise ClaimbookError(f"the ledger has no entry {id_}{nearest(id_, self._entries)}.")
        return self._entries[id_]

    def _trace(self, entry: Entry) -> cards.Trace:
        with chdir(self._root):
            makers = [self._shown.run.behind([file])[-1] for file in entry.files]
            return cards.Trace(
                self._shown.recorded_verdict(entry),
                downloads(self._paper, entry),
                {stage: stage_page(stage) for stage in makers},
                self._shown.verify(entry),
                own=self._paper.file.is_ours,
                errata={it.erratum: self._entries[it.erratum].url for it in entry.arithmetic if it.erratum},
                ruling=f"{PAGE_URL}#{ruling_anchor(entry)}" if entry.ruling and Path(PAGE).is_file() else None,
            )

    def show(self, *ids: str) -> None:
        """Claims as cards, and tables with the paper's value beside ours in each cell."""
        for entry in map(self._entry, ids):
            item = self._paper.items[entry.id]
            if isinstance(item, Claim):
                show_html(cards.claim_card(entry, item, self._trace(entry)))
            elif isinstance(item, Table):
                show_html(cards.comparison_table(entry, item, self._trace(entry)))
            else:
                raise ClaimbookError(f"{entry.id} is a figure: show it with `figure`.")

    def figure(self, id_: str, draw: Callable[..., Drawing], **options: Any) -> None:
        """Call `draw`, in the project's top folder, with the contents of the files that the figure `reads`."""
        entry, item = self._entry(id_), self._paper.items[id_]
        if not isinstance(item, Figure):
            raise ClaimbookError(f"{id_} is not a figure: show it with `show`.")
        with chdir(self._root):
            trace = replace(self._trace(entry), drawing=listings.write_function(draw, STAGED))
            drawing = draw(*(read_result(self._root / file) for file in entry.files), **options)
        show_html(cards.figure_frame(entry, pictures.save(drawing, id_), [*map(self._entry, item.claims)], trace))

    def value(self, measure: str, *, spread: bool = False) -> Markdown:
        """One of our values, for a sentence."""
        with chdir(self._root):
            return Markdown(escaped(in_a_sentence(self._paper.measures[measure], spread=spread)))

    def param(self, name: str) -> Markdown:
        """A parameter of this study at the present scale, such as `attack.epsilon`, for a sentence."""
        key = self._paper.filled(f"${{scale}}.{self._paper.key}.{name}") if self._paper.run.scale else name
        if key not in self._paper.params:
            raise ClaimbookError(f"no stage reads the parameter {key}{nearest(key, self._paper.params)}.")
        return Markdown(escaped(parameter(self._paper.params[key])))

    def read(self, name: str) -> Any:
        """A result file of this paper."""
        with chdir(self._root):
            return read_result(self._root / self._paper.result_file(name))

    def setting(self) -> Markdown:
        """The settings of this build, for a sentence."""
        return Markdown(f"`scale: {self._paper.run.scale}` and `data: {self._paper.run.data}`")

    def tally(self) -> None:
        """How many of the paper's claims, tables and figures, and of our additions, have each verdict."""
        carded = [self._entries[item.id] for _, item in self._paper.file.items()]
        counts: Counter[tuple[str, str]] = Counter((entry.verdict, entry.kind) for entry in carded)
        titles = {"claim": "Claims", "table": "Tables", "figure": "Figures", "finding": "Our additions"}
        titles |= {"finding": "Findings"} if self._paper.file.is_ours else {}
        kinds = [kind for kind in titles if any(counts[verdict, kind] for verdict in MEANINGS)]
        undecided = Counter[str](entry.kind for entry in carded if cards.is_open(entry))

        def cell(verdict: str, kind: str) -> Markup:
            note = Markup(' <span class="note short">{} undecided</span>').format(undecided[kind])
            return Markup.escape(counts[verdict, kind] or "") + (
                note if verdict == "differs" and undecided[kind] else ""
            )

        rows = [
            [cards.badge(verdict), *(cell(verdict, kind) for kind in kinds), meaning]
            for verdict, meaning in meanings(self._paper.file.is_ours).items()
            if any(counts[verdict, kind] for kind in kinds)
        ]
        show_html(table(["Verdict", *(titles[kind] for kind in kinds), "Meaning"], rows))

    def summary(self, *ids: str) -> None:
        """A line for each of the entries named, or else for every claim, with its verdict."""
        chosen = [*map(self._entry, ids)] or sorted(
            (entry for entry in self._entries.values() if entry.kind == "claim"), key=cards.natural
        )
        own = self._paper.file.is_ours or any(entry.kind == "finding" for entry in chosen)
        says = "What it says" if own else "What the paper says"
        rows = [[cards.link(entry), entry.text, cards.judgement(entry)] for entry in chosen]
        show_html(table(["Entry", says, "Verdict"], rows, "summary"))

    def conclusion(self, page: str) -> None:
        """The claims of one page of the claim file, by how their tests came out."""
        if page not in self._paper.file.by_page:
            raise ClaimbookError(f"the claim file has no page {page}{nearest(page, self._paper.file.by_page)}.")
        groups: dict[Markup, list[Markup]] = {}
        claims = [self._entries[claim.id] for claim in self._paper.file.by_page[page].claims]
        for entry in sorted(claims, key=lambda entry: (list(MEANINGS).index(entry.verdict), entry.outcome == "fails")):
            groups.setdefault(cards.judgement(entry), []).append(cards.link(entry))
        show_html(
            table(
                ["Verdict", "Claims on this page"],
                [[badge, Markup(", ").join(links)] for badge, links in groups.items()],
            )
        )

    def conclude(self, text: str, **rests_on: Sequence[str]) -> None:
        """Markdown filled from the record, in any build. It is withheld unless the record has the verdicts given."""
        with chdir(self._root):
            display(Markdown(conclusion_block(Conclusion(text, rests_on, self._paper.key), self._shown)))

    def choices(self) -> None:
        """What the paper leaves open, and what we took."""
        show_html(choices_table(self._paper.file))


def open_paper(key: str) -> PaperPages:
    """The paper's ledger. It fails if any of the paper's results is stale or missing.

    After it, a page can import the modules that lie in the project's top folder, as a stage can.
    """
    if (root := str(project_root())) not in sys.path:
        sys.path.insert(0, root)
    use_theme()
    return PaperPages(key)
