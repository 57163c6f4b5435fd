"""Sections 4.6 and 5.6: PCA and t-SNE of pixels and of a network's features."""

from collections.abc import Iterable

import numpy as np

from claimbook.data.dataset import Dataset
from claimbook.evaluate.neighbours import neighbour_hits
from claimbook.evaluate.silhouette import kmeans_silhouettes, silhouette
from claimbook.explain.projection import pca, tsne
from claimbook.models.predictor import Predictor
from claimbook.pipeline.stage import Results
from claimbook.seeds import derive
from claimbook.studies.survey.networks.samples import SINGLE, per, pictures

CLOUDS = 20


def distinct(images: Dataset, rows: int) -> Dataset:
    """The first `rows` without their repeats, each of which would be its own nearest neighbour."""
    return images.take(np.sort(np.unique(images.x[:rows], axis=0, return_index=True)[1]))


def features(model: Predictor, images: Dataset) -> Dataset:
    hidden = model.hidden(images.x)
    return Dataset(hidden, images.y, tuple(map(str, range(hidden.shape[1]))), images.classes)


def views(source: str, data: Dataset, *, linear: Iterable[int], curved: Iterable[int], seed: int) -> Results:
    """PCA with each number of components in `linear`, and t-SNE with each in `curved`."""
    drawn = {f"{source}.pca.{count}": pca(data, components=count, seed=seed).points for count in linear}
    drawn |= {f"{source}.tsne.{count}": tsne(data, components=count, seed=seed).points for count in curved}
    halved = {name: points.astype(np.float16) for name, points in drawn.items()}
    return (
        per("images", {f"{name}.neighbours": neighbour_hits(points, data.y) for name, points in drawn.items()})
        | {f"{name}.silhouette": silhouette(points, data.y) for name, points in drawn.items()}
        | pictures("views", classes=np.array(data.classes)[data.y], **halved)
    )


def against_clouds(data: Dataset, components: Iterable[int], seed: int) -> Results:
    """Whether PCA shows clusters of any kind, as many as there are classes.

    K-means parts any points, so its silhouette is given less that of Gaussian clouds with the same variances.
    """
    rng, clusters = np.random.default_rng(derive(seed, "clouds")), len(data.classes)

    def compactness(points: np.ndarray) -> float:
        return kmeans_silhouettes(points, clusters=[clusters], seed=seed)[clusters]

    gains = {}
    for count in components:
        points = pca(data, components=count, seed=seed).points
        clouds = rng.normal(scale=points.std(axis=0), size=(CLOUDS, *points.shape))
        gains[f"pixels.pca.{count}.over_clouds"] = compactness(points) - np.array(list(map(compactness, clouds)))
    return per(f"{SINGLE} clouds", gains)
