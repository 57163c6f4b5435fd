"""A git work tree of the run's own, at the present commit, so that editing can go on beside a long run."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

from filelock import FileLock, Timeout
from ruamel.yaml import YAML

from claimbook.errors import ClaimbookError
from claimbook.pipeline.settings import PARAMS, read_settings
from claimbook.record.format import FOLDER
from claimbook.record.writer import Writer

TREE = Path(".cache/paper")
SAMPLE, DOWNLOADS, OWN_DATA = Path("data"), Path(".cache/data"), "CLAIMBOOK_DATA"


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
    if (TREE / ".git").exists():
        _git("worktree", "repair", TREE)  # the project may have been moved or copied
        _git("-C", TREE, "checkout", "--force", "--detach", commit)
    else:
        _git("worktree", "add", "--force", "--detach", TREE, commit)
    return project


def _link(project: Path, folder: Path) -> None:
    """Let the work tree use the user's own folder."""
    folder.mkdir(parents=True, exist_ok=True)
    (link := project / folder).parent.mkdir(parents=True, exist_ok=True)
    if link.is_symlink():
        link.unlink()
    shutil.rmtree(link, ignore_errors=True)
    link.symlink_to(folder.resolve(), target_is_directory=True)


def _environment(project: Path) -> dict[str, str]:
    first = {"PYTHONPATH": project.resolve() / "src", "PATH": Path(sys.executable).parent}
    changed = {name: os.pathsep.join(filter(None, [str(path), os.environ.get(name)])) for name, path in first.items()}
    if own := os.environ.get(OWN_DATA):
        changed[OWN_DATA] = str(Path(own).expanduser().resolve())
    return os.environ | changed


def make_record(scale: str, data: str, *, only: Sequence[str] = (), redo: Sequence[str] = ()) -> int:
    """Bring `record/` up to date with the present commit, and give the exit status. Progress goes to standard error."""
    read_settings()
    commit = _git("rev-parse", "--verify", "HEAD")
    if _git("status", "--porcelain", "--", ".", f":!{FOLDER}", ":!dvc.lock"):
        print(f"Recording commit {commit[:7]}. Uncommitted changes take no part.", file=sys.stderr, flush=True)
    try:
        with FileLock(TREE.with_suffix(".lock"), timeout=0):
            Writer(FOLDER, scale, data)
            project = _check_out(commit)
            for folder in (FOLDER, DOWNLOADS):
                _link(project, folder)
            if SAMPLE.is_dir() and _git("ls-files", SAMPLE) == "":
                shutil.copytree(SAMPLE, project / SAMPLE, dirs_exist_ok=True)
            yaml = YAML(typ="safe")
            yaml.sort_base_mapping_type_on_output = False  # type: ignore[assignment]
            yaml.dump(yaml.load(project / PARAMS) | {"scale": scale, "data": data}, project / PARAMS)
            asked = json.dumps({"commit": commit, "only": list(only), "redo": list(redo)})
            command = [sys.executable, "-m", "claimbook.record.build", asked]
            return subprocess.run(command, cwd=project, env=_environment(project), stdout=sys.stderr).returncode
    except Timeout as error:
        raise ClaimbookError("another run is writing the record of this project.") from error
