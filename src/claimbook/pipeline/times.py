"""How long each stage took on this machine. Times differ from run to run, so they are kept apart from results."""

import json
from pathlib import Path

from claimbook.files import atomic

FOLDER = Path(".cache/times")


def note_seconds(out: str, seconds: float) -> None:
    with atomic(FOLDER / f"{out}.json") as draft:
        draft.write_text(json.dumps({"seconds": round(seconds, 1)}), encoding="utf-8")


def seconds_taken(out: str) -> float | None:
    """What the stage that writes `out` takes with no checkpoint to go on from, if it has run here."""
    path = FOLDER / f"{out}.json"
    return json.loads(path.read_bytes())["seconds"] if path.is_file() else None


def duration(seconds: float) -> str:
    if seconds < 100:
        return f"{max(seconds, 1):.0f} s"
    return f"{seconds / 60:.0f} min" if seconds < 6000 else f"{seconds / 3600:.1f} h"
