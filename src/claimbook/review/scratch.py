"""A throwaway copy of the project with no results, lock, run cache or checkpoints, in which stages run."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import chdir, contextmanager
from pathlib import Path
from typing import Any

from claimbook.errors import ClaimbookError
from claimbook.pipeline import memo
from claimbook.pipeline.elsewhere import DOWNLOADS, set_params, stage_environment
from claimbook.pipeline.graph import Graph, Node
from claimbook.pipeline.settings import PARAMS

LEFT_BEHIND = {".git", ".dvc", ".cache", ".quarto", "_site", "dvc.lock", "record", "results"}
LARGEST_COPY = 20_000_000  # bytes; a larger file is data, and is linked


def _mirror(source: Path, target: Path, skipped: set[Path], ways: set[Path]) -> None:
    """Copy a file or folder. `ways` are the folders that stages write into, which must never be links to the user's."""
    if source in skipped or (source.name.endswith("_cache") and source.name[0] == ".") or source.name == "__pycache__":
        return
    linked = source.is_symlink() or (source / "pyvenv.cfg").exists()
    if source.is_dir() and (source in ways or not linked):
        target.mkdir(parents=True, exist_ok=True)
        for child in source.iterdir():
            _mirror(child, target / child.name, skipped, ways)
    elif source.is_file() and source.stat().st_size <= LARGEST_COPY:
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, target)
        target.chmod(source.stat().st_mode | 0o200)
    elif source.exists():
        target.parent.mkdir(parents=True, exist_ok=True)
        target.symlink_to(source.resolve())


class Scratch:
    def __init__(self, folder: Path, params: Mapping[str, Any]) -> None:
        self.folder = folder
        outs = [Path(out) for node in Graph().nodes for out in node.outs]
        self._ways = {way for out in outs for way in out.parents}
        _mirror(Path(), folder, {*map(Path, LEFT_BEHIND), *outs, Path(os.path.relpath(folder))}, self._ways)
        _mirror(memo.FOLDER, folder / memo.FOLDER, set(), set())
        (folder / ".dvc").mkdir()
        config = (
            f'[core]\nno_scm = true\nanalytics = false\ncheck_update = false\nsite_cache_dir = "{folder}/.dvc/tmp"\n'
        )
        (folder / ".dvc/config").write_text(config, encoding="utf-8")
        if params:
            set_params(folder / PARAMS, params)
        with chdir(folder):
            self.graph = Graph()

    def share_downloads(self) -> None:
        """Their checksums are pinned, so they need not be fetched again. What is fetched now is kept for later."""
        DOWNLOADS.mkdir(parents=True, exist_ok=True)
        (self.folder / DOWNLOADS).parent.mkdir(exist_ok=True)
        (self.folder / DOWNLOADS).symlink_to(DOWNLOADS.resolve())

    def _cleared(self, path: str) -> Path:
        """An empty place for a result."""
        place = self.folder / path
        if not place.resolve().is_relative_to(self.folder):
            raise ClaimbookError(f"{path} lies outside the project, so recomputing it would overwrite it.")
        shutil.rmtree(place) if place.is_dir() else place.unlink(missing_ok=True)
        place.parent.mkdir(parents=True, exist_ok=True)
        return place

    def provide(self, path: str, stored: Path) -> None:
        """Put a stored result where its stage would write it."""
        if not stored.exists():
            raise ClaimbookError(f"the last stage needs {stored}, which is missing. Leave out --last-stage.")
        (shutil.copytree if stored.is_dir() else shutil.copyfile)(stored, self._cleared(path))

    def run(self, node: Node) -> None:
        """As DVC would, but with nothing to restore from. What the stage prints goes to standard error."""
        for path in map(Path, [*node.deps, *node.params]):
            if not self.graph.writer(path.as_posix()) and not (self.folder / path).exists():
                if ".." in path.parts:
                    raise ClaimbookError(f"{node.name} reads {path}, outside the project. Link it into the project.")
                _mirror(path, self.folder / path, set(), self._ways)  # it lay in a folder that was left behind
        for out in node.outs:
            self._cleared(out)
        for command in node.cmd.splitlines() if isinstance(node.cmd, str) else node.cmd:
            shell = os.environ.get("SHELL") or "/bin/sh"
            done = subprocess.run([shell, "-c", command], cwd=self.folder / node.folder, env=self._env(node), stdout=2)
            if done.returncode:
                raise ClaimbookError(f"{node.name} failed when it was run again, so nothing is verified.")
        if missing := [out for out in node.outs if not (self.folder / out).exists()]:
            raise ClaimbookError(f"{node.name} did not write {missing[0]} when it was run again.")

    def _env(self, node: Node) -> dict[str, str]:
        env = stage_environment() | {
            "PWD": str(self.folder / node.folder),
            "DVC_ROOT": str(self.folder),
            "DVC_STAGE": node.name,
        }
        env.pop("CLAIMBOOK_SCHEDULER", None)  # a cluster's workers keep checkpoints of their own
        return env


@contextmanager
def scratch(params: Mapping[str, Any]) -> Iterator[Scratch]:
    """The copy, with some of `params.yaml` replaced by dotted name."""
    with tempfile.TemporaryDirectory(prefix="claimbook-verify-") as folder:
        yield Scratch(Path(folder).resolve(), params)
