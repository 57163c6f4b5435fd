"""Our values, from the `measures.json` of a stage or by their address in any result file."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from claimbook.errors import ClaimbookError
from claimbook.ledger.address import Address, parse_address
from claimbook.ledger.lookup import ResultFile
from claimbook.ledger.lookup_keys import NestedFile
from claimbook.ledger.lookup_tables import ParquetTable, TextTable
from claimbook.pipeline.results import MEASURES, read_result
from claimbook.pipeline.validation import nearest


@dataclass(frozen=True)
class Measure:
    value: float | str | None  # None: the run left it undefined
    low: float | None = None
    high: float | None = None
    spread: str | None = None  # what `low` and `high` are, in words


def _measure(stored: Any) -> Measure:
    """NaN, which a user's own stage may write, would fail every comparison."""
    parts = stored if isinstance(stored, dict) else {"value": stored}
    undefined = {name: None for name, part in parts.items() if isinstance(part, float) and not math.isfinite(part)}
    return Measure(**parts | undefined)


def _opened(path: Path) -> ResultFile:
    suffix = path.suffix.lower()
    if suffix == ".parquet":
        return ParquetTable(path)
    return TextTable(path) if suffix in (".csv", ".tsv") else NestedFile(path)


def measure_file(name: str) -> str:
    """The file that holds a measure, from the results folder."""
    address = parse_address(name)
    return address.file if address else f"{name.rpartition('/')[0]}/{MEASURES}"


class Measures:
    """The measures under one results folder, by names such as `detectors/forest.auc` or `metrics.json#auc`."""

    def __init__(self, result_file: Callable[[str], str]) -> None:
        self._result_file = result_file
        self._files: dict[str, dict[str, Any]] = {}
        self._opened = cache(_opened)

    def file(self, name: str) -> str:
        return self._result_file(measure_file(name))

    def __getitem__(self, name: str) -> Measure:
        file, key = self.file(name), name.rpartition("/")[2]
        if file not in self._files and not Path(file).is_file():
            beside = (path.name for path in Path(file).parent.glob("*"))
            raise ClaimbookError(
                f"there is no measure {name}: no stage wrote {file}{nearest(Path(file).name, beside)}."
            )
        if address := parse_address(name):
            return self._addressed(file, address)
        if file not in self._files:
            self._files[file] = read_result(Path(file))
        stored = self._files[file]
        if key not in stored:
            raise ClaimbookError(f"{file} has no measure {key}{nearest(key, stored)}.")
        return _measure(stored[key])

    def _addressed(self, file: str, address: Address) -> Measure:
        value, *ends = self._opened(Path(file)).values(address)
        found = _measure(value)
        if ends:
            found = Measure(found.value, ends[0], ends[1], f"the interval that {Path(file).name} gives")
        if not all(end is None or isinstance(end, int | float) for end in (found.low, found.high)):
            raise ClaimbookError(f"in {file}, the ends {found.low!r} and {found.high!r} are not both numbers.")
        if found.low is not None and found.high is not None and found.low > found.high:
            raise ClaimbookError(f"in {file}, the low end {found.low:g} is above the high end {found.high:g}.")
        return found
