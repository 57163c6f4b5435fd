"""`fetch` and `inputs` for a study whose data sets are loaders of `claimbook.data`. Both check its parameters first."""

from collections.abc import Mapping
from types import ModuleType
from typing import Any

from claimbook.data.sources import DataSetting
from claimbook.pipeline.settings import Section, Settings

Loaders = Mapping[str, ModuleType]


def fetch_sets(key: str, params: type[Section], loaders: Loaders, settings: Settings) -> None:
    settings.study(key, params)
    for loader in loaders.values():
        loader.fetch(settings.data)


def identity(name: str, loader: ModuleType, data: DataSetting) -> dict[str, str]:
    return {"name": name, "data": data, "checksum": loader.verify(data)}


def identities(key: str, params: type[Section], loaders: Loaders, settings: Settings) -> dict[str, Any]:
    """A file for each data set, on which the stages that read it depend."""
    settings.study(key, params)
    return {f"{name}-data.json": identity(name, loader, settings.data) for name, loader in loaders.items()}
