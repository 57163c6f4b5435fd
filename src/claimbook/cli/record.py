"""`claimbook record`"""

import argparse
import sys
from dataclasses import asdict
from typing import Any

from claimbook.cli.terminal import command, say, say_json
from claimbook.errors import ClaimbookError


def add(subparsers: Any) -> None:
    parser = command(
        subparsers,
        "record",
        run,
        summary="run the stages that record/ lacks, and record each as it ends",
        more="It runs the present commit in a work tree of its own. A stopped run goes on in any clone.",
        examples="--only 'adv-*'\n--redo adv-lime",
    )
    parser.add_argument("--scale", choices=("quick", "paper"), default="paper", help="default: paper")
    parser.add_argument("--data", choices=("sample", "full"), default="full", help="default: full")
    parser.add_argument(
        "--only", nargs="+", action="extend", default=[], metavar="STAGE", help="these, and the stages that they need"
    )
    parser.add_argument("--redo", nargs="+", action="extend", default=[], metavar="STAGE", help="compute these afresh")
    parser.add_argument(
        "--judge", action="store_true", help="run nothing, but apply the present claim files to the record"
    )


def run(arguments: argparse.Namespace) -> None:
    from claimbook.record.format import Record, exists
    from claimbook.record.work_tree import make_record, sole_writer
    from claimbook.record.writer import Writer

    if arguments.judge:
        if arguments.only or arguments.redo:
            raise ClaimbookError("--judge runs no stage, so it goes without --only and --redo.")
        status, record = 0, Record()
        with sole_writer():
            Writer(record.folder, record.scale, record.data).judge()
    else:
        status = make_record(arguments.scale, arguments.data, only=arguments.only, redo=arguments.redo)
        if status and not exists():
            sys.exit(status)
        record = Record()
    if arguments.json:
        say_json({"pieces": [asdict(piece) for piece in record.pieces.values()], "waiting": record.waiting})
    else:
        say(f"{record.folder}/ holds {len(record.pieces)} of {len(record.planned)} stages.")
    if status:
        sys.exit(status)
