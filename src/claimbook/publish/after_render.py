"""Quarto's post-render step: add the files that pages link to, and fail on the faults of which Quarto only warns."""

import os
import re
import shutil
from collections import Counter
from functools import cache
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urlsplit

from claimbook.errors import ClaimbookError, plain_errors
from claimbook.ledger.claims import read_claims
from claimbook.ledger.corrections import PAGE
from claimbook.ledger.errata import read_errata
from claimbook.ledger.paper import CLAIMS, ERRATA, REPORT, paper_keys
from claimbook.publish.places import CODE, STAGED

# What Quarto prints in place of an unknown cross-reference, variable or metadata key, and inline code that never ran.
UNRESOLVED = re.compile(r"\?(?:@|var:|meta:|env:)[\w.:-]*\w|^\{python\} .*")


class Page(HTMLParser):
    def __init__(self, path: Path) -> None:
        super().__init__()
        self.ids: Counter[str] = Counter()
        self.links: list[str] = []
        self.sidebar: list[str] = []
        self.pictures: list[str] = []  # but not those of a control, which print leaves out
        self._in_form = False
        self.cited: set[str] = set()
        self.faults: list[str] = []
        self.feed(path.read_text(encoding="utf-8"))

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        self._in_form |= tag == "form"
        if "id" in given:
            self.ids[given["id"]] += 1
        if link := given.get({"a": "href", "img": "src"}.get(tag, "")):
            self.links.append(link)
            self.pictures += [link] if tag == "img" and not self._in_form else []
            self.sidebar += [link] if "sidebar-link" in given.get("class", "").split() else []
        self.cited.update(given.get("data-cites", "").split())
        if "cell-output-error" in given.get("class", "").split():
            self.faults.append("a cell failed")

    def handle_endtag(self, tag: str) -> None:
        self._in_form &= tag != "form"

    def handle_data(self, data: str) -> None:
        if self.cdata_elem is None:  # not a script or a style sheet
            self.faults += [f"{found} was not resolved" for found in UNRESOLVED.findall(data)]


def faults(site: Path, rendered: list[Path]) -> list[str]:
    """What is wrong with the pages just rendered. A link to any other page needs only that page's source."""
    page_at = cache(Page)
    site, rendered = site.resolve(), [path.resolve() for path in rendered]
    entries: dict[Path, list[str]] = {}
    found = []
    for key in paper_keys():
        claims = read_claims(REPORT / key / CLAIMS)
        errata = {erratum.id for erratum in read_errata(REPORT / key / ERRATA, claims).errata}
        if bare := sorted(errata - {item.id for _, item in claims.items()}):
            entries.setdefault((site / PAGE).with_suffix(".html"), []).extend(bare)
            if not Path(PAGE).is_file():
                found.append(f"{REPORT / key / ERRATA}: there is no page {PAGE}")
        for name, item in claims.items():
            entries.setdefault((site / REPORT / key / name).with_suffix(".html"), []).append(item.id)
            if not (REPORT / key / name).is_file():
                found.append(f"{REPORT / key / CLAIMS}: there is no page {name}")

    def broken(path: Path, link: str) -> bool:
        parts = urlsplit(link)
        if parts.scheme or parts.netloc:
            return False
        start = site if parts.path.startswith("/") else path.parent
        target = (start / unquote(parts.path).lstrip("/")).resolve() if parts.path else path
        if target in rendered:
            return bool(parts.fragment) and unquote(parts.fragment) not in page_at(target).ids
        if target.suffix == ".html" and target.is_relative_to(site) and not target.is_relative_to(site / CODE):
            return not (target.relative_to(site).with_suffix(".qmd").exists() or target == site / "index.html")
        return not target.exists()

    for path in rendered:
        page = page_at(path)
        citations = {f"#ref-{key}" for key in page.cited}  # an unknown one has its own message
        own = [
            *page.faults,
            *(f"the link to {link} is broken" for link in page.links if link not in citations and broken(path, link)),
            *(f"the citation @{key} is unknown" for key in sorted(page.cited) if f"ref-{key}" not in page.ids),
            *(f"{id_} is shown {page.ids[id_]} times, not once" for id_ in entries.get(path, ()) if page.ids[id_] != 1),
        ]
        found += [f"{path.relative_to(site).with_suffix('.qmd')}: {fault}" for fault in own]
    return list(dict.fromkeys(found))


if __name__ == "__main__":
    with plain_errors():
        outputs = [Path(line) for line in os.environ["QUARTO_PROJECT_OUTPUT_FILES"].splitlines()]
        pages = [path for path in outputs if path.suffix == ".html"]
        site = Path(os.environ["QUARTO_PROJECT_OUTPUT_DIR"])
        if STAGED.is_dir():
            shutil.copytree(STAGED, site, dirs_exist_ok=True)
        if problems := faults(site, pages):
            raise ClaimbookError("\n  ".join(["the rendered pages have faults:", *problems]))
