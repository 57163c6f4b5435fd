"""The installed distributions: the modules that each provides, its version, and what it requires."""

import hashlib
import os
import sys
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from claimbook.pipeline.memo import remembered

METADATA = {".dist-info": "METADATA", ".egg-info": "PKG-INFO"}


class Installed:
    def __init__(self) -> None:
        self.providers: dict[str, list[str]] = {}  # by top-level module
        self._known: dict[str, dict[str, Any]] = {}
        for folder in dict.fromkeys(Path(entry).resolve() for entry in sys.path):
            for found in _in_folder(folder):
                self._known.setdefault(found["name"], found)
                for module in found["modules"]:
                    self.providers.setdefault(module, []).append(found["name"])

    def versions(self, names: Iterable[str]) -> dict[str, str]:
        """Of Python, of some distributions, and of all that those require on this machine."""
        waiting = list(names)
        versions = {"python": "{}.{}".format(*sys.version_info)}
        while waiting:
            if (name := waiting.pop()) not in versions:
                found = self._known.get(name, {"version": "not installed", "requires": ()})
                versions[name] = found["version"]
                waiting += found["requires"]
        return dict(sorted(versions.items()))


def _in_folder(folder: Path) -> list[dict[str, Any]]:
    stamps = []
    for name in sorted(os.listdir(folder)) if folder.is_dir() else ():  # noqa: PTH208 (a Path for each is slow)
        if (file := METADATA.get(name[name.rfind(".") :])) and (metadata := folder / name / file).is_file():
            # No program can set the time of the last change of status, so any edit moves it.
            stamps.append((name, (status := metadata.stat()).st_size, status.st_mtime_ns, status.st_ctime_ns))
    if not stamps:
        return []
    return remembered(
        f"installed/{hashlib.sha256(bytes(folder)).hexdigest()[:16]}",
        (sys.version, sys.platform, stamps),
        lambda: [_described(folder / name) for name, *_ in stamps],
    )


def _described(path: Path) -> dict[str, Any]:
    from importlib.metadata import Distribution

    from packaging.requirements import Requirement
    from packaging.utils import canonicalize_name

    distribution = Distribution.at(path)
    metadata = distribution.metadata
    required = map(Requirement, (line for line in metadata.get_all("Requires-Dist") or () if "extra ==" not in line))
    files = (line.partition(",")[0] for line in (distribution.read_text("RECORD") or "").splitlines())
    inferred = {file.partition("/")[0].removesuffix(".py") for file in files if file.endswith(".py")}
    return {
        "name": canonicalize_name(metadata["Name"]),
        "version": metadata["Version"],
        "requires": [canonicalize_name(r.name) for r in required if not r.marker or r.marker.evaluate()],
        "modules": (distribution.read_text("top_level.txt") or "").split() or sorted(inferred),
    }
