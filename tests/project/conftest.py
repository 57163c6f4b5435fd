"""Projects in temporary folders, and a toy study that runs on the real pipeline, ledger and pages."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml

ROOT = Path(__file__).parents[2]


class Project:
    def __init__(self, folder):
        self.folder = folder
        self.env = os.environ | {
            "PATH": os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]]),
            "PYTHONPATH": os.pathsep.join(map(str, [folder, folder / "site", ROOT / "src"])),
            "PYTHONDONTWRITEBYTECODE": "1",  # Python would miss an edit of the same size within a second
            "DVC_SITE_CACHE_DIR": str(folder.parent / "dvc-site-cache"),
        }

    def __truediv__(self, name):
        return self.folder / name

    def edit(self, name, old, new):
        text = (self / name).read_text(encoding="utf-8")
        assert old in text
        (self / name).write_text(text.replace(old, new, 1), encoding="utf-8")

    def edit_unseen(self, name, old, new):
        """An edit that keeps the file's size, time and inode, which is all that DVC looks at."""
        before = (self / name).stat()
        self.edit(name, old, new)
        os.utime(self / name, ns=(before.st_atime_ns, before.st_mtime_ns))
        assert (self / name).stat().st_size == before.st_size

    def record(self):
        """Write a record of the present settings."""
        self.run('python -m claimbook.record.build {"commit":"abcdef0123","only":[],"redo":[]}')

    def run(self, command, *, fails=False, **env):
        """What a command prints."""
        done = subprocess.run(
            re.sub(r"^claimbook\b", "python -m claimbook", command).split(),  # this tree's, whatever is installed
            cwd=self.folder,
            env=self.env | env,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            start_new_session=True,
            timeout=900,
        )
        assert bool(done.returncode) == fails, done.stdout
        return done.stdout

    def repro(self, options="", **env):
        """The stages that `dvc repro` runs, but for a study's first."""
        return set(re.findall(r"Running stage '\w+-(\w+)@", self.run(f"dvc repro {options}", **env))) - {"prepare"}


def new_project(folder, *shared):
    """A repository with some of this project's files."""
    for name in (".dvc/config", ".dvcignore", ".gitignore", *shared):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(ROOT / name, folder / name)
    project = Project(folder)
    project.run("git init --quiet")
    return project


@pytest.fixture
def fresh_clone(tmp_path):
    """Makes copies of the real pipeline, as set-up leaves a fresh clone."""

    def make(name):
        lock = ["dvc.lock"] if (ROOT / "dvc.lock").exists() else []
        project = new_project(tmp_path / name, "dvc.yaml", "params.yaml", "data.dvc", "report/adv/claims.yaml", *lock)
        project.run("python -m claimbook.data.sample data")
        return project

    return make


@pytest.fixture(scope="session")
def built_toy(tmp_path_factory):
    project = new_project(tmp_path_factory.mktemp("built") / "toy", "report/references.bib")
    shutil.copytree(Path(__file__).with_name("toy"), project.folder, dirs_exist_ok=True)
    (project / "pipeline.yaml").rename(project / "dvc.yaml")
    quarto = yaml.safe_load((ROOT / "_quarto.yml").read_text(encoding="utf-8"))
    del quarto["website"]["sidebar"]["contents"], quarto["format"]["html"]["theme"]
    (project / "_quarto.yml").write_text(yaml.safe_dump(quarto), encoding="utf-8")
    assert project.repro() == {"squares", "total", "aside"}
    return project


@pytest.fixture
def toy(built_toy, tmp_path):
    """The toy study with current results."""
    return Project(shutil.copytree(built_toy.folder, tmp_path / "toy"))


@pytest.fixture
def inside_toy(toy, monkeypatch):
    """The same as the working folder of this process."""
    monkeypatch.chdir(toy.folder)
    monkeypatch.setenv("DVC_SITE_CACHE_DIR", toy.env["DVC_SITE_CACHE_DIR"])
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    monkeypatch.syspath_prepend(toy.folder)
    monkeypatch.syspath_prepend(toy / "site")
    monkeypatch.setenv("PYTHONPATH", toy.env["PYTHONPATH"])
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")
    return toy


@pytest.fixture
def claimbook(capfd):
    """Runs the command in this process, and gives what it prints, or its JSON. A failure's message comes last."""
    from claimbook.cli.main import main

    def run(command, *, fails=False):
        failure = None
        try:
            main(shlex.split(command))
        except SystemExit as error:
            failure = error.code
        printed = capfd.readouterr()
        assert bool(failure) == fails, (failure, printed)
        return json.loads(printed.out) if "--json" in command else f"{printed.out}{failure or ''}"

    return run
