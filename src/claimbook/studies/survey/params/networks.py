"""The parameters of the image chapters' networks and concepts."""

from typing import Annotated, Literal

from pydantic import Field

from claimbook.pipeline.settings import Section

Width = Annotated[int, Field(ge=1, le=1024)]
Epochs = Annotated[int, Field(ge=1, le=1000)]
Rows = Annotated[int, Field(ge=20, le=10_000)]  # a test set with fewer is used whole


class Cnn(Section):
    channels: list[Width] = Field(min_length=1, max_length=5)
    epochs: Epochs
    learning_rate: float = Field(gt=0, le=1)


class SmallCnn(Cnn):
    channels: list[Width] = Field(min_length=2, max_length=2)  # its layers are drawn and measured by name


class DeepCnn(Cnn):
    units: int = Field(ge=2, le=1024)


class ResNet(Cnn):
    blocks: int = Field(ge=1, le=9)


class Mlp(Section):
    hidden: list[Width] = Field(min_length=1, max_length=5)
    epochs: Epochs


class Networks(Section):
    cnn: Cnn
    vae_epochs: Epochs
    explained: Rows
    dice: Literal["package", "arrays"]
    changed: int = Field(ge=1, le=1000)
    projected: int = Field(ge=100, le=10_000)


class DigitNetworks(Networks):
    dense: Mlp
    cnn: SmallCnn
    deep: DeepCnn
    resnet: ResNet


class Concepts(Section):
    runs: int = Field(ge=2, le=1000)
    repeats: int = Field(ge=3, le=1000)


class DigitConcepts(Concepts):
    mlp: Mlp


class SliceConcepts(Concepts):
    cnn: Cnn
