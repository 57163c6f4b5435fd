"""The study's parameters and data, checked before any long work."""

from functools import partial
from typing import Any, Literal, Self

from pydantic import Field, model_validator

from claimbook.data import brain, mnist
from claimbook.pipeline.settings import Section, Settings
from claimbook.studies.pinned_sets import fetch_sets, identities, identity

IMAGE_SETS = {"mnist": mnist, "brain": brain}


class Budget(Section):
    samples: int = Field(ge=50, le=10_000)
    orders: int = Field(ge=1, le=1000)
    steps: int = Field(ge=2, le=1000)
    segments: int = Field(ge=4, le=200)
    max_calls: int = Field(ge=100, le=1_000_000)
    scored: int = Field(ge=10, le=1000)


class Trial(Section):
    runs: int = Field(ge=1, le=100)  # each trains its own model
    rows: int = Field(ge=2, le=100)  # test rows that a run explains
    rechecked: int = Field(ge=2, le=100)  # of those, the ones explained again for stability and change
    train_rows: int = Field(ge=200, le=60_000)  # at most
    epochs: int = Field(ge=1, le=1000)
    budget: Budget

    @model_validator(mode="after")
    def _rechecked_are_rows(self) -> Self:
        if self.rechecked > self.rows:
            raise ValueError(f"rechecked is {self.rechecked}, but a run has only {self.rows} rows")
        return self


class Slices(Trial):
    side: Literal[32, 64, 128]


class Sample(Section):
    digits: Literal["5,000 of MNIST"]
    brain: Literal["generated head slices"]


class Full(Section):
    digits: Literal["all of MNIST"]
    brain: Literal["MRI scans"]


class Sources(Section):
    """Named among the parameters so that the ledger marks the weaker evidence."""

    sample: Sample
    full: Full


class Params(Section):
    seed: int = Field(ge=0, lt=2**31)
    sources: Sources
    xor: Trial
    mnist: Trial
    slices: Slices


fetch = partial(fetch_sets, "explainers", Params, IMAGE_SETS)


def inputs(settings: Settings) -> dict[str, Any]:
    """The identity of each image set. The lesions are the sample's generated slices at every setting."""
    own = identities("explainers", Params, IMAGE_SETS, settings)
    return own | {"lesions-data.json": identity("brain", brain, "sample")}
