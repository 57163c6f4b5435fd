"""A git work tree of the run's own, at the present commit, so that editing can go on beside a long run."""

import json
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from claimbook.errors import ClaimbookError
from claimbook.pipeline.elsewhere import DOWNLOADS, set_params, stage_environment
from claimbook.pipeline.settings import PARAMS, read_settings
from claimbook.record.format import FOLDER
from claimbook.record.writer import Writer

TREE = Path(".cache/paper")
SAMPLE = Path("data")


def _git(*arguments: str | Path) -> str:
    done = subprocess.run(["git", *arguments], capture_output=True, text=True)
    if done.returncode:
        raise ClaimbookError(f"the record is made from a commit, and git says: {done.stderr.strip()}")
    return done.stdout.strip()


def _check_out(commit: str) -> Path:
    """The project's folder in the work tree. Results and checkpoints of earlier runs stay in it."""
    project = TREE / _git("rev-parse", "--show-prefix")
    if (project / FOLDER).is_symlink():
        (project / FOLDER).unlink()  # or git would write the committed record over the one being made
    # A repository of its own. One that `git worktree` links would, in a copied project, still belong to the original.
    if (TREE / ".git").is_file():
        (TREE / ".git").unlink()
    _git("init", "--quiet", f"--object-format={_git('rev-parse', '--show-object-format')}", TREE)
    _git("-C", TREE, "fetch", "--quiet", "--depth=1", _git("rev-parse", "--show-toplevel"), commit)
    _git("-C", TREE, "checkout", "--force", "--detach", commit)
    return project


def _link(project: Path, folder: Path) -> None:
    """Let the work tree use the user's own folder."""
    folder.mkdir(parents=True, exist_ok=True)
    (link := project / folder).parent.mkdir(parents=True, exist_ok=True)
    if link.is_symlink():
        link.unlink()
    shutil.rmtree(link, ignore_errors=True)
    link.symlink_to(folder.resolve(), target_is_directory=True)


@contextmanager
def sole_writer() -> Iterator[None]:
    try:
        with FileLock(TREE.with_suffix(".lock"), timeout=0):
            yield
    except Timeout as error:
        raise ClaimbookError("another run is writing the record of this project.") from error


def make_record(scale: str, data: str, *, only: Sequence[str] = (), redo: Sequence[str] = ()) -> int:
    """Bring `record/` up to date with the present commit, and give the exit status. Progress goes to standard error."""
    read_settings()
    commit = _git("rev-parse", "--verify", "HEAD")
    if _git("status", "--porcelain", "--", ".", f":!{FOLDER}", ":!dvc.lock"):
        print(f"Recording commit {commit[:7]}. Uncommitted changes take no part.", file=sys.stderr, flush=True)
    with sole_writer():
        writer = Writer(FOLDER, scale, data)
        try:
            project = _check_out(commit)
            for folder in (FOLDER, DOWNLOADS):
                _link(project, folder)
            if SAMPLE.is_dir() and _git("ls-files", SAMPLE) == "":
                shutil.copytree(SAMPLE, project / SAMPLE, dirs_exist_ok=True)
            set_params(project / PARAMS, {"scale": scale, "data": data})
            asked = json.dumps({"commit": commit, "only": list(only), "redo": list(redo)})
            command = [sys.executable, "-m", "claimbook.record.build", asked]
            return subprocess.run(
                command, cwd=project, env=stage_environment(project / "src"), stdout=sys.stderr
            ).returncode
        finally:
            writer.withdraw_if_empty()
