"""The study's parameters and data, checked before any long work."""

from functools import partial
from typing import Literal

from pydantic import Field

from claimbook.data import heloc, mnist
from claimbook.pipeline.settings import Section
from claimbook.studies.pinned_sets import fetch_sets, identities

SETS = {"digits": mnist, "table": heloc}


class Seeded(Section):
    seed: int = Field(ge=0, lt=2**31)


class SampleDigits(Seeded):
    rows: int = Field(ge=2000, le=5000)


class FullDigits(Seeded):
    rows: int = Field(ge=2000, le=70_000)


class SampleTable(Seeded):
    source: Literal["the RAND Health Insurance Experiment"]  # named here so that the ledger marks the stand-in


class FullTable(Seeded):
    source: Literal["HELOC"]


class DigitData(Section):
    sample: SampleDigits
    full: FullDigits


class TableData(Section):
    sample: SampleTable
    full: FullTable


class Training(Section):
    epochs: int = Field(ge=1, le=1000)
    batch_size: int = Field(ge=8, le=4096)
    learning_rate: float = Field(gt=0, le=0.1)


class Generator(Training):
    width: int = Field(ge=4, le=256)
    class_weight: float = Field(gt=0)
    cycle_weight: float = Field(gt=0)


class Networks(Section):
    splits: int = Field(ge=2, le=100)
    generators: int = Field(ge=1, le=20)
    classifier: Training
    generator: Generator
    vae: Training
    autoencoders: Training


class Counts(Section):
    queries: int = Field(ge=10, le=5000)
    dice_queries: int = Field(ge=2, le=5000)


class Searches(Counts):
    inversion_steps: int = Field(ge=1, le=5000)
    descent_steps: int = Field(ge=1, le=5000)
    trees: int = Field(ge=10, le=1000)


class Timing(Counts):
    passes: int = Field(ge=2, le=50)


class Study(Section):
    networks: Networks
    searches: Searches
    timing: Timing


class Digits(Study):
    data: DigitData


class Table(Study):
    data: TableData


class Params(Section):
    digits: Digits
    table: Table


fetch = partial(fetch_sets, "latent", Params, SETS)
inputs = partial(identities, "latent", Params, SETS)
