"""`python -m claimbook.publish.deploy`: push the rendered site to the branch `gh-pages` of `origin`."""

import subprocess

from claimbook.errors import ClaimbookError, plain_errors
from claimbook.ledger.paper import REPORT, paper_keys
from claimbook.publish.pdf import rendered_pages
from claimbook.publish.places import SITE

BRANCH = "gh-pages"


def _git(*arguments: str) -> str:
    done = subprocess.run(["git", *arguments], input="", capture_output=True, encoding="utf-8")
    if done.returncode:
        raise ClaimbookError(f"git {arguments[0]} failed: {done.stderr.strip()}")
    return done.stdout.strip()


def deploy() -> None:
    for folder in (REPORT, *(REPORT / key for key in paper_keys())):
        rendered_pages(folder, SITE)  # a render of a few pages may have withdrawn the rest
    if "origin" not in _git("remote").split():
        raise ClaimbookError("there is no remote to publish to. Add one: git remote add origin ADDRESS")
    # Quarto would start the branch by stashing the user's work and emptying the work tree.
    if not _git("ls-remote", "origin", f"refs/heads/{BRANCH}"):
        _git("push", "origin", f"{_git('commit-tree', '-m', 'Start the site', _git('mktree'))}:refs/heads/{BRANCH}")
    if subprocess.run(["quarto", "publish", BRANCH, "--no-render", "--no-prompt", "--no-browser"]).returncode:
        raise ClaimbookError("quarto publish failed.")


if __name__ == "__main__":
    with plain_errors():
        deploy()
