"""A DVC project that knows nothing of claimbook, with one file added."""

import json
import shutil
import subprocess
import sys

import pytest

FILES = {
    "params.yaml": "scale: 2.5\ntrain: {rate: 3}\n",
    "dvc.yaml": """\
stages:
  train:
    cmd: sh train.sh ${train.rate}
    params: [train.rate]
    deps: [train.sh, prepare/rows.txt]
    outs: [out]
    metrics: [{metrics.json: {cache: false}}]
  deploy:
    cmd: exit 1
    outs: [never.txt]
""",
    "train.sh": """\
echo "{\\"test\\": {\\"rows\\": $(wc -l < prepare/rows.txt)}}" > metrics.json
mkdir -p out && printf 'model,auc\\nforest,0.9%s\\ntree,0.6\\n' "$1" > out/scores.csv
""",
    "prepare/params.yaml": "count: 4\n",
    "prepare/dvc.yaml": "stages:\n  rows:\n    cmd: seq ${count} > rows.txt\n    outs: [rows.txt]\n",
    "report/mine/claims.yaml": """\
claims:
  - id: rows
    says: There are four rows.
    checks: [{what: Rows, measure: metrics.json#test.rows, reported: 4, like: exact}]
  - id: tree
    says: The tree does well.
    checks:
      - {what: AUC, measure: out/scores.csv#auc where model = tree, above: 0.8}
tables:
  - id: scores
    shows: Both models.
    cells: out/scores.csv#{column} where model = {row}
    like: proportion
    columns: [{key: auc, label: AUC}]
    rows: [{key: forest, label: Forest, reported: [0.92]}, {key: tree, label: Tree, reported: [0.6]}]
""",
}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("foreign") / "project"
    config = "[core]\nanalytics = false\ncheck_update = false\nsite_cache_dir = tmp/site\n"
    for name, text in (FILES | {".dvc/config": config}).items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    subprocess.run(["git", "init", "--quiet"], cwd=folder, check=True)
    subprocess.run([sys.executable, "-m", "dvc", "repro", "--quiet", "train"], cwd=folder, check=True)
    return folder


@pytest.fixture
def edit(built, tmp_path, monkeypatch):
    folder = shutil.copytree(built, tmp_path / "project")
    monkeypatch.chdir(folder)
    return lambda name, old, new: (folder / name).write_text((folder / name).read_text().replace(old, new))


def test_every_command_works(edit, claimbook, tmp_path):
    entries = claimbook("ledger --json")["entries"]
    verdicts = {entry["id"]: entry["verdict"] for entry in entries}
    assert verdicts == {"scores": "reproduced", "rows": "reproduced", "tree": "contradicted"}
    assert {(*entry["stages"], entry["url"]) for entry in entries} == {("prepare/dvc.yaml:rows", "train", "")}
    shown = claimbook("show rows")
    assert "train.rate = 3" in shown
    assert "paper" not in shown.lower()
    assert "No faults" in claimbook("check")
    assert [entry["status"] for entry in claimbook("verify rows scores --json")["entries"]] == ["identical"] * 2

    (tmp_path / "before.json").write_text(json.dumps({"entries": entries}))
    edit("report/mine/claims.yaml", "above: 0.8", "above: 0.5")
    assert "contradicted -> reproduced" in claimbook(f"diff {tmp_path / 'before.json'}")


@pytest.mark.parametrize(
    ("name", "old", "new", "message"),
    [
        ("params.yaml", "rate: 3", "rate: 4", "train.rate changed"),
        ("prepare/params.yaml", "4", "5", "(prepare/dvc.yaml:rows)"),
        ("metrics.json", "4", "5", "metrics.json: is not as the stage wrote it"),
        ("report/mine/claims.yaml", "= tree,", "= tre,", "claims.yaml:8: claims.1.checks.0.measure: out/scores.csv"),
        ("report/mine/claims.yaml", "metrics.json", "metric.json", "(did you mean metrics.json?)"),
    ],
)
def test_a_fault_is_found(edit, claimbook, name, old, new, message):
    edit(name, old, new)
    assert message in claimbook("check", fails=True)
    claimbook("ledger", fails=True)


def test_verify_catches_an_edited_result(edit, claimbook):
    edit("out/scores.csv", "0.6", "0.9")
    assert "reproduced -> contradicted" in claimbook("verify tree", fails=True)


def test_no_params_file_is_needed(edit, claimbook, tmp_path):
    for name in ("params.yaml", "dvc.yaml"):
        (tmp_path / "project" / name).unlink()
    (tmp_path / "project/report/mine/claims.yaml").write_text("claims: [{id: a, says: So., untestable: Taste.}]")
    assert claimbook("ledger --json")["entries"][0]["verdict"] == "untestable"
