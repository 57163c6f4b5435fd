"""Naming a photograph in a result, and getting it back. Nothing here downloads."""

from numpy.typing import NDArray

from claimbook.data import photos
from claimbook.data.images import read_image
from claimbook.data.picture_names import PictureName, checksum
from claimbook.data.sources import DataSetting


def name_photo(photo: photos.Photo, data: DataSetting, side: int) -> str:
    pixels = read_image(photos.checked_path(photo, data), side)
    return str(PictureName("photos", data, photo.file, side, checksum(pixels)))


def named_photo(name: str) -> NDArray:
    """(side, side, 3) bytes. It fails if the photograph is missing or is not the one that was named."""
    wanted = PictureName.parsed(name)
    listed = (photo for photo in photos.catalogue(wanted.data) if photo.file == wanted.place)
    return wanted.confirmed([read_image(photos.checked_path(photo, wanted.data), wanted.side) for photo in listed])
