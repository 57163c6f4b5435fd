"""One look at all studies: `python -m claimbook.pipeline.stamps FOLDER`.

DVC rewrites its whole lock after each stage that runs, so five `always_changed` stages are slow. This one stands in for
them. FOLDER has a stamp for each `prepare` stage to depend on, which changes when that stage has anything to do.
"""

import sys
from pathlib import Path
from uuid import uuid4

from claimbook.errors import plain_errors
from claimbook.files import atomic
from claimbook.pipeline.graph import Graph, Node
from claimbook.pipeline.prepare import prepared_files
from claimbook.pipeline.results import json_text
from claimbook.pipeline.settings import Settings, read_settings


def _current(graph: Graph, settings: Settings, node: Node) -> bool:
    try:
        expected = prepared_files(graph, settings, *node.command[3:])
        return all(path.read_text(encoding="utf-8") == json_text(content) for path, content in expected.items())
    except Exception:  # the study's own stage reports it or fetches what is missing, and no other study is held up
        return False


def stamp(folder: Path) -> None:
    graph, settings = Graph(), read_settings()
    for node in filter(lambda node: node.prepares, graph.nodes):
        path = folder / node.name.partition("@")[0]
        outdated = Path(node.outs[0]).exists() and not _current(graph, settings, node)  # DVC sees a missing folder
        if outdated or not path.exists():
            with atomic(path) as draft:
                draft.write_text(uuid4().hex if outdated else "first", encoding="utf-8")  # no lock has seen a new one


if __name__ == "__main__":
    with plain_errors():
        stamp(Path(sys.argv[1]))
