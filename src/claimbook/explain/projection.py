"""PCA, and t-SNE (van der Maaten and Hinton, "Visualizing Data using t-SNE", 2008), through scikit-learn."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import numpy as np
import pandas as pd
from sklearn.decomposition import PCA
from sklearn.manifold import TSNE

from claimbook.data.dataset import Dataset
from claimbook.errors import ClaimbookError
from claimbook.explain.inputs import constant
from claimbook.explain.results import drawn

if TYPE_CHECKING:
    from matplotlib.figure import Figure


@dataclass(frozen=True, eq=False)
class Embedding:
    """(rows, components) `points` with the rows' targets. PCA gives each component's share of the `variance`."""

    points: np.ndarray
    y: np.ndarray
    variance: np.ndarray | None = None

    def to_frame(self) -> pd.DataFrame:
        names = [f"component_{number + 1}" for number in range(self.points.shape[1])]
        return pd.DataFrame(self.points, columns=names).assign(y=self.y)

    def plot(self, **options: Any) -> "Figure":
        return drawn("points.embedding", self.to_frame(), **options)


def pca(data: Dataset, *, components: int = 2, seed: int) -> Embedding:
    """The directions of most variance, with no scaling of the features. Large inputs use the seeded solver."""
    _check(data, components, min(data.x.shape))
    fitted = PCA(components, random_state=seed)
    return Embedding(fitted.fit_transform(data.x), data.y, fitted.explained_variance_ratio_)


def tsne(data: Dataset, *, components: int = 2, perplexity: float = 30, seed: int) -> Embedding:
    """A map that keeps neighbours together. Its distances between clusters mean little."""
    _check(data, components, min(3, *data.x.shape))
    if not 0 < perplexity < len(data):
        raise ClaimbookError(f"The perplexity must be positive and below the {len(data)} rows, not {perplexity}.")
    return Embedding(TSNE(components, perplexity=perplexity, random_state=seed).fit_transform(data.x), data.y)


def _check(data: Dataset, components: int, most: int) -> None:
    if not 1 <= components <= most:
        raise ClaimbookError(f"This projection of this data has 1 to {most} components, not {components}.")
    if constant(data.x).all():
        raise ClaimbookError("Every feature is constant, so there is nothing to project.")
