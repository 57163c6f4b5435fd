"""The two things that a recomputation is held against: this folder's results, and the record."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import PurePosixPath
from typing import Any

from claimbook.errors import ClaimbookError
from claimbook.files import sha256
from claimbook.ledger.local import LocalRun
from claimbook.ledger.paper import Paper
from claimbook.pipeline.freshness import in_words
from claimbook.pipeline.graph import Node
from claimbook.pipeline.results import read_result
from claimbook.pipeline.times import seconds_taken
from claimbook.pipeline.validation import first_few
from claimbook.record import format as layout
from claimbook.record.format import Piece, Record
from claimbook.record.run import RecordedRun
from claimbook.review.scratch import Scratch


class _AsItLies(LocalRun):
    """Stale and edited results too: whether they are right is the question."""

    def stages_under(self, *places: str) -> list[str]:
        return self.behind(self.outs_under(*places))


class StoredHere:
    name = "the stored results"

    def __init__(self) -> None:
        self.run = _AsItLies()

    def paper(self, key: str) -> Paper:
        paper = Paper(key, self.run)
        try:
            _ = paper.entries
        except (ValueError, TypeError, AttributeError):
            Paper(key)  # names the stage, if a result is missing or damaged
            raise
        return paper

    def original(self, file: str) -> str:
        """Where the pipeline writes a file that an entry reads."""
        return file

    def params(self, stages: Iterable[str]) -> dict[str, Any]:
        return {}

    def withheld(self, node: Node) -> dict[str, str]:
        """The checksum of each file of a stage that has no stored copy."""
        return {}

    def seconds(self, node: Node) -> tuple[float, str] | None:
        """What a stage took, and where."""
        if (seconds := seconds_taken(node.outs[0])) is not None:
            return seconds, "here"
        with suppress(ClaimbookError):
            return _recorded_seconds(Record().pieces.get(node.name))
        return None

    def notes(self, files: Iterable[str]) -> list[str]:
        return [f"{stage} is stale: {in_words(changes)}." for stage, changes in self.run.stale(files).items()]

    def departures(self, node: Node, scratch: Scratch) -> list[str]:
        return []


def _recorded_seconds(piece: Piece | None) -> tuple[float, str] | None:
    return (piece.seconds, "in the record") if piece and piece.seconds is not None else None


class StoredInRecord:
    name = "the record"

    def __init__(self) -> None:
        self._record = Record()
        self.run = RecordedRun(self._record)

    def paper(self, key: str) -> Paper:
        return Paper(key, self.run)

    def original(self, file: str) -> str:
        return PurePosixPath(file).relative_to(self._record.folder).as_posix()

    def params(self, stages: Iterable[str]) -> dict[str, Any]:
        values = {name: value for stage in stages for name, value in self.run.params(stage).items()}
        return values | {"scale": self._record.scale, "data": self._record.data}

    def withheld(self, node: Node) -> dict[str, str]:
        if not (piece := self._record.pieces.get(node.name)):
            return {}
        public = layout.public(piece.files)
        return {f"{piece.out}/{name}": checksum for name, checksum in piece.files.items() if name not in public}

    def seconds(self, node: Node) -> tuple[float, str] | None:
        here = seconds_taken(node.outs[0])
        return (here, "here") if here is not None else _recorded_seconds(self._record.pieces.get(node.name))

    def notes(self, files: Iterable[str]) -> list[str]:
        stages = self.run.behind(map(self.run.place, files))
        return [caveat for stage in stages for caveat in self.run.caveats(stage)]

    def departures(self, node: Node, scratch: Scratch) -> list[str]:
        """What else a stage that has just run had otherwise than its piece. Its code is among the `notes`."""
        if not (piece := self._record.pieces.get(node.name)):
            return []
        path = scratch.graph.brief(node)
        packages = read_result(scratch.folder / path)["packages"] if path else {}
        moved = ["its command"] if list(node.command) != piece.command else []
        for file, checksum in piece.inputs.items():
            writer, now = scratch.graph.writer(file), scratch.folder / file
            if file != path and (not writer or writer.prepares) and not (now.is_file() and sha256(now) == checksum):
                moved.append(file)
        moved += [
            f"{name} {now} for {then}"
            for name, now in packages.items()
            if (then := piece.packages.get(name, now)) != now
        ]
        return [f"{node.name} ran otherwise than in the record: {first_few(moved)}."] if moved else []


Stored = StoredHere | StoredInRecord
