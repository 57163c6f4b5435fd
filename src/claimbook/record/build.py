"""Run the stages that the record lacks, and record each as it ends. The working folder is the run's own work tree."""

import json
import os
import shutil
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from fnmatch import fnmatchcase
from pathlib import Path

from claimbook.errors import ClaimbookError, plain_errors
from claimbook.pipeline.checkpoints import CHECKPOINTS, TRAINING
from claimbook.pipeline.graph import Graph, Node
from claimbook.pipeline.orphans import end_with
from claimbook.pipeline.results import read_result
from claimbook.pipeline.settings import read_settings
from claimbook.pipeline.times import seconds_taken
from claimbook.record.backlog import Backlog, files_here
from claimbook.record.estimate import estimate
from claimbook.record.format import FOLDER, Piece
from claimbook.record.hardware import hardware
from claimbook.record.writer import Writer

LOOK_EVERY = 2  # seconds between looks for finished jobs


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
        self._preparing = [node for node in chosen if node.prepares]
        self._stages = [node for node in chosen if not node.prepares]
        self._backlog = Backlog(self._graph, self._stages, writer.record)
        self._failed: list[Node] = []
        if odd := [node.name for node in self._stages if len(node.outs) != 1]:
            raise ClaimbookError(f"the record needs one folder in the outs of each stage, and {odd[0]} has not.")

    def _prepare(self, node: Node) -> None:
        if subprocess.run([sys.executable, *node.command[1:]]).returncode:
            raise ClaimbookError(f"{node.name} failed.")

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
            raise ClaimbookError(f"{node.name} failed.")

    def _record(self, node: Node) -> None:
        for parent in self._backlog.parents(node):
            if files_here(parent) != (piece := self._pieces[parent.name]).files:
                self._writer.restore(piece)
        self._writer.restore_jobs(node.name)
        started = time.monotonic()
        self._repro(node)
        if not Path(node.outs[0]).is_dir():
            raise ClaimbookError(f"the record needs a folder in the outs of {node.name}, and {node.outs[0]} is a file.")
        brief = read_result(Path(path)) if (path := self._graph.brief(node)) else {}
        piece = Piece(
            stage=node.name,
            command=list(node.command),
            out=node.outs[0],
            parents=[parent.name for parent in self._backlog.parents(node)],
            params=self._graph.params(node),
            sources=brief.get("sources", {}),
            packages=brief.get("packages", {}),
            inputs=self._backlog.inputs(node),
            files=files_here(node),
            commit=self._commit,
            finished=datetime.now(UTC).isoformat(timespec="seconds"),
            seconds=seconds_taken(node.outs[0]) or round(time.monotonic() - started, 1),
            hardware=hardware(),
        )
        self._writer.add(piece)

    def _tried(self, step: Callable[[Node], None], node: Node) -> None:
        """One failure must not cost a night's work on the stages that do not need it."""
        try:
            step(node)
        except ClaimbookError as error:
            print(f"claimbook: {error}", file=sys.stderr, flush=True)
            self._failed.append(node)

    def _forget(self, again: list[Node]) -> None:
        """Stages share jobs and networks, so all checkpoints go, but for the jobs of other unfinished stages."""
        unfinished = {
            out
            for node in self._graph.nodes
            if node not in again and node.name not in self._pieces
            for out in node.outs
        }
        for note in list(CHECKPOINTS.glob("*.json")):
            if read_result(note)["out"] not in unfinished:
                note.unlink()
                note.with_suffix(".npz").unlink(missing_ok=True)
        shutil.rmtree(TRAINING, ignore_errors=True)
        for node in again:
            self._writer.remove(node.name)

    def run(self, redo: Sequence[str]) -> None:
        again = _matching(self._stages, redo)
        for node in self._preparing:
            self._tried(self._prepare, node)
        self._writer.plan({n.name: n.outs[0] for n in self._graph.nodes if n.outs and not n.prepares})
        if again := [node for node in again if set(self._failed).isdisjoint(self._graph.behind(node.outs))]:
            self._forget(again)
        waiting = self._backlog.to_run(self._failed)
        print(
            f"{len(waiting)} of {len(self._stages)} stages will run.",
            *estimate(waiting, self._pieces),
            sep="\n",
            flush=True,
        )
        self._writer.judge()
        while waiting := self._backlog.to_run(self._failed):
            self._tried(self._record, waiting[0])
            self._writer.judge()
        if self._failed:
            raise ClaimbookError(
                f"failed: {', '.join(node.name for node in self._failed)}. "
                "All that needs none of these is recorded, and another run goes on from it."
            )


if __name__ == "__main__":
    end_with(os.getppid())
    with plain_errors():
        asked, settings = json.loads(sys.argv[1]), read_settings()
        try:
            Build(Writer(FOLDER, settings.scale, settings.data), asked["commit"], asked["only"]).run(asked["redo"])
        except KeyboardInterrupt:
            sys.exit(128 + signal.SIGINT)
