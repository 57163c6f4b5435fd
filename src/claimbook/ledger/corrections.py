"""An erratum's entry in the ledger: its ruling, joined with the analyses that this run made of it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import chain

from claimbook.errors import ClaimbookError
from claimbook.ledger.claims import Check
from claimbook.ledger.compare import Comparison, Outcome, compare
from claimbook.ledger.effects import Correction, Trial, effect
from claimbook.ledger.entries import Entry
from claimbook.ledger.errata import Condition, Erratum
from claimbook.ledger.measures import Measure
from claimbook.ledger.numbers import printed
from claimbook.ledger.verdicts import weakest
from claimbook.pipeline.validation import nearest

PAGE = "report/corrections.qmd"  # where an erratum stands if no chapter has its card
PAGE_URL = "report/corrections.html"


def ruling_anchor(entry: Entry) -> str:
    """That of an erratum's line on the page of corrections. Where a chapter has its card, that has the id."""
    return entry.id if entry.url.startswith(f"{PAGE_URL}#") else f"ruling-{entry.id}"


def erratum_entry(paper: str, erratum: Erratum, entries: Mapping[str, Entry]) -> Entry:
    """`entries` are the claim file's. One with the erratum's id keeps its own text, verdict and place."""
    analyses = [entries[id_] for id_ in dict.fromkeys([erratum.id, *erratum.analyses]) if id_ in entries]
    trials = [*_trials(erratum, [*analyses, *(entries[id_] for id_ in erratum.at_risk)])]
    result, evidence = effect(trials) if erratum.conclusion else (None, None)
    correction = Correction(
        where=erratum.where,
        problem=erratum.says,
        analyses=[entry.id for entry in analyses],
        at_risk=erratum.at_risk,
        conclusion=erratum.conclusion,
        effect=result,
        evidence=evidence,
        trials=trials,
    )
    entry = entries.get(erratum.id) or _bare(paper, erratum, [*analyses, *(entries[trial.entry] for trial in trials)])
    return replace(entry, ruling=erratum.ruling, reason=erratum.reason, correction=correction)


def _bare(paper: str, erratum: Erratum, behind: Sequence[Entry]) -> Entry:
    def gathered(field: str) -> list[str]:
        return list(dict.fromkeys(chain.from_iterable(getattr(entry, field) for entry in behind)))

    return Entry(
        id=erratum.id,
        paper=paper,
        kind="finding",
        section=erratum.where,
        text=erratum.says,
        evidence=weakest(entry.evidence for entry in behind),
        departures=gathered("departures"),
        outcome=None,
        verdict="shown",
        why=erratum.reason,
        comparisons=[],
        stages=gathered("stages"),
        caveats=gathered("caveats"),
        files=gathered("files"),
        url=f"{PAGE_URL}#{erratum.id}",
    )


def _trials(erratum: Erratum, named: Sequence[Entry]) -> Iterator[Trial]:
    for role in ("stands_if", "falls_if"):
        for condition in getattr(erratum, role):
            try:
                entry, comparison, outcome = _tested(condition, named)
                trial = Trial(entry.id, comparison, role, outcome, entry.evidence)
                if condition.uncorrected:
                    trial = _through_the_correction(trial, condition, named)
            except ClaimbookError as error:
                raise ClaimbookError(f"the `{role}` of {erratum.id}: {error}") from error
            yield trial


def _through_the_correction(trial: Trial, condition: Condition, named: Sequence[Entry]) -> Trial:
    """A test counts against a conclusion only if our value with the error left in, spread aside, is for it."""
    _, before, _ = _tested(condition.model_copy(update={"of": condition.uncorrected}), named)
    if trial.for_conclusion != "fails" or not before or not trial.comparison:
        return trial
    value = replace(before.ours, low=None, high=None, spread=None)
    if replace(trial, outcome=_bounded(before, condition, value).outcome or "undecided").for_conclusion == "holds":
        return trial
    note = f"this is no effect of the correction, as we find {printed(value)[0]} without it"
    return replace(trial, outcome="undecided", comparison=replace(trial.comparison, outcome="undecided", note=note))


def _bounded(found: Comparison, condition: Condition, ours: Measure) -> Comparison:
    return compare(Check.model_validate({"what": found.what, "measure": found.measure} | condition.bounds), ours)


def _tested(condition: Condition, named: Sequence[Entry]) -> tuple[Entry, Comparison | None, Outcome]:
    for entry in named:
        if entry.id == condition.of:
            if condition.bounds or entry.outcome is None:
                raise ClaimbookError(f"name one of the measures of {entry.id}, and give it a bound.")
            return entry, None, entry.outcome
    shown = [(entry, found) for entry in named for found in entry.comparisons]
    for entry, found in shown:
        if found.measure == condition.of:
            if condition.bounds:
                found = _bounded(found, condition, found.ours)
            if found.outcome:
                return entry, replace(found, what=condition.what or found.what), found.outcome
    known = [*(entry.id for entry in named), *(found.measure for _, found in shown)]
    if condition.of in known:
        raise ClaimbookError(f"{condition.of} is only shown, so it needs a bound.")
    raise ClaimbookError(
        f"{condition.of} is not among its `analyses` and `at_risk`, or their measures{nearest(condition.of, known)}."
    )
