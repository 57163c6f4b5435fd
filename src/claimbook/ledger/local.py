"""The run in this folder: the present pipeline and its results."""

from collections.abc import Iterable
from pathlib import Path
from typing import Any

from claimbook.pipeline.freshness import require_fresh
from claimbook.pipeline.graph import Graph
from claimbook.pipeline.settings import read_settings


class LocalRun:
    def __init__(self) -> None:
        self._settings = read_settings()
        self._graph = Graph()
        self._nodes = {node.name: node for node in self._graph.nodes}
        self.scale: str = self._settings.scale
        self.data: str = self._settings.data

    def place(self, results: str) -> str:
        return results

    def stages_under(self, folder: str) -> list[str]:
        outs = [out for node in self._graph.nodes for out in node.outs if Path(out).is_relative_to(folder)]
        require_fresh(self._graph, self._settings, outs)
        return self.behind(outs)

    def behind(self, files: Iterable[str]) -> list[str]:
        return [node.name for node in self._graph.behind(files)]

    def params(self, stage: str) -> dict[str, Any]:
        return self._graph.params(self._nodes[stage])

    def caveats(self, stage: str) -> list[str]:
        return []  # a stale result is refused outright
