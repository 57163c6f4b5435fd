"""The values behind each entry, as files that a reader can download and a spreadsheet can safely open."""

import csv
import shutil
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from claimbook.errors import ClaimbookError
from claimbook.ledger.claims import Figure
from claimbook.ledger.entries import Entry
from claimbook.ledger.paper import Paper
from claimbook.publish.places import VALUES
from claimbook.record.format import PRIVATE
from claimbook.review.spreadsheet import cell

ALL_ENTRIES = VALUES / "entries.csv"


def write_csv(path: Path, rows: Iterable[Sequence[Any]]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("w", encoding="utf-8-sig", newline="") as file:  # without the mark, Excel garbles all but ASCII
        csv.writer(file).writerows(map(cell, row) for row in rows)


def downloads(paper: Paper, entry: Entry) -> dict[str, Path]:
    """An entry's files in the site, by name: a table of its values, or the result files that a figure draws."""
    item = paper.items[entry.id]
    if not isinstance(item, Figure):
        return {f"{entry.id}.csv": VALUES / paper.key / f"{entry.id}.csv"} if entry.comparisons else {}
    for name in item.reads:
        if Path(name).name.startswith(PRIVATE) or ".." in Path(name).parts:
            raise ClaimbookError(f"{entry.id} reads {name}, which may not be published as a figure's files are.")
    return {name: VALUES / paper.key / "results" / name for name in item.reads}


def _values(entry: Entry) -> Iterable[Sequence[Any]]:
    yield "what", "paper", "ours", "low", "high", "spread", "rule", "outcome", "note", "measure"
    for found in entry.comparisons:
        ours = found.ours.value, found.ours.low, found.ours.high, found.ours.spread
        yield found.what, found.reported, *ours, found.rule, found.outcome, found.note, found.measure


def write_values(paper: Paper, site: Path) -> None:
    results: dict[str, Path] = {}
    for entry in paper.entries.values():
        if isinstance(paper.items[entry.id], Figure):
            results |= downloads(paper, entry)
        else:
            for path in downloads(paper, entry).values():
                write_csv(site / path, _values(entry))
    for name, path in results.items():
        source = Path(paper.result_file(name))
        if source.suffix == ".csv":
            with source.open(encoding="utf-8", newline="") as file:
                write_csv(site / path, csv.reader(file))
        else:
            (site / path).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(source, site / path)


def write_entries(entries: Iterable[Entry], site: Path) -> None:
    fields = ("id", "paper", "kind", "text", "verdict", "evidence", "why", "url")
    write_csv(site / ALL_ENTRIES, [fields, *([getattr(entry, name) for name in fields] for entry in entries)])
