"""Whether a recomputed value or file is the stored one."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal
from zipfile import BadZipFile

from claimbook.files import sha256
from claimbook.pipeline.results import read_result

Status = Literal["identical", "within tolerance", "not compared", "varies", "different"]
NEGLIGIBLE = 1e-12  # what is left of a zero after rounding
READABLE = (".json", ".csv", ".npz", ".parquet")


@dataclass(frozen=True)
class Sameness:
    status: Status
    detail: str | None = None


def _gaps(stored: Any, again: Any, place: str) -> Iterator[tuple[float, str]]:
    """Each relative gap with its place. Anything but a fraction must be equal, or its gap is infinite."""
    if hasattr(stored, "columns") and hasattr(again, "columns"):
        yield from _gaps(stored.to_dict("list"), again.to_dict("list"), place)
    elif hasattr(stored, "dtype") and hasattr(again, "dtype"):
        yield _array_gap(stored, again), place
    elif isinstance(stored, dict) and isinstance(again, dict):
        for name in stored | again:
            inner = f"{place}.{name}" if place else str(name)
            yield from (
                _gaps(stored[name], again[name], inner) if name in stored and name in again else [(math.inf, inner)]
            )
    elif isinstance(stored, list) and isinstance(again, list) and len(stored) == len(again):
        for index, pair in enumerate(zip(stored, again, strict=True)):
            yield from _gaps(pair[0], pair[1], f"{place}[{index}]")
    elif stored != again and not (stored != stored and again != again):  # NaN is the same as NaN
        kinds = {type(stored), type(again)}
        if float in kinds and kinds <= {int, float} and math.isfinite(gap := abs(stored - again)):
            yield 0 if gap <= NEGLIGIBLE else gap / max(abs(stored), abs(again)), place
        else:
            yield math.inf, place


def _array_gap(stored: Any, again: Any) -> float:
    """Against the array's largest magnitude, since rounding in a sum spreads over all its small terms."""
    import numpy as np

    if stored.shape != again.shape or stored.dtype.kind != again.dtype.kind:
        return math.inf
    if stored.dtype.kind != "f":
        return 0 if np.array_equal(stored, again) else math.inf
    finite = np.isfinite(stored) & np.isfinite(again)
    if not np.array_equal(stored[~finite], again[~finite], equal_nan=True):
        return math.inf
    pair = np.array([stored[finite], again[finite]], dtype=float)
    gap = np.abs(pair[0] - pair[1]).max(initial=0)
    return 0 if gap <= NEGLIGIBLE else float(gap / np.abs(pair).max())


def _judged(stored: Any, again: Any, tolerance: float) -> Sameness:
    gaps = list(_gaps(stored, again, ""))
    gap, place = max(gaps, key=lambda found: found[0], default=(0, ""))
    if gap <= tolerance:
        return Sameness("within tolerance", f"largest relative gap {gap:.2g}")
    others = sum(found > tolerance for found, _ in gaps) - 1
    size = f", by {gap:.2g} of its size" if math.isfinite(gap) else ""
    return Sameness("different", f"at {place or 'its top level'}{size}{f', and at {others} more' if others else ''}")


def same_values(stored: Any, again: Any, tolerance: float) -> Sameness:
    return Sameness("identical") if stored == again else _judged(stored, again, tolerance)


def _content(path: Path) -> Any:
    if path.suffix != ".parquet":
        return read_result(path)
    from pyarrow import parquet

    return parquet.read_table(path).to_pydict()


def same_files(stored: Path, again: Path, tolerance: float) -> Sameness:
    if not again.is_file():
        return Sameness("different", "the stage does not write it")
    if not stored.is_file():
        return Sameness("different", "the stage writes it, but it is not stored")
    if sha256(stored) == sha256(again):
        return Sameness("identical")
    if stored.suffix not in READABLE:
        return Sameness("different", f"its bytes differ, and only {', '.join(READABLE)} files are read")
    try:
        contents = _content(stored), _content(again)
    except (ValueError, OSError, EOFError, BadZipFile):
        return Sameness("different", "its bytes differ, and it cannot be read")
    return _judged(*contents, tolerance)
