"""The record, written from the toy study by the real command."""

import json
import re
import shutil

import pytest

from claimbook.errors import ClaimbookError
from claimbook.ledger.paper import Paper
from claimbook.pipeline.freshness import StaleResults
from claimbook.pipeline.results import checksums
from claimbook.record import format as layout
from claimbook.record.format import Record
from claimbook.record.run import RecordedRun
from claimbook.record.writer import Writer

pytestmark = pytest.mark.e2e

RECORD = "claimbook record --data sample"
SQUARES = "record/results/paper-sample/toy/squares/squares.json"


def commit(project):
    project.run("git add --all")
    project.run("git -c user.name=Toy -c user.email=toy@example.org commit --quiet --message=step")
    return project.run("git rev-parse HEAD").strip()


def clone(project, name):
    """What another machine has: the commits, and the sample that set-up writes."""
    other = type(project)(project.folder.with_name(name))
    project.run(f"git clone --quiet . {other.folder}")
    shutil.copytree(project / "data", other / "data")
    return other


def stages(printed):
    return [name for name in re.findall(r"Running stage 'toy-(\w+)@", printed) if name != "prepare"]


def entries(project):
    return {entry["id"]: entry for entry in json.loads((project / "record/ledger.json").read_text())["entries"]}


def test_a_stopped_run_goes_on_in_a_fresh_clone(toy):
    toy.edit("toy/squares.py", "os.killpg(0, signal.SIGKILL)", "os.kill(os.getpid(), signal.SIGKILL)")
    first = commit(toy)
    toy.edit("params.yaml", "count: 4", "count: 2")  # not committed, so it takes no part
    printed = toy.run(RECORD, fails=True, TOY_KILLED_AT="3")
    assert "Uncommitted changes take no part" in printed
    assert "toy-total@paper-sample: not timed yet" in printed
    assert len(list((toy / "record/jobs").glob("*/*.npz"))) == 2
    assert not (toy / "results/paper-sample").exists()
    toy.edit("params.yaml", "count: 2", "count: 4")
    second = commit(toy)

    other = clone(toy, "other")
    assert re.findall(r"computing (\d)", other.run(RECORD)) == ["3", "4"]
    assert entries(other)["toy-c1"]["verdict"] == "reproduced"
    assert entries(other)["toy-c1"]["measured"]["Sum"]["value"] == 1 + 4 + 9 + 16 + 1000
    assert all((other / file).is_file() for entry in entries(other).values() for file in entry["files"])
    assert not list((other / "record").glob("jobs/*"))
    piece = Record(other / "record").pieces["toy-total@paper-sample"]
    assert piece.commit == second != first
    assert piece.params == {"paper.toy.offset": 1000}
    assert str(other.folder) not in "".join(path.read_text() for path in (other / "record").rglob("*.json"))

    other.edit("params.yaml", "count: 4, offset: 1000", "count: 4, offset: 2000")
    commit(other)
    third = clone(other, "third")
    assert stages(third.run(RECORD)) == ["total"]  # from the recorded squares
    assert entries(third)["toy-c1"]["verdict"] == "contradicted"
    commit(third)
    assert stages(third.run(RECORD)) == []
    assert not third.run("git status --porcelain")
    printed = third.run(f"{RECORD} --redo toy-squares")
    assert (stages(printed), re.findall(r"computing (\d)", printed)) == (["squares"], ["1", "2", "3", "4"])


def test_a_private_file_is_not_recorded_and_is_made_again_only_when_needed(toy):
    toy.edit("toy/squares.py", 'return {"squares.json"', 'return {"private-weights.json": [7], "squares.json"')
    commit(toy)
    toy.run(RECORD)
    assert not list((toy / "record").rglob("private-*"))
    commit(toy)
    other = clone(toy, "other")
    assert stages(other.run(RECORD)) == []
    other.edit("loose.py", "BONUS = 0", "BONUS = 5")
    commit(other)
    assert stages(other.run(RECORD)) == ["squares", "total"]


def test_a_piece_stands_when_the_project_moves_on_and_says_so(inside_toy):
    made = commit(inside_toy)
    inside_toy.run(RECORD)
    shutil.rmtree(inside_toy / "results")
    assert Paper("toy", RecordedRun(Record())).entries["toy-c1"].caveats == []

    inside_toy.edit("toy/deep/power.py", "2", "3")
    inside_toy.edit("params.yaml", "count: 4, offset: 1000", "count: 4, offset: 1")
    judged = Paper("toy", RecordedRun(Record())).entries
    assert judged["toy-c1"].verdict == "reproduced"
    assert judged["toy-c1"].caveats == [
        f"toy-squares@paper-sample was recorded at commit {made[:7]}. Changed since: toy/deep/power.py.",
        f"toy-total@paper-sample was recorded at commit {made[:7]}. Changed since: paper.toy.offset.",
    ]
    assert judged["toy-c2"].caveats == []

    assert "Move it away" in inside_toy.run("claimbook record --scale quick", fails=True)
    assert "no stage of dvc.yaml matches toy-cubes" in inside_toy.run(f"{RECORD} --redo toy-cubes", fails=True)

    inside_toy.edit(SQUARES, "16", "17")
    with pytest.raises(StaleResults, match=SQUARES):
        Paper("toy", RecordedRun(Record()))
    assert stages(inside_toy.run(RECORD)) == ["squares"]


def test_a_piece_that_would_pass_the_limit_is_refused_and_the_old_one_kept(inside_toy):
    commit(inside_toy)
    inside_toy.run("claimbook record --scale quick --data sample")
    writer = Writer(layout.FOLDER, "quick", "sample")
    piece = writer.record.pieces["toy-squares@quick-sample"]
    (inside_toy / piece.out / "squares.json").write_bytes(bytes(layout.MOST_BYTES))
    with pytest.raises(ClaimbookError, match="past 30 MB"):
        writer.add(piece)
    assert Record().damage(piece) == []


def test_a_failed_stage_holds_up_only_those_that_need_it(toy):
    toy.edit("toy/squares.py", "    numbers = stage", "    1 / 0\n    numbers = stage")
    commit(toy)
    assert "no stage of dvc.yaml matches" in toy.run(f"{RECORD} --only toy-cubes", fails=True)
    assert not layout.exists(toy / "record")
    printed = toy.run(RECORD, fails=True)
    assert stages(printed) == ["squares", "aside"]
    assert "failed: toy-squares@paper-sample." in printed
    assert list(Record(toy / "record").pieces) == ["toy-aside@paper-sample"]


def test_only_a_whole_record_is_published(toy):
    profile = "python -m claimbook.record.profile"
    commit(toy)
    assert toy.run(profile) == ""
    toy.run(f"{RECORD} --only toy-aside")
    assert toy.run(profile).startswith("The record still lacks 2 of its 3 stages")
    toy.run(f"{RECORD} --only toy-total --only toy-aside")
    assert toy.run(profile) == "record\n"


def test_a_copied_project_records_its_own_commit_and_leaves_the_original_alone(toy):
    commit(toy)
    toy.run(f"{RECORD} --only toy-aside")
    copy = type(toy)(shutil.copytree(toy.folder, toy.folder.with_name("copy"), symlinks=True))
    before = checksums(toy.folder)
    copy.edit("toy/aside.py", "gadget.ANSWER", "7")
    made = commit(copy)
    copy.run(f"{RECORD} --only toy-aside")
    assert Record(copy / "record").pieces["toy-aside@paper-sample"].commit == made
    assert json.loads((copy / "record/results/paper-sample/toy/aside/measures.json").read_text()) == {"answer": 7}
    assert checksums(toy.folder) == before
