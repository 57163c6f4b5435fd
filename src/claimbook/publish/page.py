"""What a page calls: `paper = open_paper("adv")`, then `paper.show("adv-c01")` and the rest."""

import os
from collections import Counter
from collections.abc import Callable
from contextlib import chdir
from pathlib import Path
from typing import Any

from IPython.display import Markdown, display
from matplotlib.figure import Figure as Drawing
from matplotlib.image import AxesImage

from claimbook.errors import ClaimbookError
from claimbook.files import atomic
from claimbook.ledger.claims import Claim, Figure, Table
from claimbook.ledger.entries import Entry
from claimbook.ledger.numbers import figures, printed
from claimbook.ledger.paper import Paper
from claimbook.ledger.verdicts import MEANINGS
from claimbook.pipeline.results import read_result
from claimbook.pipeline.validation import nearest
from claimbook.publish import cards
from claimbook.publish.markdown import escaped, table
from claimbook.publish.theme import use_theme

PICTURES = "figures"  # beside the page


def _show(markdown: str) -> None:
    display(Markdown(markdown))


class PaperPages:
    """One paper's ledger as seen from a page. Quarto runs a page in the page's own folder."""

    def __init__(self, key: str) -> None:
        here = Path.cwd()
        self._root = next((folder for folder in (here, *here.parents) if (folder / "dvc.yaml").is_file()), here)
        with chdir(self._root):
            self._paper = Paper(key)
            self._entries = self._paper.entries

    def _entry(self, id_: str) -> Entry:
        if id_ not in self._entries:
            raise ClaimbookError(f"the ledger has no entry {id_}{nearest(id_, self._entries)}.")
        return self._entries[id_]

    def _link(self, entry: Entry) -> str:
        page, _, anchor = entry.url.partition("#")
        return f"[{escaped(cards.name(entry))}]({Path(os.path.relpath(self._root / page)).as_posix()}#{anchor})"

    def show(self, *ids: str) -> None:
        """Claims as cards, and tables with the paper's value beside ours in each cell."""
        for entry in map(self._entry, ids):
            item = self._paper.items[entry.id]
            if isinstance(item, Claim):
                _show(cards.claim_card(entry, item))
            elif isinstance(item, Table):
                _show(cards.comparison_table(entry, item))
            else:
                raise ClaimbookError(f"{entry.id} is a figure: show it with `figure`.")

    def figure(self, id_: str, draw: Callable[..., Drawing], **options: Any) -> None:
        """Call `draw` with the contents of the files that the figure `reads`, and show what it draws."""
        entry, item = self._entry(id_), self._paper.items[id_]
        if not isinstance(item, Figure):
            raise ClaimbookError(f"{id_} is not a figure: show it with `show`.")
        drawing = draw(*(read_result(self._root / file) for file in entry.files), **options)
        photographic = bool(drawing.findobj(AxesImage))
        picture = Path(PICTURES, f"{id_}.{'webp' if photographic else 'svg'}")
        with atomic(picture) as draft:
            saving: dict[str, Any] = {"pil_kwargs": {"quality": 90}} if photographic else {"metadata": {"Date": None}}
            drawing.savefig(draft, **saving)
        _show(cards.figure_frame(entry, picture.as_posix(), [self._link(self._entry(claim)) for claim in item.claims]))

    def value(self, measure: str, *, spread: bool = False) -> Markdown:
        """One of our values, for a sentence."""
        with chdir(self._root):
            value, interval = printed(self._paper.measures[measure])
        return Markdown(escaped(f"{value} ({interval})" if spread and interval else value))

    def param(self, name: str) -> Markdown:
        """A parameter of this study at the present scale, such as `attack.epsilon`, for a sentence."""
        key = self._paper.filled(f"${{scale}}.{self._paper.key}.{name}")
        if key not in self._paper.params:
            raise ClaimbookError(f"no stage reads the parameter {key}{nearest(key, self._paper.params)}.")
        value = self._paper.params[key]
        return Markdown(escaped(f"{value:,}" if isinstance(value, int | float) else figures(value)))

    def read(self, name: str) -> Any:
        """A result file of this paper."""
        return read_result(self._root / self._paper.result_file(name))

    def setting(self) -> Markdown:
        """The settings of this build, for a sentence."""
        return Markdown(f"`scale: {self._paper.run.scale}` and `data: {self._paper.run.data}`")

    def tally(self) -> None:
        """How many of the paper's claims, tables and figures have each verdict."""
        kinds = ("claim", "table", "figure")
        counts: Counter[tuple[str, str]] = Counter((entry.verdict, entry.kind) for entry in self._entries.values())
        rows = [
            [cards.badge(verdict), *(str(counts[verdict, kind] or "") for kind in kinds), escaped(meaning)]
            for verdict, meaning in MEANINGS.items()
            if any(counts[verdict, kind] for kind in kinds)
        ]
        _show(table(["Verdict", "Claims", "Tables", "Figures", "Meaning"], rows))

    def summary(self, *ids: str) -> None:
        """A line for each of the entries named, or else for every claim, with its verdict."""
        chosen = [*map(self._entry, ids)] or sorted(
            (entry for entry in self._entries.values() if entry.kind == "claim"), key=lambda entry: entry.id
        )
        rows = [[self._link(entry), escaped(entry.text), cards.judgement(entry)] for entry in chosen]
        _show(table(["Entry", "What the paper says", "Verdict"], rows))

    def conclusion(self, page: str) -> None:
        """The claims of one page of the claim file, by how their tests came out."""
        if page not in self._paper.file.pages:
            raise ClaimbookError(f"the claim file has no page {page}{nearest(page, self._paper.file.pages)}.")
        groups: dict[str, list[str]] = {}
        claims = [self._entries[claim.id] for claim in self._paper.file.pages[page].claims]
        for entry in sorted(claims, key=lambda entry: (list(MEANINGS).index(entry.verdict), entry.outcome == "fails")):
            groups.setdefault(cards.judgement(entry), []).append(self._link(entry))
        _show(table(["Verdict", "Claims"], [[badge, ", ".join(links)] for badge, links in groups.items()]))

    def choices(self) -> None:
        """What the paper leaves open, and what we took."""
        rows = [[escaped(choice.open), escaped(choice.taken)] for choice in self._paper.file.choices]
        _show(table(["Left open", "Our reading"], rows))


def open_paper(key: str) -> PaperPages:
    """The paper's ledger. It fails if any of the paper's results is stale or missing."""
    use_theme()
    return PaperPages(key)
