"""`claimbook ledger`"""

import argparse
import sys
import textwrap
from collections import Counter
from typing import Any, get_args

from claimbook.cli.terminal import command, left_out, say, say_json, width
from claimbook.errors import ClaimbookError
from claimbook.review.text import counted, printable


def add(subparsers: Any) -> None:
    parser = command(
        subparsers,
        "ledger",
        run,
        summary="list every figure, table and claim with its verdict",
        more="Stale results are refused. A filter may be given twice, or take a list with commas.",
        examples="--paper adv --verdict differs forest\n--record --csv > ledger.csv",
    )
    parser.add_argument("words", nargs="*", metavar="WORD", help="keep the entries that mention every word")
    for name in ("paper", "verdict", "kind"):
        parser.add_argument(f"--{name}", action="append", default=[], help=f"keep the entries of this {name}")
    parser.add_argument("--record", action="store_true", help="list the published run")
    parser.add_argument("--csv", action="store_true", help="print CSV for a spreadsheet, with a row an entry")
    parser.add_argument("--values", action="store_true", help="with --csv: a row for each check and table cell")


def _listed(options: list[str]) -> list[str]:
    return [name for option in options for name in option.split(",")]


def run(arguments: argparse.Namespace) -> None:
    from claimbook.ledger.claims import Kind
    from claimbook.ledger.verdicts import Verdict
    from claimbook.review import ledgers
    from claimbook.review.spreadsheet import as_csv

    if arguments.csv and arguments.json:
        raise ClaimbookError("give --csv or --json, not both.")
    if arguments.values and not arguments.csv:
        raise ClaimbookError("--values goes with --csv.")
    wanted = {
        name: {ledgers.known(typed, get_args(choices), name) for typed in _listed(getattr(arguments, name))}
        for name, choices in (("verdict", Verdict), ("kind", Kind))
    }
    ledger = (ledgers.recorded if arguments.record else ledgers.current)(_listed(arguments.paper))
    left_out(ledger.unbuilt)
    entries = [
        entry
        for entry in ledger.entries
        if all(entry[name] in kept for name, kept in wanted.items() if kept)
        and ledgers.mentions(entry, arguments.words)
    ]
    if arguments.json:
        say_json({"entries": entries, "unbuilt": ledger.unbuilt})
    elif arguments.csv:
        sys.stdout.buffer.write(as_csv(entries, by_value=arguments.values))
    elif entries:
        _print(entries)
    else:
        say(f"None of the {len(ledger.entries)} entries matches.")


def _print(entries: list[dict[str, Any]]) -> None:
    id_width = max(len(entry["id"]) for entry in entries)
    room = max(width() - id_width - 26, 30)
    for entry in entries:
        text = textwrap.shorten(printable(entry["text"]), room, placeholder="...")
        say(f"{entry['id']:{id_width}}  {entry['verdict']:12}  {entry['evidence']:8}  {text}")
    counts = Counter(entry["verdict"] for entry in entries).most_common()
    say()
    say(f"{counted(len(entries), 'entry', 'entries')}: {', '.join(f'{count} {verdict}' for verdict, count in counts)}")
