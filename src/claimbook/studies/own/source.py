"""The identity of the user's file or folder. DVC goes by size and time, so the content is hashed here."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from claimbook.data.own.listing import list_images
from claimbook.errors import ClaimbookError
from claimbook.files import sha256
from claimbook.pipeline.stage import Stage

PIN = "source.json"


def checksum(source: Path) -> str:
    """A folder's covers the names and bytes of the images that would be read, so a stray file changes nothing."""
    if source.is_file():
        return sha256(source)
    if not source.is_dir():
        raise ClaimbookError(
            f"there is no {source}. The data is kept out of git: copy it there, or change `source` in params.yaml."
        )
    digest = hashlib.sha256()
    for paths in list_images(source, [], {}).values():
        for path in paths:
            digest.update(os.fsencode(path.relative_to(source).as_posix()) + b"\0" + sha256(path).encode())
    return digest.hexdigest()


@contextmanager
def unchanged(stage: Stage) -> Iterator[Path]:
    """The source, to be read within the block. Results must not be filed under another content's checksum."""
    source = Path(stage.params["source"])
    yield source
    if checksum(source) != stage.read(PIN)["sha256"]:
        raise ClaimbookError(f"{source} changed after the study was prepared. Run `dvc repro` again.")
