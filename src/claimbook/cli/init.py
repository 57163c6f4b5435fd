"""`claimbook init`"""

import argparse
import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Any

from claimbook.cli.terminal import command, say, say_json
from claimbook.errors import ClaimbookError

if TYPE_CHECKING:
    from claimbook.starter.project import Kind

# The fields of `TableOptions`, each with the name of its value and what it settles.
SINGLE = {
    "encoding": ("NAME", "a text file's encoding (default: UTF-8)"),
    "separator": ("SIGN", "what separates cells, such as ';' or tab"),
    "sheet": ("NAME", "which sheet of a workbook"),
    "decimal": ("SIGN", "'.' or ','"),
    "group": ("COLUMN", "the column whose rows stay on one side of the split"),
}
REPEATED = {
    "missing": ("TEXT", "one more spelling of a gap, such as -999"),
    "ignore": ("COLUMN", "a column to leave out"),
    "categories": ("COLUMN", "a column whose every spelling is a category"),
    "numbers": ("COLUMN", "a column of quantities that look like ids or codes"),
}


def add(subparsers: Any) -> None:
    parser = command(
        subparsers,
        "init",
        run,
        summary="start a report: a blank one, or one on your own table or images",
        more="It writes a whole project or nothing, and never overwrites a file.",
        examples="my-report\nchurn --table customers.csv --target outcome\nleaves --images pictures",
    )
    parser.add_argument("folder", type=Path, metavar="DIR", help="the project's folder")
    data = parser.add_mutually_exclusive_group()
    data.add_argument("--table", type=Path, metavar="FILE", help="a CSV, TSV, Excel or Parquet file")
    data.add_argument("--images", type=Path, metavar="FOLDER", help="a folder that holds one folder a class")
    parser.add_argument("--source", help="claimbook's wheel, folder or git+ URL (default: where this one came from)")
    table = parser.add_argument_group("with --table")
    table.add_argument("--target", metavar="COLUMN", help="the column of classes to predict")
    for name, (metavar, words) in SINGLE.items():
        table.add_argument(f"--{name}", metavar=metavar, help=words)
    table.add_argument("--day-first", action=argparse.BooleanOptionalAction, help="whether 01/02/2024 is in February")
    for name, (metavar, words) in REPEATED.items():
        table.add_argument(f"--{name}", action="append", metavar=metavar, help=f"{words} (may be repeated)")


def _kind(arguments: argparse.Namespace) -> "Kind":
    from claimbook.pipeline.extras import require_methods
    from claimbook.starter.project import blank_kind

    names = ("target", "day_first", *SINGLE, *REPEATED)
    given = {name: value for name in names if (value := getattr(arguments, name)) is not None}
    if given and not arguments.table:
        raise ClaimbookError(f"--{next(iter(given)).replace('_', '-')} goes with --table.")
    if arguments.table and "target" not in given:
        raise ClaimbookError("--table needs --target, the column of classes to predict.")
    if not (arguments.table or arguments.images):
        return blank_kind()
    require_methods("a report on your own data")

    from claimbook.data.own.options import TableOptions
    from claimbook.starter import own

    if arguments.images:
        return own.images_kind(arguments.images)
    target = given.pop("target")
    return own.table_kind(arguments.table, target, TableOptions(**given))


def run(arguments: argparse.Namespace) -> None:
    from claimbook.starter.origin import installed_origin, named_origin
    from claimbook.starter.project import write_project

    origin = named_origin(arguments.source) if arguments.source else installed_origin()
    notes = write_project(arguments.folder, _kind(arguments), origin)
    steps = [f"cd {shlex.quote(str(arguments.folder))}", "make"]
    if arguments.json:
        say_json({"folder": str(arguments.folder), "notes": notes, "next": steps})
        return
    say(f"Wrote a project in {arguments.folder}.")
    for note in notes:
        say(f"Note: {note}")
    for line in ("", "Next:", *(f"  {step}" for step in steps), ""):
        say(line)
    say("That sets up .venv/ and builds _site/index.html.")
    say("Where claimbook and Quarto are installed already, this is enough: dvc repro && quarto render")
