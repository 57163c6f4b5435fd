"""`claimbook diff`"""

import argparse
import sys
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

from claimbook.cli.terminal import columns, command, left_out, movement, say, say_json
from claimbook.errors import ClaimbookError
from claimbook.review.text import flat

if TYPE_CHECKING:
    from claimbook.review.diff import Changed


def add(subparsers: Any) -> None:
    parser = command(
        subparsers,
        "diff",
        run,
        summary="list the moved values and changed verdicts between two ledgers",
        more="Each is `record`, `current`, or a file saved by `claimbook ledger --json`.",
        examples="\nbefore.json",
    )
    parser.add_argument("before", nargs="?", default="record", metavar="A", help="default: record")
    parser.add_argument("after", nargs="?", default="current", metavar="B", help="default: current")
    parser.add_argument("--exit-code", action="store_true", help="exit with 1 if they differ")


def run(arguments: argparse.Namespace) -> None:
    from claimbook.review import ledgers
    from claimbook.review.diff import difference

    named = {"record": ledgers.recorded, "current": ledgers.current}
    names = {"before": arguments.before, "after": arguments.after}
    before, after = (named[name]() if name in named else ledgers.saved(Path(name)) for name in names.values())
    left_out(before.unbuilt | after.unbuilt)
    found = difference(before, after)
    if found.not_compared and not (found or found.unchanged):
        raise ClaimbookError(f"no paper is built in both {arguments.before} and {arguments.after}.")
    if arguments.json:
        say_json(names | asdict(found))
    else:
        verdicts = [entry for entry in found.changed if any(moved.name == "verdict" for moved in entry.fields)]
        others = [entry for entry in found.changed if entry not in verdicts]
        for entry in (*verdicts, *others):
            say(entry.id)
            columns(_rows(entry))
        columns([*(["added", id_] for id_ in found.added), *(["removed", id_] for id_ in found.removed)], indent=0)
        if found:
            say()
        say(
            f"From {arguments.before} to {arguments.after}: {len(verdicts)} with another verdict,"
            f" {len(others)} otherwise changed, {len(found.added)} added, {len(found.removed)} removed,"
            f" {found.unchanged} unchanged."
        )
    if found and arguments.exit_code:
        sys.exit(1)


def _rows(entry: "Changed") -> list[list[str]]:
    def words(moved: Any) -> str:
        return f"{flat(moved.before) or 'none'} -> {flat(moved.after) or 'none'}"

    return [
        *([moved.name, words(moved)] for moved in sorted(entry.fields, key=lambda moved: moved.name != "verdict")),
        *([moved.name, movement(moved.before, moved.after)] for moved in entry.measured),
        *([f"{moved.name} (reported)", words(moved)] for moved in entry.reported),
    ]
