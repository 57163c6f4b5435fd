"""`dvc.yaml` with its matrices and variables filled in. The one place that talks to DVC, which is slow to load."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, reduce
from operator import getitem
from pathlib import Path
from typing import Any

from pathspec import GitIgnoreSpec

from claimbook.errors import ClaimbookError
from claimbook.files import sha256
from claimbook.pipeline.memo import remembered

PIPELINE, PARAMS = "dvc.yaml", "params.yaml"


def _checksum(file: str) -> str | None:
    return sha256(Path(file)) if Path(file).is_file() else None


def _pipelines(folder: str = "", ignored: tuple[tuple[str, GitIgnoreSpec], ...] = ()) -> Iterator[str]:
    """Every `dvc.yaml` of this project. Like DVC, it keeps out of ignored folders, which hold all the large data."""
    with os.scandir(folder or ".") as listing:
        names = {entry.name: entry.is_dir(follow_symlinks=False) for entry in listing}
    if folder and names.keys() & {".dvc", ".git", "pyvenv.cfg"}:  # another project, or an environment
        return
    if PIPELINE in names:
        yield folder + PIPELINE
    for name in names.keys() & {".gitignore", ".dvcignore"}:
        lines = Path(folder, name).read_text(encoding="utf-8", errors="replace").splitlines()
        ignored = (*ignored, (folder, GitIgnoreSpec.from_lines(lines)))
    for inner in sorted(f"{folder}{name}/" for name, is_folder in names.items() if is_folder and name[0] != "."):
        if not any(spec.match_file(inner[len(start) :]) for start, spec in ignored):
            with suppress(PermissionError):
                yield from _pipelines(inner, ignored)


def resolved_stages() -> list[dict[str, Any]]:
    """Each stage as plain values. DVC is asked again whenever the content of a file that it read has changed."""
    files = list(_pipelines()) if Path(PIPELINE).is_file() or Path(".dvc").is_dir() else []
    if not files:
        raise ClaimbookError(f"there is no {PIPELINE} here. Run the command in the project's top folder.")
    texts = [Path(file).read_bytes() for file in files]
    has_vars = re.search(rb"\bvars['\"]?\s*:", b"".join(texts))  # they may come from files of which DVC keeps no list

    def unchanged(kept: dict[str, Any]) -> bool:
        return not has_vars and all(_checksum(file) == checksum for file, checksum in kept["read"].items())

    key = files, texts, [_checksum(file.removesuffix(PIPELINE) + PARAMS) for file in files]
    return remembered("pipeline", key, lambda: _asked_of_dvc(files), unchanged)["stages"]


def _asked_of_dvc(files: list[str]) -> dict[str, Any]:
    from dvc.dependency import ParamsDependency
    from dvc.dvcfile import load_file
    from dvc.exceptions import DvcException
    from dvc.repo import Repo
    from dvc.utils.serialize import load_path

    read: dict[str, str | None] = {}

    def place(item: Any) -> str:
        return Path(os.path.relpath(item.fs_path)).as_posix() if item.protocol == "local" else item.def_path

    @cache  # DVC's own `read_params` would parse the file again for every stage
    def content(file: str) -> dict[str, Any]:
        read[file] = _checksum(file)
        return load_path(file, repo.fs) if read[file] else {}

    def values(dep: ParamsDependency) -> dict[str, Any]:
        found = {}
        for name in dep.params or content(place(dep)):
            with suppress(KeyError, TypeError):
                found[name] = reduce(getitem, name.split("."), content(place(dep)))
        return found

    try:
        with Repo(".") as repo:
            stages = [
                {
                    "name": stage.name if file == PIPELINE else f"{file}:{stage.name}",
                    "cmd": stage.cmd,
                    "folder": Path(os.path.relpath(stage.wdir)).as_posix(),
                    "deps": [place(dep) for dep in stage.deps if not isinstance(dep, ParamsDependency)],
                    "outs": [place(out) for out in stage.outs],
                    "params": {place(dep): values(dep) for dep in stage.params},
                    "listed": {place(dep): list(dep.params) for dep in stage.params},
                    "meta": stage.meta,
                    "file": file,
                }
                for file in files
                for stage in load_file(repo, str(Path(file).resolve())).stages.values()
            ]
    except DvcException as error:
        raise ClaimbookError(f"DVC cannot read the pipeline: {error}") from error
    return {"read": read, "stages": stages}
