"""The manual's examples, done as a reader would do them."""

import os
import re
import runpy
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).parents[2]
EDIT = re.compile(r"(Write|Add to)\s+`([^`]+)`:$")
# The installed test runs the real `make`. Here, this environment stands in for the one that it sets up.
START = """\
set -e
claimbook() { python -m claimbook "$@"; }
make() { mkdir -p .venv/bin && touch .venv/bin/activate && dvc repro && quarto render; }
"""


def steps(page):
    """A shell script of the page's commands and edits, and the output that the page promises."""
    script, promised, before = [START], [], ""
    for token in MarkdownIt().parse((ROOT / "docs" / page).read_text(encoding="utf-8")):
        if token.type == "inline":
            before = token.content
        elif token.type == "fence":
            if edit := EDIT.search(before):
                file, how = shlex.quote(edit[2]), ">" if edit[1] == "Write" else ">>"
                script.append(f"mkdir -p $(dirname {file}); printf %s {shlex.quote(token.content)} {how} {file}")
            elif token.info == "sh":
                script.append(token.content)
            elif token.info == "text":
                promised += token.content.splitlines()
            else:
                assert token.info == "console", f"nothing would run this example: {token.content}"
            before = ""
    return "\n".join(script), promised


@pytest.mark.e2e
@pytest.mark.parametrize("page", ["tutorial.md", "extending.md"])
def test_a_page_does_what_it_says(page, tmp_path):
    script, promised = steps(page)
    env = os.environ | {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "PYTHONPATH": str(ROOT / "src"),
        "DVC_SITE_CACHE_DIR": str(tmp_path / "dvc-site-cache"),
    }
    done = subprocess.run(["bash", "-c", script], cwd=tmp_path, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-2000:] + done.stderr[-2000:]
    assert promised
    assert re.search(".*".join(map(re.escape, promised)), done.stdout, re.DOTALL), done.stdout
    if page == "tutorial.md":
        html = (tmp_path / "birthdays/_site/report/main/index.html").read_text(encoding="utf-8")
        assert 'id="main-c3" class="entry claim is-contradicted"' in html
        assert not re.search(r"(?i)\b(the|a) paper\b|>paper<", html)  # these claims are the author's own


def test_the_api_reference_is_current():
    written = runpy.run_path(str(ROOT / "scripts/write_api.py"))["reference"]()
    assert "- `open_paper(key) -> PaperPages`: " in written
    assert (ROOT / "docs/api.md").read_text(encoding="utf-8") == written, "Run: python scripts/write_api.py"
