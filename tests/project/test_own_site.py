"""A user's table through `init`, DVC and Quarto, and then edited."""

import html
import json
import re
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest

pytestmark = pytest.mark.e2e
NAMES = ["$a$ ${x}", "<script>alert(1)</script>", "{{< meta title >}}", "it's \"[q", "=cmd|x", "名前 `b`"]


def run(folder, *command, fails=False):
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert bool(done.returncode) == fails, done.stdout[-3000:] + done.stderr[-3000:]
    return done.stdout + done.stderr * fails


def build(project):
    run(project, "dvc", "repro")
    run(project, "quarto", "render")
    entries = json.loads(run(project, "claimbook", "ledger", "--json"))["entries"]
    site = "".join(file.read_text("utf-8", "replace") for file in (project / "_site").rglob("*") if file.is_file())
    return {entry["id"]: entry["outcome"] for entry in entries if entry["kind"] == "claim"}, site


def test_names_stay_text_and_an_edited_table_is_followed(tmp_path):
    rng = np.random.default_rng(0)
    frame = pd.DataFrame(rng.normal(size=(200, 6)).round(3), columns=NAMES)
    frame["customer_id"] = [f"SECRET{number}" for number in rng.permutation(200)]
    frame["${y}"] = np.where(frame[NAMES[:2]].sum(axis=1) > 0, NAMES[1], NAMES[2])
    frame.to_csv(tmp_path / "$(odd) name.csv", index=False)
    source = ("--source", Path(__file__).parents[2])
    run(tmp_path, "claimbook", "init", "own", "--table", "$(odd) name.csv", "--target", "${y}", *source)
    project, front = tmp_path / "own", tmp_path / "own/_site/report/own/index.html"

    outcomes, site = build(project)
    assert list(outcomes.values()) == ["holds"] * 4
    assert set(NAMES) <= set(map(html.unescape, re.findall(r"<td>([^<]*)</td>", front.read_text("utf-8"))))
    assert not any(NAMES[1] in page.read_text("utf-8") for page in project.glob("_site/**/*.html"))
    assert "SECRET" not in site
    assert "Example 1" in site
    assert "table.csv" not in run(project, "git", "status", "--short", "--untracked-files=all")
    run(project, "claimbook", "verify", "own-c4")

    frame.assign(refund=(frame["${y}"] == NAMES[1]) * 9.5).to_csv(project / "data/table.csv", index=False)
    assert "dvc repro" in run(project, "claimbook", "check", fails=True)
    params = project / "params.yaml"
    params.write_text(params.read_text("utf-8").replace("examples: 3", "examples: 0"), "utf-8")
    outcomes, site = build(project)
    assert outcomes["own-c1"] == "fails"
    text = html.unescape(front.read_text("utf-8"))
    assert text.index('ignore: ["refund"]') < text.index("This report explains")
    assert "Example 1" not in site
    assert json.loads(next(project.glob("_site/values/**/examples.json")).read_bytes())["examples"] == []
    run(project, sys.executable, "-m", "claimbook.publish.pdf")
    assert [*project.glob("_site/pdf/*.pdf")]
