"""The copies that count, as the later stages read them."""

import pandas as pd
from numpy.typing import NDArray

from claimbook.pipeline.stage import Stage


def counted_copies(stage: Stage) -> tuple[pd.DataFrame, dict[str, dict[str, NDArray]]]:
    """A row for each copy but the failed attacks, and those copies by photograph and kind."""
    rows, stacks = stage.read("copies/copies.csv").query("counted"), stage.read("copies/private-images.npz")
    images = {str(photo): dict(zip(own.kind, stacks[photo], strict=True)) for photo, own in rows.groupby("photo")}
    return rows.drop(columns="counted").reset_index(drop=True), images
