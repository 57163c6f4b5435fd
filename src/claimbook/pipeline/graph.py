"""A project's DVC stages, as plain values."""

import shlex
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from posixpath import dirname, normpath
from typing import Any

from claimbook.errors import ClaimbookError
from claimbook.pipeline.resolve import PIPELINE, resolved_stages
from claimbook.pipeline.validation import nearest

PREPARE, STAMPS = "claimbook.pipeline.prepare", "claimbook.pipeline.stamps"


@dataclass(frozen=True, eq=False)
class Node:
    name: str
    cmd: str | list[str]  # as DVC gives it to the shell
    folder: str  # where it runs. Every path here starts from the project's top folder.
    deps: list[str]
    outs: list[str]
    params: dict[str, dict[str, Any]]  # present values, by file and dotted name
    listed: dict[str, list[str]]  # the names that it lists, by file: none where it takes the whole file
    meta: Any = None
    file: str = PIPELINE  # the one that defines it

    @cached_property
    def command(self) -> tuple[str, ...]:
        """The words of its command, or its several commands."""
        try:
            return tuple(shlex.split(self.cmd) if isinstance(self.cmd, str) else self.cmd)
        except ValueError:  # a lone quotation mark, as in a comment
            return (str(self.cmd),)

    @property
    def module(self) -> str | None:
        """What the stage runs with `python -m`, if it does."""
        return self.command[2] if self.command[:2] == ("python", "-m") else None

    @property
    def prepares(self) -> bool:
        """It is a study's first stage, which writes the briefs of the others."""
        return self.module == PREPARE

    @property
    def runtimes(self) -> bool:
        """Its results are timings, so no two runs give the same."""
        return isinstance(self.meta, dict) and self.meta.get("runtimes") is True


def within(path: str, folder: str) -> bool:
    return f"{path}/".startswith(f"{folder}/")


def _without_stamps(nodes: list[Node]) -> list[Node]:
    """Stamps only tell DVC when to run a study's first stage. No result rests on them."""
    stamps = [out for node in nodes if node.module == STAMPS for out in node.outs]
    return [
        replace(node, deps=[dep for dep in node.deps if not any(within(dep, out) for out in stamps)])
        if node.prepares
        else node
        for node in nodes
        if node.module != STAMPS
    ]


class Graph:
    """The pipeline of the working directory, under the present `params.yaml`."""

    def __init__(self) -> None:
        self.nodes = _without_stamps([Node(**stage) for stage in resolved_stages()])
        self.named = {node.name: node for node in self.nodes}
        self._makers = {out: node for node in self.nodes for out in node.outs}
        self._parents: dict[Node, list[Node]] = {}

    def params(self, node: Node) -> dict[str, Any]:
        """The present values of the parameters that a stage lists, by their dotted names."""
        return {name: value for values in node.params.values() for name, value in values.items()}

    def writer(self, path: str) -> Node | None:
        """The stage that writes a file, if any does."""
        path = normpath(path)
        while path not in self._makers and path != dirname(path):
            path = dirname(path)
        return self._makers.get(path)

    def maker(self, path: str) -> Node:
        if node := self.writer(path):
            return node
        raise ClaimbookError(f"no stage of dvc.yaml writes {path}{nearest(path, self._makers)}.")

    def brief(self, node: Node) -> str | None:
        """Where a stage's brief lies, if it has one."""
        writer = self.writer(node.command[-1]) if node.module and not node.prepares else None
        return node.command[-1] if writer and writer.prepares else None

    def parents(self, node: Node) -> list[Node]:
        """The stages whose results a stage reads, in the order of `dvc.yaml`."""
        if node not in self._parents:
            writers = {self.writer(dep) for dep in node.deps}
            for dep in node.deps:
                if not self.writer(dep):  # a folder may hold the results of several stages
                    writers.update(other for out, other in self._makers.items() if within(out, dep))
            self._parents[node] = [other for other in self.nodes if other in writers and other is not node]
        return self._parents[node]

    def behind(self, paths: Iterable[str]) -> list[Node]:
        """Every stage that the files rest on, however indirectly, each after those that it needs."""
        found: dict[Node, None] = {}

        def visit(node: Node, waiting: tuple[Node, ...]) -> None:
            if node in waiting:
                raise ClaimbookError(f"in dvc.yaml, {node.name} depends on its own results.")
            if node not in found:
                for parent in self.parents(node):
                    visit(parent, (*waiting, node))
                found[node] = None

        for path in paths:
            visit(self.maker(path), ())
        return list(found)
