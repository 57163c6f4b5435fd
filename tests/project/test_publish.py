"""A project with one paper, from its record to a PDF and a published branch."""

import json
import re
import shutil
from pathlib import Path

import pytest

pytestmark = pytest.mark.e2e

ROOT = Path(__file__).parents[2]
OVERVIEW = """---
title: Overview
---

```{python}
from claimbook.publish.site import open_site

site = open_site()
site.overview()
site.findings({"toy-c1": "Is it <b>1,030</b>?"})
site.finder()
site.choices()
site.pipeline()
```

`{python} site.headline()`
"""
PROSE = """## Notes

Some $x^2 + \\frac{1}{2}$, a note,[^1] *stress*, `co]de`, a citation [@he2016] and [a link](#notes).

1. One
2. Two

> Quoted.

```python
total = [1]
```

[^1]: The note.

```{=html}
<form><img alt="A control's picture" src="data:image/png;base64,"></form>
```

"""
TYPST = '= #panic("run") \\ ] // $ <label> '


def text(path):
    return " ".join(re.sub(r"<[^>]+>", " ", path.read_text(encoding="utf-8")).replace("&nbsp;", " ").split())


def copy(project, folder):
    return type(project)(shutil.copytree(project.folder, folder / "toy"))


@pytest.fixture(scope="module")
def recorded(built_toy, tmp_path_factory):
    """The record has the paper's scale, at which the sum is reproduced. The local results are quick."""
    toy = copy(built_toy, tmp_path_factory.mktemp("recorded"))
    shutil.copy(ROOT / "_quarto-record.yml", toy.folder)
    (toy / "report/index.qmd").write_text(OVERVIEW, encoding="utf-8")
    toy.edit("report/toy/claims.yaml", "Squares are beautiful.", json.dumps(TYPST))
    toy.edit("report/toy/claims.yaml", "pages:", "choices: [{open: The <i>base</i>, taken: Ten}]\npages:")
    toy.edit("report/toy/sums.qmd", "The sum is", f"{PROSE}The sum is")
    toy.edit("params.yaml", "scale: quick", "scale: paper")
    toy.run('python -m claimbook.record.build {"commit":"abc1234","only":[],"redo":[]}')
    toy.edit("params.yaml", "scale: paper", "scale: quick")
    return toy


@pytest.fixture(scope="module")
def published(recorded, tmp_path_factory):
    """Rendered from the record, with no results, cache or data, and after a change to a stage."""
    toy = copy(recorded, tmp_path_factory.mktemp("published"))
    for folder in ("results", "data", ".dvc/cache"):
        shutil.rmtree(toy / folder)
    toy.edit("toy/total.py", "\n", "\n# Added later.\n")
    toy.run("quarto render --profile record")
    return toy


def test_the_record_alone_gives_the_site(published):
    overview, sums = (text(published / "_site/report" / name) for name in ("index.html", "toy/sums.html"))
    for page in (overview, sums):
        assert "the published run , made with scale: paper and data: sample" in page
    assert "The sum is 1030" in sums
    assert "claimbook verify --record toy-c1" in sums
    assert "Caveat toy-total@paper-sample was recorded at commit abc1234" in sums
    assert "toy/total.py (changed since the run)" in text(published / "_site/code/stages/toy-total_paper-sample.html")
    assert "Is it &lt;b&gt;1,030&lt;/b&gt;? ✓ reproduced The check holds." in overview
    assert "The &lt;i&gt;base&lt;/i&gt; Ten" in overview
    assert "Of the 3 claims" in overview


def test_a_local_page_has_the_records_verdict_beside_its_own(recorded, tmp_path):
    toy = copy(recorded, tmp_path)
    toy.run("quarto render")
    sums = text(toy / "_site/report/toy/sums.html")
    assert "a local build , made with scale: quick" in sums
    assert "Claim 1 this build ≠ differs published run ✓ reproduced" in sums
    assert "claimbook verify toy-c1" in sums
    assert "The check fails. Reduced evidence. ✓ reproduced" in text(toy / "_site/report/index.html")


def test_a_pdf_is_made_though_a_claim_holds_typst_markup(published):
    published.run("python -m claimbook.publish.pdf")
    pdf = (published / "_site/pdf/toy.pdf").read_bytes()
    assert pdf.startswith(b"%PDF")
    assert b"Sums of squares" in pdf
    assert 'href="../pdf/toy.pdf"' in (published / "_site/report/index.html").read_text(encoding="utf-8")


def test_publishing_pushes_the_whole_site_and_leaves_the_work_tree_alone(published, tmp_path):
    toy, remote, deploy = copy(published, tmp_path), tmp_path / "remote.git", "python -m claimbook.publish.deploy"
    assert "git remote add origin" in toy.run(deploy, fails=True)
    for command in (
        f"init --quiet --bare {remote}",
        f"remote add origin {remote}",
        "config user.name Toy",
        "config user.email toy@example.org",
        "add --all",
        "commit --quiet --message=Start",
    ):
        toy.run(f"git {command}")
    toy.edit("params.yaml", "\n", "\n# Not committed.\n")
    before = toy.run("git status --short --branch")

    def pushed():
        toy.run(deploy)
        return set(toy.run(f"git --git-dir={remote} ls-tree -r --name-only gh-pages").splitlines()) - {".nojekyll"}

    def built():
        return {file.relative_to(toy / "_site").as_posix() for file in (toy / "_site").rglob("*") if file.is_file()}

    assert pushed() == built() >= {"index.html", "report/toy/sums.html", "values/toy/toy-c1.csv", "record/ledger.json"}
    (toy / "_site/values/toy/toy-c1.csv").unlink()
    assert pushed() == built()
    assert toy.run("git status --short --branch") == before
    (toy / "_site/report/toy/sums.html").unlink()
    assert "sums.html is missing" in toy.run(deploy, fails=True)
