"""Nothing that the record would take from a build holds a data set's picture. It reads the results of `make`."""

from pathlib import Path

import numpy as np
import pytest

from claimbook.data import photos, pictures
from claimbook.data.images import read_image
from claimbook.pipeline.checkpoints import CHECKPOINTS
from claimbook.pipeline.results import read_result
from claimbook.pipeline.settings import read_settings
from claimbook.record.format import PRIVATE
from claimbook.studies.adv.layout import SIDE

pytestmark = pytest.mark.e2e
ROOT = Path(__file__).parents[2]
COPY = 0.98  # a correlation that an attacked photograph exceeds, and a mean or a generated image of a class does not


def standardised(rows):
    rows = np.nan_to_num(np.asarray(rows, np.float64).reshape(len(rows), -1))
    rows = rows - rows.mean(axis=1, keepdims=True)
    return (rows / np.maximum(np.linalg.norm(rows, axis=1, keepdims=True), 1e-100)).astype(np.float32)


@pytest.fixture
def known(monkeypatch):
    """Every picture of the present setting's data, by how many numbers it has."""
    monkeypatch.chdir(ROOT)
    settings = read_settings()
    side = getattr(settings, settings.scale)["survey"]["brain"]["data"][settings.data]["side"]
    sets = [pictures.whole("mnist", settings.data, 28), pictures.whole("brain", settings.data, side)]
    found = [np.concatenate([part.x for part in parts.values()]) for parts in sets]
    colour = np.array([read_image(photo.path(settings.data), SIDE) for photo in photos.catalogue(settings.data)])
    return {rows[0].size: standardised(rows) for rows in (*found, colour, colour.mean(axis=-1))}


def likeness(array, known):
    """The highest correlation with a picture, of anything along the last axes that has a picture's size."""
    sizes = {int(np.prod(array.shape[axis:])) for axis in range(array.ndim)} & known.keys()
    if array.dtype.kind not in "iuf" or not array.size:
        return 0
    return max((np.abs(standardised(array.reshape(-1, n)) @ known[n].T).max() for n in sizes), default=0)


def test_a_near_copy_would_be_found(known):
    for size, rows in known.items():
        noisy = 3 * rows[:2] + np.random.default_rng(0).normal(0, 0.1 * rows.std(), (2, size))
        assert likeness(noisy[None], known) > COPY


def test_no_result_and_no_job_holds_a_picture(known):
    settings = read_settings()
    results = Path("results", f"{settings.scale}-{settings.data}")
    files = list(results.rglob("*.npz"))
    assert len(files) > 20, "run `make` first"
    for note in CHECKPOINTS.glob("*.json"):
        out = Path(read_result(note)["out"])
        if out.is_relative_to(results):
            files.append(note.with_suffix(".npz"))
    copies = {
        f"{file}: {key}": closest
        for file in files
        if not file.name.startswith(PRIVATE)
        for key, array in read_result(file).items()
        if not key.startswith(PRIVATE) and (closest := likeness(array, known)) > COPY
    }
    assert copies == {}
