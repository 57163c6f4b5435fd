"""A paper's ledger: its claim file and errata, joined with a run's results."""

from functools import cached_property
from itertools import chain
from pathlib import Path
from string import Template

from claimbook.errors import ClaimbookError
from claimbook.ledger.arithmetic import recounts
from claimbook.ledger.claims import Check, Claim, Figure, Table, read_claims
from claimbook.ledger.compare import compare
from claimbook.ledger.corrections import erratum_entry
from claimbook.ledger.entries import Entry
from claimbook.ledger.errata import read_errata
from claimbook.ledger.evidence import leaves, weigh
from claimbook.ledger.local import LocalRun
from claimbook.ledger.measures import Measures
from claimbook.ledger.run import Run
from claimbook.ledger.verdicts import table_outcome, tally, verdict, weakest, worst
from claimbook.pipeline.validation import nearest

REPORT = Path("report")
CLAIMS = "claims.yaml"
ERRATA = "errata.yaml"


def paper_keys() -> list[str]:
    """The project's papers: the folders of `report/` that hold a claim file."""
    keys = sorted(path.parent.name for path in REPORT.glob(f"*/{CLAIMS}"))
    if not keys:
        raise ClaimbookError(f"there is no {REPORT}/*/{CLAIMS} here. Run the command in the project's top folder.")
    return keys


def _checks(item: Figure | Table | Claim) -> list[Check]:
    if isinstance(item, Table):
        return [check for *_, check in item.cell_checks()]
    return item.checks if isinstance(item, Claim) else []


class Paper:
    """It cannot be made while any result of the paper is stale or missing."""

    def __init__(self, key: str, run: Run | None = None) -> None:
        if key not in paper_keys():
            raise ClaimbookError(f"there is no paper {key}{nearest(key, paper_keys())}.")
        self.key = key
        self.file = read_claims(REPORT / key / CLAIMS)
        self.items = {item.id: item for _, item in self.file.items()}
        self.errata = read_errata(REPORT / key / ERRATA, self.file)
        self.items |= {erratum.id: erratum.as_item() for erratum in self.errata.errata if erratum.id not in self.items}
        self.recounts = recounts(self.file, self.errata.arithmetic)
        self.run = run or LocalRun()
        self.results = self.run.place(self.filled(self.file.results))
        self.measures = Measures(self.result_file)
        self._params = {stage: dict(leaves(self.run.params(stage))) for stage in self.run.stages_under(self.results)}
        self.params = {name: value for params in self._params.values() for name, value in params.items()}
        self._protocol = [rule.model_copy(update={"param": self.filled(rule.param)}) for rule in self.file.protocol]
        for rule in self._protocol:  # a misspelt name would let reduced evidence pass as faithful
            if rule.param not in self.params:
                raise ClaimbookError(
                    f"the protocol of {key} names {rule.param}, which no stage reads{nearest(rule.param, self.params)}."
                )

    def filled(self, text: str) -> str:
        """A name or path with the present `${scale}` and `${data}`."""
        return Template(text).safe_substitute(scale=self.run.scale, data=self.run.data)

    def result_file(self, name: str) -> str:
        """A file of the paper's results. One that a removed stage left behind is refused."""
        path = f"{self.results}/{name}"
        self.run.behind([path])
        return path

    @cached_property
    def entries(self) -> dict[str, Entry]:
        """The claim file's entries in its order, then the errata that it lacks."""
        placed = list(self.file.items())
        found: dict[str, Entry] = {}
        for page, item in sorted(placed, key=lambda pair: isinstance(pair[1], Figure)):  # figures rest on claims
            found[item.id] = self._entry(page, item, found)
        ordered = {item.id: found[item.id] for _, item in placed}
        return ordered | {erratum.id: erratum_entry(self.key, erratum, found) for erratum in self.errata.errata}

    def _entry(self, page: str, item: Figure | Table | Claim, earlier: dict[str, Entry]) -> Entry:
        comparisons = [compare(check, self.measures[check.measure]) for check in _checks(item)]
        if len({found.what for found in comparisons}) < len(comparisons):
            raise ClaimbookError(f"two checks or cells of {item.id} have the same name.")
        files = [self.result_file(name) for name in item.reads] if isinstance(item, Figure) else []
        files += sorted({self.measures.file(found.measure) for found in comparisons})
        if missing := [file for file in files if not Path(file).is_file()]:
            raise ClaimbookError(f"{item.id} reads {missing[0]}, which no stage wrote.")
        stages = self.run.behind(files)
        params = {name: value for stage in stages for name, value in self._params[stage].items()}
        evidence, departures = weigh(self._protocol, params, item.stand_in, item.reduced)

        untestable = item.untestable if isinstance(item, Claim) else None
        if isinstance(item, Figure):
            claims = [earlier[claim] for claim in item.claims if earlier[claim].outcome]
            outcome, why = worst(c.outcome for c in claims), "; ".join(f"{c.id}: {c.verdict}" for c in claims)
            evidence = weakest([evidence, *(claim.evidence for claim in claims)])
            departures = list(dict.fromkeys(chain(departures, *(claim.departures for claim in claims))))
        elif isinstance(item, Table):
            outcome, why = table_outcome(found.outcome for found in comparisons), tally(comparisons, "cell")
        else:
            outcome, why = worst(found.outcome for found in comparisons), untestable or tally(comparisons, "check")
        return Entry(
            id=item.id,
            paper=self.key,
            kind=item.kind,
            section=item.section,
            text=item.says if isinstance(item, Claim) else item.shows,
            evidence=evidence,
            departures=departures,
            outcome=outcome,
            verdict="untestable" if untestable else verdict(outcome, evidence),
            why=why,
            comparisons=comparisons,
            stages=stages,
            caveats=[caveat for stage in stages for caveat in self.run.caveats(stage)],
            files=files,
            url=f"{(REPORT / self.key / page).with_suffix('.html').as_posix()}#{item.id}",
            arithmetic=[recount for recount in self.recounts if recount.entry == item.id],
        )
