"""The stages of the run that the site shows, whether `dvc.yaml` or the record describes them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from claimbook.ledger.run import Run
from claimbook.pipeline.graph import Graph
from claimbook.record.format import Piece
from claimbook.record.run import RecordedRun


@dataclass(frozen=True)
class Stage:
    name: str
    command: Sequence[str]
    parents: list[str]
    params: dict[str, Any]
    piece: Piece | None = None  # of a recorded stage

    @property
    def module(self) -> str | None:
        """What it runs with `python -m`, if it does."""
        return self.command[2] if [*self.command[:2]] == ["python", "-m"] else None


def stages_of(run: Run) -> dict[str, Stage]:
    if isinstance(run, RecordedRun):  # as dvc.yaml stood at the run, and under the run's own settings
        return {name: Stage(name, it.command, it.parents, it.params, it) for name, it in run.record.pieces.items()}
    nodes = Graph().nodes
    makers = [(f"{out}/", node.name) for node in nodes for out in node.outs]
    return {
        node.name: Stage(
            node.name,
            node.command,
            list(dict.fromkeys(name for dep in node.deps for out, name in makers if f"{dep}/".startswith(out))),
            run.params(node.name),
        )
        for node in nodes
    }
