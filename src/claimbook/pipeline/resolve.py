"""`dvc.yaml` with its matrices and variables filled in. The one place that talks to DVC, which is slow to load."""

import os
import re
from contextlib import suppress
from functools import cache, reduce
from operator import getitem
from pathlib import Path
from typing import Any

from claimbook.errors import ClaimbookError
from claimbook.files import sha256
from claimbook.pipeline.memo import remembered

PIPELINE, PARAMS = "dvc.yaml", "params.yaml"


def _checksum(file: str) -> str | None:
    return sha256(Path(file)) if Path(file).is_file() else None


def resolved_stages() -> list[dict[str, Any]]:
    """Each stage as plain values. DVC is asked again whenever the content of a file that it read has changed."""
    if not Path(PIPELINE).is_file():
        raise ClaimbookError(f"there is no {PIPELINE} here. Run the command in the project's top folder.")
    text = Path(PIPELINE).read_bytes()
    has_vars = re.search(rb"\bvars['\"]?\s*:", text)  # they may come from files of which DVC keeps no list

    def unchanged(kept: dict[str, Any]) -> bool:
        return not has_vars and all(_checksum(file) == checksum for file, checksum in kept["read"].items())

    return remembered("pipeline", (text, _checksum(PARAMS)), _asked_of_dvc, unchanged)["stages"]


def _asked_of_dvc() -> dict[str, Any]:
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
                    "name": stage.name,
                    "cmd": stage.cmd,
                    "folder": Path(os.path.relpath(stage.wdir)).as_posix(),
                    "deps": [place(dep) for dep in stage.deps if not isinstance(dep, ParamsDependency)],
                    "outs": [place(out) for out in stage.outs],
                    "params": {place(dep): values(dep) for dep in stage.params},
                    "listed": {place(dep): list(dep.params) for dep in stage.params},
                    "meta": stage.meta,
                }
                for stage in load_file(repo, str(Path(PIPELINE).resolve())).stages.values()
            ]
    except DvcException as error:
        raise ClaimbookError(f"DVC cannot read the pipeline: {error}") from error
    return {"read": read, "stages": stages}
