import gzip
import hashlib
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from claimbook.data import brain, mnist
from claimbook.data.head_slices import head_slices
from claimbook.data.image_rows import binarised, from_grey, seen_in
from claimbook.data.images import read_grey
from claimbook.data.sample import write_sample
from claimbook.errors import ClaimbookError
from claimbook.files import sha256

RAMP = np.add.outer(np.arange(16) * 12, np.arange(16) * 4).astype(np.uint8)


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CLAIMBOOK_DATA", str(tmp_path / "own"))


def test_the_sample_digits_are_mlxtends_each_once_with_its_label():
    write_sample(Path("data"))
    train, test = mnist.load("sample")
    table = np.loadtxt(Path("data/mnist", mnist.SAMPLE_FILE), delimiter=",", dtype=np.uint8)
    ours = np.concatenate([np.column_stack([part.x * 255, part.y]) for part in (train, test)]).round().astype(np.uint8)
    assert sorted(map(bytes, ours)) == sorted(map(bytes, table))
    assert np.bincount(test.y).tolist() == [100] * 10
    assert np.bincount(train.y[:50]).tolist() == [5] * 10


def test_idx_files_are_read_only_if_they_are_the_pinned_ones(monkeypatch):
    images, folder = np.random.default_rng(0).integers(256, size=(3, 28, 28), dtype=np.uint8), Path("own/mnist")
    folder.mkdir(parents=True)
    for name in mnist.CHECKSUMS["full"]:
        content = bytes(16) + images.tobytes() if "images" in name else bytes(8) + bytes([7, 0, 9])
        (folder / name).write_bytes(gzip.compress(content))
    with pytest.raises(ClaimbookError, match=r"train-images-idx3-ubyte\.gz is damaged"):
        mnist.load("full")
    monkeypatch.setitem(mnist.CHECKSUMS, "full", {path.name: sha256(path) for path in folder.iterdir()})
    _, test = mnist.load("full")
    np.testing.assert_allclose(test.x.reshape(images.shape), images / 255, rtol=1e-6)
    assert test.y.tolist() == [7, 0, 9]


def test_the_manifest_is_that_of_the_published_edition():
    files = brain._files()
    assert files.identity == "e0a42d6c17c1503ea51281cb20a0d5dc6afc3434df2ece7ba3f91850a0c019b8"
    assert sum(name.startswith("Testing") for name in files.checksums) == 1311
    with pytest.raises(ClaimbookError, match=r"Te-glTr_0000\.jpg is missing.*7,023"):
        brain.verify("full")


def test_slices_keep_their_labels_and_the_decoded_copy_never_hides_a_change(monkeypatch):
    lines = ["file,sha256"]
    for split in ("Training", "Testing"):
        for label, name in enumerate(brain.CLASSES):
            path = Path("own/brain-mri", split, name, "a.jpg")
            path.parent.mkdir(parents=True)
            Image.new("L", (20 + label, 30), 50 * label).save(path, "PNG")
            lines.append(f"{split}/{name}/a.jpg,{sha256(path)}")
    Path("manifest.csv").write_text("\n".join(lines))
    monkeypatch.setattr(brain, "MANIFEST", Path("manifest.csv"))
    for side in (8, 8, 9, 9):
        for part in brain.load("full", side=side):
            np.testing.assert_allclose(part.x, np.outer(part.y * 50 / 255, np.ones(side**2)), rtol=1e-6)
        for kept in brain.DECODED_FOLDER.iterdir() if side == 9 else ():
            kept.write_bytes(kept.read_bytes()[:100])
    brain.load("full", side=8)
    path.write_bytes(b"changed")
    with pytest.raises(ClaimbookError, match=r"pituitary/a\.jpg is damaged"):
        brain.load("full", side=8)


@pytest.mark.parametrize("mode", ["L", "RGB", "RGBA", "LA", "P", "CMYK", "I;16", "turned"])
def test_every_mode_loads_alike(mode):
    picture, exif = Image.fromarray(RAMP), Image.Exif()
    if mode == "I;16":
        picture = Image.fromarray(RAMP.astype(np.uint16) * 257)
    elif mode == "turned":
        picture, exif[0x0112] = picture.rotate(90), 6
    else:
        picture = picture.convert(mode)
    picture.save("a.jpg", "TIFF" if mode == "CMYK" else "PNG", exif=exif)
    np.testing.assert_array_equal(read_grey(Path("a.jpg"), 16), RAMP)


@pytest.mark.parametrize("kept", [0, 10, -40])
def test_an_unreadable_image_is_named(kept):
    path = Path("broken.jpg")
    Image.fromarray(RAMP).save(path)
    path.write_bytes(path.read_bytes()[:kept])
    with pytest.raises(ClaimbookError, match=r"broken\.jpg cannot be read"):
        read_grey(path, 8)


def test_the_head_slices_have_the_same_bytes_everywhere():
    digest = hashlib.sha256(b"".join(part.tobytes() for part in head_slices(range(8), 128)[::2])).hexdigest()
    assert digest == "1cf01757839b4d3b5bcfb19a053ce90e8ec9b98dfc786cfc9537aac7e4deb228"


def test_the_masks_mark_the_lesions_of_the_samples_rows(monkeypatch):
    monkeypatch.setattr(brain, "SAMPLE_SLICES", {"Training": range(40), "Testing": range(40, 80)})
    (train, test), (_, masks) = brain.load("sample", side=32), brain.sample_lesions(side=32)
    assert (masks.any(axis=1) == (test.y != test.classes.index("notumor"))).all()
    healthy = np.median(test.x.reshape(-1, 32, 32)[:, 8:24, 8:24], axis=(1, 2))
    assert all(
        row[mask].max() > 1.3 * level for row, mask, level in zip(test.x, masks, healthy, strict=True) if mask.any()
    )
    assert not seen_in(test, train).any()


def test_repeated_rows_are_found_and_pixels_are_cut_above_the_threshold():
    data = from_grey(np.array([[[0, 127]], [[128, 255]], [[0, 127]]]), [0, 1, 0], "ab")
    assert seen_in(data, data.take(slice(1))).tolist() == [True, False, True]
    assert binarised(data).x.tolist() == [[0, 0], [1, 1], [0, 0]]
