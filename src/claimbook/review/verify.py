"""Recomputing what some entries rest on, and holding it against what is stored."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import chdir, contextmanager
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, Literal

from claimbook.errors import ClaimbookError
from claimbook.files import sha256
from claimbook.ledger.entries import Entry
from claimbook.ledger.measures import Measure, Measures
from claimbook.ledger.paper import Paper
from claimbook.pipeline.code import Code, Modules
from claimbook.pipeline.graph import Node, within
from claimbook.pipeline.results import files_in
from claimbook.record.format import PRIVATE
from claimbook.review.ledgers import papers_of
from claimbook.review.sameness import Sameness, Status, same_files, same_values
from claimbook.review.scratch import Scratch, scratch
from claimbook.review.stored import Stored, StoredHere, StoredInRecord

EntryStatus = Literal["identical", "within tolerance", "same verdict", "different", "nothing to recompute"]
_RUNTIMES = Sameness("varies", "it holds runtimes")


@dataclass(frozen=True)
class Step:
    stage: str
    seconds: float | None
    timed: str | None  # where it took that long


@dataclass(frozen=True)
class ValueFound:
    what: str
    status: Status
    stored: dict[str, Any]
    recomputed: dict[str, Any]


@dataclass(frozen=True)
class FileFound:
    file: str
    stage: str
    status: Status
    detail: str | None


@dataclass(frozen=True)
class EntryFound:
    id: str
    status: EntryStatus
    verdict: str
    recomputed_verdict: str
    values: list[ValueFound]
    files: list[FileFound]  # all that its recomputed stages write


class _Recomputed(Measures):
    """A paper's measures, with those of the stages that ran again taken from the scratch copy."""

    def __init__(self, paper: Paper, moved: Callable[[str], str]) -> None:
        super().__init__(paper.result_file)
        self._again = Measures(lambda name: moved(paper.result_file(name)))

    def __getitem__(self, name: str) -> Measure:
        try:
            return self._again[name]
        except ClaimbookError:  # a stored value that the stage does not give
            return Measure(None)


class Verification:
    """What will run (`steps`), what is known to have changed (`notes`), and then `run`."""

    def __init__(self, entries: list[Entry], stored: Stored, copy: Scratch, *, last_stage: bool) -> None:
        self._entries, self._stored, self._copy, self._graph = entries, stored, copy, copy.graph
        self.against = stored.name
        self._files = {entry.id: [stored.original(file) for file in entry.files] for entry in entries}
        files = [file for own in self._files.values() for file in own]
        self._behind = self._graph.behind(files)
        self._running = self._last_stages(files) if last_stage else self._behind
        self.notes = stored.notes(files)
        self.steps = [
            Step(node.name, *stored.seconds(node) or (None, None)) for node in self._running if not node.prepares
        ]

    def _last_stages(self, files: list[str]) -> list[Node]:
        needed = {self._graph.maker(file) for file in files}
        for node in reversed(self._behind):
            if node in needed:
                needed.update(p for p in self._graph.parents(node) if p.prepares or self._reads_withheld(node, p))
        return [node for node in self._behind if node in needed]

    def _reads_withheld(self, node: Node, parent: Node) -> bool:
        """Whether a stage may read a file of its parent of which there is no stored copy."""
        withheld = [file for file in self._stored.withheld(parent) if any(within(file, dep) for dep in node.deps)]
        if not withheld or set(withheld) & set(node.deps) or not node.module or not self._graph.brief(node):
            return bool(withheld)
        # It lists the whole folder. To read a private file from it, its own code must spell the start of the name.
        with chdir(self._copy.folder):
            sources = Code(node.module, modules := Modules()).sources()
            own = [name for name in sources if not name.startswith("claimbook/pipeline/")]
            texts = (Path(modules.root(Path(Path(name).parts[0]).stem) or "", name).read_bytes() for name in own)
            return any(PRIVATE.encode() in text or b"PRIVATE" in text for text in texts)

    def run(self, tolerance: float, starting: Callable[[str], None]) -> list[EntryFound]:
        if self._stored.run.data == "full":
            self._copy.share_downloads()
        read = {parent for node in self._running for parent in self._graph.parents(node)}
        for node in self._behind:
            if node in self._running:
                starting(node.name)
                self._copy.run(node)
                self.notes += self._stored.departures(node, self._copy)
            elif node in read:
                for out in node.outs:
                    self._copy.provide(out, Path(self._stored.run.place(out)))

        files = {node: list(self._compared(node, tolerance)) for node in self._running}
        papers = {key: Paper(key, self._stored.run) for key in {entry.paper for entry in self._entries}}
        for paper in papers.values():
            paper.measures = _Recomputed(paper, self._newest)
        return [self._judged(entry, papers[entry.paper], files, tolerance) for entry in self._entries]

    def _newest(self, file: str) -> str:
        original = self._stored.original(file)
        return str(self._copy.folder / original) if self._graph.writer(original) in self._running else file

    def _varies(self, file: str) -> bool:
        return any(node.runtimes and node in self._running for node in self._graph.behind([file]))

    def _compared(self, node: Node, tolerance: float) -> Iterator[FileFound]:
        withheld = self._stored.withheld(node)
        names: set[str] = set()
        for out in node.outs:
            for place in (self._copy.folder / out, Path(self._stored.run.place(out))):
                names.update((out / file.relative_to(place)).as_posix() for file in files_in(place))
        if node.prepares:  # a brief describes the run, and is no result of it
            names &= {file for own in self._files.values() for file in own}
        for name in sorted(names | set(withheld)):
            kept, again = Path(self._stored.run.place(name)), self._copy.folder / name
            if name in withheld and again.is_file():
                same = sha256(again) == withheld[name]
                found = (
                    Sameness("identical")
                    if same
                    else Sameness("not compared", "its checksum differs, and the record has no copy")
                )
            else:
                found = same_files(kept, again, tolerance)
            if found.status == "different" and kept.is_file() and again.is_file() and self._varies(name):
                found = _RUNTIMES
            yield FileFound(name, node.name, found.status, found.detail)

    def _judged(
        self, entry: Entry, paper: Paper, compared: dict[Node, list[FileFound]], tolerance: float
    ) -> EntryFound:
        values, again = [], paper.entries[entry.id]
        for old, new in zip(entry.comparisons, again.comparisons, strict=True):
            status = same_values(asdict(old.ours), asdict(new.ours), tolerance).status
            if status == "different" and self._varies(self._stored.original(paper.measures.file(old.measure))):
                status = "varies"
            values.append(ValueFound(old.what, status, asdict(old.ours), asdict(new.ours)))
        files = [found for node in self._graph.behind(self._files[entry.id]) for found in compared.get(node, ())]
        statuses = {found.status for found in values} | {found.status for found in files}
        overall: EntryStatus = "identical" if entry.files else "nothing to recompute"
        if "different" in statuses or entry.verdict != again.verdict:
            overall = "different"
        elif "varies" in statuses:
            overall = "same verdict"
        elif statuses - {"identical"}:
            overall = "within tolerance"
        return EntryFound(entry.id, overall, entry.verdict, again.verdict, values, files)


@contextmanager
def verification(ids: Sequence[str], *, of_record: bool = False, last_stage: bool = False) -> Iterator[Verification]:
    owners = papers_of(ids)
    stored: Stored = StoredInRecord() if of_record else StoredHere()
    papers = {key: stored.paper(key) for key in dict.fromkeys(owners.values())}
    entries = [papers[key].entries[id_] for id_, key in owners.items()]
    with scratch(stored.params(stage for entry in entries for stage in entry.stages)) as copy:
        yield Verification(entries, stored, copy, last_stage=last_stage)
