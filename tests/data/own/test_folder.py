import io

import numpy as np
import pytest
from PIL import Image

from claimbook.data.own.copies import find_copies
from claimbook.data.own.folder import read_images
from claimbook.data.own.limits import LIMITS
from claimbook.errors import ClaimbookError

HALVES = np.repeat([[0] * 8 + [255] * 8], 16, axis=0).astype(np.uint8)


def save(folder, name, picture=None, **options):
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (picture or Image.fromarray(HALVES)).save(folder / name, **options)


@pytest.fixture
def folder(tmp_path):
    for name in ("cat/1.png", "cat/2.png", "dog/1.png", "dog/2.png"):
        save(tmp_path, name)
    return tmp_path


def test_every_mode_gives_the_same_picture(folder):
    for mode in ("1", "P", "LA", "RGB", "RGBA", "CMYK"):
        save(folder, f"cat/{mode}.TIFF", Image.fromarray(HALVES).convert(mode))
    save(folder, "cat/deep.png", Image.fromarray(HALVES.astype(np.uint16) * 257))
    images = read_images(folder, side=16)
    assert images.pixels.shape == (11, 16, 16)
    assert (images.pixels == HALVES).all()
    assert images.dataset(np.arange(3)).shape == (16, 16)


@pytest.mark.parametrize("white", [4095, 65535])
def test_deep_grey_is_scaled_alike_and_not_clipped(folder, white):
    for name, share in (("a", 1), ("b", 0.2)):
        save(folder, f"dog/{name}.png", Image.fromarray(np.full((9, 9), white * share).astype(np.uint16)))
    assert read_images(folder, side=8).pixels[-2:].mean(axis=(1, 2)).tolist() == [255, 51]


@pytest.mark.parametrize("suffix", ["JPG", "tif", "png"])
def test_a_rotated_picture_is_upright(folder, suffix):
    exif = Image.Exif()
    exif[0x0112] = 6
    save(folder, f"dog/z.{suffix}", Image.fromarray(HALVES.repeat(2, axis=0)).rotate(90, expand=True), exif=exif)
    images = read_images(folder, side=16)
    assert list(images.sizes[-1]) == [16, 32]
    assert abs(images.pixels[-1].astype(int) - HALVES).max() < 10


def test_colour_and_drawings_on_nothing_are_kept(folder):
    save(folder, "dog/y.png", Image.fromarray(np.dstack([0 * HALVES, HALVES])))
    save(folder, "dog/z.png", Image.new("RGB", (40, 9), "red"))
    images = read_images(folder, side=16)
    assert images.pixels[-2, 0, [0, -1], 0].tolist() == [128, 0]
    data = images.dataset(np.array([5]))
    assert data.x.reshape(data.shape).mean(axis=(1, 2)).tolist() == [1, 0, 0]


def test_strays_are_named_and_not_fatal(folder):
    odd = "<script>$x$ {{< a >}} [Я]"
    for name in ("Cat/more/deep/3.PNG", "cat/._1.png", "loose.png", "lone/1.png", f"{odd}/1.png", f"{odd}/'2'.png"):
        save(folder, name)
    save(folder, "dog/cut.jpg", Image.fromarray(np.random.default_rng(0).integers(256, size=(64, 64), dtype=np.uint8)))
    (folder / "dog/cut.jpg").write_bytes((folder / "dog/cut.jpg").read_bytes()[:900])
    (folder / "dog/empty.png").touch()
    (folder / "dog/Thumbs.db").touch()
    (folder / "dog/loop").symlink_to(folder)
    (folder / "none").mkdir()
    images = read_images(folder)
    assert (images.classes, list(images.y)) == ((odd, "Cat", "dog"), [0, 0, 1, 1, 1, 2, 2])
    assert f"{odd}/'2'.png" in images.files
    strays = {"cat/._1.png", "loose.png", "lone/1.png", "dog/cut.jpg", "dog/empty.png", "dog/Thumbs.db", "dog/loop"}
    assert set(images.skipped) == strays
    assert "truncated" in images.skipped["dog/cut.jpg"]
    assert any("'none' is left out" in note.text for note in images.notes)


def test_train_and_test_folders_are_no_classes(tmp_path):
    for name in ("train/a/1.png", "train/b/1.png", "Test/a/1.png", "Test/b/1.png"):
        save(tmp_path, name)
    assert read_images(tmp_path).classes == ("a", "b")
    with pytest.raises(ClaimbookError, match="one folder a class"):
        read_images(tmp_path / "train/a")


@pytest.mark.parametrize("limit", ["files", "classes", "pixels", "values"])
def test_limits_come_before_decoding(folder, monkeypatch, limit):
    monkeypatch.setitem(LIMITS, limit, 1)
    monkeypatch.delattr(Image.Image, "resize")
    with pytest.raises(ClaimbookError, match=f"limit of 1 {limit}"):
        read_images(folder)


@pytest.mark.parametrize("seed", range(3))
def test_planted_copies_are_found_and_no_others(seed):
    coarse = np.random.default_rng(seed).integers(256, size=(200, 6, 6, 3), dtype=np.uint8)
    pictures = [Image.fromarray(each).resize((96, 80), Image.Resampling.BICUBIC) for each in coarse]
    pictures[2].save(jpeg := io.BytesIO(), "JPEG", quality=60)
    recoloured = np.asarray(pictures[3])[..., ::-1]
    copies = find_copies([*pictures, pictures[0], pictures[1].resize((50, 50)), Image.open(jpeg), recoloured])
    assert list(copies.exact) == [*range(200), 0, 200, 201, 202]
    assert list(copies.near) == [*range(200), 0, 1, 2, 200]
    assert copies.pairs.tolist() == [[1, 201], [2, 202]]


def test_a_small_defect_makes_another_image():
    whole = HALVES.repeat(4, axis=0).repeat(4, axis=1)
    marked = whole.copy()
    marked[10:13, 10:13] = 200
    assert list(find_copies([whole, marked]).near) == [0, 1]


def test_blank_and_few_images():
    assert list(find_copies([np.zeros((9, 9)), np.ones((9, 9)), np.zeros((20, 20, 3))]).near) == [0, 1, 0]
    assert list(find_copies([HALVES, HALVES / 255]).exact) == [0, 0]


def test_many_frames_alike_give_few_pairs_and_one_group():
    frames = HALVES // 2 + np.random.default_rng(0).integers(3, size=(500, 16, 16), dtype=np.uint8)
    copies = find_copies(frames)
    assert set(copies.near) == {0}
    assert len(copies.pairs) < 20 * 500
