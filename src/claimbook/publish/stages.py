"""The stages of the run that the site shows, whether `dvc.yaml` or the record describes them."""

import re
import shlex
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from claimbook.ledger.run import Run
from claimbook.pipeline.graph import Graph
from claimbook.record.format import Piece
from claimbook.record.run import RecordedRun


@dataclass(frozen=True)
class Stage:
    name: str
    parents: list[str]
    params: dict[str, Any]
    module: str | None  # what it runs with `python -m`
    command: str | None = None
    piece: Piece | None = None  # of a recorded stage


def _recorded(piece: Piece, defined: dict[str, Any]) -> Stage:
    command = str(defined.get(piece.stage.partition("@")[0], {}).get("cmd", ""))
    module = re.match(r"python -m ([\w.]+)(?:\s|$)", command)
    return Stage(piece.stage, piece.parents, piece.params, module[1] if module else None, piece=piece)


def stages_of(run: Run) -> dict[str, Stage]:
    if isinstance(run, RecordedRun):  # DVC would name the stages of the present settings, not the record's
        defined = yaml.load(Path("dvc.yaml").read_bytes(), yaml.CSafeLoader).get("stages", {})
        return {name: _recorded(piece, defined) for name, piece in run.record.pieces.items()}
    nodes = Graph().nodes
    makers = [(f"{out}/", node.name) for node in nodes for out in node.outs]
    return {
        node.name: Stage(
            node.name,
            list(dict.fromkeys(name for dep in node.deps for out, name in makers if f"{dep}/".startswith(out))),
            run.params(node.name),
            node.module,
            shlex.join(node.command),
        )
        for node in nodes
    }
