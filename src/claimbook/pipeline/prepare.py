"""A study's first stage: `python -m claimbook.pipeline.prepare STUDY_MODULE FOLDER`.

It is `always_changed`, or depends on a stamp (see `stamps`). It checks the parameters, data and weights before any long
work, then writes into FOLDER one brief for each later stage: its parameters, inputs, source checksums and package
versions. A stage depends on its brief, so DVC reruns it just when one of those changes.

STUDY_MODULE has `fetch(settings)`, which downloads what is missing, and `inputs(settings)`, which verifies the data and
gives further JSON files for FOLDER by name. Both check the study's parameters.
"""

import shutil
import sys
from importlib import import_module
from pathlib import Path
from types import ModuleType
from typing import Any

from claimbook.errors import ClaimbookError, plain_errors
from claimbook.files import atomic
from claimbook.pipeline.code import Code, Modules
from claimbook.pipeline.extras import METHODS, require_methods
from claimbook.pipeline.graph import Graph
from claimbook.pipeline.results import write_result
from claimbook.pipeline.settings import Settings, read_settings


def _study(module: str) -> ModuleType:
    """`python -m` finds a study that lies in the project's folder, so the command and the pages must too."""
    if (here := str(Path.cwd())) not in sys.path:
        sys.path.append(here)
    try:
        return import_module(module)
    except ModuleNotFoundError as error:
        if error.name and not f"{module}.".startswith(f"{error.name}."):
            require_methods(f"{module} imports {error.name}, which is missing. It probably")
        raise ClaimbookError(f"dvc.yaml names the study {module}, which cannot be loaded: {error}.") from error


def prepared_files(graph: Graph, settings: Settings, study: str, folder: str) -> dict[Path, Any]:
    """What FOLDER should hold now. Nothing is downloaded or written."""
    files = {Path(folder, name): content for name, content in _study(study).inputs(settings).items()}
    modules = Modules()
    for node in graph.nodes:
        brief = node.command[-1] if node.module else None
        if node.module and brief and Path(brief).parent == Path(folder):
            if brief not in node.deps or len(node.outs) != 1:
                raise ClaimbookError(f"in dvc.yaml, {node.name} needs {brief} among its deps, and one folder in outs.")
            code = Code(node.module, modules)
            files[Path(brief)] = {
                # Names lose their scale and study: quick.adv.attack becomes attack.
                "params": {name.split(".", 2)[-1]: value for name, value in graph.params(node).items()},
                "inputs": [dep for dep in node.deps if dep != brief],
                "out": node.outs[0],
                "study": study,
                "sources": code.sources(),
                "packages": code.packages(),
            }
    return files


def prepare(study: str, folder: str) -> None:
    settings = read_settings()
    _study(study).fetch(settings)
    files = prepared_files(Graph(), settings, study, folder)
    briefs = [content for content in files.values() if isinstance(content, dict) and content.get("study") == study]
    sources = (name for brief in briefs for name in brief.get("sources", ()) if not name.endswith("__init__.py"))
    if method := next((name for name in sources if name.startswith(METHODS)), None):
        require_methods(f"a stage imports {method}, which")
    with atomic(Path(folder)) as draft:
        draft.mkdir()
        for path, content in files.items():
            write_result(draft / path.name, content)
        shutil.rmtree(folder, ignore_errors=True)


if __name__ == "__main__":
    with plain_errors():
        prepare(*sys.argv[1:])
