"""Errata in the ledger and on their page, over a run that is only a folder of measures."""

import json
from pathlib import Path

import pytest

from claimbook.errors import ClaimbookError
from claimbook.ledger.arithmetic import recounts
from claimbook.ledger.claims import read_claims
from claimbook.ledger.errata import read_errata
from claimbook.ledger.paper import Paper
from claimbook.publish import errata as page

REPORT = Path(__file__).parents[2] / "report"
CLAIMS = """\
format: 1
title: A toy
source: Nowhere
results: results
pages:
  a.qmd:
    tables:
      - id: toy-e01
        finding: true
        shows: Scores without the leak.
        cells: fit/{row}
        columns: [{key: score, label: Score}]
        rows: [{key: honest, label: Honest}]
    claims:
      - {id: toy-c1, says: It works., checks: [{what: Score, measure: fit/score, reported: 0.88, like: proportion}]}
      - id: toy-leak
        finding: true
        says: The leak gives the whole score.
        reduced: A smaller model
        checks: [{what: Leak, measure: fit/leak, above: 0.5}]
"""
ERRATA = """\
format: 1
errata:
  - id: toy-e01
    where: 4.10
    says: The test rows leak.
    ruling: confirmed
    reason: They are <b>copies</b> | all.
    analyses: [toy-leak]
    at_risk: [toy-c1]
    conclusion: It works.
    stands_if: [{of: fit/honest, above: 0.5}]
    falls_if: [toy-leak]
  - {id: toy-e02, where: Table 1, says: A slip., ruling: not an error, reason: It is right.}
  - {id: toy-e03, where: 2, says: Odd., ruling: undecided, reason: Vague., analyses: [toy-leak], conclusion: So.}
arithmetic:
  - {check: share, in: toy-c1, of: fit/score, test_size: 30, erratum: toy-e02}
"""


class Run:
    scale, data = "quick", "sample"

    def place(self, results):
        return results

    def stages_under(self, folder):
        return ["fit"]

    def behind(self, files):
        return ["fit"] if files else []

    def params(self, stage):
        return {}

    def caveats(self, stage):
        return []


@pytest.fixture
def paper(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for folder in ("report/toy", "results/fit"):
        Path(folder).mkdir(parents=True)
    Path("report/toy/claims.yaml").write_text(CLAIMS)

    def make(errata=ERRATA, **measures):
        if errata is not None:
            Path("report/toy/errata.yaml").write_text(errata, encoding="utf-8-sig", newline="\r\n")
        Path("results/fit/measures.json").write_text(json.dumps({"score": 0.88, "honest": 0.8, "leak": 0} | measures))
        return Paper("toy", Run())

    return make


def test_each_erratum_is_one_entry_and_the_others_are_as_without_errata(paper):
    before = {id_: entry.as_json() for id_, entry in paper(None).entries.items()}
    ledger = paper()
    after = json.loads(json.dumps({id_: entry.as_json() for id_, entry in ledger.entries.items()}))
    assert [*after] == [*ledger.items] == [*before, "toy-e02", "toy-e03"]
    assert [entry["ruling"] for entry in before.values()] == [None] * 3
    assert after["toy-leak"] == before["toy-leak"]
    changed = {field for field, value in after["toy-e01"].items() if value != before["toy-e01"][field]}
    assert changed == {"ruling", "reason", "correction"}
    fields = ("kind", "ruling", "verdict", "evidence", "stages", "url")
    assert [[after[id_][field] for field in fields] for id_ in ("toy-e01", "toy-e02", "toy-e03")] == [
        ["finding", "confirmed", "shown", "faithful", ["fit"], "report/toy/a.html#toy-e01"],
        ["finding", "not an error", "shown", "faithful", [], "report/corrections.html#toy-e02"],
        ["finding", "undecided", "shown", "reduced", ["fit"], "report/corrections.html#toy-e03"],
    ]
    assert [after[id_]["correction"]["effect"] for id_ in ("toy-e02", "toy-e03")] == [None, "untested"]
    assert after["toy-c1"]["arithmetic"][0]["values"][0]["outcome"] == "fails"
    assert after["toy-c1"]["verdict"] == "reproduced"


UNSURE = {"value": 0.5, "low": 0.4, "high": 0.6, "spread": "a range"}


@pytest.mark.parametrize(
    ("honest", "leak", "effect", "evidence"),
    [
        (0.8, 0.0, "survives", "reduced"),
        (0.8, 0.9, "overturned", "reduced"),
        (0.2, 0.0, "overturned", "faithful"),
        (0.2, 0.9, "overturned", "faithful"),
        (UNSURE, 0.0, "undecided", "reduced"),
        (0.8, UNSURE, "undecided", "reduced"),
        (None, 0.0, "undecided", "reduced"),
        (UNSURE, 0.9, "overturned", "reduced"),
    ],
)
def test_the_run_decides_what_becomes_of_a_conclusion(paper, honest, leak, effect, evidence):
    correction = paper(honest=honest, leak=leak).entries["toy-e01"].correction
    assert (correction.effect, correction.evidence) == (effect, evidence)


@pytest.mark.parametrize(("score", "effect"), [(0.89, "survives"), (0.5, "overturned")])
def test_a_measure_without_a_bound_keeps_its_claims_test(paper, score, effect):
    ledger = paper(ERRATA.replace("{of: fit/honest, above: 0.5}", "fit/score"), score=score)
    assert ledger.entries["toy-e01"].correction.effect == effect


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (ERRATA, "", "the file is empty"),
        ("ruling: confirmed", "ruling: wrong", "'confirmed', 'not an error' or 'undecided'"),
        ("conclusion: It works.", "effect: overturned", "effect is not a known name"),
        ("    conclusion: It works.\n", "", "toy-e01 needs the `conclusion`"),
        ("id: toy-e03", "id: toy-e02", "toy-e02 is used twice"),
        ("id: toy-e03", "id: toy-c1", "the paper's own claim"),
        ("at_risk: [toy-c1]", "at_risk: [toy-c2]", r"toy-c2, which the claim file lacks \(did you mean toy-c1\?\)"),
        ("erratum: toy-e02", "erratum: toy-e09", "has no erratum toy-e09"),
        ("fit/honest", "fit/honset", r"`stands_if` of toy-e01.*did you mean fit/honest"),
        (", above: 0.5}", "}", "only shown, so it needs a bound"),
        ("falls_if: [toy-leak]", "falls_if: [toy-e01]", "name one of the measures of toy-e01"),
    ],
)
def test_a_fault_in_the_errata_is_named(paper, old, new, message):
    assert old in ERRATA
    with pytest.raises(ClaimbookError, match=message):
        _ = paper(ERRATA.replace(old, new, 1)).entries


def test_the_page_anchors_each_line_once_marks_hints_and_keeps_text_as_text(paper, monkeypatch):
    paper(leak=0.9)
    monkeypatch.setattr(page, "rendered_run", Run)
    corrections = page.Corrections(Path())
    rulings = corrections.rulings().data
    assert [rulings.count(f"{{#toy-e0{n}}}") for n in (1, 2, 3)] == [0, 1, 1]
    assert r"\<b\>copies\<\/b\> \| all" in rulings
    assert "| 1 | 1 | 1 |" in corrections.ruling_tally().data
    assert "| 1\u00a0hint | 0 | 0 | 1 |" in corrections.effect_tally().data
    assert "overturned]{.verdict .differs}" in corrections.conclusions().data
    assert "(#toy-e02)" in corrections.arithmetic().data


@pytest.mark.parametrize("path", sorted(REPORT.glob("*/errata.yaml")), ids=lambda path: path.parent.name)
def test_every_miss_in_this_report_has_its_erratum(path):
    claims = read_claims(path.with_name("claims.yaml"))
    found = recounts(claims, read_errata(path, claims).arithmetic)
    assert found
    assert [it.entry for it in found if not it.erratum and any(one.outcome == "fails" for one in it.values)] == []
