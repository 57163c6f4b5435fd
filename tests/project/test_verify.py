"""`claimbook verify` on the toy study."""

import hashlib
import shutil

import pytest

CLAIMS, RESULTS = "report/toy/claims.yaml", "results/quick-sample/toy"
TOTAL, SQUARES = f"{RESULTS}/total/measures.json", f"{RESULTS}/squares/squares.json"

pytestmark = pytest.mark.usefixtures("inside_toy")


def contents(toy):
    files = (path for path in toy.folder.rglob("*") if path.is_file() and "memo" not in path.parts)
    return {path: (hashlib.sha256(path.read_bytes()).hexdigest(), path.stat().st_mtime_ns) for path in files}


def stages(found):
    return [step["stage"].split("@")[0].removeprefix("toy-") for step in found["stages"]]


def statuses(found):
    (entry,) = found["entries"]
    return entry["status"], {file["file"].rpartition("/toy/")[2]: file["status"] for file in entry["files"]}


def add_stage(toy, stage):
    """A stage that writes the measure `extra/x`, and a claim on it."""
    with (toy / "dvc.yaml").open("a") as pipeline:
        pipeline.write(f"\n  toy-extra:\n    outs: [{RESULTS}/extra]\n{stage}")
    with (toy / CLAIMS).open("a") as claims:
        claims.write("      - {id: toy-c4, says: It., checks: [{what: X, measure: extra/x, above: 0}]}\n")
    toy.repro()


def test_it_recomputes_past_the_checkpoints_and_touches_nothing(toy):
    before = contents(toy)
    printed = toy.run("claimbook verify toy-c1 toy-c3")
    assert printed.index("will take about") < printed.index("computing 1") < printed.index("toy-c1: identical")
    assert "toy-c3: nothing to recompute" in printed
    assert "toy-aside" not in printed
    assert contents(toy) == before


def test_an_edited_result_is_different(claimbook, toy):
    toy.edit(TOTAL, "1014", "1030")
    printed = claimbook("verify toy-c1 --last-stage", fails=True)
    assert "toy-c1: different (agrees -> differs)" in printed
    assert "1030 -> 1014" in printed
    assert "not as the stage wrote it" in printed


def test_an_estimate_runs_nothing_and_admits_what_it_does_not_know(claimbook, toy):
    shutil.rmtree(toy / ".cache/times")
    toy.edit("loose.py", "0", "1 / 0")
    assert "2 stages, to compare with the stored results, will take an unknown" in claimbook("verify toy-c1 --estimate")


def test_a_missing_result_is_named(claimbook, toy):
    shutil.rmtree(toy / RESULTS / "total")
    assert "toy-total@quick-sample: its results are missing" in claimbook("verify toy-c1", fails=True)


@pytest.mark.e2e
def test_results_forged_together_with_the_lock_are_caught(claimbook, toy):
    toy.edit(SQUARES, "9", "25")
    toy.edit(TOTAL, "1014", "1030")
    toy.run("dvc commit --force dvc.yaml")
    assert "No faults" in claimbook("check")
    last = claimbook("verify toy-c1 --last-stage --json")
    assert (stages(last), statuses(last)) == (["total"], ("identical", {"total/measures.json": "identical"}))
    assert statuses(claimbook("verify toy-c1 --json", fails=True)) == (
        "different",
        {"squares/squares.json": "different", "total/measures.json": "different"},
    )


@pytest.mark.e2e
def test_a_shell_stage_with_linked_results(claimbook, toy, tmp_path):
    (toy / "results").symlink_to(shutil.move(toy / "results", tmp_path / "elsewhere"))
    toy.edit(".gitignore", "/results/", "/results")
    (toy / "results/given.json").write_text('{"x": 0.5}')
    commands = f"[mkdir {RESULTS}/extra, cat results/given.json > {RESULTS}/extra/measures.json]"
    (toy / ".dvc/config").write_text("[core]\nno_scm = true\nanalytics = false\ncheck_update = false\n")
    add_stage(toy, f"    cmd: {commands}\n    deps: [results/given.json]\n")
    assert statuses(claimbook("verify toy-c4 --json"))[0] == "identical"
    toy.edit("results/given.json", "0.5", "0.5000001")
    assert statuses(claimbook("verify toy-c4 --json"))[0] == "within tolerance"
    assert statuses(claimbook("verify toy-c4 --json --tolerance 0", fails=True))[0] == "different"
    assert (toy / RESULTS / "extra/measures.json").read_text() == '{"x": 0.5}'
    (toy / "results/given.json").unlink()
    assert "toy-extra failed" in claimbook("verify toy-c4", fails=True)


@pytest.mark.e2e
def test_runtimes_are_judged_by_their_verdict(claimbook, toy, monkeypatch):
    (toy / "clock.sh").write_text(
        f'mkdir {RESULTS}/extra; echo {{\\"x\\": ${{TOOK:-1}}}} > {RESULTS}/extra/measures.json'
    )
    add_stage(toy, "    cmd: sh clock.sh\n")
    monkeypatch.setenv("TOOK", "2")
    claimbook("verify toy-c4", fails=True)
    toy.edit("dvc.yaml", "    cmd: sh", "    meta: {runtimes: true}\n    cmd: sh")
    printed = claimbook("verify toy-c4")
    assert "toy-c4: same verdict" in printed
    assert "Runtimes never repeat" in printed
    monkeypatch.setenv("TOOK", "-2")
    assert "different (reproduced -> contradicted)" in claimbook("verify toy-c4", fails=True)


def record_and_clear(toy):
    """A record at `scale: paper`, in a clone that has built nothing."""
    toy.edit("params.yaml", "scale: quick", "scale: paper")
    toy.record()
    toy.edit("params.yaml", "scale: paper", "scale: quick")
    for folder in ("results", ".cache/times", ".cache/checkpoints", ".dvc/cache"):
        shutil.rmtree(toy / folder)


@pytest.mark.e2e
def test_the_record_is_verified_at_its_own_settings_in_a_fresh_clone(claimbook, toy):
    toy.edit("toy/squares.py", 'return {"squares.json"', 'return {"private-rows.json": numbers, "squares.json"')
    record_and_clear(toy)
    assert "No faults" in claimbook("check --record")
    assert claimbook("show toy-c1 --record --json")["chain"][0]["params"] == {"paper.toy.count": 4}
    toy.edit("params.yaml", "count: 4", "count: 2")
    before = contents(toy)
    found = claimbook("verify toy-c1 --record --json")
    assert (statuses(found)[0], found["stages"][0]["timed"]) == ("identical", "in the record")
    assert contents(toy) == before

    toy.edit("loose.py", "0", "5")
    found = claimbook("verify toy-c1 --record --last-stage --json", fails=True)
    assert stages(found) == ["total"]  # it reads no private file
    assert found["entries"][0]["values"][0]["recomputed"]["value"] == 1035
    assert "loose.py" in " ".join(found["notes"])
    assert "loose.py" in " ".join(claimbook("ledger --record --json --verdict reproduced Sum")["entries"][0]["caveats"])

    toy.repro()
    assert "1030 -> 1019" in claimbook("diff")
    toy.edit("record/ledger.json", '"value": 1030', '"value": 1031')
    assert "record/ledger.json: not as the recorded results give it: toy-c1" in claimbook("check --record", fails=True)


@pytest.mark.e2e
def test_a_private_file_is_made_again_for_the_last_stage(claimbook, toy):
    toy.edit("toy/squares.py", 'return {"squares.json"', 'return {"private-rows.json": numbers, "squares.json"')
    toy.edit("toy/total.py", "squares/squares.json", "squares/private-rows.json")
    record_and_clear(toy)
    found = claimbook("verify toy-c1 --record --last-stage --json")
    assert (stages(found), statuses(found)[0]) == (["squares", "total"], "identical")
    assert statuses(found)[1]["squares/private-rows.json"] == "identical"
    toy.edit("data/numbers.json", "1", "7")
    assert "inputs/numbers.json" in " ".join(claimbook("verify toy-c1 --record --json", fails=True)["notes"])
