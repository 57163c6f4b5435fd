import os
import sys
import time
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from claimbook.errors import ClaimbookError
from claimbook.files import atomic, sha256
from claimbook.pipeline.checkpoints import CHECKPOINTS
from claimbook.pipeline.results import read_result, write_result
from claimbook.pipeline.stage import Stage, main

CALLS = []


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("code_of_stage.py").write_text("")
    Path("earlier").mkdir()
    Path("earlier/a.json").write_text("1")
    Path("params.yaml").write_text("{scale: quick, data: sample, accelerator: cpu, quick: {}, paper: {}}")
    monkeypatch.setattr(os, "environ", os.environ.copy())
    CALLS.clear()


def brief(**changes):
    sources = {"code_of_stage.py": sha256(Path("code_of_stage.py"))}
    return {"params": {}, "inputs": ["earlier"], "out": "out", "sources": sources, "packages": {}} | changes


def double(x, edit=None):
    CALLS.append(x)
    if edit:
        Path(edit).write_text("2")
    return {"y": 2 * x}


@pytest.fixture
def run(monkeypatch):
    def as_command(function, **changes):
        write_result(Path("brief.json"), brief(**changes))
        monkeypatch.setattr(sys, "argv", ["code_of_stage.py", "brief.json"])
        main(function)

    return as_command


def test_a_job_is_kept_under_its_arguments_code_and_packages():
    def computed(x, **changes):
        CALLS.clear()
        np.testing.assert_array_equal(
            Stage(**brief(**changes)).map(double, {"job": {"x": x}}, alone=True)["job"]["y"], 2 * x
        )
        return bool(CALLS)

    x = np.zeros(2000)
    assert computed(x)
    assert not computed(x.copy(), out="other")
    assert all(map(computed, (x.reshape(2, -1), x.astype(np.int64), 1.0 * (np.arange(2000) == 1000))))
    assert computed(x, packages={"numpy": "9"})
    Path("code_of_stage.py").write_text("# edited")
    assert computed(x)


def test_a_checkpoint_cut_short_is_computed_again():
    stage = Stage(**brief())
    stage.map(double, {"job": {"x": 4}}, alone=True)
    (kept,) = CHECKPOINTS.glob("*.npz")
    kept.write_bytes(kept.read_bytes()[:40])
    assert stage.map(double, {"job": {"x": 4}}, alone=True) == {"job": {"y": 8}}


def test_work_that_hides_an_argument_is_refused():
    hidden = 2
    with pytest.raises(TypeError, match="not among its arguments"):
        Stage(**brief()).map(lambda: {"y": hidden}, {"job": {}})


def test_a_stage_reads_only_what_it_lists():
    assert Stage(**brief()).read("earlier/a.json") == 1
    with pytest.raises(ClaimbookError, match="do not list"):
        Stage(**brief(inputs=[])).read("earlier/a.json")


@pytest.mark.parametrize("edited", ["code_of_stage.py", "earlier/a.json"])
def test_an_edit_during_a_run_leaves_no_result(run, edited):
    with pytest.raises(SystemExit, match=f"{edited} changed .* `dvc repro`"):
        run(lambda _: {"y.json": double(1, edited)})
    assert not Path("out").exists()


def test_an_edit_during_a_job_leaves_no_checkpoint(run):
    with pytest.raises(SystemExit, match="changed"):
        run(lambda stage: stage.map(double, {"job": {"x": 1, "edit": "code_of_stage.py"}}, alone=True))
    assert not list(CHECKPOINTS.glob("*"))


@pytest.mark.parametrize("change", [{"sources": {"code_of_stage.py": "0"}}, {"packages": {"numpy": "0.1"}}])
def test_an_outdated_brief_is_refused_before_any_work(run, change):
    with pytest.raises(SystemExit, match="changed after the study was prepared"):
        run(lambda _: double(1), **change)
    assert not CALLS


def test_a_stage_without_its_brief_names_the_command(monkeypatch):
    monkeypatch.setattr(sys, "argv", ["code_of_stage.py", "absent.json"])
    with pytest.raises(SystemExit, match="`dvc repro`"):
        main(double)


def test_a_folder_appears_whole_or_not_at_all(run):
    with pytest.raises(ValueError, match="allow_pickle"):
        run(lambda _: {"first.json": 1, "second.npz": {"objects": np.array([{}])}})
    assert not list(Path().glob("*out*"))
    Path(".draft-out.killed").mkdir()
    run(lambda _: {"first.json": 1})
    assert list(Path().glob("*out*/*")) == [Path("out/first.json")]
    assert not list(Path().glob(".draft*"))


def test_a_failed_write_keeps_the_old_file():
    with pytest.raises(KeyboardInterrupt), atomic(Path("earlier/a.json")) as draft:  # noqa: PT012
        draft.write_text("half")
        raise KeyboardInterrupt
    assert {file.name: file.read_text() for file in Path("earlier").iterdir()} == {"a.json": "1"}


def test_results_read_back_exactly():
    table = pd.DataFrame({"name": ["NA", "None", "Šuo, pilkas"], "value": [0.1 + 0.2, np.nan, np.inf]})
    write_result(Path("a.csv"), table)
    pd.testing.assert_frame_equal(read_result(Path("a.csv")), table, check_exact=True)
    write_result(Path("a.json"), {"a": np.array([0.1 + 0.2, np.nan]), "b": (np.int64(1), np.inf)})
    assert read_result(Path("a.json")) == {"a": [0.1 + 0.2, None], "b": [1, None]}


def test_arrays_have_the_same_bytes_on_another_day(monkeypatch):
    write_result(Path("a.npz"), {"x": np.arange(3)})
    monkeypatch.setattr(time, "time", lambda: 1e9)
    write_result(Path("b.npz"), {"x": np.arange(3)})
    assert Path("a.npz").read_bytes() == Path("b.npz").read_bytes()
