"""Whether results are those of the present parameters, data and code. Nothing here runs a stage or downloads."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from claimbook.errors import ClaimbookError
from claimbook.pipeline import prepare
from claimbook.pipeline.graph import Graph
from claimbook.pipeline.lock import Change, Lock
from claimbook.pipeline.resolve import PIPELINE
from claimbook.pipeline.results import json_text, read_result
from claimbook.pipeline.settings import PARAMS, Settings, read_settings

MOST_REASONS = 3


class StaleResults(ClaimbookError):
    """Some stages must run again."""


def _differences(path: Path, expected: Any) -> list[Change]:
    """How a prepared file differs from what it should hold now."""
    file = path.as_posix()
    if not path.exists():
        return [Change(file, "missing", f"{file} is missing")]
    try:
        stored = read_result(path)
    except ValueError:
        return [Change(file, "edited", f"{file} is damaged")]
    if stored == expected or stored == (expected := json.loads(json_text(expected))):
        return []
    moved = [
        Change({"params": str(PARAMS), "sources": name, "packages": file}[part], "stale", f"{name} changed")
        for part in ("params", "sources", "packages")
        if isinstance(stored, dict) and isinstance(expected, dict)
        for name in {**stored.get(part, {}), **expected.get(part, {})}
        if stored.get(part, {}).get(name) != expected.get(part, {}).get(name)
    ]
    return moved or [Change(file, "stale", f"the data behind {file} changed")]


def stale_stages(graph: Graph, settings: Settings | None, paths: Iterable[str]) -> dict[str, list[Change]]:
    """The stages behind some result files that must run again, each with its reasons."""
    expected: dict[Path, Any] = {}
    stale, lock = {}, Lock()
    for node in graph.behind(paths):
        if node.prepares:
            if Path(node.outs[0]).exists():
                expected |= prepare.prepared_files(graph, settings or read_settings(), *node.command[3:])
            continue
        reasons = [r for dep in map(Path, node.deps) if dep in expected for r in _differences(dep, expected[dep])]
        if reasons := reasons or lock.changes(node):
            stale[node.name] = reasons
    return stale


def in_words(changes: list[Change]) -> str:
    return "; ".join(change.words for change in changes[:MOST_REASONS]) + (
        "; and more" if changes[MOST_REASONS:] else ""
    )


def require_fresh(graph: Graph, settings: Settings | None, paths: Iterable[str]) -> None:
    if stale := stale_stages(graph, settings, paths):
        lines = [f"  {name}: {in_words(changes)}" for name, changes in stale.items()]
        elsewhere = " --all-pipelines" if any(graph.named[name].file != PIPELINE for name in stale) else ""
        raise StaleResults(
            "\n".join(["these stages' results are stale or missing:", *lines, f"Run: dvc repro{elsewhere}"])
        )
