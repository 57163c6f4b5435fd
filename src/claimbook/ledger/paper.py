"""A paper's ledger: its claim file and errata, joined with a run's results."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cached_property
from itertools import chain
from pathlib import Path
from posixpath import normpath
from string import Template

from claimbook.errors import ClaimbookError
from claimbook.ledger.arithmetic import recounts
from claimbook.ledger.claims import CLAIMS, Claim, ClaimFile, Figure, Table, checks_of, read_claims
from claimbook.ledger.compare import Comparison, compare
from claimbook.ledger.corrections import erratum_entry
from claimbook.ledger.entries import Entry
from claimbook.ledger.errata import read_errata
from claimbook.ledger.evidence import leaves, weigh
from claimbook.ledger.local import LocalRun
from claimbook.ledger.measures import Measures, measure_file
from claimbook.ledger.parts import field_fault
from claimbook.ledger.run import Run
from claimbook.ledger.verdicts import table_outcome, tally, verdict, weakest, worst
from claimbook.pipeline.freshness import StaleResults
from claimbook.pipeline.graph import within
from claimbook.pipeline.validation import Keys, nearest

REPORT = Path("report")
ERRATA = "errata.yaml"


def paper_keys() -> list[str]:
    """The project's papers: the folders of `report/` that hold a claim file."""
    keys = sorted(path.parent.name for path in REPORT.glob(f"*/{CLAIMS}"))
    for path in REPORT.glob("*/[Cc]laim*.y*ml"):
        if path.parent.name not in keys:
            raise ClaimbookError(f"{path} would be passed over. Name it {CLAIMS}.")
    if not keys:
        raise ClaimbookError(f"there is no {REPORT}/*/{CLAIMS} here. Run the command in the project's top folder.")
    return keys


def paper_of(page: Path, keys: Iterable[str]) -> str | None:
    """The paper in whose folder a page lies."""
    return next((key for key in keys if page.is_relative_to(REPORT / key)), None)


def papers_behind(pages: Iterable[Path]) -> list[str]:
    """A page in a paper's folder needs that paper. Any other page may speak of them all."""
    keys = paper_keys()
    owners = {paper_of(page, keys) for page in pages}
    return keys if None in owners else [key for key in keys if key in owners]


def filled(text: str, run: Run) -> str:
    """A name or path with the run's `${scale}` and `${data}`."""
    return Template(text).safe_substitute(scale=run.scale, data=run.data) if run.scale else text


def result_places(file: ClaimFile, run: Run) -> list[str]:
    """What must be fresh: the folder of `results`, if the claim file names one, and any other file that it reads."""
    folder = normpath(filled(file.results, run))
    items = [item for _, item in file.items()]
    names = [name for item in items if isinstance(item, Figure) for name in item.reads]
    names += [measure_file(check.measure) for item in items for check in checks_of(item)]
    outside = {path for name in set(names) if not within(path := normpath(f"{folder}/{name}"), folder)}
    return [run.place(path) for path in ([] if folder == "." else [folder]) + sorted(outside)]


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
        self.places = result_places(self.file, self.run)
        self.stages = self.run.stages_under(*self.places)
        self._params = {stage: dict(leaves(self.run.params(stage))) for stage in self.stages}
        self.params = {name: value for params in self._params.values() for name, value in params.items()}
        self._protocol = [rule.model_copy(update={"param": self.filled(rule.param)}) for rule in self.file.protocol]
        for index, rule in enumerate(self._protocol):  # a misspelt name would let reduced evidence pass as faithful
            if rule.param not in self.params:
                problem = f"the protocol names {rule.param}, which no stage reads{nearest(rule.param, self.params)}."
                raise field_fault(REPORT / key / CLAIMS, ("protocol", index, "param"), problem)

    def filled(self, text: str) -> str:
        """A name or path with the present `${scale}` and `${data}`."""
        return filled(text, self.run)

    def result_file(self, name: str) -> str:
        """A file of the paper's results. One that a removed stage left behind is refused."""
        path = normpath(f"{self.results}/{name}")
        self.run.behind([path])
        return path

    @cached_property
    def entries(self) -> dict[str, Entry]:
        """The claim file's entries in its order, then the errata that it lacks."""
        placed = list(self.file.located())
        found: dict[str, Entry] = {}
        for page, keys, item in sorted(placed, key=lambda at: isinstance(at[2], Figure)):  # figures rest on claims
            found[item.id] = self._entry(page, keys, item, found)
        ordered = {item.id: found[item.id] for *_, item in placed}
        return ordered | {erratum.id: erratum_entry(self.key, erratum, found) for erratum in self.errata.errata}

    @contextmanager
    def _at(self, *keys: str | int) -> Iterator[None]:
        """Lay a fault at a field of the claim file."""
        try:
            yield
        except StaleResults:
            raise
        except ClaimbookError as error:
            raise field_fault(REPORT / self.key / CLAIMS, keys, error) from error

    def _compared(self, keys: Keys, item: Figure | Table | Claim) -> Iterator[Comparison]:
        for index, check in enumerate(checks_of(item)):
            with self._at(*keys, *(("cells",) if isinstance(item, Table) else ("checks", index, "measure"))):
                found = compare(check, self.measures[check.measure])
            yield found

    def _entry(self, page: str, keys: Keys, item: Figure | Table | Claim, earlier: dict[str, Entry]) -> Entry:
        comparisons = list(self._compared(keys, item))
        with self._at(*keys, *(["reads"] if isinstance(item, Figure) else [])):
            if len({found.what for found in comparisons}) < len(comparisons):
                raise ClaimbookError(f"two checks or cells of {item.id} have the same name.")
            files = [self.result_file(name) for name in item.reads] if isinstance(item, Figure) else []
            if missing := [file for file in files if not Path(file).is_file()]:
                raise ClaimbookError(f"{item.id} reads {missing[0]}, which no stage wrote.")
        files += sorted({self.measures.file(found.measure) for found in comparisons})
        source = REPORT / self.key / page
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
            url=f"{source.with_suffix('.html').as_posix()}#{item.id}" if self.file.pages or source.is_file() else "",
            tried=item.tried,
            full_size=item.full_size.model_dump() if item.full_size and evidence != "faithful" else None,
            arithmetic=[recount for recount in self.recounts if recount.entry == item.id],
        )
