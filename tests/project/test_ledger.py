"""The ledger of the toy study, in this process."""

import json
import shutil
from pathlib import Path

import pytest

from claimbook.cli.main import main
from claimbook.errors import ClaimbookError
from claimbook.ledger.paper import Paper
from claimbook.pipeline.freshness import StaleResults
from claimbook.publish.page import PaperPages

CLAIMS, RESULTS = "report/toy/claims.yaml", "results/quick-sample/toy"

pytestmark = pytest.mark.usefixtures("inside_toy")


def test_an_entry_is_only_as_weak_as_the_stages_behind_it(capsys):
    main(["ledger", "--json"])
    entries = {entry["id"]: entry for entry in json.loads(capsys.readouterr().out)["entries"]}
    assert {id_: (entry["kind"], entry["evidence"], entry["verdict"]) for id_, entry in entries.items()} == {
        "toy-fig-1": ("figure", "reduced", "agrees"),
        "toy-tab-1": ("table", "faithful", "contradicted"),
        "toy-c1": ("claim", "reduced", "differs"),
        "toy-c2": ("claim", "faithful", "reproduced"),
        "toy-c3": ("claim", "faithful", "untestable"),
    }
    claim = entries["toy-c1"]
    assert (claim["reported"]["Sum"], claim["measured"]["Sum"]["value"]) == ("1030", 1014)
    assert claim["stages"] == [f"toy-{name}@quick-sample" for name in ("prepare", "squares", "total")]
    assert (claim["files"], claim["url"]) == ([f"{RESULTS}/total/measures.json"], "report/toy/sums.html#toy-c1")


def test_the_command_prints_a_line_an_entry_or_one_message(capsys):
    main(["ledger"])
    assert "toy-c1     differs       reduced   The sum is 1,030.\n" in capsys.readouterr().out
    shutil.rmtree("results")
    with pytest.raises(SystemExit, match=r"(?s)toy-total@quick-sample: its results are missing.*Run: dvc repro"):
        main(["ledger"])


@pytest.mark.parametrize(
    ("file", "old", "new", "stage", "reason"),
    [
        ("params.yaml", "offset: 1000", "offset: 1001", "total", "offset changed"),
        ("site/gadget-1.dist-info/METADATA", "1.0", "1.1", "aside", "gadget changed"),
        ("toy/aside.py", "import gadget", "import loose ", "aside", "loose.py changed"),
        ("data/numbers.json", "2", "7", "squares", "numbers.json changed"),
        ("toy/deep/power.py", "2", "3", "squares", "toy/deep/power.py changed"),
        ("loose.py", "0", "1", "total", "loose.py changed"),
        ("dvc.yaml", "python -m toy.aside", "python -B -m toy.aside", "aside", "dvc.yaml changed"),
        (f"{RESULTS}/total/measures.json", "1014", "1030", "total", "not as the stage wrote it"),
        (f"{RESULTS}/inputs/aside.json", "{", "", "aside", "aside.json is damaged"),
    ],
)
def test_a_change_makes_just_its_stage_stale(toy, file, old, new, stage, reason):
    Paper("toy")  # so that everything is remembered
    (toy.edit_unseen if len(old) == len(new) else toy.edit)(file, old, new)
    with pytest.raises(StaleResults) as caught:
        Paper("toy")
    _, line, command = str(caught.value).splitlines()
    assert line.startswith(f"  toy-{stage}@quick-sample: ")
    assert reason in line
    assert command == "Run: dvc repro"


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        (CLAIMS, "total/sum", "total/summ", r"no measure summ \(did you mean sum\?\)"),
        (CLAIMS, "squares/squares.json", "squares/cubes.json", "cubes.json, which no stage wrote"),
        (CLAIMS, "toy.count", "toy.cuont", "cuont, which no stage reads"),
        ("dvc.yaml", "      - results/${item.setting}/toy/inputs/total.json\n", "", "total.json among its deps"),
        ("dvc.yaml", "outs:", "out:", "DVC cannot read the pipeline"),
    ],
)
def test_a_fault_in_the_project_is_named(toy, file, old, new, message):
    toy.edit(file, old, new)
    with pytest.raises(ClaimbookError, match=message):
        _ = Paper("toy").entries


@pytest.mark.parametrize(
    "use",
    [
        pytest.param(lambda pages: pages.value("dropped/sum"), id="value"),
        pytest.param(lambda pages: pages.read("dropped/measures.json"), id="read"),
    ],
)
def test_a_page_cannot_show_what_a_dropped_stage_left_behind(use):
    shutil.copytree(Path(RESULTS, "total"), Path(RESULTS, "dropped"))
    pages = PaperPages("toy")
    with pytest.raises(ClaimbookError, match="no stage"):
        use(pages)
