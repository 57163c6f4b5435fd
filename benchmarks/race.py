"""One race: the same work done our way and by a peer, in one process."""

import os
import resource
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from claimbook.data.sources import DataSetting

Size = Literal["small", "large"]
SHORT = 1.0  # seconds; a shorter call is repeated, and its best time counts
MOST_REPEATS = 5
PER_MB = 2**20 if sys.platform == "darwin" else 2**10  # the system's units of memory


@dataclass(frozen=True)
class Race:
    work: str  # what is computed, with its sizes
    peer: str
    target: float  # the ratio aimed at, for `large`
    ours: Callable[[], Any]
    theirs: Callable[[], Any]
    agree: Callable[[Any, Any], bool]  # of our answer and the peer's
    agreement: str  # what `agree` demands, in words
    peer_share: float = 1.0  # the part of the work that `theirs` does, where the whole would take too long
    warm_up: Callable[[], Any] = lambda: None  # untimed: a tiny call of each side, which loads and compiles code


def _timed(call: Callable[[], Any]) -> tuple[Any, float]:
    times: list[float] = []
    while len(times) < MOST_REPEATS and sum(times) < SHORT:
        start = time.perf_counter()
        answer = call()
        times.append(time.perf_counter() - start)
    return answer, min(times)


def run(name: str, build: Callable[[Size, DataSetting], Race], size: Size, data: DataSetting) -> dict[str, Any]:
    """One row of the results."""
    race = build(size, data)
    race.warm_up()
    ours, seconds = _timed(race.ours)
    peak_mb = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / PER_MB  # before the peer adds to it
    theirs, peer_seconds = _timed(race.theirs)
    peer_seconds /= race.peer_share
    return {
        "name": name,
        "size": size,
        "peer": race.peer,
        "ratio": round(peer_seconds / seconds, 2),
        "agrees": bool(race.agree(ours, theirs)),
        "peak_mb": round(peak_mb),
        "target": race.target,
        "seconds": round(seconds, 4),
        "peer_seconds": round(peer_seconds, 4),
        "peer_share": race.peer_share,
        "work": race.work,
        "agreement": race.agreement,
        "data": data,
        "cores": os.cpu_count(),
    }
