"""`claimbook schema`"""

import argparse
import sys
from typing import Any

from claimbook.cli.terminal import command


def add(subparsers: Any) -> None:
    parser = command(
        subparsers,
        "schema",
        run,
        summary="print the JSON Schema of the claim file or the errata file",
        more="With it, an editor completes the names of fields and marks mistakes.",
        examples="> report/claims.schema.json\nerrata",
    )
    parser.add_argument("file", nargs="?", choices=("claims", "errata"), default="claims", help="default: claims")


def run(arguments: argparse.Namespace) -> None:
    from claimbook.ledger.schema import schema_text

    sys.stdout.write(schema_text(arguments.file))
