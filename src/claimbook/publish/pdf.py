"""`python -m claimbook.publish.pdf [KEY...]`: one PDF a paper, typeset by Typst from the paper's rendered pages.

No page runs again, so a PDF says just what the site does.
"""

import json
import subprocess
import sys
from importlib.resources import as_file, files
from pathlib import Path

from claimbook.errors import ClaimbookError, plain_errors
from claimbook.files import atomic
from claimbook.ledger.claims import read_claims
from claimbook.ledger.paper import CLAIMS, REPORT, paper_keys
from claimbook.pipeline.validation import nearest
from claimbook.publish.after_render import Page
from claimbook.publish.html import asset
from claimbook.publish.places import SITE, pdf_file


def marker(key: str) -> str:
    """Stands in an overview where the link to a paper's PDF goes, once there is one."""
    return f"<!--pdf {key}-->"


def rendered_pages(folder: Path, site: Path) -> list[Path]:
    """The site's page for each document of a folder."""
    sources = sorted(source for source in folder.glob("*.qmd") if not source.name.startswith(("_", ".")))
    pages = [(site / source).with_suffix(".html") for source in sources]
    if missing := [page for page in pages if not page.is_file()]:
        raise ClaimbookError(f"{missing[0]} is missing. Render the whole site first: make site")
    return pages


def chapters(key: str, site: Path) -> list[Path]:
    """A paper's pages: its front page, then as in the sidebar, or else as in its claim file."""
    pages = rendered_pages(REPORT / key, site)
    listed = [(pages[0].parent / link).resolve() for link in Page(pages[0]).sidebar]
    claimed = [(site / REPORT / key / name).with_suffix(".html") for name in read_claims(REPORT / key / CLAIMS).pages]
    known = {page.resolve(): page for page in pages}
    order = [site / REPORT / key / "index.html", *listed, *claimed, *pages]
    return list(dict.fromkeys(known[page.resolve()] for page in order if page.resolve() in known))


def _quarto(*arguments: str | Path, given: str) -> str:
    done = subprocess.run(["quarto", *arguments], input=given, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise ClaimbookError(f"{arguments[0]} could not make the PDF:\n{done.stderr}")
    return done.stdout


def write_pdf(key: str, site: Path = SITE) -> Path:
    if key not in paper_keys():
        raise ClaimbookError(f"there is no paper {key}{nearest(key, paper_keys())}.")
    file = read_claims(REPORT / key / CLAIMS)
    pages = [page.relative_to(site).as_posix() for page in chapters(key, site)]
    with as_file(files("claimbook.publish").joinpath("assets", "pdf.lua")) as script:
        job = {"site": str(site), "pages": pages, "title": file.title, "source": file.source}
        body = _quarto("pandoc", "lua", script, given=json.dumps(job))
    with atomic(site / pdf_file(key)) as draft:
        _quarto("typst", "compile", "--root", site, "-", draft, given=asset("pdf.typ") + body)
    for page in (site / REPORT).glob("*.html"):
        if marker(key) in (html := page.read_text(encoding="utf-8")):
            with atomic(page) as draft:
                link = f' · <a href="../{pdf_file(key).as_posix()}">PDF</a>'
                draft.write_text(html.replace(marker(key), link), encoding="utf-8")
    return site / pdf_file(key)


if __name__ == "__main__":
    with plain_errors():
        for wanted in sys.argv[1:] or paper_keys():
            print(write_pdf(wanted))
