"""The parameters of the readable models of images, and of the images made from rules and by a GAN."""

from typing import Annotated

from pydantic import Field

from claimbook.pipeline.settings import Section

Epochs = Annotated[int, Field(ge=1, le=2000)]
PerRule = Annotated[int, Field(ge=1, le=100)]


class Regressions(Section):
    path_steps: int = Field(ge=5, le=500)
    path_fall: int = Field(ge=10, le=10_000)  # the first penalty over the last
    rulefit_rows: int = Field(ge=100, le=60_000)  # a training set with fewer is used whole


class DigitRegressions(Regressions):
    glm_iterations: int = Field(ge=1, le=1000)


class Rules(Section):
    runs: int = Field(ge=1, le=100)
    per_rule: PerRule
    per_row: float = Field(gt=0, le=1)  # improved samples for each real row in a leaf
    judge_epochs: Epochs  # of the MLP that learns from real images
    student_epochs: Epochs  # of those that learn from made ones
    student_budget: int = Field(ge=1000)  # such an MLP also stops at the epoch that has shown it so many images


class DigitRules(Rules):
    ensemble_per_rule: PerRule


class Gan(Section):
    width: int = Field(ge=4, le=128)
    epochs: Epochs
    batch_size: int = Field(ge=8, le=512)
    learning_rate: float = Field(gt=0, le=0.1)
    judge_epochs: Epochs
