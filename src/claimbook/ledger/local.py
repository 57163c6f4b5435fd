"""The run in this folder: the present pipeline and its results."""

from collections.abc import Iterable
from functools import cache
from posixpath import normpath
from typing import Any

from claimbook.pipeline.freshness import require_fresh, stale_stages
from claimbook.pipeline.graph import Graph, within
from claimbook.pipeline.lock import Change
from claimbook.pipeline.settings import read_settings


class LocalRun:
    def __init__(self) -> None:
        self._settings = read_settings()
        self.graph = Graph()
        self.scale: str = self._settings.scale
        self.data: str = self._settings.data
        # Every cell of every table asks.
        self._behind = cache(lambda files: [node.name for node in self.graph.behind(files)])

    def place(self, results: str) -> str:
        return results

    def outs_under(self, folder: str) -> list[str]:
        return [out for node in self.graph.nodes for out in node.outs if within(out, normpath(folder))]

    def stale(self, files: Iterable[str]) -> dict[str, list[Change]]:
        """The stages behind some files that must run again, each with its reasons."""
        return stale_stages(self.graph, self._settings, files)

    def stages_under(self, folder: str) -> list[str]:
        outs = self.outs_under(folder)
        require_fresh(self.graph, self._settings, outs)
        return self.behind(outs)

    def behind(self, files: Iterable[str]) -> list[str]:
        return list(self._behind(tuple(files)))

    def params(self, stage: str) -> dict[str, Any]:
        return self.graph.params(self.graph.named[stage])

    def caveats(self, stage: str) -> list[str]:
        return []  # a stale result is refused outright
