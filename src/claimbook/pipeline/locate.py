"""Where a top-level module's source lies, as `python -m` would find it from the project's folder."""

import sys
from importlib.machinery import PathFinder
from importlib.util import find_spec
from pathlib import Path

from claimbook.files import sha256


def source_root(name: str) -> Path | None:
    """The folder that holds the module or package `name`, if there is one."""
    spec = PathFinder.find_spec(name, [str(Path.cwd()), *sys.path]) or find_spec(name)
    places = (spec.submodule_search_locations or [spec.origin or ""]) if spec else []
    return next((Path(place).parent for place in places if place), None)


def source_checksum(source: str) -> str | None:
    """The present SHA-256 of a source file as a brief names it, if the file is still there."""
    root = source_root(Path(Path(source).parts[0]).stem)
    return sha256(root / source) if root and (root / source).is_file() else None
