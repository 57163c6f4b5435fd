"""A claim file, an errata file and a record as format 1 was released. Never edit or regenerate `format-1/`."""

import json
import shutil
from pathlib import Path

import pytest

from claimbook.cli.main import main
from claimbook.ledger.paper import Paper
from claimbook.record.format import Record
from claimbook.record.run import RecordedRun

VERDICTS = {
    "toy-fig-1": "reproduced",
    "toy-tab-1": "reproduced",
    "toy-c1": "reproduced",
    "toy-c2": "contradicted",
    "toy-c3": "inconclusive",
    "toy-c4": "agrees",
    "toy-c5": "untestable",
    "toy-e1": "agrees",
}


@pytest.fixture(autouse=True)
def released(tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(Path(__file__).with_name("format-1"), tmp_path / "project"))


@pytest.fixture
def printed(capsys):
    def run(command):
        main([*command.split(), "--json"])
        return json.loads(capsys.readouterr().out)

    return run


def verdicts(ledger):
    return {entry["id"]: entry["verdict"] for entry in ledger["entries"]}


def test_the_claim_file_judges_the_record_as_it_did():
    entries = Paper("toy", RecordedRun(Record())).entries
    assert {id_: entry.verdict for id_, entry in entries.items()} == VERDICTS
    assert entries["toy-fig-1"].section == "1.10"
    assert entries["toy-e1"].ruling == "confirmed"
    assert len(entries["toy-c1"].arithmetic) == 1


def test_the_commands_read_the_record(printed):
    assert verdicts(printed("ledger --record")) == VERDICTS
    shown = printed("show toy-c1 --record")
    assert shown["measured"]["Sum"]["value"] == 1000 + 1 + 4 + 9 + 16
    assert [link["params"] for link in shown["chain"]] == [{"paper.toy.count": 4}, {"paper.toy.offset": 1000}]
    assert printed("diff record record/ledger.json")["unchanged"] == len(VERDICTS)


def test_show_prints_the_arithmetic_as_a_table(capsys):
    main(["show", "toy-c1", "--record"])
    lines = [line.split() for line in capsys.readouterr().out.splitlines()]
    heading = lines.index(["Check", "Printed", "Expected", "Outcome"])
    assert " ".join(lines[heading - 1]).startswith("Arithmetic The sum is the offset and the squares")
    assert lines[heading + 1] == ["Sum", "1030", "1030", "holds"]


def test_a_mended_claim_is_applied_with_no_pipeline_data_or_results(printed):
    claims = Path("report/toy/claims.yaml")
    claims.write_text(claims.read_text().replace("below: 100", "below: 2000"))
    assert printed("record --judge")["waiting"] == []
    assert verdicts(printed("ledger --record")) == VERDICTS | {"toy-c2": "reproduced"}


def test_show_prints_the_tests_of_an_erratum_as_a_table(capsys):
    errata = Path("report/toy/errata.yaml")
    tests = "[toy-c1, toy-c2], conclusion: It adds up., stands_if: [toy-c1, toy-c2]"
    errata.write_text(errata.read_text().replace("[toy-c1]", tests))
    main(["record", "--judge"])
    main(["show", "toy-e1", "--record"])
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    heading = lines.index("Entry Test Ours The conclusion Outcome")
    assert lines[heading - 3 : heading - 1] == ["Conclusion It adds up.", "Effect overturned, on faithful evidence"]
    assert lines[heading + 1 : heading + 3] == [
        "toy-c1 All of it stands if it holds holds",
        "toy-c2 All of it stands if it holds fails",
    ]
