"""The toy study behind a `stamps` stage, as the project's own studies are."""

import re

import pytest

pytestmark = pytest.mark.e2e

STAMPS = """stages:
  stamps:
    matrix: {setting: ["${scale}-${data}"]}
    cmd: python -m claimbook.pipeline.stamps results/${item.setting}/stamps
    always_changed: true
    outs:
      - results/${item.setting}/stamps: {cache: false, persist: true}
"""


def ran(toy, **options):
    return re.findall(r"Running stage 'toy-(\w+)@", toy.run("dvc repro", **options))


def test_a_study_is_prepared_just_when_it_must_be(toy):
    toy.edit("dvc.yaml", "always_changed: true", 'deps: ["results/${item.setting}/stamps/toy-prepare"]')
    toy.edit("dvc.yaml", "{cache: false}", "{cache: false, persist: true}")
    toy.edit("dvc.yaml", "stages:\n", STAMPS)
    assert ran(toy) == ["prepare"]
    assert ran(toy) == []
    assert "stamps" not in toy.run("claimbook show toy-c1 --json").replace(str(toy.folder), "")

    toy.edit("toy/deep/power.py", "2", "3")
    assert ran(toy) == ["prepare", "squares", "total"]

    toy.edit("params.yaml", "count: 3", "count: 9")
    assert ran(toy, fails=True) == ["prepare"]
    toy.edit("params.yaml", "count: 9", "count: 3")
    assert ran(toy) == ["prepare"]

    # Briefs of another moment than the stamp's, as after an edit in the middle of a long build.
    toy.edit("data/numbers.json", "3", "5")
    toy.run("dvc repro --single-item --force toy-prepare")
    toy.edit("data/numbers.json", "5", "3")
    assert ran(toy) == ["prepare"]
    toy.run("claimbook ledger")
