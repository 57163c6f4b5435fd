"""Quarto's pre-render step: stop at once, with one message, if a page would rest on stale or missing results.

It also clears what Quarto keeps from earlier renders, where that could show an old number, and writes what the pages
share: the theme, the line that names the run, and the values and code that cards link to.
"""

import json
import os
import shutil
from pathlib import Path

from claimbook.errors import plain_errors
from claimbook.files import atomic, sha256
from claimbook.ledger.paper import REPORT, Paper, filled, paper_keys, papers_behind
from claimbook.pipeline.results import files_in, json_text
from claimbook.publish import downloads, listings
from claimbook.publish.html import asset, fragment
from claimbook.publish.places import SCRATCH, STAGED, VALUES, pdf_file
from claimbook.publish.shown import Shown
from claimbook.publish.stages import stages_of
from claimbook.record.run import RecordedRun
from claimbook.review.check import faults, refuse

# `quarto preview` and `--use-freezer` take a page's outputs from here, even under `freeze: false`.
FREEZER = Path(".quarto/_freeze")
RENDERED_FROM = SCRATCH / "rendered"
THEMES = ("theme.scss", "dark.scss")


def withdraw_outdated(paper: Paper, shown: Shown, site: Path) -> None:
    """Remove the pages made from other results or claims of a paper, which a render of a few pages would leave."""
    files = sorted([*(REPORT / paper.key).glob("*.yaml"), *(file for at in paper.places for file in files_in(at))])
    if shown.beside:  # conclusions take their values from it
        files += files_in(shown.beside.place(filled(paper.file.results, RecordedRun(shown.beside))))
    beside = [(shown.recorded_verdict(entry), entry.caveats) for entry in paper.entries.values()]
    present = json_text([{path.as_posix(): sha256(path) for path in files}, beside])
    note = RENDERED_FROM / f"{paper.key}.json"
    if note.exists() and note.read_text(encoding="utf-8") == present:
        return
    for page in (site / REPORT).rglob("*.html"):
        if paper.key in papers_behind([page.relative_to(site)]):
            page.unlink()
    shutil.rmtree(site / VALUES / paper.key, ignore_errors=True)
    for whole in (downloads.ALL_ENTRIES, pdf_file(paper.key)):
        (site / whole).unlink(missing_ok=True)
    if (search := site / "search.json").exists():
        kept = [hit for hit in json.loads(search.read_bytes()) if (site / hit["href"].partition("#")[0]).exists()]
        with atomic(search) as draft:
            draft.write_text(json_text(kept), encoding="utf-8")
    with atomic(note) as draft:
        draft.write_text(present, encoding="utf-8")


def _keep(path: Path, text: str) -> None:
    """Write only a change, since Quarto compiles a theme again when its file is newer."""
    if not (path.exists() and path.read_text(encoding="utf-8") == text):
        with atomic(path) as draft:
            draft.write_text(text, encoding="utf-8")


def prepare(pages: list[Path], site: Path) -> None:
    for folder in (FREEZER, STAGED):
        shutil.rmtree(folder, ignore_errors=True)
    shown = Shown()
    refuse([fault for fault in faults(pages, shown.run) if fault.kind != "conclusion"])  # its page says so itself
    papers = [Paper(key, shown.run) for key in papers_behind(pages)]
    for paper in papers:
        withdraw_outdated(paper, shown, site)
        downloads.write_values(paper, STAGED)
    if len(papers) == len(paper_keys()):
        downloads.write_entries((entry for paper in papers for entry in paper.entries.values()), STAGED)
    run = fragment("site.html", "run", shown)
    stages = stages_of(shown.run)
    needed = dict.fromkeys(name for paper in papers for name in paper.stages)
    listings.write_stages((stages[name] for name in needed), STAGED, run)
    _keep(SCRATCH / "run.html", f"{run!s}<script>{asset('scrolling.js')}</script>")
    for name in THEMES:
        _keep(SCRATCH / name, asset(name))


if __name__ == "__main__":
    with plain_errors():
        inputs = os.environ["QUARTO_PROJECT_INPUT_FILES"].splitlines()
        prepare([*map(Path, inputs)], Path(os.environ["QUARTO_PROJECT_OUTPUT_DIR"]))
