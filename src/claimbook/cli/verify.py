"""`claimbook verify`"""

import argparse
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, TextIO

from claimbook.cli.terminal import columns, command, movement, say, say_json
from claimbook.errors import ClaimbookError
from claimbook.pipeline.times import duration
from claimbook.review.text import counted

if TYPE_CHECKING:
    from claimbook.review.verify import EntryFound, Verification

TOLERANCE = 1e-6


def add(subparsers: Any) -> None:
    parser = command(
        subparsers,
        "verify",
        run,
        summary="recompute some entries, and compare them with what is stored",
        more="It works in a scratch folder, with no checkpoint or run cache, and fails if anything is different.",
        examples="adv-c33 --last-stage\nsurvey-c02 --record",
    )
    parser.add_argument("ids", nargs="+", metavar="ID", help="as `claimbook ledger` lists it")
    parser.add_argument("--last-stage", action="store_true", help="recompute only the final step, from stored inputs")
    parser.add_argument(
        "--record", action="store_true", help="run at the published run's settings, and compare with it"
    )
    parser.add_argument("--estimate", action="store_true", help="say how long it would take, and stop")
    parser.add_argument("--tolerance", type=float, default=TOLERANCE, help="largest relative gap (default %(default)g)")


@contextmanager
def _tidy_when_stopped() -> Iterator[None]:
    """These signals would otherwise end the program with the scratch folder still there."""
    stops = [getattr(signal, name) for name in ("SIGTERM", "SIGPIPE") if hasattr(signal, name)]
    before = {stop: signal.signal(stop, lambda number, _: sys.exit(128 + number)) for stop in stops}
    try:
        yield
    finally:
        for stop, handler in before.items():
            signal.signal(stop, handler)


def run(arguments: argparse.Namespace) -> None:
    from claimbook.review.verify import verification

    if not 0 <= arguments.tolerance < 1:
        raise ClaimbookError(f"--tolerance is {arguments.tolerance:g}, but must be at least 0 and below 1.")
    with (
        _tidy_when_stopped(),
        verification(arguments.ids, of_record=arguments.record, last_stage=arguments.last_stage) as plan,
    ):
        _print_plan(plan, sys.stderr if arguments.json else sys.stdout)
        told = len(plan.notes)
        found = (
            [] if arguments.estimate else plan.run(arguments.tolerance, lambda name: say(f"Running {name}", sys.stderr))
        )
    if arguments.json:
        fields = {"against": plan.against, "tolerance": arguments.tolerance, "stages": plan.steps, "notes": plan.notes}
        say_json(fields | {"entries": found})
    elif found:
        for entry in found:
            _print_entry(entry)
        say()
        for note in plan.notes[told:]:
            say(f"Note: {note}")
        say(f"The tolerance is a relative gap of {arguments.tolerance:g}. Whole numbers and text must be equal.")
    if different := [entry.id for entry in found if entry.status == "different"]:
        raise ClaimbookError(f"different from {plan.against}: {', '.join(different)}.")


def _print_plan(plan: "Verification", file: TextIO) -> None:
    times = [step.seconds for step in plan.steps if step.seconds is not None]
    if len(times) == len(plan.steps):
        estimate = f"about {duration(sum(times))}"
    else:
        estimate = f"more than {duration(sum(times))}" if times else "an unknown time"
    if plan.steps:
        say(
            f"Recomputing {counted(len(plan.steps), 'stage')}, to compare with {plan.against}, will take {estimate}.",
            file,
        )
    rows = ([s.stage, "not timed yet" if s.seconds is None else f"{duration(s.seconds)} {s.timed}"] for s in plan.steps)
    columns(rows, file=file)
    for note in plan.notes:
        say(f"Note: {note}", file)


def _print_entry(entry: "EntryFound") -> None:
    moved = entry.verdict != entry.recomputed_verdict
    say()
    say(f"{entry.id}: {entry.status} ({entry.verdict}{f' -> {entry.recomputed_verdict}' if moved else ''})")
    rows = [[found.status, found.what, movement(found.stored, found.recomputed)] for found in entry.values]
    columns(rows)
    columns([found.status, found.file, found.detail or ""] for found in entry.files)
    if any(found.status == "varies" for found in entry.files):
        say("  Runtimes never repeat exactly. The new values were put to the same checks, and the verdicts compared.")
