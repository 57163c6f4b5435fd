"""The real attack study, from a fresh clone."""

import json
import re

import pytest
import yaml

from claimbook.files import sha256

pytestmark = pytest.mark.e2e

SMALLEST = {
    "pool": {"sample": 5},
    "attack": {"steps": 2, "alpha": 1},
    "lime": {"samples": 10},
    "partition": {"evaluations": 10, "batch_size": 2},
    "deletion": {"steps": 2, "random_orders": 1},
    "gradient": {"samples": 2, "noise_images": 1},
    "controls": {"photographs": 3, "samples": 1, "folds": 2},
    "detectors": {"other_splits": 2, "folds": 2, "repeats": 1},
}


def shrink(project):
    params = yaml.safe_load((project / "params.yaml").read_text(encoding="utf-8"))
    study = params["quick"]["adv"]
    study |= {group: study[group] | values for group, values in SMALLEST.items()} | {"layer_samples": 2}
    (project / "params.yaml").write_text(yaml.safe_dump(params | {"scale": "quick", "data": "sample"}))


def test_two_runs_that_share_nothing_give_the_same_bytes(fresh_clone):
    results = []
    for name in ("1", "2"):
        project = fresh_clone(name)
        shrink(project)
        pinned = (project / "data.dvc").read_bytes()
        stages = project.repro("--glob adv-*", PYTHONHASHSEED=name)
        assert (project / "data.dvc").read_bytes() == pinned
        files = (project / "results").glob("*/adv/*/*")
        results.append({file.relative_to(project.folder): sha256(file) for file in files})
        assert {file.parent.name for file in results[-1]} == stages | {"inputs"}
    assert results[0] == results[1]
    assert project.repro("--glob adv-*") == set()

    # Every measure and file that the claim file names exists, and so small a run settles nothing but the architecture.
    entries = json.loads(project.run("claimbook ledger --json"))["entries"]
    faithful = {entry["id"] for entry in entries if entry["stages"] and entry["evidence"] == "faithful"}
    assert faithful == {"adv-c01", "adv-fig-9"}


PHOTO = "data/photos/coffee.png"


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda clone: clone.edit("params.yaml", "epsilon: 2", "epsilom: 2"), "did you mean epsilon"),
        (lambda clone: clone.edit("params.yaml", "network: resnet18", "netwrok: resnet18"), "did you mean network"),
        (lambda clone: clone.edit("params.yaml", "folds: 5", "folds: 1"), "detectors.folds is 1"),
        (lambda clone: clone.edit("params.yaml", "scale: quick", "scale: qiuck"), "'quick' or 'paper'"),
        (lambda clone: (clone / "data").rename(clone / "moved"), "is missing: `make setup`"),
        (lambda clone: (clone / PHOTO).write_bytes(b""), f"{PHOTO} is damaged"),
        (lambda clone: clone.env.update(HF_HOME=str(clone / "hub"), HF_HUB_OFFLINE="1"), "could not download"),
    ],
    ids=["misspelt", "misspelt group", "out of range", "setting", "missing data", "corrupt data", "no download"],
)
def test_a_fault_gives_one_message_before_any_work(fresh_clone, spoil, message):
    clone = fresh_clone("clone")
    clone.env.pop("HF_HUB_CACHE", None)
    pinned = (clone / "data.dvc").read_bytes()
    spoil(clone)
    printed = clone.run("dvc repro", fails=True)
    (line,) = re.findall("^claimbook: .*", printed, re.MULTILINE)
    assert message in line
    assert "Traceback" not in printed
    assert re.findall(r"Running stage '([\w-]+)", printed) in (["stamps"], ["stamps", "adv-prepare"])
    assert (clone / "data.dvc").read_bytes() == pinned
