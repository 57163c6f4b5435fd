"""How long the stages that the record lacks will take."""

from collections.abc import Mapping, Sequence

from claimbook.pipeline.graph import Node
from claimbook.pipeline.times import duration, seconds_taken
from claimbook.record.format import Piece


def _projected(node: Node) -> float | None:
    """Seconds of one core, from `meta: {core_minutes: {SETTING: 20}}`. SETTING follows the @ in the stage's name."""
    by_setting = node.meta.get("core_minutes") if isinstance(node.meta, dict) else None
    minutes = by_setting.get(node.name.partition("@")[2]) if isinstance(by_setting, dict) else None
    return 60 * minutes if isinstance(minutes, int | float) else None


def estimate(waiting: Sequence[Node], pieces: Mapping[str, Piece]) -> list[str]:
    """A line for each stage, then the total. A time at another setting says nothing of this one, and is not used."""
    lines, timed, projected, unknown = [], 0.0, 0.0, 0
    for node in waiting:
        if seconds := seconds_taken(node.outs[0]) or (pieces[node.name].seconds if node.name in pieces else None):
            timed, words = timed + seconds, f"about {duration(seconds)}"
        elif seconds := _projected(node):
            projected, words = projected + seconds, f"{duration(seconds)} of one core, projected"
        else:
            unknown, words = unknown + 1, "not timed yet"
        lines.append(f"  {node.name}: {words}")
    parts = {
        f"about {duration(timed)} as last timed": timed,
        f"a projected {duration(projected)} of one core, which more cores share": projected,
        f"an unknown time for {unknown} of the stages": unknown,
    }
    total = "; ".join(words for words, amount in parts.items() if amount)
    return [*lines, f"In all: {total}."] if waiting else []
