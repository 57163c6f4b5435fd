"""Putting pieces into the record, and taking them out again to go on from them."""

import shutil
import zipfile
from contextlib import suppress
from dataclasses import asdict
from pathlib import Path
from typing import Any
from urllib.parse import quote

from claimbook.errors import ClaimbookError
from claimbook.files import DRAFT, atomic
from claimbook.ledger.paper import Paper, paper_keys
from claimbook.pipeline.checkpoints import CHECKPOINTS, Checkpoint
from claimbook.pipeline.freshness import StaleResults
from claimbook.pipeline.results import files_in, write_result
from claimbook.record import format as layout
from claimbook.record.format import Piece, Record, public, read_json
from claimbook.record.run import RecordedRun

LARGEST_JOB = 2_000_000  # bytes; a larger one would weigh on git's history for good


def _write(path: Path, content: Any) -> None:
    with atomic(path) as draft:
        write_result(draft, content)


def _copy(source: Path, target: Path) -> None:
    with atomic(target) as draft:
        shutil.copyfile(source, draft)


def _copy_folder(source: Path, target: Path, names: dict[str, str]) -> None:
    with atomic(target) as draft:
        draft.mkdir()
        for name in names:
            _copy(source / name, draft / name)
        shutil.rmtree(target, ignore_errors=True)


def _bytes(folder: Path) -> int:
    return sum(path.stat().st_size for path in files_in(folder))


class Writer:
    def __init__(self, folder: Path, scale: str, data: str) -> None:
        if not layout.exists(folder):
            _write(folder / layout.HEAD, {"format": layout.FORMAT, "scale": scale, "data": data})
        self.record = Record(folder)
        if (self.record.scale, self.record.data) != (scale, data):
            raise ClaimbookError(
                f"{folder} holds a run at scale: {self.record.scale} and data: {self.record.data}. "
                f"Move it away to record one at scale: {scale} and data: {data}."
            )
        for leftover in list(folder.rglob(f"{DRAFT}*")):  # from a run killed as it wrote
            shutil.rmtree(leftover, ignore_errors=True)

    def _manifest(self, stage: str) -> Path:
        return self.record.folder / layout.PIECES / f"{quote(stage, safe='@')}.json"

    def _jobs(self, stage: str) -> Path:
        return self.record.folder / layout.JOBS / quote(stage, safe="@")

    def plan(self, outs: dict[str, str]) -> None:
        """Name every stage of the pipeline with its folder, and drop the pieces of those that it no longer has."""
        _write(self.record.folder / layout.HEAD, read_json(self.record.folder / layout.HEAD) | {"stages": outs})
        for stage in self.record.pieces.keys() - outs:
            self.remove(stage)

    def add(self, piece: Piece) -> None:
        """A finished stage, in place of its earlier piece and its jobs."""
        names, target = public(piece.files), self.record.place(piece.out)
        size = sum(Path(piece.out, name).stat().st_size for name in names)
        total = _bytes(self.record.folder) - _bytes(target) - _bytes(self._jobs(piece.stage)) + size
        if total > layout.MOST_BYTES:
            raise ClaimbookError(
                f"the {size / 1e6:.1f} MB of {piece.stage} would take the record past {layout.MOST_BYTES / 1e6:g} MB. "
                f"Store less, or start the name of a file that no page needs with {layout.PRIVATE}"
            )
        _copy_folder(Path(piece.out), target, names)
        _write(self._manifest(piece.stage), asdict(piece))  # last: until then, the old checksums disown the files
        self.record.pieces[piece.stage] = piece
        shutil.rmtree(self._jobs(piece.stage), ignore_errors=True)

    def remove(self, stage: str) -> None:
        shutil.rmtree(self._jobs(stage), ignore_errors=True)
        if piece := self.record.pieces.pop(stage, None):
            self._manifest(stage).unlink()
            shutil.rmtree(self.record.place(piece.out), ignore_errors=True)

    def withdraw_if_empty(self) -> None:
        """A run that got nowhere leaves no record, which `make site` would take for the one to publish."""
        own = [self.record.folder / name for name in (layout.HEAD, layout.LEDGER)]
        if set(files_in(self.record.folder)) <= set(own):
            for path in own:
                path.unlink(missing_ok=True)

    def restore(self, piece: Piece) -> None:
        _copy_folder(self.record.place(piece.out), Path(piece.out), piece.files)

    def add_jobs(self, stage: str, out: str, commit: str, *, since: float) -> None:
        """The jobs that a running stage has finished. A job's file is named by the hash of all its inputs."""
        for note in CHECKPOINTS.glob("*.json"):
            job = Checkpoint(note.with_suffix(".npz"))
            copy = Checkpoint(self._jobs(stage) / job.arrays.name)
            if note.stat().st_mtime < since or copy.whole or (noted := read_json(note))["out"] != out:
                continue
            with zipfile.ZipFile(job.arrays) as arrays:
                private = any(layout.PRIVATE in name for name in arrays.namelist())
            if not private and job.arrays.stat().st_size <= min(LARGEST_JOB, self._room()):
                _copy(job.arrays, copy.arrays)
                _write(copy.note, noted | {"commit": commit})

    def _room(self) -> int:
        return layout.MOST_BYTES - _bytes(self.record.folder)

    def restore_jobs(self, stage: str) -> None:
        for path in self._jobs(stage).glob("*.*"):
            _copy(path, CHECKPOINTS / path.name)

    def judge(self) -> None:
        """Write the ledger of each paper whose entries the record can back, by the present claim files."""
        entries, run = [], RecordedRun(Record(self.record.folder))
        for key in paper_keys():
            with suppress(StaleResults):
                entries += [entry.as_json() for entry in Paper(key, run).entries.values()]
        _write(self.record.folder / layout.LEDGER, {"entries": entries})
