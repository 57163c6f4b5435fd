"""The study's parameters and data, checked before any long work."""

from dataclasses import asdict
from typing import Annotated, Any, Self

from pydantic import AfterValidator, Field, model_validator

from claimbook.data import photos
from claimbook.data.sources import DataSetting
from claimbook.data.wordnet import class_names
from claimbook.models.weights import NetworkName, weights_file
from claimbook.pipeline.settings import Section, Settings
from claimbook.pipeline.validation import nearest
from claimbook.studies.adv.layout import SHOWCASE, SIDE

Seed = Annotated[int, Field(ge=0, lt=2**31)]
FEWEST_PHOTOGRAPHS = 5


def _imagenet_class(name: str) -> str:
    if name not in class_names():
        raise ValueError(f"{name} is not an ImageNet class{nearest(name, class_names())}")
    return name


def _tiles_the_image(patch: int) -> int:
    if SIDE % patch:
        raise ValueError(f"{patch} does not divide the image's side of {SIDE} pixels")
    return patch


def _pool(data: DataSetting) -> Any:
    return Field(ge=FEWEST_PHOTOGRAPHS, le=sum(photo.role == "pool" for photo in photos.catalogue(data)))


class Pool(Section):
    sample: int = _pool("sample")
    full: int = _pool("full")


class Attack(Section):
    epsilon: float = Field(ge=1, le=255)
    alpha: float = Field(gt=0, le=255)
    steps: int = Field(ge=1, le=10_000)
    target: Annotated[str, AfterValidator(_imagenet_class)]


class Lime(Section):
    samples: int = Field(ge=10, le=100_000)
    kernel_size: float = Field(ge=1, le=20)
    max_dist: float = Field(gt=0)
    ratio: float = Field(gt=0, le=1)


class Partition(Section):
    classes: int = Field(ge=2, le=10)
    evaluations: int = Field(ge=10, le=100_000)
    batch_size: int = Field(ge=2, le=1000)
    blur: int = Field(ge=2, le=SIDE)


class Deletion(Section):
    patch: Annotated[int, Field(ge=1, le=SIDE // 2), AfterValidator(_tiles_the_image)]
    steps: int = Field(ge=2, le=1000)
    random_orders: int = Field(ge=1, le=100)


class Gradient(Section):
    samples: int = Field(ge=1, le=2000)  # shap holds about 5 MB a sample
    smoothing: float = Field(ge=0, le=255)
    noise_images: int = Field(ge=1, le=50)
    noise_mean: float = Field(ge=0, le=255)
    noise_deviation: float = Field(ge=0, le=255)


class Detectors(Section):
    test_share: float = Field(ge=0.05, le=0.3)  # at most 0.3, so that training always sees a clean row
    split_seed: Seed
    other_splits: int = Field(ge=2, le=10_000)
    folds: int = Field(ge=2)
    repeats: int = Field(ge=1, le=100)


class Controls(Section):
    photographs: int = Field(ge=3, le=1000)  # at most half of the pool is used
    samples: int = Field(ge=1, le=500)
    folds: int = Field(ge=2, le=100)
    repeats: int = Field(ge=1, le=100)


class Params(Section):
    seed: Seed
    network: NetworkName
    pool: Pool
    attack: Attack
    lime: Lime
    partition: Partition
    deletion: Deletion
    layer_samples: int = Field(ge=1, le=2000)
    gradient: Gradient
    detectors: Detectors
    controls: Controls

    @model_validator(mode="after")
    def _enough_for_the_folds(self) -> Self:
        if self.detectors.folds > (fewest := min(self.pool.sample, self.pool.full)):
            raise ValueError(f"detectors.folds is {self.detectors.folds}, more than a pool of {fewest} can fill")
        return self


def fetch(settings: Settings) -> None:
    params = settings.study("adv", Params)
    for photo in photos.catalogue(settings.data):
        photos.fetch(photo, settings.data)
        photos.checked_path(photo, settings.data)  # before the weights, which may take minutes to arrive
    weights_file(params.network)


def inputs(settings: Settings) -> dict[str, Any]:
    """The photographs of the visual study, and those of the detection study, each with its checksum."""
    settings.study("adv", Params)
    groups: dict[str, list[dict[str, Any]]] = {"showcase": [], "pool": []}
    for photo in photos.catalogue(settings.data):
        photos.checked_path(photo, settings.data)
        groups["showcase" if photo.role in SHOWCASE else "pool"].append(asdict(photo))
    return {f"{name}-photos.json": {"data": settings.data, "photos": group} for name, group in groups.items()}
