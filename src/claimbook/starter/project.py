"""Writing a new project: the common files, and those of one kind of report."""

import json
import os
import shutil
import subprocess
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from claimbook.errors import ClaimbookError
from claimbook.ledger.schema import schema_text
from claimbook.pipeline.validation import first_few
from claimbook.starter.origin import Origin, installed_origin

Content = str | bytes | Path  # a path is a file to copy
SCHEMA = "report/claims.schema.json"
# A repository may well have these already. Its own then stay, and any other file in the way stops everything.
KEPT = ("README.md", ".gitignore", ".dvcignore", ".dvc/config", ".dvc/.gitignore")
MOST_NAMED = 5
PINS = "# The versions that claimbook was tested with. Only what requirements.txt needs is installed.\n"


@dataclass(frozen=True)
class Kind:
    """One kind of report. Its files replace common ones of the same name, and its pages make the sidebar, in order.

    It brings `dvc.yaml`, `params.yaml` and `report/KEY/`. Git ignores `data/`, so that nobody's rows go public unasked.
    """

    files: Mapping[str, Content]
    methods: bool = False  # whether it needs the extra of that name
    notes: Sequence[str] = ()  # for whoever runs `init`


def templates(folder: str) -> dict[str, str]:
    """A folder of this package, by each file's name in a project: `dot-dvc/config.in` is `.dvc/config`.

    Under their real names, git, DVC, Quarto and the wheel's builder would take the files for this repository's own.
    """
    top = Path(__file__).parent / folder
    return {
        file.relative_to(top).as_posix().removesuffix(".in").replace("dot-", "."): file.read_text(encoding="utf-8")
        for file in sorted(top.rglob("*.in"))
    }


def blank_kind() -> Kind:
    return Kind(templates("blank"))


def project_files(kind: Kind, origin: Origin) -> dict[str, Content]:
    common = templates("common")
    pages = [name for name in kind.files if name.endswith(".qmd") and not PurePosixPath(name).name.startswith("_")]
    common["_quarto.yml"] = (
        common["_quarto.yml"]
        .replace("@FRONT@", json.dumps(f"/{pages[0] if pages else 'report/index.qmd'}", ensure_ascii=False))
        .replace("@PAGES@", "".join(f"\n      - {json.dumps(page, ensure_ascii=False)}" for page in pages))
    )
    common["requirements.txt"] = common["requirements.txt"].replace("@CLAIMBOOK@", origin.requirement(kind.methods))
    # This template is a link to the repository's own lock.
    pins = [line for line in common["constraints.txt"].splitlines(keepends=True) if not line.lstrip().startswith("#")]
    common["constraints.txt"] = "".join([PINS, *pins])
    return {**common, SCHEMA: schema_text("claims"), **origin.files, **kind.files}


def write_project(folder: Path, kind: Kind, origin: Origin | None = None) -> list[str]:
    """Write the whole project or nothing, and overwrite nothing. Gives what its user should be told."""
    origin = origin or installed_origin()
    files = project_files(kind, origin)
    kept = [name for name in KEPT if (folder / name).is_file()]
    notes = [*kind.notes, *origin.notes, *(_kept_note(folder, name, files[name]) for name in kept)]
    files = {name: content for name, content in files.items() if name not in kept}
    _refuse_clashes(folder, files)
    if not shutil.which("git"):
        raise ClaimbookError("a project needs git, which is not on PATH. Install it, and run this again.")
    try:
        with ExitStack() as undo:
            for name, content in files.items():
                _create(folder / name, content, undo)
            _provide_repository(folder, undo)
            undo.pop_all()
    except OSError as error:
        raise ClaimbookError(f"nothing was written: {error.filename or folder}: {error.strerror}.") from error
    return notes


def _kept_note(folder: Path, name: str, ours: Content) -> str:
    present = (folder / name).read_text(encoding="utf-8", errors="replace").splitlines()
    wanted = [line for line in str(ours).splitlines() if line and line[0] != "#"] if name.endswith("ignore") else []
    lacking = [line for line in wanted if line not in present]
    return f"Your {name} stays as it is." + (f" Add these lines to it: {' '.join(lacking)}" if lacking else "")


def _refuse_clashes(folder: Path, files: Mapping[str, Content]) -> None:
    for name, content in files.items():
        if PurePosixPath(name).is_absolute() or ".." in PurePosixPath(name).parts:
            raise ClaimbookError(f"{name} would lie outside the project.")
        if isinstance(content, Path) and not content.is_file():
            raise ClaimbookError(f"there is no file {content}.")
    paths = [folder / name for name in files]
    ways = {way for path in paths for way in path.parents if os.path.lexists(way) and not way.is_dir()}
    if taken := sorted(map(str, ways.union(filter(os.path.lexists, paths)))):
        raise ClaimbookError(
            f"nothing was written, since this would overwrite {first_few(taken, MOST_NAMED)}. Name a new folder."
        )


def _create(path: Path, content: Content, undo: ExitStack) -> None:
    for way in reversed(path.parents):
        if not way.is_dir():
            way.mkdir()
            undo.callback(way.rmdir)
    with path.open("xb") as file:
        undo.callback(path.unlink)
        if isinstance(content, Path):
            with content.open("rb") as source:
                shutil.copyfileobj(source, file)
        else:
            file.write(content.encode() if isinstance(content, str) else content)


def _provide_repository(folder: Path, undo: ExitStack) -> None:
    """A repository around the folder serves, unless it ignores the folder: DVC refuses an ignored lock."""

    def git(*arguments: str) -> subprocess.CompletedProcess[str]:
        return subprocess.run(["git", *arguments], cwd=folder, capture_output=True, text=True, errors="replace")

    inside_and_not_ignored = git("check-ignore", "--quiet", "dvc.lock").returncode == 1
    if not inside_and_not_ignored and not os.path.lexists(folder / ".git"):
        undo.callback(shutil.rmtree, folder / ".git", ignore_errors=True)
        if (done := git("init", "--quiet", "--initial-branch=main")).returncode:
            raise ClaimbookError(f"nothing was written, since git init failed: {done.stderr.strip()}")
