"""`claimbook check`"""

import argparse
import sys
from pathlib import Path
from typing import Any

from claimbook.cli.terminal import command, say, say_json
from claimbook.errors import ClaimbookError


def add(subparsers: Any) -> None:
    parser = command(
        subparsers,
        "check",
        run,
        summary="find stale or edited results, changed data and faults in the prose",
        more="Those are a typed number, an entry on no page, and a comparison with no check. Any fault fails it.",
        examples="\nreport/adv/detection.qmd",
    )
    parser.add_argument("pages", nargs="*", type=Path, metavar="PAGE", help="pages or their folders (default: all)")
    parser.add_argument(
        "--record", action="store_true", help="check the published run in place of this folder's results"
    )


def _pages(paths: list[Path]) -> list[Path]:
    from claimbook.pipeline.validation import nearest
    from claimbook.review.check import all_pages

    pages = []
    for path in paths:
        found = [page for page in all_pages() if page.resolve().is_relative_to(path.resolve())]
        if not found:
            raise ClaimbookError(f"there is no page at {path}{nearest(str(path), map(str, all_pages()))}.")
        pages += found
    return pages


def run(arguments: argparse.Namespace) -> None:
    from claimbook.ledger.local import LocalRun
    from claimbook.record.format import Record
    from claimbook.record.run import RecordedRun
    from claimbook.review.check import faults, refuse

    found = faults(_pages(arguments.pages) or None, RecordedRun(Record()) if arguments.record else LocalRun())
    if arguments.json:
        say_json({"faults": found})
        if found:
            sys.exit(1)
    else:
        refuse(found)
        say("No faults.")
