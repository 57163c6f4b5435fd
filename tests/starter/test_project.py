import dataclasses
import hashlib
import subprocess
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from claimbook.cli import init
from claimbook.cli.main import main
from claimbook.data.own.options import TableOptions
from claimbook.errors import ClaimbookError
from claimbook.starter import origin, project
from claimbook.starter.origin import Origin, noted_origin
from claimbook.starter.project import Kind, blank_kind, write_project

ORIGIN = Origin("git+https://example.invalid/claimbook@abc")
GIT = {"vcs_info": {"vcs": "git", "commit_id": "abc", "requested_revision": "main"}}


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


def test_a_kind_brings_text_bytes_copies_pages_and_the_extra(tmp_path):
    (tmp_path / "rows.csv").write_bytes(b"a\r\n1\r\n")
    files = {"README.md": "é", "data/raw": b"\0", "data/rows.csv": tmp_path / "rows.csv", "report/k/z.qmd": ""}
    write_project(made := tmp_path / "new/project", Kind(files, methods=True), ORIGIN)
    assert [(made / name).read_bytes() for name in files] == ["é".encode(), b"\0", b"a\r\n1\r\n", b""]
    assert f"\nclaimbook[methods] @ {ORIGIN.place}\n" in (made / "requirements.txt").read_text()
    assert '\n      - "report/k/z.qmd"\n' in (made / "_quarto.yml").read_text()
    listed = subprocess.check_output(["git", "ls-files", "--others", "--exclude-standard"], cwd=made, text=True).split()
    assert {".dvc/config", ".dvcignore", ".github/workflows/site.yml"} <= set(listed)
    assert not [name for name in listed if name.startswith("data/")]


def test_a_project_is_held_to_the_versions_that_claimbook_is_tested_with(tmp_path):
    def pins(path):
        return {Requirement(line) for line in path.read_text().splitlines() if line[0] not in "# "}

    write_project(tmp_path, blank_kind(), ORIGIN)
    held = pins(tmp_path / "constraints.txt")
    assert held == pins(Path(__file__).parents[2] / "requirements.lock")
    assert "torch" in {pin.name for pin in held}
    assert not any(pin.extras or pin.url for pin in held)  # pip refuses these in a constraint
    assert "--constraint constraints.txt" in (tmp_path / "Makefile").read_text()


@pytest.mark.parametrize("name", ["params.yaml", "report", "Makefile/inner"])
def test_a_file_in_the_way_stops_everything(tmp_path, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("mine")
    before = contents(tmp_path)
    with pytest.raises(ClaimbookError, match=f"would overwrite .*{name.partition('/')[0]}"):
        write_project(tmp_path, blank_kind(), ORIGIN)
    assert contents(tmp_path) == before


def test_a_failure_half_way_leaves_nothing(tmp_path, monkeypatch):
    def full(*_):
        raise OSError(28, "No space left on device")

    (tmp_path / "rows.csv").write_text("a")
    before = contents(tmp_path)
    monkeypatch.setattr(project.shutil, "copyfileobj", full)
    with pytest.raises(ClaimbookError, match=r"nothing was written.*No space"):
        write_project(tmp_path / "a/b", Kind({"data/rows.csv": tmp_path / "rows.csv"}), ORIGIN)
    assert contents(tmp_path) == before


def test_a_repository_keeps_its_own_files_and_serves_unless_it_ignores_the_folder(tmp_path):
    subprocess.run(["git", "init", "--quiet"], cwd=tmp_path, check=True)
    (tmp_path / ".gitignore").write_text("/scratch/\n/data/\n")
    for name in ("inner", "scratch"):
        write_project(tmp_path / name, blank_kind(), ORIGIN)
    assert [(tmp_path / name / ".git").exists() for name in ("inner", "scratch")] == [False, True]
    (note,) = write_project(tmp_path, blank_kind(), ORIGIN)
    assert (tmp_path / ".gitignore").read_text() == "/scratch/\n/data/\n"
    assert "/results/" in note
    assert "/data/" not in note


@pytest.mark.parametrize(
    ("noted", "url"),
    [
        ({"url": "https://me:secret@example.invalid/c.git"} | GIT, "git+https://example.invalid/c.git@abc"),
        ({"url": "https://secret@example.invalid:81/c?key=secret"} | GIT, "git+https://example.invalid:81/c@abc"),
        ({"url": "ssh://git:secret@example.invalid/c"} | GIT, "git+ssh://git@example.invalid/c@abc"),
        ({"url": "file:///a%20b", "subdirectory": "x/y"} | GIT, "git+file://localhost/a%20b@abc#subdirectory=x/y"),
        (
            {"url": "https://example.invalid/c.whl?key=secret", "archive_info": {"hashes": {"sha256": "12"}}},
            "https://example.invalid/c.whl#sha256=12",
        ),
    ],
)
def test_the_requirement_is_pinned_and_holds_no_credentials(noted, url):
    found = noted_origin(noted)
    assert Requirement(found.requirement(methods=False)).url == url
    assert "secret" not in repr(found)


def test_a_wheel_travels_with_the_project_unless_it_has_changed(tmp_path):
    (wheel := tmp_path / "claimbook-1-py3-none-any.whl").write_bytes(b"one")
    noted = {"url": wheel.as_uri(), "archive_info": {"hashes": {"sha256": hashlib.sha256(b"one").hexdigest()}}}
    write_project(tmp_path / "p", Kind({}, methods=True), noted_origin(noted))
    assert f"\n./vendor/{wheel.name}[methods]\n" in (tmp_path / "p/requirements.txt").read_text()
    assert (tmp_path / "p/vendor" / wheel.name).read_bytes() == b"one"
    wheel.write_bytes(b"two")
    with pytest.raises(ClaimbookError, match=r"gone or has changed.*--source"):
        noted_origin(noted)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("", "where it came from is unknown.*--source"),
        ("--source claimbook", "claimbook is gone"),
        ("--source . --table a.csv", "needs --target"),
        ("--source . --no-day-first", "--day-first goes with --table"),
    ],
)
def test_bad_options_write_nothing(tmp_path, monkeypatch, options, message):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(origin.metadata, "distributions", lambda name: iter(()))
    with pytest.raises(SystemExit, match=message):
        main(["init", "new", *options.split()])
    assert not contents(tmp_path)


def test_every_table_option_has_a_flag():
    assert {*init.SINGLE, *init.REPEATED, "day_first"} == {field.name for field in dataclasses.fields(TableOptions)}
