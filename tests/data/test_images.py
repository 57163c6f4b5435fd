import numpy as np
import pytest
from PIL import ExifTags, Image

from claimbook.data.images import read_grey, read_image
from claimbook.errors import ClaimbookError

PIXELS = np.random.default_rng(0).integers(256, size=(16, 16, 3), dtype=np.uint8)
GREY = PIXELS[..., :1].repeat(3, axis=2)
OPAQUE = PIXELS[..., :1] > 100


@pytest.mark.parametrize(
    ("stored", "expected"),
    [
        (PIXELS, PIXELS),
        (GREY[..., 0], GREY),
        (GREY[..., 0].astype(np.uint16) * 257, GREY),
        (np.dstack([PIXELS, OPAQUE * np.uint8(255)]), PIXELS * OPAQUE),
    ],
    ids=["colour", "grey", "16-bit", "alpha"],
)
def test_a_picture_of_the_right_size_keeps_every_value(tmp_path, stored, expected):
    Image.fromarray(stored).save(tmp_path / "a.png")
    np.testing.assert_array_equal(read_image(tmp_path / "a.png", 16), expected)


@pytest.mark.parametrize("name", ["a.png", "a.tiff"])
def test_a_rotated_picture_is_turned_upright(tmp_path, name):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    Image.fromarray(np.rot90(PIXELS)).save(tmp_path / name, exif=exif)
    np.testing.assert_array_equal(read_image(tmp_path / name, 16), PIXELS)


def test_a_rotated_raw_tiff_in_grey_is_not_scrambled(tmp_path):
    exif, upright = Image.Exif(), PIXELS[:11, :, 0]
    exif[ExifTags.Base.Orientation] = 6
    Image.fromarray(np.rot90(upright)).save(tmp_path / "a.tiff", exif=exif)
    expected = np.array(Image.fromarray(upright).resize((16, 16), Image.Resampling.BICUBIC))
    np.testing.assert_array_equal(read_grey(tmp_path / "a.tiff", 16), expected)
    np.testing.assert_array_equal(read_image(tmp_path / "a.tiff", 16)[..., 0], expected)


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (None, "No such file"),
        (b"", "its content is no image"),
        (b"P6 16 16 255 abc", "truncated"),
        (b"P6 12000 12000 255 ", "more than 120,000,000 pixels"),  # a header alone, so nothing was decoded
        (b"P6 90000 90000 255 ", "more than 120,000,000 pixels"),
    ],
)
def test_an_unreadable_file_is_named_with_the_cause(tmp_path, content, reason):
    if content is not None:
        (tmp_path / "a.ppm").write_bytes(content)
    with pytest.raises(ClaimbookError, match=f"a.ppm cannot be read: .*{reason}"):
        read_image(tmp_path / "a.ppm", 16)
