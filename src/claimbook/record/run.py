"""The record as a run that the ledger can judge and pages can draw."""

import os
from collections.abc import Iterable
from graphlib import TopologicalSorter
from pathlib import Path
from typing import Any

from claimbook.errors import ClaimbookError
from claimbook.files import sha256
from claimbook.ledger.local import LocalRun
from claimbook.ledger.run import Run
from claimbook.pipeline.freshness import StaleResults
from claimbook.record.format import PRIVATE, Record


class RecordedRun:
    def __init__(self, record: Record) -> None:
        self.record = record
        self.scale, self.data = record.scale, record.data

    def place(self, results: str) -> str:
        return self.record.place(results).as_posix()

    def stages_under(self, folder: str) -> list[str]:
        pieces = [piece for piece in self.record.pieces.values() if self.record.place(piece.out).is_relative_to(folder)]
        if not pieces:
            raise StaleResults(f"the record has nothing under {folder}. Run: make paper")
        for piece in pieces:
            for name, checksum in piece.files.items():
                path = self.record.place(piece.out) / name
                if not name.startswith(PRIVATE) and not (path.is_file() and sha256(path) == checksum):
                    raise StaleResults(f"{path} is missing, or not as its stage wrote it. Restore it from git.")
        return self._ordered(piece.stage for piece in pieces)

    def behind(self, files: Iterable[str]) -> list[str]:
        makers = {self.record.place(piece.out): stage for stage, piece in self.record.pieces.items()}
        folders = [Path(file).parent for file in files]
        if unknown := [folder for folder in folders if folder not in makers]:
            raise ClaimbookError(f"no recorded stage wrote {unknown[0]}.")
        return self._ordered(makers[folder] for folder in folders)

    def _ordered(self, stages: Iterable[str]) -> list[str]:
        parents: dict[str, list[str]] = {}
        waiting = list(stages)
        for stage in waiting:
            if stage not in parents:
                parents[stage] = self.record.pieces[stage].parents
                waiting += parents[stage]
        return list(TopologicalSorter(parents).static_order())

    def params(self, stage: str) -> dict[str, Any]:
        return self.record.pieces[stage].params

    def caveats(self, stage: str) -> list[str]:
        return []


def rendered_run() -> Run:
    """The run that Quarto is rendering: the record under `--profile record`, and otherwise this folder's."""
    return RecordedRun(Record()) if "record" in os.environ.get("QUARTO_PROFILE", "").split(",") else LocalRun()
