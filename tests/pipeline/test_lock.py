"""The comparison with `dvc.lock`, held to DVC's own `dvc status`."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from dvc.repo import Repo

from claimbook.pipeline.graph import Graph
from claimbook.pipeline.lock import Lock
from claimbook.pipeline.memo import FOLDER

FILES = {
    ".dvc/config": "[core]\nno_scm = true\nanalytics = false\ncheck_update = false\n",
    ".dvcignore": "*.log\n/.cache/\n",
    "params.yaml": "rate: 1.0e-05\nanswer: no\nunused: 1\n",
    "other.json": '{"depth": 3}',
    "in/a.txt": "a\r\n",
    "in/a/ž b.txt": "b",
    "inner/c.txt": "c",
    "dvc.yaml": """\
stages:
  first: {cmd: cp -r in out, deps: [in], params: [rate, answer], outs: [out]}
  second: {cmd: [cat out/a.txt > two.txt, "true"], deps: [out/a.txt], params: [other.json: ], outs: [two.txt]}
  third: {cmd: cp c.txt ../three.txt, wdir: inner, deps: [./c.txt], outs: [../three.txt]}
""",
}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("lock") / "project"
    for name, text in FILES.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(text.encode())
    env = os.environ | {"DVC_SITE_CACHE_DIR": str(folder.parent / "site")}
    subprocess.run([sys.executable, "-m", "dvc", "repro", "--quiet"], cwd=folder, env=env, check=True)
    return folder


@pytest.fixture(autouse=True)
def inside(built, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(built, tmp_path / "project"))
    monkeypatch.setenv("DVC_SITE_CACHE_DIR", str(tmp_path / "site"))


def changed():
    lock = Lock()
    return {node.name for node in Graph().nodes if lock.changes(node)}


def edit(name, old, new):
    Path(name).write_text(Path(name).read_text().replace(old, new) if old else new)


@pytest.mark.parametrize(
    ("name", "old", "new", "stages"),
    [
        ("in/run.log", "", "ignored", set()),
        ("params.yaml", "unused: 1", "unused: 2", set()),
        ("in/a/new.txt", "", "", {"first"}),
        ("in/a/ž b.txt", "b", "bb", {"first"}),
        ("out/a.txt", "a", "aa", {"first", "second"}),
        ("params.yaml", "05", "06", {"first"}),
        ("params.yaml", "answer: no", "answer: false", {"first"}),
        ("params.yaml", "answer: no", "", {"first"}),
        ("other.json", "3", '3, "width": 4', {"second"}),
        ("dvc.yaml", '"true"', '"false"', {"second"}),
        ("dvc.yaml", "[./c.txt]", "[./c.txt, ../in]", {"third"}),
        ("inner/c.txt", "c", "cc", {"third"}),
        ("dvc.lock", "third:", "fourth:", {"third"}),
    ],
)
def test_the_stages_that_changed_are_those_that_dvc_names(name, old, new, stages):
    assert changed() == set()
    edit(name, old, new)
    with Repo(".") as repo:
        assert changed() == set(repo.status()) == stages


def test_a_variable_from_another_file_is_never_remembered():
    Path("names.yaml").write_text("source: in")
    edit(
        "dvc.yaml",
        "stages:\n  first: {cmd: cp -r in out",
        'vars: [names.yaml]\nstages:\n  first: {cmd: "cp -r ${source} out"',
    )
    assert changed() == set()
    edit("names.yaml", "in", "inner")
    assert changed() == {"first"}


def test_a_damaged_memo_is_worked_out_again():
    changed()
    for index, path in enumerate(FOLDER.glob("*.json")):
        path.write_text(["[]", "{"][index % 2])
    assert changed() == set()


def test_an_unchanged_project_is_read_without_dvc():
    changed()
    code = "import sys; from claimbook.pipeline.graph import Graph; Graph(); sys.exit('dvc' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)
