"""The report's parameters and data, checked before any long work."""

from pathlib import Path
from typing import Any

from claimbook.pipeline.settings import Settings
from claimbook.studies.own.params import ImageParams, TableParams
from claimbook.studies.own.source import PIN, checksum

KEY = "own"


def fetch(settings: Settings) -> None:
    """The data is the user's, so nothing is downloaded."""


def inputs(settings: Settings) -> dict[str, Any]:
    """The data's checksum. The stage that reads the data depends on it, and `dvc.lock` pins it."""
    given = getattr(settings, settings.scale).get(KEY)
    tabular = isinstance(given, dict) and "table" in given
    params = settings.study(KEY, TableParams) if tabular else settings.study(KEY, ImageParams)
    return {PIN: {"sha256": checksum(Path(params.source))}}
