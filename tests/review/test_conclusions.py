"""Conclusions filled from a record: the released one, renamed to the full setting."""

import json
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest

from claimbook.errors import ClaimbookError
from claimbook.ledger.paper import Paper
from claimbook.publish import page, site
from claimbook.publish.conclusions import conclusion_block
from claimbook.publish.html import fragment
from claimbook.publish.shown import Shown
from claimbook.record.format import Record
from claimbook.record.run import RecordedRun
from claimbook.record.writer import Writer
from claimbook.review.check import faults
from claimbook.review.conclusions import Conclusion, Outdated, Published, Unrecorded
from claimbook.review.ledgers import papers_of

RELEASED = Path(__file__).parents[1] / "released/format-1"
CLAIMS = Path("report/toy/claims.yaml")
HOLDS = {"reproduced": ["toy-c1", "toy-tab-1"]}
PAGE = '''---
title: Sums
---

```{{python}}
paper = open_paper("toy")
paper.show("toy-c1", "toy-c2", "toy-c3", "toy-c4", "toy-c5", "toy-e1", "toy-tab-1", "toy-fig-1")
```

```{{python}}
paper.conclude(
    """
    It adds up.
    {}
    """,
    {},
)
```
'''


def judge():
    Writer(Path("record"), "paper", "full").judge()


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(RELEASED, tmp_path / "project"))
    Path("record/results/paper-sample").rename("record/results/paper-full")
    for file in (Path("record/record.json"), *Path("record/pieces").iterdir()):
        file.write_text(file.read_text().replace("sample", "full"))
    judge()
    monkeypatch.setenv("QUARTO_PROFILE", "record")


@pytest.fixture
def shown(monkeypatch):
    outputs = []
    for module in (page, site):
        monkeypatch.setattr(module, "display", lambda markdown: outputs.append(markdown.data))
    return outputs


def fill(text, rests_on=HOLDS, paper="toy"):
    return Published().fill(Conclusion(text, rests_on, paper))


def edit(path, old, new):
    text = Path(path).read_text()
    assert old in text
    Path(path).write_text(text.replace(old, new))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("{total/sum} of {aside/answer:paper}", "1030 of 42"),
        ("{count:param}, {offset:param}", "4, 1,000"),
        ("{toy-c1}", "[Claim 1](/report/toy/sums.html#toy-c1)"),
        ("[it](toy-fig-1), [a](a-b.qmd)", "[it](/report/toy/sums.html#toy-fig-1), [a](a-b.qmd)"),
        ("{toy-tab-1:held}", "1 of 1"),
        ("{total/measures.json#sum}", "1030"),
        ("$x^{a/b}$ $$ {c} $$ `{d}` [1]{.given} $5 {total/sum} $6", "$x^{a/b}$ $$ {c} $$ `{d}` [1]{.given} $5 1030 $6"),
        ("\n    One\n\n    - two\n    ", "One\n\n- two"),
    ],
)
def test_each_placeholder(text, expected):
    assert fill(text).strip() == expected


def test_a_spread_and_a_measure_by_its_paper():
    edit("record/results/paper-full/toy/total/measures.json", "1030", '{"value": 5, "low": 4, "high": 7}')
    assert fill("{toy/total/sum:spread}, {toy/total/sum}", paper=None) == "5 (4 to 7), 5"
    assert fill("{toy/total/sum:%spread}, {toy/total/sum:%}", paper=None) == "500% (400% to 700%), 500%"


@pytest.mark.parametrize(
    ("text", "rests_on", "message"),
    [
        ("{total/summ}", HOLDS, "did you mean sum"),
        ("{total/sum:wide}", HOLDS, "should end in :spread"),
        ("{cuont:param}", HOLDS, "did you mean paper.toy.count"),
        ("{total/measures.json#sum:paper}", HOLDS, "needs one reported value"),
        ("{toy-c2}", HOLDS, "list it under its verdict, contradicted"),
        ("", {"reproduced": ["toy-c11"]}, "did you mean toy-c1"),
        ("", {"reprodced": ["toy-c1"]}, "did you mean reproduced"),
        ("", {"reproduced": "toy-c1"}, "lists of ids"),
        ("", {}, "needs the verdicts"),
    ],
)
def test_a_slip_is_named(text, rests_on, message):
    with pytest.raises(ClaimbookError, match=message):
        fill(text, rests_on)


def test_it_may_rest_on_what_a_correction_does():
    edit("report/toy/errata.yaml", "at_risk:", "conclusion: It adds up., stands_if: [toy-c1], at_risk:")
    judge()
    assert fill("So.", {"survives": ["toy-e1"]}) == "So."
    with pytest.raises(Outdated, match="toy-e1 is survives, not overturned"):
        fill("So.", {"overturned": ["toy-e1"]})


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda: shutil.rmtree("record"), "no published run"),
        (lambda: edit("record/record.json", '"data": "full"', '"data": "sample"'), "a trial"),
        (lambda: Path("record/ledger.json").write_text(json.dumps({"entries": []})), "all the stages of toy"),
    ],
)
def test_without_a_full_scale_run_there_is_only_a_reason_but_a_misspelt_id_is_still_found(change, reason):
    change()
    with pytest.raises(Unrecorded, match=reason):
        fill("{total/sum}")
    with pytest.raises(ClaimbookError, match="no entry toy-c11"):
        fill("", {"reproduced": ["toy-c1", "toy-c11"]})


def test_a_page_shows_the_prose_or_says_why_not(shown):
    page.open_paper("toy").conclude("It is {total/sum}.", reproduced=["toy-c1"])
    site.open_site().conclude("It is {toy/total/sum}.", reproduced=["toy-c1"], inconclusive=["toy-c2"])
    assert "{.conclusions}\n\nIt is 1030." in shown[0]
    assert "toy-c2 is contradicted, not inconclusive" in shown[1].replace("\\", "")
    assert "1030" not in shown[1]


def test_a_local_build_says_whose_conclusions_it_shows(monkeypatch):
    monkeypatch.delenv("QUARTO_PROFILE")
    monkeypatch.setattr("claimbook.publish.shown.rendered_run", SimpleNamespace)
    block = conclusion_block(Conclusion("It is {total/sum}.", HOLDS, "toy"), Shown())
    assert "not this build’s.]{.qualifier}\n\nIt is 1030." in block


@pytest.mark.parametrize(
    ("text", "lists", "expected"),
    [
        ("It is {total/sum}, and better ({toy-c1}).", 'reproduced=["toy-c1"]', []),
        ("Ours is 0.97.", 'reproduced=["toy-c1"]', [(14, "number")]),
        ("", 'reproduced=["toy-c2"]', [(11, "conclusion")]),
        ("{total/gone}", 'reproduced=["toy-c1"]', [(11, "invalid")]),
        ("", "reproduced=ids", [(11, "invalid")]),
    ],
)
def test_the_check_reads_conclusions_without_running_the_page(text, lists, expected):
    Path("report/toy/sums.qmd").write_text(PAGE.format(text, lists))
    assert [(fault.line, fault.kind) for fault in faults()] == expected


def test_an_entry_that_only_a_conclusion_names_is_not_shown():
    Path("report/toy/sums.qmd").write_text(PAGE.format("", 'reproduced=["toy-c1"]').replace('"toy-c1", ', ""))
    assert [fault.kind for fault in faults()] == ["unshown"]


def test_a_card_says_what_was_tried_and_how_to_run_a_reduced_entry_in_full(shown):
    more = "\n        tried: Cubes <too>.\n        full_size: {why: It takes a day., command: make paper && x}"
    for line in ("says: The sum is small.", "reduced: One answer was tried."):
        edit(CLAIMS, line, line + more)
    page.open_paper("toy").show("toy-c2", "toy-e1")
    assert "<dt>Tried</dt><dd>Cubes &lt;too&gt;." in shown[0]
    assert "It takes a day" not in shown[0]
    assert "It takes a day. To run it: <code>make paper &amp;&amp; x</code>" in shown[1]
    assert Paper("toy", RecordedRun(Record())).entries["toy-c2"].as_json()["tried"] == "Cubes <too>."


def test_the_check_finds_a_ledger_whose_effect_is_out_of_date():
    Path("report/toy/sums.qmd").write_text(PAGE.format("", 'reproduced=["toy-c1"]'))
    edit("report/toy/errata.yaml", "at_risk:", "conclusion: It adds up., stands_if: [toy-c1], at_risk:")
    assert [fault.kind for fault in faults()] == ["record"]


def test_a_card_links_its_ruling_if_there_is_a_page_for_it(shown):
    page.open_paper("toy").show("toy-e1")
    Path("report/corrections.qmd").touch()
    page.open_paper("toy").show("toy-e1")
    assert "Ruling: confirmed." in shown[0]
    assert 'Ruling: <a href="/report/corrections.html#ruling-toy-e1">confirmed</a>.' in shown[1]


def test_a_local_build_names_the_papers_that_the_record_lacks(monkeypatch):
    monkeypatch.setattr("claimbook.publish.shown.rendered_run", lambda: SimpleNamespace(scale="quick", data="sample"))
    assert "<code>data: full</code>.</div>" in fragment("site.html", "run", Shown())
    shutil.copytree("report/toy", "report/other")
    assert "<code>data: full</code>, and does not yet hold other." in fragment("site.html", "run", Shown())


def test_an_erratum_without_a_card_is_found_by_its_id():
    edit("report/toy/errata.yaml", "id: toy-e1", "id: toy-e2")
    assert papers_of(["TOY-E2"]) == {"toy-e2": "toy"}
