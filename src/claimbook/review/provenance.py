"""The chain behind an entry: each stage with its parameters, source files, packages and data."""

import shlex
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from claimbook.errors import ClaimbookError
from claimbook.files import sha256
from claimbook.ledger.local import LocalRun
from claimbook.ledger.paper import Paper
from claimbook.pipeline.graph import Graph, Node, within
from claimbook.pipeline.results import files_in, read_result
from claimbook.pipeline.times import seconds_taken
from claimbook.record.format import Record
from claimbook.review.ledgers import Row, papers_of, recorded


@dataclass(frozen=True)
class Link:
    stage: str
    command: str
    parents: list[str]
    params: dict[str, Any]
    sources: dict[str, str]  # SHA-256
    packages: dict[str, str]
    data: dict[str, str]  # the SHA-256 of what it reads from no earlier stage but a study's first
    seconds: float | None
    commit: str | None = None  # of a recorded stage


def _pins(content: Any) -> Iterator[tuple[str, str]]:
    """The data files and data sets that a prepared file names, each with its checksum."""
    if isinstance(content, dict):
        name, checksum = content.get("file") or content.get("name"), content.get("sha256") or content.get("checksum")
        if isinstance(name, str) and isinstance(checksum, str):
            yield name, checksum
    for item in content.values() if isinstance(content, dict) else content if isinstance(content, list) else ():
        yield from _pins(item)


def _local_link(graph: Graph, node: Node) -> Link:
    path = graph.brief(node)
    brief = read_result(Path(path)) if path else {}
    data: dict[str, str] = {}
    for dep in node.deps:
        if dep != path and ((writer := graph.writer(dep)) is None or writer.prepares):
            data |= {file.as_posix(): sha256(file) for file in files_in(dep) if "__pycache__" not in file.parts}
            data.update(_pins(read_result(Path(dep))) if writer and dep.endswith(".json") else ())
    return Link(
        stage=node.name,
        command=node.cmd if isinstance(node.cmd, str) else " && ".join(node.cmd),
        parents=[parent.name for parent in graph.parents(node)],
        params=graph.params(node),
        sources=brief.get("sources", {}),
        packages=brief.get("packages", {}),
        data=data,
        seconds=seconds_taken(node.outs[0]),
    )


def _recorded_link(record: Record, stage: str) -> Link:
    if not (piece := record.pieces.get(stage)):
        raise ClaimbookError(f"the record has no {stage}, which its ledger names. Restore {record.folder}/ from git.")
    earlier = [record.pieces[parent].out for parent in piece.parents if parent in record.pieces]
    data = {
        file: checksum
        for file, checksum in piece.inputs.items()
        if not (piece.sources and file == piece.command[-1]) and not any(within(file, out) for out in earlier)
    }
    fields = {name: getattr(piece, name) for name in ("parents", "params", "sources", "packages", "seconds", "commit")}
    return Link(stage=stage, command=shlex.join(piece.command), data=data, **fields)


def provenance(id_: str, *, of_record: bool = False) -> tuple[Row, list[Link]]:
    """An entry, and the stages behind it, each after those that it needs."""
    if of_record:
        published = {entry["id"]: entry for entry in recorded().entries}
        if id_.casefold() not in published:
            papers_of([id_])  # names the nearest, if it is unknown here too
            raise ClaimbookError(f"the record does not hold {id_} yet. Run: make paper")
        entry, record = published[id_.casefold()], Record()
        return entry, [_recorded_link(record, stage) for stage in entry["stages"]]
    ((id_, key),) = papers_of([id_]).items()
    paper = Paper(key, run := LocalRun())
    entry = paper.entries[id_].as_json() | {"test": getattr(paper.items[id_], "test", None), "own": paper.file.is_ours}
    return entry, [_local_link(run.graph, run.graph.named[stage]) for stage in entry["stages"]]
