"""The run in this folder: the present pipeline and its results."""

from collections.abc import Iterable
from functools import cache
from posixpath import normpath
from typing import Any

from claimbook.pipeline.freshness import require_fresh, stale_stages
from claimbook.pipeline.graph import Graph, within
from claimbook.pipeline.lock import Change
from claimbook.pipeline.settings import settings_if_any


class LocalRun:
    def __init__(self) -> None:
        self._settings = settings_if_any()
        self.graph = Graph()
        self.scale: str = self._settings.scale if self._settings else ""
        self.data: str = self._settings.data if self._settings else ""
        # Every cell of every table asks.
        self._behind = cache(lambda files: [node.name for node in self.graph.behind(files)])

    def place(self, results: str) -> str:
        return results

    def outs_under(self, *places: str) -> list[str]:
        """The outputs of stages that lie in these places, or hold them."""
        outs = (out for node in self.graph.nodes for out in node.outs)
        return [out for out in outs if any(within(out, at) or within(at, out) for at in map(normpath, places))]

    def stale(self, files: Iterable[str]) -> dict[str, list[Change]]:
        """The stages behind some files that must run again, each with its reasons."""
        return stale_stages(self.graph, self._settings, files)

    def stages_under(self, *places: str) -> list[str]:
        outs = self.outs_under(*places)
        require_fresh(self.graph, self._settings, outs)
        return self.behind(outs)

    def behind(self, files: Iterable[str]) -> list[str]:
        return list(self._behind(tuple(files)))

    def params(self, stage: str) -> dict[str, Any]:
        return self.graph.params(self.graph.named[stage])

    def caveats(self, stage: str) -> list[str]:
        return []  # a stale result is refused outright
