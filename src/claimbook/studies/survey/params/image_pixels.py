"""The parameters of the pixel explanations, and of the comparison of models, on both image sets."""

from typing import Annotated, Literal

from pydantic import Field

from claimbook.pipeline.settings import Section

Count = Annotated[int, Field(ge=1, le=100_000)]  # where the data has fewer rows or pixels, all are used
Few = Annotated[int, Field(ge=1, le=1000)]
Rows = Annotated[int, Field(ge=50, le=10_000)]
Layers = Annotated[list[Few], Field(min_length=1, max_length=5)]


class Boosting(Section):
    trees: Few
    bins: int = Field(ge=2, le=256)
    share: float = Field(gt=0, le=1)


class Mlp(Section):
    hidden: Layers
    epochs: Count


class Lstm(Section):
    units: Few
    epochs: Few
    learning_rate: float = Field(gt=0, le=1)


class Cnn(Lstm):
    channels: Layers


class DigitSizes(Section):
    threes: int = Field(ge=3, le=1000)
    background: Few
    curve_rows: int = Field(ge=20, le=10_000)
    repeats: Few


class DigitPixels(Section):
    xgboost: Boosting
    mlp: Mlp
    sizes: DigitSizes


class SliceSizes(Section):
    slices: int = Field(ge=4, le=100)
    pixel_samples: int = Field(ge=20, le=20_000)
    segment_samples: int = Field(ge=20, le=20_000)
    top: int = Field(ge=10, le=1000)


class SlicePixels(Section):
    xgboost: Boosting
    sizes: SliceSizes


class PublishedPixels(Section):
    tree: Count
    mlp: Count
    deep_mlp: Count
    xgboost: Count
    bernoulli_nb: Count
    gaussian_nb: Count
    cnn: Count
    lstm: Count


class ComparisonSizes(Section):
    runs: Few
    network_pixels: Count  # the most for the CNN and the LSTM, which are the dearest to examine
    shared_pixels: Count
    explained: int = Field(ge=20, le=1000)
    shuffled: Rows
    lstm_shuffled: Rows
    shared_shuffled: Rows  # keep it the same for both sets, whose counts are compared
    repeats: Few
    components: int = Field(ge=1, le=200)


class Neighbourhood(Section):
    rows: int = Field(ge=1, le=100)
    samples: int = Field(ge=20, le=5000)
    share: float = Field(gt=0, lt=1)


class Comparison(Section):
    xgboost: Boosting
    mlp: Mlp
    deep_mlp: Mlp
    cnn: Cnn
    lstm: Lstm
    trained_once: list[Literal["xgboost", "mlp", "deep_mlp", "cnn", "lstm"]]  # the others get all the runs
    pixels: PublishedPixels
    sizes: ComparisonSizes
    neighbourhood: Neighbourhood


class Timing(Section):
    passes: int = Field(ge=3, le=100)
    rows: int = Field(ge=1, le=20)
    pixels: Few
