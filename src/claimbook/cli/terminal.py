"""What the subcommands share: their options, and printing that no claim's text can turn into terminal commands."""

import argparse
import shutil
import sys
import textwrap
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, TextIO

from claimbook.pipeline.results import json_text
from claimbook.review.text import printable, visible


def command(
    subparsers: Any, name: str, run: Callable[[argparse.Namespace], None], *, summary: str, more: str, examples: str
) -> argparse.ArgumentParser:
    """A subcommand with `--json`. `examples` holds the arguments of one on each line."""
    parser = subparsers.add_parser(
        name,
        help=summary,
        description=textwrap.fill(f"{summary[0].upper()}{summary[1:]}. {more}", 79),
        epilog="\n".join(f"example: claimbook {name} {line}".rstrip() for line in examples.split("\n")),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--json", action="store_true", help="print every field, as JSON")
    parser.set_defaults(run=run)
    return parser


def width() -> int:
    return shutil.get_terminal_size((120, 0)).columns


def say(line: str = "", file: TextIO | None = None) -> None:
    print(visible(line).rstrip(), file=file, flush=True)


def say_json(content: Any) -> None:
    sys.stdout.write(json_text(content))


def labelled(label: str, text: str, indent: int = 0) -> None:
    start = f"{' ' * indent}{label:11} "
    options: dict[str, Any] = {"break_long_words": False, "break_on_hyphens": False}
    for line in textwrap.wrap(
        printable(text), max(width(), 60), initial_indent=start, subsequent_indent=" " * len(start), **options
    ):
        say(line)


def columns(rows: Iterable[Sequence[str]], indent: int = 2, file: TextIO | None = None) -> None:
    cells = [[printable(cell) for cell in row] for row in rows]
    widths = [min(max(map(len, column)), 64) for column in zip(*cells, strict=True)]
    for row in cells:
        say(" " * indent + "  ".join(cell.ljust(room) for cell, room in zip(row, widths, strict=True)), file)


def value(measure: Mapping[str, Any] | None, digits: int = 6) -> str:
    """One of our values, with its spread."""

    def shown(number: Any) -> str:
        return f"{number:.{digits}g}" if isinstance(number, float) else "undefined" if number is None else str(number)

    if measure is None:
        return "absent"
    spread = "" if measure.get("low") is None else f" ({shown(measure['low'])} to {shown(measure.get('high'))})"
    return shown(measure.get("value")) + spread


def movement(before: Mapping[str, Any] | None, after: Mapping[str, Any] | None) -> str:
    """With as many digits as tell the two apart."""
    digits = next((digits for digits in (4, 6, 9, 12, 17) if value(before, digits) != value(after, digits)), None)
    return f"{value(before, digits)} -> {value(after, digits)}" if digits else value(before)


def left_out(unbuilt: Mapping[str, str]) -> None:
    if unbuilt:
        say("claimbook: left out of the ledger:", sys.stderr)
        for line in "\n".join(f"{key}: {message}" for key, message in unbuilt.items()).split("\n"):
            say(line, sys.stderr)
