"""The record as a run that the ledger can judge and pages can draw."""

import os
from collections.abc import Iterable
from graphlib import TopologicalSorter
from pathlib import Path
from typing import Any

from claimbook.ledger.local import LocalRun
from claimbook.ledger.run import Run
from claimbook.pipeline.freshness import StaleResults
from claimbook.record.drift import Drift
from claimbook.record.format import PROFILE, Record


class RecordedRun:
    def __init__(self, record: Record) -> None:
        self.record = record
        self.scale, self.data = record.scale, record.data
        self._makers = {record.place(piece.out): stage for stage, piece in record.pieces.items()}
        self._drift = Drift(record)

    def place(self, results: str) -> str:
        return self.record.place(results).as_posix()

    def stages_under(self, *places: str) -> list[str]:
        planned = [
            stage
            for stage, out in self.record.planned.items()
            if any(
                self.record.place(out).is_relative_to(at) or self.record.place(out) in Path(at).parents for at in places
            )
        ]
        if not (stages := self._ordered(planned)):
            raise StaleResults(f"the record has nothing under {', '.join(places)}. Run: make paper")
        if damaged := [path for stage in stages for path in self.record.damage(self.record.pieces[stage])]:
            raise StaleResults(f"{damaged[0]} is missing, or not as its stage wrote it. Restore it from git.")
        return stages

    def behind(self, files: Iterable[str]) -> list[str]:
        makers = self._makers
        folders = [next((at for at in file.parents if at in makers), file.parent) for file in map(Path, files)]
        if unknown := [folder for folder in folders if folder not in makers]:
            raise StaleResults(f"the record has no {unknown[0]} yet. Run: make paper")
        return self._ordered(makers[folder] for folder in folders)

    def _ordered(self, stages: Iterable[str]) -> list[str]:
        parents: dict[str, list[str]] = {}
        waiting = list(stages)
        for stage in waiting:
            if stage not in self.record.pieces:
                raise StaleResults(f"the record has no {stage} yet. Run: make paper")
            if stage not in parents:
                parents[stage] = self.record.pieces[stage].parents
                waiting += parents[stage]
        return list(TopologicalSorter(parents).static_order())

    def params(self, stage: str) -> dict[str, Any]:
        return self.record.pieces[stage].params

    def caveats(self, stage: str) -> list[str]:
        return self._drift.caveats(stage)


def rendered_run() -> Run:
    """The run that Quarto is rendering: the record under `--profile record`, and otherwise this folder's."""
    return RecordedRun(Record()) if PROFILE in os.environ.get("QUARTO_PROFILE", "").split(",") else LocalRun()
