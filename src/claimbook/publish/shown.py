"""Which run the site shows."""

from functools import cached_property

from claimbook.ledger.entries import Entry
from claimbook.ledger.verdicts import Verdict
from claimbook.record.format import Record, exists
from claimbook.record.run import RecordedRun, rendered_run


class Shown:
    """The run being rendered, and the record if that is another. Use it in the project's top folder."""

    def __init__(self) -> None:
        self.run = rendered_run()
        self.is_record = isinstance(self.run, RecordedRun)
        self.beside = Record() if exists() and not self.is_record else None

    @cached_property
    def _recorded(self) -> dict[tuple[str, str], Verdict]:
        return {(row["paper"], row["id"]): row["verdict"] for row in self.beside.entries()} if self.beside else {}

    def recorded_verdict(self, entry: Entry) -> Verdict | None:
        """The record's verdict, where it is to stand beside a local one."""
        return self._recorded.get((entry.paper, entry.id))

    def verify(self, entry: Entry) -> str:
        return f"claimbook verify {'--record ' if self.is_record else ''}{entry.id}"
