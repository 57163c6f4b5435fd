"""`python -m claimbook.publish.pdf [KEY...]`: one PDF a paper, typeset by Typst from the paper's rendered pages.

No page runs again, so a PDF says just what the site does.
"""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import unquote

from PIL import Image

from claimbook.errors import ClaimbookError, plain_errors
from claimbook.files import atomic, sha256
from claimbook.ledger.claims import ClaimFile, read_claims
from claimbook.ledger.corrections import PAGE
from claimbook.ledger.paper import CLAIMS, REPORT, paper_keys
from claimbook.pipeline.validation import nearest
from claimbook.publish.after_render import Page
from claimbook.publish.html import asset
from claimbook.publish.places import SITE, pdf_file

MOST_COMPLAINT = 2000  # characters; one slip makes Typst complain of all that follows


def marker(key: str) -> str:
    """Stands in an overview where the link to a paper's PDF goes, once there is one."""
    return f"<!--pdf {key}-->"


def _rendered(source: Path, site: Path) -> Path:
    if not (page := (site / source).with_suffix(".html")).is_file():
        raise ClaimbookError(f"{page} is missing. Render the whole site first: make site")
    return page


def rendered_pages(folder: Path, site: Path) -> list[Path]:
    """The site's page for each document of a folder."""
    sources = sorted(source for source in folder.glob("*.qmd") if not source.name.startswith(("_", ".")))
    return [_rendered(source, site) for source in sources]


def chapters(key: str, site: Path) -> list[Path]:
    """A paper's pages: its front page, then as in the sidebar, or else as in its claim file."""
    pages = rendered_pages(REPORT / key, site)
    listed = [(pages[0].parent / link).resolve() for link in Page(pages[0]).sidebar]
    claimed = [(site / REPORT / key / name).with_suffix(".html") for name in read_claims(REPORT / key / CLAIMS).by_page]
    known = {page.resolve(): page for page in pages}
    order = [site / REPORT / key / "index.html", *listed, *claimed, *pages]
    return list(dict.fromkeys(known[page.resolve()] for page in order if page.resolve() in known))


def _sections(key: str) -> list[str]:
    """The ids of a paper's parts of the page of corrections."""
    return [f"{part}-{key}" for part in ("conclusions", "arithmetic", "rulings")]


def corrections(key: str, site: Path) -> list[Path]:
    """The page of corrections, if it speaks of this paper."""
    if not Path(PAGE).is_file():
        return []
    page = _rendered(Path(PAGE), site)
    return [page] if Page(page).ids.keys() & _sections(key) else []


def _quarto(*arguments: str | Path) -> None:
    done = subprocess.run(["quarto", *arguments], capture_output=True, encoding="utf-8")
    if done.returncode:
        raise ClaimbookError(f"{arguments[0]} could not make the PDF:\n{done.stderr[:MOST_COMPLAINT]}")


def _for_print(page: Path, link: str, scratch: Path) -> str:
    """A copy of a page's picture for Typst, which would store a WebP uncompressed, at eight times the size."""
    source = page.parent / unquote(link)
    if not source.is_file():
        raise ClaimbookError(f"{page} shows {link:.80}, and a PDF can show only a file of the site.")
    name = f"{sha256(source)}{'.jpg' if source.suffix == '.webp' else source.suffix}"
    if source.suffix == ".webp":
        Image.open(source).convert("RGB").save(scratch / name, quality=90, subsampling=0)
    else:
        shutil.copyfile(source, scratch / name)
    return name


def _typeset(file: ClaimFile, pages: dict[str, Path], omitted: list[str], pdf: Path) -> None:
    with TemporaryDirectory() as folder:
        scratch = Path(folder)
        job = {
            "title": file.title,
            "source": file.source,
            "omitted": dict.fromkeys(omitted, True),
            "style": asset("pdf.typ"),
            "pages": [
                {
                    "page": name,
                    "file": str(page),
                    "pictures": {link: _for_print(page, link, scratch) for link in Page(page).pictures},
                }
                for name, page in pages.items()
            ],
        }
        (scratch / "job.json").write_text(json.dumps(job), encoding="utf-8")
        (scratch / "pdf.lua").write_text(asset("pdf.lua"), encoding="utf-8")
        _quarto("pandoc", "lua", *(scratch / name for name in ("pdf.lua", "job.json", "paper.typ")))
        with atomic(pdf) as draft:
            _quarto("typst", "compile", scratch / "paper.typ", draft)


def write_pdf(key: str, site: Path = SITE) -> Path:
    if key not in paper_keys():
        raise ClaimbookError(f"there is no paper {key}{nearest(key, paper_keys())}.")
    pages = {page.relative_to(site).as_posix(): page for page in (*chapters(key, site), *corrections(key, site))}
    omitted = [section for other in paper_keys() if other != key for section in _sections(other)]
    _typeset(read_claims(REPORT / key / CLAIMS), pages, omitted, site / pdf_file(key))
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
