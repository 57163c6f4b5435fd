"""`ledger`, `show`, `check` and `diff` on the toy study, with planted faults."""

import csv
import hashlib
import io
import json
import re
import shutil

import pytest

from claimbook.cli.main import COMMANDS
from claimbook.review.spreadsheet import as_csv

CLAIMS, PAGE, RESULTS = "report/toy/claims.yaml", "report/toy/sums.qmd", "results/quick-sample/toy"

pytestmark = pytest.mark.usefixtures("inside_toy")


@pytest.mark.parametrize(
    ("options", "ids"),
    [
        ("--verdict Differs --verdict untestable,agrees", ["toy-fig-1", "toy-c1", "toy-c3"]),
        ("--paper toy --kind claim SQUARES beautiful", ["toy-c3"]),
        ("--kind table beautiful", []),
    ],
)
def test_filters(claimbook, options, ids):
    assert [entry["id"] for entry in claimbook(f"ledger --json {options}")["entries"]] == ids


@pytest.mark.parametrize(
    ("command", "message"),
    [
        ("ledger --paper tyo", "did you mean toy?"),
        ("ledger --verdict reproducd", "did you mean reproduced?"),
        ("show toy-c11", "did you mean toy-c1?"),
        ("verify toy-c1 toy-tab1", "did you mean toy-tab-1?"),
        ("check report/toy/sum.qmd", f"did you mean {PAGE}?"),
        ("diff", "there is no record"),
        ("diff gone.json", "cannot read gone.json"),
        ("diff params.yaml", "params.yaml is not JSON"),
        ("diff data/numbers.json", "numbers.json is not a ledger"),
    ],
)
def test_a_mistake_is_named(claimbook, command, message):
    assert message in claimbook(command, fails=True)


def test_every_command_has_an_example(claimbook):
    for name in (module.__name__.rpartition(".")[2] for module in COMMANDS):
        assert f"example: claimbook {name}" in claimbook(f"{name} --help")


def rows(text):
    assert text.startswith("\ufeff")
    return list(csv.DictReader(io.StringIO(text[1:], newline="")))


@pytest.mark.parametrize("formula", ['=HYPERLINK("a","ž")', "+1+1", "-2+3", "@SUM(A1)", " \t=1+1"])
def test_a_formula_stays_text_in_a_spreadsheet(claimbook, toy, formula):
    toy.edit(CLAIMS, "The sum is 1,030.", f"{json.dumps(formula)}\n        section: 4.10")
    toy.edit(
        CLAIMS, "Sum, measure: total/sum, reported: 1030", f"{json.dumps(formula)}, measure: total/sum, reported: -3"
    )
    (entry,), (value,) = (rows(claimbook(f"ledger --verdict differs --csv {more}")) for more in ("", "--values"))
    assert entry["text"] == value["what"] == f"'{formula.strip()}"
    assert (entry["section"], value["reported"], value["value"]) == ("§ 4.10", "-3", "1014")
    assert not [cell for cell in entry.values() if cell.startswith(tuple("=+-@"))]


def test_a_field_of_a_later_version_is_exported(claimbook):
    plain, ruled = claimbook("ledger --json")["entries"][:2]
    exported = rows(as_csv([plain, ruled | {"ruling": {"is": "upheld", "by": ["a", "b"]}}]).decode())
    assert [row["ruling"] for row in exported] == ["", "is: upheld | by: a | b"]


def test_a_claim_cannot_drive_the_terminal_and_its_markup_stays_text(claimbook, toy):
    (toy / "before.json").write_text(json.dumps(claimbook("ledger --json")))
    toy.edit(CLAIMS, "The sum is 1,030.", r'"<b>Sum</b> \e[2J\x9b31m\u202e\rgone\a"')
    for command in ("ledger", "show toy-c1", "diff before.json", "ledger --csv"):
        printed = claimbook(command).replace("\r\n", "\n")
        assert "<b>Sum</b>" in printed
        assert not re.search("[\x00-\x09\x0b-\x1f\x7f-\x9f\u202e]", printed)


def test_show_gives_the_chain_down_to_checksums(claimbook, toy):
    _, squares, total = claimbook("show toy-c1 --json")["chain"]
    checksum = hashlib.sha256((toy / "toy/deep/power.py").read_bytes()).hexdigest()
    assert (squares["params"], total["params"]) == ({"quick.toy.count": 3}, {"quick.toy.offset": 1000})
    assert squares["sources"]["toy/deep/power.py"] == checksum
    assert (list(squares["data"]), total["data"]) == ([f"{RESULTS}/inputs/numbers.json"], {})
    printed = claimbook("show TOY-C1")
    assert re.search(r"Sum +1030 +1014 +equal as printed +fails", printed)
    assert f"{checksum[:12]} toy/deep/power.py" in printed


@pytest.mark.parametrize(
    ("file", "old", "new", "named", "line", "kind"),
    [
        (f"{RESULTS}/total/measures.json", "1014", "1030", None, None, "edited"),
        ("data/numbers.json", "2", "7", f"{RESULTS}/inputs/numbers.json", None, "stale"),
        ("toy/deep/power.py", "2", "3", None, None, "stale"),
        ("params.yaml", "offset: 1000", "offset: 1001", None, None, "stale"),
        (PAGE, '`{python} paper.value("total/sum")`', "1014", None, 15, "number"),
        (PAGE, "The sum is", "Ours is lower, at", None, 15, "wording"),
        (PAGE, ', "toy-c3"', "", None, None, "unshown"),
        (CLAIMS, "sums.qmd", "gone.qmd", None, None, "unshown"),
    ],
)
def test_check_finds_a_planted_fault_alone(claimbook, toy, file, old, new, named, line, kind):
    assert claimbook("check --json") == {"faults": []}
    (toy.edit_unseen if len(old) == len(new) else toy.edit)(file, old, new)
    (fault,) = claimbook("check --json", fails=True)["faults"]
    assert (fault["file"], fault["line"], fault["kind"]) == (named or file, line, kind)
    assert f"  {named or file}{f':{line}' if line else ''}: " in claimbook("check", fails=True)


def test_check_names_a_missing_result(claimbook, toy):
    (toy / RESULTS / "aside/measures.json").unlink()
    shutil.rmtree(toy / RESULTS / "total")
    found = {(fault["file"], fault["kind"]) for fault in claimbook("check --json", fails=True)["faults"]}
    assert found == {(f"{RESULTS}/aside/measures.json", "missing"), (f"{RESULTS}/total", "missing")}


def test_check_keeps_to_the_pages_named_and_what_they_include(claimbook, toy):
    toy.edit("report/index.qmd", "[The sum]", "{{< include _part.qmd >}}\n\n[The sum]")
    (toy / "report/_part.qmd").write_text("It is 0.93.\n")
    assert "No faults" in claimbook("check report/toy")
    assert "report/_part.qmd:1: the number 0.93" in claimbook("check report/index.qmd", fails=True)


def test_diff_lists_what_moved_came_and_went(claimbook, toy):
    saved = claimbook("ledger --json")
    (toy / "same.json").write_text(json.dumps(saved), encoding="utf-16")  # as PowerShell's `>` writes it
    assert "0 removed, 5 unchanged" in claimbook("diff same.json --exit-code")

    entries = {entry["id"]: entry for entry in saved["entries"]}
    entries["toy-c1"]["verdict"], entries["toy-c1"]["measured"]["Sum"]["value"] = "agrees", 1030
    entries["toy-c3"]["id"] = "toy-c9"
    (toy / "before.json").write_text(json.dumps(saved))
    found = claimbook("diff before.json --json")
    assert (found["added"], found["removed"], found["unchanged"]) == (["toy-c3"], ["toy-c9"], 3)
    printed = claimbook("diff before.json --exit-code", fails=True)
    assert re.search(r"toy-c1\n +verdict +agrees -> differs\n +Sum +1030 -> 1014\n", printed)
    assert "1014 -> 1030" in claimbook("diff current before.json")
