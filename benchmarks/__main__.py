"""Run the races, each in a process of its own so that its memory is its own."""

import argparse
import json
import multiprocessing
import pkgutil
import sys
from concurrent.futures import ProcessPoolExecutor
from importlib import import_module
from pathlib import Path
from typing import get_args

from benchmarks import races
from benchmarks.race import Size, run
from claimbook.data.sources import DataSetting
from claimbook.errors import plain_errors
from claimbook.files import atomic

RESULTS = Path(__file__).with_name("results.json")


def main() -> None:
    modules = (import_module(f"{races.__name__}.{found.name}") for found in pkgutil.iter_modules(races.__path__))
    known = {name: build for module in modules for name, build in module.RACES.items()}
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=known, metavar="NAME", help="print these, and write nothing")
    parser.add_argument("--size", choices=get_args(Size), help="print one size, and write nothing")
    parser.add_argument("--data", choices=get_args(DataSetting), default="sample")
    arguments = parser.parse_args()
    rows = []
    # A spawned process would inherit this one's peak of memory.
    with ProcessPoolExecutor(1, multiprocessing.get_context("forkserver"), max_tasks_per_child=1) as pool:
        for name in arguments.only or known:
            for size in [arguments.size] if arguments.size else get_args(Size):
                rows.append(row := pool.submit(run, name, known[name], size, arguments.data).result())
                print(
                    f"{name:20} {size:5} {row['ratio']:8.1f}x (target {row['target']:g})  {row['seconds']:7.2f} s "
                    f"against {row['peer_seconds']:8.2f} s  {'agrees' if row['agrees'] else 'DISAGREES'}",
                    flush=True,
                )
    if not (arguments.only or arguments.size):
        with atomic(RESULTS) as draft:
            draft.write_text(json.dumps(rows, indent=1) + "\n", encoding="utf-8")
    sys.exit(not all(row["agrees"] for row in rows))


if __name__ == "__main__":
    with plain_errors():
        main()
