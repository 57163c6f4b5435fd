"""The study's parameters and data, checked before any long work."""

from dataclasses import asdict
from typing import Any

from pydantic import Field

from claimbook.data import photos
from claimbook.models.weights import NetworkName, weights_file
from claimbook.pipeline.settings import Section, Settings
from claimbook.studies.adv import inputs as thesis

FEWEST_PHOTOGRAPHS = 12


class Photographs(Section):
    sample: int = Field(ge=FEWEST_PHOTOGRAPHS, le=len(photos.catalogue("sample")))
    full: int = Field(ge=FEWEST_PHOTOGRAPHS, le=len(photos.catalogue("full")))


class Attack(thesis.Attack):
    epsilon: int = Field(ge=1, le=255)
    training_steps: int = Field(ge=1, le=10_000)


class Adaptive(Section):
    photographs: int = Field(ge=1)
    steps: int = Field(ge=1, le=10_000)


class Params(Section):
    seed: thesis.Seed
    network: NetworkName
    photographs: Photographs
    attack: Attack
    gradient: thesis.Gradient
    adaptive: Adaptive


def _chosen(settings: Settings) -> list[photos.Photo]:
    return photos.catalogue(settings.data)[: getattr(settings.study("detector", Params).photographs, settings.data)]


def fetch(settings: Settings) -> None:
    for photo in _chosen(settings):
        photos.fetch(photo, settings.data)
        photos.checked_path(photo, settings.data)  # before the weights, which may take minutes to arrive
    weights_file(settings.study("detector", Params).network)


def inputs(settings: Settings) -> dict[str, Any]:
    """The photographs, each with its checksum."""
    chosen = _chosen(settings)
    for photo in chosen:
        photos.checked_path(photo, settings.data)
    return {"photos.json": {"data": settings.data, "photos": [asdict(photo) for photo in chosen]}}
