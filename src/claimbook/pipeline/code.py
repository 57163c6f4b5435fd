"""The source files and package versions that a module runs on. DVC cannot see these by itself."""

import ast
import hashlib
import sys
from functools import cache
from importlib.util import resolve_name
from pathlib import Path
from typing import NamedTuple

from claimbook.errors import ClaimbookError
from claimbook.files import sha256
from claimbook.pipeline.installed import Installed
from claimbook.pipeline.locate import source_root
from claimbook.pipeline.memo import remembered


class Module(NamedTuple):
    files: dict[str, str]  # the checksum of its source, and of its data files, which share its stem (`masks.json`)
    imports: list[str]


class Modules:
    """The code as it is at one moment. Stages share most of theirs, so each file is read once."""

    def __init__(self) -> None:
        self.installed = Installed()
        self.root = cache(source_root)
        self.read = cache(self._read)

    def _read(self, name: str) -> Module:
        stem, root = name.replace(".", "/"), self.root(name.partition(".")[0])
        for file, *data in ([f"{stem}/__init__.py"], [f"{stem}.py", f"{stem}.csv", f"{stem}.json"]) if root else ():
            if root and (root / file).is_file():
                source = (root / file).read_bytes()
                files = {file: hashlib.sha256(source).hexdigest()}
                files |= {other: sha256(root / other) for other in data if (root / other).is_file()}
                return Module(files, _imports(source, file, files[file]))
        return Module({}, [])


def _imports(source: bytes, file: str, checksum: str) -> list[str]:
    """Every dotted name that a file's import statements may load, inside functions too."""

    def parsed() -> list[str]:
        names: set[str] = set()
        try:
            for node in ast.walk(ast.parse(source, file)):
                if isinstance(node, ast.Import):
                    names.update(alias.name for alias in node.names)
                elif isinstance(node, ast.ImportFrom):
                    base = resolve_name("." * node.level + (node.module or ""), ".".join(Path(file).parent.parts))
                    names.update(f"{base}.{alias.name}" for alias in node.names)
        except (SyntaxError, ImportError) as error:
            raise ClaimbookError(f"{file} is not valid Python: {error}") from error
        return sorted(names)

    return remembered(f"imports/{file}", checksum, parsed)


class Code:
    """What a module imports, however indirectly, read from the source.

    Its own package and claimbook count by their files, and so does any code that no installed distribution provides.
    """

    def __init__(self, module: str, modules: Modules | None = None) -> None:
        self._modules = modules = modules or Modules()
        self._files: dict[str, str] = {}
        self._distributions: set[str] = set()
        own, providers = module.partition(".")[0], modules.installed.providers
        if not modules.read(module).files:
            raise ClaimbookError(f"dvc.yaml runs the module {module}, which does not exist.")
        seen: set[str] = set()
        waiting = [module]
        while waiting:
            if not (name := waiting.pop()) or name in seen:
                continue
            seen.add(name)
            top = name.partition(".")[0]
            if top not in (own, __name__.partition(".")[0]) and (top in sys.stdlib_module_names or top in providers):
                self._distributions.update(providers.get(top, ()))
                continue
            files, imports = modules.read(name)
            self._files |= files
            waiting += [name.rpartition(".")[0], *imports]  # Python runs the packages that hold a module too

    def sources(self) -> dict[str, str]:
        """Each file's checksum."""
        return dict(sorted(self._files.items()))

    def packages(self) -> dict[str, str]:
        """Versions of Python, of the distributions imported, and of all that those require."""
        return self._modules.installed.versions(self._distributions)
