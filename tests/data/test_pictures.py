import subprocess
import sys

import numpy as np
import pytest

from claimbook.data import brain, mnist, photos
from claimbook.data.images import read_image
from claimbook.data.photo_names import name_photo
from claimbook.data.pictures import name_rows, named, named_or_blank
from claimbook.errors import ClaimbookError


@pytest.mark.parametrize("source", ["mnist", "brain"])
def test_rows_come_back_from_their_names(source):
    train, test = mnist.load("sample") if source == "mnist" else brain.load("sample", side=32)
    rows = np.array([train.x[[900, 3]], test.x[[17, 0]]])
    names = name_rows(source, "sample", rows)
    assert [name.split(":")[2] for name in names.flat] == ["train 900", "train 3", "test 17", "test 0"]
    assert np.array_equal(named(names), rows)
    with pytest.raises(ClaimbookError, match="not in the sample"):
        name_rows(source, "sample", rows / 2)


def test_a_photograph_comes_back_from_its_name():
    photo = photos.catalogue("sample")[2]
    assert np.array_equal(named(name_photo(photo, "sample", 64)), read_image(photo.path("sample"), 64))


@pytest.mark.parametrize(
    ("place", "cause", "shape"),
    [
        ("mnist:sample:test 3:28", "wrong checksum", (784,)),
        ("mnist:sample:test 1000:28", "no such place", (784,)),
        ("photos:sample:../secret.png:8", "no such place", (8, 8, 3)),
        ("mnist:full:test 3:28", "is missing", (784,)),
        (f"photos:full:{photos.catalogue('full')[0].file}:8", "is missing", (8, 8, 3)),
    ],
)
def test_a_stage_fails_where_a_figure_gets_a_blank(place, cause, shape, tmp_path, monkeypatch):
    monkeypatch.setenv("CLAIMBOOK_DATA", str(tmp_path))
    name = f"{place}:{'0' * 16}"
    with pytest.raises(ClaimbookError, match=cause):
        named(name)
    assert named_or_blank(name).shape == shape
    assert np.isnan(named_or_blank(name)).all()
    assert not list(tmp_path.iterdir())


def test_a_figure_does_not_hide_a_malformed_name():
    with pytest.raises(ClaimbookError, match="not the name of a picture"):
        named_or_blank("seven")


def test_it_imports_no_torch():
    code = "import sys, claimbook.data.pictures; sys.exit('torch' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
