"""K-means clusters of a network's last hidden layer, which can be the `groups` of `tcav`."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import ArrayLike
from sklearn.cluster import KMeans

from claimbook.errors import ClaimbookError
from claimbook.explain.inputs import at_least, rows_for
from claimbook.explain.results import drawn
from claimbook.models.predictor import Predictor

if TYPE_CHECKING:
    from matplotlib.figure import Figure


@dataclass(frozen=True, eq=False)
class Clusters:
    """Each row's cluster and embedding, each cluster's mean row, and its members nearest to its centre, by index."""

    labels: np.ndarray
    embedding: np.ndarray
    means: np.ndarray
    prototypes: tuple[np.ndarray, ...]

    def plot(self) -> "Figure":
        return drawn("points.clusters", self.embedding, self.labels)


def hidden_clusters(model: Predictor, x: ArrayLike, *, clusters: int, prototypes: int = 5, seed: int) -> Clusters:
    """The best of ten starts of k-means. The clusters' numbers mean nothing."""
    rows = rows_for(model, x)
    at_least(1, prototypes=prototypes)
    hidden = model.hidden(rows)
    if not 2 <= clusters <= (distinct := len(np.unique(hidden, axis=0))):
        raise ClaimbookError(f"The rows have {distinct} distinct embeddings, and cannot form {clusters} clusters.")
    kmeans = KMeans(clusters, n_init=10, random_state=seed)
    distances = kmeans.fit_transform(hidden)
    members = [np.flatnonzero(kmeans.labels_ == cluster) for cluster in range(clusters)]
    nearest = tuple(own[np.argsort(distances[own, k], kind="stable")[:prototypes]] for k, own in enumerate(members))
    return Clusters(kmeans.labels_, hidden, np.array([rows[own].mean(axis=0) for own in members]), nearest)
