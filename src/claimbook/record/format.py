"""What `record/` holds. See docs/record.md."""

import json
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import Any

from claimbook.errors import ClaimbookError
from claimbook.files import sha256

FORMAT = 1
PROFILE = "record"  # Quarto's, under which pages draw from the record
FOLDER = Path("record")
HEAD = "record.json"
LEDGER = "ledger.json"
PIECES = "pieces"
JOBS = "jobs"
PRIVATE = "private-"  # starts the name of a result file that only later stages read: weights, or a data set's rows
MOST_BYTES = 30_000_000


@dataclass(frozen=True)
class Piece:
    """One finished stage, with all that determined it."""

    stage: str
    command: list[str]
    out: str  # where the pipeline writes it
    parents: list[str]  # the stages whose results it read
    params: dict[str, Any]
    sources: dict[str, str]  # checksums
    packages: dict[str, str]  # versions
    inputs: dict[str, str]  # the checksum of each file that it read
    files: dict[str, str]  # the checksum of each file that it wrote, private ones included
    commit: str
    finished: str
    seconds: float | None
    hardware: dict[str, Any]


def public(files: dict[str, str]) -> dict[str, str]:
    return {name: checksum for name, checksum in files.items() if not PurePosixPath(name).name.startswith(PRIVATE)}


def read_json(path: Path) -> Any:
    try:
        return json.loads(path.read_bytes())
    except (OSError, ValueError) as error:
        raise ClaimbookError(f"the record's file {path} cannot be read: {error}") from error


def _piece(path: Path) -> Piece:
    try:
        return Piece(**read_json(path))
    except TypeError as error:
        raise ClaimbookError(f"{path} is not a piece of a record: {error}") from error


class Record:
    def __init__(self, folder: Path = FOLDER) -> None:
        if not exists(folder):
            raise ClaimbookError(f"there is no record in {folder}/. `make paper` writes one.")
        head = read_json(folder / HEAD)
        if head.get("format") != FORMAT:
            raise ClaimbookError(f"{folder / HEAD} has format {head.get('format')}, and this version reads {FORMAT}.")
        self.folder = folder
        self.scale: str = head["scale"]
        self.data: str = head["data"]
        # Every stage of the run, finished or not, with its folder.
        self.planned: dict[str, str] = head.get("stages", {})

    @cached_property
    def pieces(self) -> dict[str, Piece]:
        """By stage."""
        found = [_piece(path) for path in sorted((self.folder / PIECES).glob("*.json"))]
        return {piece.stage: piece for piece in found}

    @property
    def waiting(self) -> list[str]:
        """The stages of the run that have no piece yet."""
        return [stage for stage in self.planned if stage not in self.pieces]

    def place(self, results: str) -> Path:
        """The record's copy of a path that the pipeline writes."""
        if (path := PurePosixPath(results)).is_absolute() or ".." in path.parts:
            raise ClaimbookError(f"{results} lies outside the project, so the record cannot hold it.")
        return self.folder / path

    def damage(self, piece: Piece) -> list[Path]:
        """The piece's files that are missing, or not as its stage wrote them."""
        kept = {self.place(f"{piece.out}/{name}"): checksum for name, checksum in public(piece.files).items()}
        return [path for path, checksum in kept.items() if not path.is_file() or sha256(path) != checksum]

    def entries(self) -> list[dict[str, Any]]:
        """The ledger as published, for each paper whose stages are all recorded."""
        return read_json(self.folder / LEDGER)["entries"] if (self.folder / LEDGER).exists() else []


def exists(folder: Path = FOLDER) -> bool:
    return (folder / HEAD).is_file()
