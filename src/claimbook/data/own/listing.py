"""Which files of a folder are images, and of which class."""

import os
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from claimbook.data.own.limits import within
from claimbook.data.own.words import Note, folded, listed, natural, quoted
from claimbook.errors import ClaimbookError

SUFFIXES = {".avif", ".bmp", ".gif", ".jfif", ".jpeg", ".jpg", ".pgm", ".png", ".ppm", ".tif", ".tiff", ".webp"}
SIDES_OF_A_SPLIT = {"train", "training", "test", "testing", "val", "valid", "validation"}


def list_images(folder: Path, notes: list[Note], skipped: dict[str, str]) -> dict[str, list[Path]]:
    """The image files of each class, in order. Every other file goes into `skipped`, with the reason."""
    if not folder.is_dir():
        raise ClaimbookError(f"There is no folder {folder}.")
    seen = 0

    def entries(parent: Path) -> Iterator[Path]:
        nonlocal seen
        for name in sorted(os.listdir(parent), key=natural):  # noqa: PTH208
            seen += 1
            within("files", seen, folder, "Use a sample of the images.")
            if name.startswith(".") or name == "__MACOSX":
                skipped[shown(parent / name, folder)] = "hidden"
            else:
                yield parent / name

    def folders(parent: Path) -> Iterator[Path]:
        for path in entries(parent):
            if path.is_dir():
                yield path
            else:
                skipped[shown(path, folder)] = "in no class's folder"

    def images(parent: Path, above: frozenset[Path]) -> Iterator[Path]:
        if (real := parent.resolve()) in above:
            skipped[shown(parent, folder)] = "a link to a folder above it"
            return
        for path in entries(parent):
            if path.is_dir():
                yield from images(path, above | {real})
            elif path.suffix.lower() in SUFFIXES and path.is_file():
                yield path
            else:
                skipped[shown(path, folder)] = "not of a known image type"

    try:
        tops = list(folders(folder))
        if tops and all(folded(top.name) in SIDES_OF_A_SPLIT for top in tops):
            notes.append(Note("split", f"The folders {listed(top.name for top in tops)} are pooled and split anew."))
            tops = [path for top in tops for path in folders(top)]
        within("classes", len({folded(top.name) for top in tops}), folder, "It needs one folder a class.")
        names: dict[str, str] = {}
        found: dict[str, list[Path]] = {}
        for top in tops:
            own = shown(top, top.parent)
            if (name := names.setdefault(folded(own), own)) != own:
                notes.append(Note("categories", f"The folder {quoted(own)} counts as the class {quoted(name)}."))
            found.setdefault(name, []).extend(images(top, frozenset({folder.resolve()})))
    except OSError as error:
        raise ClaimbookError(f"{folder} cannot be listed: {error}") from error
    return {name: found[name] for name in sorted(found, key=natural)}


def shown(path: Path, folder: Path) -> str:
    """A path within `folder` as text that any page can hold, and the same on every system."""
    return unicodedata.normalize("NFC", os.fsencode(path.relative_to(folder).as_posix()).decode(errors="replace"))
