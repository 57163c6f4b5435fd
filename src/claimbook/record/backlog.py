"""Which stages the record lacks, or holds from other code, parameters or inputs than the present ones."""

from collections.abc import Iterable, Sequence
from pathlib import Path

from claimbook.pipeline.graph import Graph, Node
from claimbook.pipeline.results import checksums
from claimbook.record.format import Record, public


def files_here(node: Node) -> dict[str, str]:
    """The checksum of each file that a stage has left in this folder."""
    (out,) = node.outs
    return {Path(file).relative_to(out).as_posix(): checksum for file, checksum in checksums(out).items()}


class Backlog:
    def __init__(self, graph: Graph, stages: Sequence[Node], record: Record) -> None:
        self._graph, self._stages, self._record, self._pieces = graph, stages, record, record.pieces

    def parents(self, node: Node) -> list[Node]:
        return [parent for parent in self._graph.parents(node) if not parent.prepares]

    def inputs(self, node: Node) -> dict[str, str]:
        """Each file that a stage reads. Earlier stages' files count as recorded, so they need not be here."""
        pieces = [self._pieces[parent.name] for parent in self.parents(node)]
        recorded = {f"{piece.out}/{name}": checksum for piece in pieces for name, checksum in piece.files.items()}
        found: dict[str, str] = {}
        for dep in node.deps:
            made = {file: checksum for file, checksum in recorded.items() if Path(file).is_relative_to(dep)}
            found |= made or checksums(dep)
        return found

    def _unchanged(self, node: Node) -> bool:
        piece = self._pieces.get(node.name)
        if piece is None or self._record.damage(piece):
            return False
        present = list(node.command), node.outs[0], self._graph.params(node), self.inputs(node)
        return (piece.command, piece.out, piece.params, piece.inputs) == present

    def _waiting(self, failed: Iterable[Node]) -> list[Node]:
        """The stages still to run, but for those that rest on a failed one."""
        waiting: list[Node] = []
        held_up = set(failed)
        for node in self._stages:
            if node in held_up or held_up.intersection(self._graph.parents(node)):
                held_up.add(node)
            elif any(parent in waiting for parent in self.parents(node)) or not self._unchanged(node):
                waiting.append(node)
        return waiting

    def _lost(self, node: Node) -> bool:
        """It is recorded with private files, and its results are not on this machine."""
        piece = self._pieces.get(node.name)
        return piece is not None and public(piece.files) != piece.files and files_here(node) != piece.files

    def to_run(self, failed: Iterable[Node]) -> list[Node]:
        """The waiting stages, and the earlier ones whose private files must be made again for them."""
        needed = set(self._waiting(failed))
        for node in reversed(self._stages):
            if node in needed:
                needed.update(parent for parent in self.parents(node) if parent not in needed and self._lost(parent))
        return [node for node in self._stages if node in needed]
