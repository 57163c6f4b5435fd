"""One entry of the ledger."""

import re
from dataclasses import asdict, dataclass, field
from typing import Any

from claimbook.ledger.arithmetic import Recount
from claimbook.ledger.claims import Kind
from claimbook.ledger.compare import Comparison, Outcome
from claimbook.ledger.effects import Correction
from claimbook.ledger.errata import Ruling
from claimbook.ledger.verdicts import Evidence, Verdict


def entry_name(id_: str, kind: Kind) -> str:
    """Figure 3.21 for `survey-fig-3.21`, and Claim 7 for `adv-c07`. A finding has no number, and goes by its id."""
    if kind == "finding":
        return id_
    last = id_.rpartition("-")[2]
    return f"{kind.capitalize()} {re.sub(r'^c?0*(?=[0-9])', '', last) if re.search('[0-9]', last) else id_}"


def section_words(section: str | None) -> str:
    """A numbered place is called a section. Any other, such as "Table 1", names itself."""
    return f"section {section}" if section and section[0].isdigit() else section or ""


@dataclass(frozen=True)
class Entry:
    id: str
    paper: str
    kind: Kind
    section: str | None
    text: str  # what the claim says, or what the exhibit shows
    evidence: Evidence
    departures: list[str]  # how the evidence differs from the paper's protocol
    outcome: Outcome | None  # of the test alone, whatever the evidence
    verdict: Verdict
    why: str
    comparisons: list[Comparison]
    stages: list[str]
    caveats: list[str]  # about those stages, such as code that has changed since a recorded run
    files: list[str]
    url: str
    tried: str | None = None
    full_size: dict[str, str] | None = None  # `why` the evidence is weaker, and the `command` that would mend it
    arithmetic: list[Recount] = field(default_factory=list)  # checks of its printed numbers alone
    ruling: Ruling | None = None  # this and the next two are an erratum's
    reason: str | None = None
    correction: Correction | None = None

    def as_json(self) -> dict[str, Any]:
        fields = {name: value for name, value in vars(self).items() if name != "comparisons"}
        return fields | {
            "arithmetic": [asdict(recount) for recount in self.arithmetic],
            "correction": asdict(self.correction) if self.correction else None,
            "reported": {found.what: found.reported for found in self.comparisons if found.reported is not None},
            "measured": {found.what: asdict(found.ours) for found in self.comparisons},
            "checks": {
                found.what: {name: getattr(found, name) for name in ("measure", "rule", "outcome", "note")}
                for found in self.comparisons
            },
        }
