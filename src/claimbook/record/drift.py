"""How the project has changed since a piece was recorded. The piece stands, and its entries say so."""

from functools import cache, cached_property
from typing import Any

from claimbook.pipeline.locate import source_checksum
from claimbook.pipeline.settings import read_settings
from claimbook.pipeline.validation import first_few
from claimbook.record.format import Piece, Record


class Drift:
    def __init__(self, record: Record) -> None:
        self._record = record
        self._checksum = cache(source_checksum)
        self.caveats = cache(self._caveats)

    @cached_property
    def _params(self) -> dict[str, Any]:
        return read_settings().model_dump()

    def _present_value(self, name: str) -> Any:
        found: Any = self._params
        for key in name.split("."):
            found = found.get(key) if isinstance(found, dict) else None
        return found

    def _redone_parents(self, piece: Piece) -> list[str]:
        parents = (self._record.pieces.get(parent) for parent in piece.parents)
        return [
            f"the results of {parent.stage}"
            for parent in parents
            if parent
            and any(piece.inputs.get(f"{parent.out}/{name}", now) != now for name, now in parent.files.items())
        ]

    def _caveats(self, stage: str) -> list[str]:
        piece = self._record.pieces[stage]
        moved = [
            *(name for name, value in piece.params.items() if self._present_value(name) != value),
            *self._redone_parents(piece),
            *(source for source, checksum in piece.sources.items() if self._checksum(source) != checksum),
        ]
        if not moved:
            return []
        return [f"{stage} was recorded at commit {piece.commit[:7]}. Changed since: {first_few(moved)}."]
