"""The entry point."""

import argparse
import gc
import io
import signal
import sys
from collections.abc import Sequence
from typing import Any

from claimbook.cli import check, detect, diff, init, ledger, record, schema, show, verify
from claimbook.errors import ClaimbookError, plain_errors
from claimbook.review.text import visible

COMMANDS = (init, ledger, show, verify, check, diff, record, detect, schema)


class _Version(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: Any) -> None:
        from importlib.metadata import version

        print(version("claimbook"))
        parser.exit()


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        prog="claimbook",
        description="Compare a paper's claims with this project's results.",
        epilog="example: claimbook show adv-c33",
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="print the version")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for command in COMMANDS:
        command.add(commands)
    arguments = parser.parse_args(argv)
    if argv is None:
        gc.set_threshold(200_000)  # a ledger is many small objects, and sweeping them as they load finds no garbage
        if hasattr(signal, "SIGPIPE"):
            signal.signal(signal.SIGPIPE, signal.SIG_DFL)  # end quietly under `| head`
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a terminal may lack a claim's letters
    with plain_errors():
        try:
            arguments.run(arguments)
        except ClaimbookError as error:  # its message may quote a claim file
            raise ClaimbookError("\n".join(map(visible, str(error).split("\n")))) from error
        except KeyboardInterrupt:
            sys.exit(128 + signal.SIGINT)
