"""Run the stages that the record lacks, and record each as it ends. The working folder is the run's own work tree."""

import json
import shutil
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from fnmatch import fnmatchcase
from pathlib import Path

from claimbook.errors import ClaimbookError, plain_errors
from claimbook.files import sha256
from claimbook.ledger.paper import Paper, paper_keys
from claimbook.pipeline import prepare
from claimbook.pipeline.checkpoints import CHECKPOINTS
from claimbook.pipeline.freshness import StaleResults
from claimbook.pipeline.graph import Graph, Node
from claimbook.pipeline.results import read_result
from claimbook.pipeline.settings import read_settings
from claimbook.pipeline.times import seconds_taken
from claimbook.record.format import FOLDER, Piece, Record, public
from claimbook.record.hardware import hardware
from claimbook.record.run import RecordedRun
from claimbook.record.writer import Writer

LOOK_EVERY = 2  # seconds between looks for finished jobs


def _checksums(path: Path) -> dict[str, str]:
    files = sorted(path.rglob("*")) if path.is_dir() else [path]
    return {file.as_posix(): sha256(file) for file in files if file.is_file()}


def _files(node: Node) -> dict[str, str]:
    (out,) = node.outs
    return {Path(file).relative_to(out).as_posix(): checksum for file, checksum in _checksums(Path(out)).items()}


def _matching(nodes: Sequence[Node], patterns: Sequence[str]) -> list[Node]:
    """The stages that any pattern names, with or without their setting."""
    found: list[Node] = []
    for pattern in patterns:
        named = [node for node in nodes if any(fnmatchcase(n, pattern) for n in (node.name, node.name.split("@")[0]))]
        if not named:
            raise ClaimbookError(f"no stage of dvc.yaml matches {pattern}.")
        found += named
    return found


class Build:
    def __init__(self, writer: Writer, commit: str, only: Sequence[str]) -> None:
        self._writer, self._commit, self._pieces = writer, commit, writer.record.pieces
        self._graph = Graph()
        chosen = self._graph.behind(out for node in _matching(self._graph.nodes, only or ["*"]) for out in node.outs)
        self._preparing = [node for node in chosen if node.module == prepare.MODULE]
        self._stages = [node for node in chosen if node.module != prepare.MODULE]
        if odd := [node.name for node in self._stages if len(node.outs) != 1]:
            raise ClaimbookError(f"the record needs one folder in the outs of each stage, and {odd[0]} has not.")

    def _parents(self, node: Node) -> list[Node]:
        return [other for other in self._stages if any(Path(dep).is_relative_to(other.outs[0]) for dep in node.deps)]

    def _inputs(self, node: Node) -> dict[str, str]:
        """Each file that a stage reads. Earlier stages' files count as recorded, so they need not be here."""
        pieces = [self._pieces[parent.name] for parent in self._parents(node)]
        recorded = {f"{piece.out}/{name}": checksum for piece in pieces for name, checksum in piece.files.items()}
        found: dict[str, str] = {}
        for dep in node.deps:
            made = {file: checksum for file, checksum in recorded.items() if Path(file).is_relative_to(dep)}
            found |= made or _checksums(Path(dep))
        return found

    def _unchanged(self, node: Node) -> bool:
        piece = self._pieces.get(node.name)
        if piece is None or self._writer.record.damage(piece):
            return False
        present = list(node.command), node.outs[0], self._graph.params(node), self._inputs(node)
        return (piece.command, piece.out, piece.params, piece.inputs) == present

    def _waiting(self) -> list[Node]:
        waiting: list[Node] = []
        for node in self._stages:
            if any(parent in waiting for parent in self._parents(node)) or not self._unchanged(node):
                waiting.append(node)
        return waiting

    def _ready(self, node: Node) -> Node:
        """The stage with its inputs put in place, or an earlier one whose private files must be made again."""
        for parent in self._parents(node):
            if _files(parent) != (piece := self._pieces[parent.name]).files:
                if public(piece.files) != piece.files:
                    return self._ready(parent)
                self._writer.restore(piece)
        return node

    def _estimate(self, node: Node) -> str:
        piece = self._pieces.get(node.name)
        seconds = seconds_taken(node.outs[0]) or (piece and piece.seconds)
        return f"about {timedelta(seconds=round(seconds))}" if seconds else "not timed yet"

    def _repro(self, node: Node) -> None:
        started = time.time() - 1  # file times are coarser than the clock
        command = [sys.executable, "-m", "dvc", "repro", "--single-item", "--force", "--no-commit", node.name]
        with subprocess.Popen(command) as running:
            while running.returncode is None:
                try:
                    with suppress(subprocess.TimeoutExpired):
                        running.wait(LOOK_EVERY)
                finally:
                    self._writer.add_jobs(node.name, node.outs[0], self._commit, since=started)
        if running.returncode:
            raise ClaimbookError(f"{node.name} failed. What was finished is recorded, and another run goes on from it.")

    def _record(self, node: Node) -> None:
        self._writer.restore_jobs(node.name)
        started = time.monotonic()
        self._repro(node)
        if not Path(node.outs[0]).is_dir():
            raise ClaimbookError(f"the record needs a folder in the outs of {node.name}, and {node.outs[0]} is a file.")
        briefed = any(Path(node.command[-1]).parent == Path(first.outs[0]) for first in self._preparing if node.module)
        brief = read_result(Path(node.command[-1])) if briefed else {}
        piece = Piece(
            stage=node.name,
            command=list(node.command),
            out=node.outs[0],
            parents=[parent.name for parent in self._parents(node)],
            params=self._graph.params(node),
            sources=brief.get("sources", {}),
            packages=brief.get("packages", {}),
            inputs=self._inputs(node),
            files=_files(node),
            commit=self._commit,
            finished=datetime.now(UTC).isoformat(timespec="seconds"),
            seconds=seconds_taken(node.outs[0]) or round(time.monotonic() - started, 1),
            hardware=hardware(),
        )
        self._writer.add(piece)

    def _judge(self) -> None:
        """Write the ledger of each paper whose entries the record can back."""
        entries, run = [], RecordedRun(Record())
        for key in paper_keys():
            with suppress(StaleResults):
                entries += [entry.as_json() for entry in Paper(key, run).entries.values()]
        self._writer.set_ledger(entries)

    def run(self, redo: Sequence[str]) -> None:
        again = _matching(self._stages, redo)
        for node in self._preparing:
            self._repro(node)
        self._writer.plan({n.name: n.outs[0] for n in self._graph.nodes if n.outs and n.module != prepare.MODULE})
        for node in again:
            self._writer.remove(node.name)
        if again:
            shutil.rmtree(CHECKPOINTS, ignore_errors=True)
        waiting = self._waiting()
        print(f"{len(self._stages) - len(waiting)} of {len(self._stages)} stages are recorded already.", flush=True)
        print("".join(f"  {node.name}: {self._estimate(node)}\n" for node in waiting), end="", flush=True)
        self._judge()
        while waiting := self._waiting():
            self._record(self._ready(waiting[0]))
            self._judge()


if __name__ == "__main__":
    with plain_errors():
        asked, settings = json.loads(sys.argv[1]), read_settings()
        Build(Writer(FOLDER, settings.scale, settings.data), asked["commit"], asked["only"]).run(asked["redo"])
