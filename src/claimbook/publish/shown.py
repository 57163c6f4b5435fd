"""Which run the site shows."""

from claimbook.ledger.entries import Entry
from claimbook.ledger.paper import paper_keys
from claimbook.ledger.verdicts import Verdict
from claimbook.record.run import RecordedRun, rendered_run
from claimbook.review.conclusions import Published


class Shown:
    """The run being rendered, and the record if that is another. Use it in the project's top folder."""

    def __init__(self) -> None:
        self.run = rendered_run()
        self.is_record = isinstance(self.run, RecordedRun)
        self.published = Published()
        self.beside = None if self.is_record else self.published.record

    @property
    def unrecorded(self) -> list[str]:
        """The papers of which the record has no verdicts."""
        return [key for key in paper_keys() if key not in self.published.papers]

    def recorded_verdict(self, entry: Entry) -> Verdict | None:
        """The record's verdict, where it is to stand beside a local one."""
        row = self.published.papers.get(entry.paper, {}).get(entry.id) if self.beside else None
        return row["verdict"] if row else None

    def verify(self, entry: Entry) -> str:
        return f"claimbook verify {'--record ' if self.is_record else ''}{entry.id}"
