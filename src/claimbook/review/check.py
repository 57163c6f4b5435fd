"""Everything that should stop a report from being published, short of rendering it. See docs/commands.md."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from claimbook.errors import ClaimbookError
from claimbook.ledger.claims import ClaimFile, read_claims
from claimbook.ledger.local import LocalRun
from claimbook.ledger.paper import CLAIMS, REPORT, Paper, paper_keys, paper_of, papers_behind, result_places
from claimbook.ledger.run import Run
from claimbook.pipeline.freshness import StaleResults
from claimbook.pipeline.validation import first_few
from claimbook.record.run import RecordedRun, rendered_run
from claimbook.review.cells import concluding, read_conclusion, shown
from claimbook.review.conclusions import Outdated, Published, Unrecorded
from claimbook.review.facts import Facts
from claimbook.review.ledgers import Row
from claimbook.review.pages import PageSource, Sentence, sentences_of
from claimbook.review.prose import typed_numbers, unchecked_wording
from claimbook.review.text import counted, printable

ADVICE = {
    "missing": "Run: dvc repro",
    "stale": "Run: dvc repro",
    "edited": "Run: dvc repro",
    "number": "Take a measured number from `paper.value`, and mark a given one like this: [0.05]{.given}",
    "wording": "Link the entry that tests a comparison, or mark one that is given: [faster]{.given}",
    "conclusion": "Write a withheld conclusion again from the record, and then mend its lists of verdicts.",
}


@dataclass(frozen=True)
class Fault:
    file: str
    line: int | None
    kind: str  # missing, edited, stale, invalid, record, unshown, number, wording or conclusion
    message: str

    def __str__(self) -> str:
        return printable(f"{self.file}{f':{self.line}' if self.line else ''}: {self.message}")


def all_pages() -> list[Path]:
    """Quarto renders no file whose name starts with an underscore or a dot. Such a page counts where it is included."""
    return [page for page in sorted(REPORT.rglob("*.qmd")) if not any(part[0] in "_." for part in page.parts)]


def _stale(run: LocalRun, file: ClaimFile) -> Iterator[Fault]:
    stages: dict[tuple[str, str, str], list[str]] = {}
    for stage, changes in run.stale(run.outs_under(*result_places(file, run))).items():
        for change in changes:
            stages.setdefault(change, []).append(stage)
    for (path, kind, words), names in stages.items():
        yield Fault(path, None, kind, f"{words.removeprefix(f'{path} ')} ({first_few(names)})")


def _judgement(entry: Row) -> list[object]:
    """What pages and conclusions take from the record's ledger."""
    outcomes = {what: check["outcome"] for what, check in entry["checks"].items()}
    return [entry["verdict"], entry["measured"], entry["reported"], outcomes, (entry["correction"] or {}).get("effect")]


def _results(key: str, run: Run) -> list[Fault]:
    """A sound paper, which is the common case, has its files hashed once."""
    path = REPORT / key / CLAIMS
    try:
        entries = Paper(key, run).entries.values()
    except StaleResults as error:
        if isinstance(run, LocalRun):
            return list(_stale(run, read_claims(path)))
        return [Fault(run.place("."), None, "record", str(error))]
    except ClaimbookError as error:  # changed data, or a claim that names no result. The message names the file.
        if field := re.match(rf"{re.escape(str(path))}:(\d+): ", str(error)):
            return [Fault(path.as_posix(), int(field[1]), "invalid", str(error)[field.end() :])]
        named = (word for word in re.findall(r"[\w./~-]*\w", str(error)) if len(word) < 256 and Path(word).is_file())
        return [Fault(next(named, path.parent.as_posix()), None, "invalid", str(error))]
    if not isinstance(run, RecordedRun):
        return []
    published = {entry["id"]: _judgement(entry) for entry in run.record.entries()}
    moved = [entry.id for entry in entries if published.get(entry.id) != _judgement(entry.as_json())]
    message = f"not as the recorded results give it: {first_few(moved)}. Run: claimbook record --judge"
    return [Fault(run.place("ledger.json"), None, "record", message)] if moved else []


def _with_included(page: Path, source: Callable[[Path], PageSource]) -> list[Path]:
    parts = [page]
    for part in parts:
        parts += [path for path in source(part).included if path.is_file() and not any(map(path.samefile, parts))]
    return parts


def _numbers(file: str, sentence: Sentence, facts: Facts, on_page: list[str]) -> Iterator[Fault]:
    for number in typed_numbers(sentence, facts, on_page):
        yield Fault(file, sentence.line(number), "number", f"the number {printable(number[0])} is typed")


def _conclusions(file: str, code: str, paper: str | None, facts: Facts, published: Published) -> Iterator[Fault]:
    """Their comparisons rest on the verdicts listed, so only the rule on numbers applies."""
    for call in concluding(code):
        try:
            conclusion = read_conclusion(call, code, paper)
            ids = [id_ for id_ in conclusion.ids if id_ in facts.items]
            for sentence in sentences_of(conclusion.bare, call.args[0].lineno):
                yield from _numbers(file, sentence, facts, ids)
            published.fill(conclusion)
        except Unrecorded:
            pass
        except Outdated as reason:
            yield Fault(file, call.lineno, "conclusion", f"this conclusion is withheld: {reason}")
        except ClaimbookError as error:
            yield Fault(file, call.lineno, "invalid", str(error))


def _prose(page: Path, source: PageSource, facts: Facts, on_page: list[str]) -> Iterator[Fault]:
    file = page.as_posix()
    for sentence in source.sentences:
        yield from _numbers(file, sentence, facts, on_page)
        if word := unchecked_wording(sentence, facts):
            yield Fault(file, sentence.line(word), "wording", f'"{printable(word[0])}" rests on no check')


def faults(pages: Iterable[Path] | None = None, run: Run | None = None) -> list[Fault]:
    """Those of some pages (or of all), and of the results of the papers that they need.

    `run` is by default the one that Quarto is rendering.
    """
    keys = paper_keys()
    chosen = all_pages() if pages is None else [Path(os.path.relpath(page)) for page in pages]
    needed = keys if pages is None else papers_behind(chosen)
    files = {key: read_claims(REPORT / key / CLAIMS) for key in needed}
    run = run or rendered_run()
    found = [fault for key in needed for fault in _results(key, run)]

    source, published = cache(PageSource), Published()
    facts = cache(lambda key: Facts(*([files[key]] if key else files.values())))
    placed: dict[Path, list[str]] = {}
    for key, file in files.items():
        for name, item in file.items():
            if file.pages or (REPORT / key / name).is_file():  # a ledger needs no pages
                placed.setdefault(REPORT / key / name, []).append(item.id)
    for page, ids in placed.items():
        if not page.is_file():
            claims = (REPORT / str(paper_of(page, keys)) / CLAIMS).as_posix()
            found.append(Fault(claims, None, "unshown", f"there is no page {page} to show {', '.join(ids)}"))
    for page in (page for page in chosen if page.suffix in (".qmd", ".md")):
        parts, ids = _with_included(page, source), placed.get(page, [])
        named = shown([cell for part in parts for cell in source(part).cells], ids)
        unshown = (id_ for id_ in ids if id_ not in named)
        found += [
            Fault(page.as_posix(), None, "unshown", f"{id_} belongs on this page, but no cell shows it")
            for id_ in unshown
        ]
        owner = paper_of(page, keys)
        for part in parts:
            found += _prose(part, source(part), facts(owner), ids)
            found += _conclusions(part.as_posix(), source(part).code, owner, facts(owner), published)
    return list(dict.fromkeys(found))


def refuse(found: list[Fault]) -> None:
    """Stop with every fault, and what mends each kind."""
    if found:
        advice = dict.fromkeys(ADVICE[fault.kind] for fault in found if fault.kind in ADVICE)
        raise ClaimbookError(
            "\n".join([f"{counted(len(found), 'fault')}:", *(f"  {fault}" for fault in found), *advice])
        )
