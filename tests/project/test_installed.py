"""claimbook as a stranger gets it: from a wheel or a git URL, outside this checkout.

One environment is truly fresh: the one that `make` sets up in the blank project. The others borrow this one's
third-party packages, since the extra `methods` takes gigabytes.
"""

import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import venv
import zipfile
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from PIL import Image

ROOT = Path(__file__).parents[2]
pytestmark = pytest.mark.e2e


class Environment:
    def __init__(self, folder):
        self.folder = folder
        self.variables = {name: value for name, value in os.environ.items() if not name.startswith("PYTHON")} | {
            "PATH": f"{folder / 'bin'}{os.pathsep}{os.environ['PATH']}",
            "DVC_SITE_CACHE_DIR": str(folder.parent / "dvc-site-cache"),
            "PIP_COMPILE": "0",
        }

    def run(self, command, cwd, *, fails=False):
        done = subprocess.run(command, shell=True, cwd=cwd, env=self.variables, capture_output=True, text=True)
        assert bool(done.returncode) == fails, done.stdout[-3000:] + done.stderr[-3000:]
        return done.stderr if fails else done.stdout

    def verdicts(self, project):
        entries = json.loads(self.run("claimbook ledger --json", project))["entries"]
        for entry in entries:
            page, _, anchor = entry["url"].partition("#")
            assert f'id="{anchor}"' in (project / "_site" / page).read_text(encoding="utf-8")
        return {entry["id"]: entry["verdict"] for entry in entries}


def pip(*arguments):
    subprocess.run([sys.executable, "-m", "pip", "--quiet", *map(str, arguments)], check=True)


def borrowing(folder, requirement):
    venv.create(folder, symlinks=True)
    pip("--python", folder / "bin/python", "install", "--no-deps", "--ignore-installed", requirement)
    (next(folder.glob("lib/*/site-packages")) / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    (folder / "bin/dvc").write_text(f'#!/bin/sh\nexec "{folder}/bin/python" -m dvc "$@"\n')
    (folder / "bin/dvc").chmod(0o755)
    shutil.copy(Path(sys.prefix, "bin/quarto"), folder / "bin")  # it runs the Python beside it
    for name in ("quarto", "share"):
        (folder / name).symlink_to(Path(sys.prefix, name))
    environment = Environment(folder)
    found = environment.run("python -c 'import claimbook; print(claimbook.__file__)'", folder)
    assert Path(found.strip()).is_relative_to(folder)
    return environment


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """The work tree as it stands, committed."""
    folder = tmp_path_factory.mktemp("repository")
    shutil.copytree(ROOT / "src", folder / "src", symlinks=True, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore", "requirements.lock"):
        shutil.copy(ROOT / name, folder)
    commit = "git -c user.name=Test -c user.email=test@example.invalid commit --quiet -m Source"
    subprocess.run(f"git init --quiet && git add . && {commit}", shell=True, cwd=folder, check=True)
    return folder


@pytest.fixture(scope="module")
def wheel(repository, tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    pip("wheel", "--no-deps", "--wheel-dir", folder, repository)
    return next(folder.glob("*.whl"))


@pytest.fixture(scope="module")
def from_wheel(wheel, tmp_path_factory):
    return borrowing(tmp_path_factory.mktemp("wheel") / "venv", wheel)


@pytest.fixture(scope="module")
def from_git(repository, tmp_path_factory):
    return borrowing(tmp_path_factory.mktemp("git") / "venv", f"git+{repository.as_uri()}")


@pytest.fixture(params=["from_wheel", "from_git"])
def installed(request):
    return request.getfixturevalue(request.param)


def test_the_wheel_holds_every_file_of_the_package(wheel, repository):
    files = {path.relative_to(repository / "src").as_posix() for path in repository.glob("src/**/*") if path.is_file()}
    with zipfile.ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if name.startswith("claimbook/")} == files


def test_make_builds_the_blank_project_from_a_wheel_with_the_core_alone(from_wheel, tmp_path):
    from_wheel.run("claimbook init blank", tmp_path)
    project = tmp_path / "blank"
    core = Environment(project / ".venv")
    core.run(f"make all test PYTHON='{sys.executable}'", project)
    assert core.verdicts(project) == dict.fromkeys(["main-fig-1", "main-c1", "main-c2"], "agrees")

    locked = {line.partition("==")[0].lower() for line in (project / "requirements.lock").read_text().splitlines()}
    assert "dvc" in locked
    tested = re.search(r"(?m)^dvc==\S+", (ROOT / "requirements.lock").read_text())[0]
    assert tested in (project / "requirements.lock").read_text().split()
    assert not locked & {"claimbook", "torch", "scikit-learn", "dask", "distributed"}
    assert "No module named 'torch'" in core.run("python -c 'import torch'", project, fails=True)
    assert "extra `methods`" in core.run("claimbook init other --images .", tmp_path, fails=True)
    with (project / "src/simulate.py").open("a") as stage:
        stage.write("import claimbook.evaluate.data_checks\n")
    assert "extra `methods`" in core.run("dvc repro", project, fails=True)


def test_the_blank_project_builds_at_once_from_git(from_git, repository, tmp_path):
    from_git.run("claimbook init blank && cd blank && dvc repro && quarto render", tmp_path)
    assert set(from_git.verdicts(tmp_path / "blank").values()) == {"agrees"}
    commit = from_git.run("git rev-parse HEAD", repository).strip()
    required = f"claimbook @ git+file://localhost{repository}@{commit}"
    assert f"\n{required}\n" in (tmp_path / "blank/requirements.txt").read_text()
    pip("wheel", "--no-deps", "--wheel-dir", tmp_path / "dist", required)
    assert len(list(tmp_path.glob("dist/claimbook-*.whl"))) == 1


def built(installed, folder, options):
    installed.run(f"claimbook init own {options} && cd own && dvc repro && quarto render", folder)
    assert "[methods]" in (folder / "own/requirements.txt").read_text()
    assert {"reproduced", "agrees"} & set(installed.verdicts(folder / "own").values())
    return "".join(page.read_text(encoding="utf-8") for page in folder.glob("own/_site/report/**/*.html"))


def test_a_table_gives_a_report(installed, tmp_path):
    random = np.random.default_rng(0)
    table = pd.DataFrame({"tenure": random.normal(40, 9, 160).round(1), "plan": random.choice(["flex", "fixed"], 160)})
    table["outcome"] = np.where(table["tenure"] + random.normal(0, 4, 160) > 40, "stayed", "departed")
    table.to_csv(tmp_path / "customers.csv", index=False, sep=";")
    pages = built(installed, tmp_path, "--table customers.csv --target outcome --separator ';'")
    assert "tenure" in pages
    assert "departed" in pages


def test_a_folder_of_images_gives_a_report(installed, tmp_path):
    random = np.random.default_rng(0)
    for name, rows in (("topside", slice(0, 16)), ("underside", slice(16, 32))):
        (tmp_path / "pictures" / name).mkdir(parents=True)
        for index in range(20):
            pixels = random.integers(0, 128, (32, 32), dtype=np.uint8)
            pixels[rows] += 100
            Image.fromarray(pixels).save(tmp_path / "pictures" / name / f"{index}.png")
    assert "underside" in built(installed, tmp_path, "--images pictures")
