"""How the files on disk differ from `dvc.lock`.

Every byte is hashed. `dvc status` trusts a file whose size and time are unchanged, and is slow to start.
"""

import hashlib
import json
import os
from functools import cache, cached_property
from pathlib import Path
from posixpath import join, normpath
from typing import Any, NamedTuple

from pathspec import GitIgnoreSpec
from ruamel.yaml import YAML, YAMLError

from claimbook.errors import ClaimbookError
from claimbook.pipeline.graph import Node
from claimbook.pipeline.memo import remembered

LOCK, IGNORE, DVC_CACHE = Path("dvc.lock"), Path(".dvcignore"), Path(".dvc/cache/files/md5")


class Change(NamedTuple):
    """One reason why a stage must run again."""

    file: str
    kind: str  # missing, edited (a result), stale (anything that it rests on)
    words: str


def _locked_stages(lock: Path) -> dict[str, Any]:
    text = lock.read_bytes() if lock.is_file() else b""
    memo = "lock" if lock == LOCK else f"locks/{lock.parent.as_posix()}"
    try:
        # DVC writes YAML 1.2, in which 1e-05 is a number. PyYAML would read it as text.
        content = remembered(memo, text, lambda: YAML(typ="safe").load(text)) or {}
    except YAMLError as error:
        raise ClaimbookError(f"{lock} is not valid YAML: {error}") from error
    if not isinstance(content, dict):
        raise ClaimbookError(f"{lock} is damaged. Restore it from git, or remove it and run `dvc repro`.")
    return content.get("stages") or {}


def _md5(file: str) -> str:
    with Path(file).open("rb") as content:
        return hashlib.file_digest(content, lambda: hashlib.md5(usedforsecurity=False)).hexdigest()


class Lock:
    """The lock and the files as they are at one moment: each file is hashed once."""

    def __init__(self) -> None:
        self._stages = cache(_locked_stages)
        self._md5 = cache(_md5)
        self._listing = cache(self._files_in)

    @cached_property
    def _ignored(self) -> GitIgnoreSpec:
        own = IGNORE.read_text(encoding="utf-8").splitlines() if IGNORE.is_file() else []
        return GitIgnoreSpec.from_lines([".git", ".hg/", ".dvc/", *own])

    def _files_in(self, folder: str) -> dict[str, str]:
        files = (Path(parent, name).as_posix() for parent, _, names in os.walk(folder) for name in names)
        kept = sorted(file for file in files if not self._ignored.match_file(file) and Path(file).is_file())
        return {file[len(folder) + 1 :]: self._md5(file) for file in kept}

    def differing(self, path: str, locked: str | None) -> list[str]:
        """Nothing if a file or folder has the `locked` MD5. Else the files at fault, where DVC's cache can tell."""
        if not Path(path).is_dir():
            return [] if Path(path).is_file() and self._md5(path) == locked else [path]
        now = self._listing(path)
        listing = json.dumps([{"md5": md5, "relpath": name} for name, md5 in now.items()]).encode()
        if locked == f"{hashlib.md5(listing, usedforsecurity=False).hexdigest()}.dir":
            return []
        if not locked or not (kept := DVC_CACHE / locked[:2] / locked[2:]).is_file():
            return [path]
        then = {item["relpath"]: item["md5"] for item in json.loads(kept.read_bytes())}
        return [f"{path}/{name}" for name in sorted(now | then) if now.get(name) != then.get(name)] or [path]

    def changes(self, node: Node) -> list[Change]:
        """How a stage's outputs, parameters, inputs and command differ from those of its last run."""
        if missing := [out for out in node.outs if not Path(out).exists()]:
            return [Change(missing[0], "missing", "its results are missing")]
        lock = Path(node.file).with_name(LOCK.name)
        if not (locked := self._stages(lock).get(node.name.removeprefix(f"{node.file}:"))):
            return [Change(lock.as_posix(), "stale", f"{lock.as_posix()} has no run of it")]

        def placed(path: str) -> str:
            return (
                Path(os.path.relpath(path)).as_posix()
                if Path(path).is_absolute()
                else normpath(join(node.folder, path))
            )

        md5s = {placed(item["path"]): item.get("md5") for part in ("deps", "outs") for item in locked.get(part, ())}
        found = [
            Change(file, "edited", f"{file} is not as the stage wrote it")
            if Path(file).exists()
            else Change(file, "missing", f"{file} is missing")
            for out in node.outs
            for file in self.differing(out, md5s.get(out))
        ]
        params = {placed(file): values for file, values in locked.get("params", {}).items()}
        for file, now in node.params.items():
            then = params.get(file, {})
            moved = [n for n in node.listed[file] or now | then if n not in now or n not in then or now[n] != then[n]]
            found += [Change(file, "stale", f"{name} changed") for name in moved]
        for dep in node.deps:
            if "://" not in dep:  # only `dvc repro` goes to the network
                found += [Change(file, "stale", f"{file} changed") for file in self.differing(dep, md5s.get(dep))]
        if not found and locked.get("cmd") != node.cmd:
            return [Change(node.file, "stale", f"its entry in {node.file} changed")]
        return found
