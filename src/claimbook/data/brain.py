"""Masoud Nickparvar's Brain Tumor MRI Dataset in its 7,023-image edition, or generated head slices in its place."""

import csv
import hashlib
import inspect
from contextlib import suppress
from pathlib import Path
from zipfile import BadZipFile

import numpy as np
import PIL
from PIL import Image

from claimbook.data.dataset import Dataset
from claimbook.data.head_slices import CLASSES, head_slices
from claimbook.data.image_rows import check_side, from_grey
from claimbook.data.images import read_grey
from claimbook.data.pinned import Pinned
from claimbook.data.sources import DataSetting, data_folder
from claimbook.files import atomic, sha256

MIRROR = (
    "https://raw.githubusercontent.com/ricardotran92/Brain-Tumor-MRI-Dataset/"
    "7d52d98829c02d787da76eac8b70a1e6bb6b5690/dataset"
)
MANIFEST = Path(__file__).with_suffix(".csv")
DECODED_FOLDER = Path(".cache/decoded")
SAMPLE_SLICES = {"Training": range(1000), "Testing": range(1000, 1240)}


def fetch(data: DataSetting) -> None:
    if data == "full":
        _files().fetch()


def verify(data: DataSetting) -> str:
    """Check the files without decoding them, and give one checksum for them all, or that of the sample's generator."""
    return _files().verify() if data == "full" else sha256(Path(inspect.getfile(head_slices)))


def load(data: DataSetting, *, side: int = 128) -> tuple[Dataset, Dataset]:
    """(train, test): the published 5,712 and 1,311 slices, or the sample's 1,000 and 240. Classes come mixed."""
    check_side(side)
    if data == "sample":
        train, test = (head_slices(numbers, side)[:2] for numbers in SAMPLE_SLICES.values())
    else:
        files = _files()
        files.verify()
        train, test = (_read(files, split, side) for split in ("Training", "Testing"))
    return from_grey(*train, CLASSES), from_grey(*test, CLASSES)


def sample_lesions(*, side: int = 128) -> tuple[np.ndarray, np.ndarray]:
    """(train, test): which pixels of each of the sample's rows lie in its lesion. The real data has no masks."""
    check_side(side)
    train, test = (head_slices(numbers, side)[2].reshape(len(numbers), -1) for numbers in SAMPLE_SLICES.values())
    return train, test


def file_sizes(data: DataSetting) -> tuple[np.ndarray, np.ndarray]:
    """(train, test): the width and height of each row's file, before resizing. Generated slices all have one size."""
    if data == "sample":
        train, test = (np.ones((len(numbers), 2), int) for numbers in SAMPLE_SLICES.values())
        return train, test
    files = _files()

    def size(name: str) -> tuple[int, int]:
        with Image.open(files.folder / name) as picture:
            return picture.size

    train, test = (np.array([size(name) for name in _names(files, split)]) for split in ("Training", "Testing"))
    return train, test


def _files() -> Pinned:
    with MANIFEST.open(encoding="utf-8", newline="") as file:
        checksums = {row["file"]: row["sha256"] for row in csv.DictReader(file)}
    edition = "the Brain Tumor MRI Dataset in its edition of 7,023 images, not resized"
    return Pinned(edition, data_folder("full") / "brain-mri", MIRROR, checksums)


def _names(files: Pinned, split: str) -> list[str]:
    # The order of the names' hashes mixes the classes, and leaves identical files apart.
    names = [name for name in files.checksums if name.startswith(split)]
    return sorted(names, key=lambda name: hashlib.sha256(name.encode()).digest())


def _read(files: Pinned, split: str, side: int) -> tuple[np.ndarray, np.ndarray]:
    names = _names(files, split)
    return _decoded(files, names, side), np.array([CLASSES.index(name.split("/")[1]) for name in names])


def _decoded(files: Pinned, names: list[str], side: int) -> np.ndarray:
    """The pixels, kept under a hash of all that decides them, since decoding takes far longer than loading."""
    recipe = files.identity, names, side, PIL.__version__, sha256(Path(inspect.getfile(read_grey)))
    kept = DECODED_FOLDER / f"{hashlib.sha256(repr(recipe).encode()).hexdigest()[:20]}.npz"
    with suppress(OSError, EOFError, ValueError, BadZipFile), kept.open("rb") as file:
        return np.load(file)["images"]  # The archive's own checksum shows any damage.
    images = np.stack([read_grey(files.folder / name, side) for name in names])
    with atomic(kept) as draft:
        np.savez(draft, images=images)
    return images
