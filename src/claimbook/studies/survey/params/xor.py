"""The parameters of the XOR chapter."""

from typing import Annotated

from pydantic import Field

from claimbook.pipeline.settings import Section

Runs = Annotated[int, Field(ge=3, le=10_000)]
Units = Annotated[int, Field(ge=1, le=1000)]
Rows = Annotated[int, Field(ge=3, le=1000)]  # a test set with fewer is used whole


class XorData(Section):
    seed: int = Field(ge=0, lt=2**31)
    rows: int = Field(ge=200, le=20_000)
    noise_features: int = Field(ge=8, le=8)  # the tables have a row for each of the thesis's bits
    test_share: float = Field(ge=0.1, le=0.5)


class Additive(Section):
    runs: Runs
    lasso_alpha: float = Field(gt=0)


class Trees(Section):
    runs: Runs
    sweep_runs: Runs
    rulefit_runs: Runs
    per_rule: int = Field(ge=1, le=1000)
    judge_units: Units


class Kan(Section):
    runs: Runs
    units: Units


class Explanations(Section):
    runs: Runs
    search_runs: Runs  # those that include Anchors and DiCE
    explained: Rows
    narrow_kernel: float = Field(gt=0)
    concept_units: Units
    concept_repeats: int = Field(ge=2, le=1000)


class Projections(Section):
    runs: Runs
    tsne_runs: Runs


class Neighbourhood(Section):
    rows: Rows
    samples: int = Field(ge=20, le=100_000)
    share: float = Field(gt=0, lt=1)


class Comparison(Section):
    runs: Runs
    network_runs: Runs


class Timing(Section):
    repeats: Runs
    rows: Rows


class Xor(Section):
    data: XorData
    additive: Additive
    trees: Trees
    kan: Kan
    explanations: Explanations
    projections: Projections
    neighbourhood: Neighbourhood
    comparison: Comparison
    timing: Timing
