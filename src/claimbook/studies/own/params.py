"""The parameters of a report on a table or on images."""

from typing import Annotated, Literal

from pydantic import Field

from claimbook.pipeline.settings import Section

Names = list[str | int | float]  # YAML reads the column 2020 as a number
Share = Annotated[float, Field(ge=0.05, le=0.4)]


class Split(Section):
    test: Share
    validation: Share
    copies: Literal["auto", "together", "apart"]


class Reading(Section):
    target: str | int
    ignore: Names
    categories: Names
    numbers: Names
    missing: Names
    group: str | int | None
    encoding: str
    separator: str | None
    sheet: str | int | None
    decimal: Literal[".", ","] | None
    day_first: bool | None


class Changes(Section):
    fixed: Names
    rising: Names
    falling: Names
    changes: int = Field(ge=1, le=20)


class Common(Section):
    seed: int = Field(ge=0, lt=2**31)
    source: str
    split: Split
    rows: int = Field(ge=10, le=2_000_000)
    explained: int = Field(ge=4, le=2000)
    examples: int = Field(ge=0, le=12)


class TableParams(Common):
    table: Reading
    columns: int = Field(ge=1, le=2000)
    model: Literal["best", "logistic", "tree", "forest", "boosting"]
    counterfactuals: Changes


class ImageParams(Common):
    side: int = Field(ge=8, le=256)
    model: Literal["best", "logistic", "cnn"]
    epochs: int = Field(ge=1, le=1000)
    pictures: bool
