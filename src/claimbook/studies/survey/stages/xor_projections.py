"""Section 3.6: PCA and t-SNE."""

import numpy as np
import pandas as pd

from claimbook.evaluate.neighbours import neighbour_accuracy
from claimbook.evaluate.silhouette import kmeans_silhouettes
from claimbook.explain.projection import Embedding, pca, tsne
from claimbook.pipeline.stage import Results, Stage, main
from claimbook.studies.survey.runs import measures, repeated, storable
from claimbook.studies.survey.xor.draws import Draw, draws, rows_of

CLUSTERS = (2, 3, 4, 6, 8, 12, 16, 24, 32, 48, 64)


def side_by_side(linear: Embedding, curved: Embedding) -> pd.DataFrame:
    axes = list("xyz"[: linear.points.shape[1]])
    views = {"PCA": linear, "t-SNE": curved}
    return pd.concat(pd.DataFrame(v.points, columns=axes).assign(panel=name, group=v.y) for name, v in views.items())


def project(draw: Draw, with_tsne: bool = False, drawn: bool = False) -> Results:
    """Only a figure needs t-SNE in two dimensions, so it is left to the run that is `drawn`."""
    data, seed = rows_of(draw), draw["seed"]
    # A repeated row would be its own nearest neighbour.
    _, distinct = np.unique(data.x, axis=0, return_index=True)

    def accuracy(points: np.ndarray) -> float:
        return neighbour_accuracy(points[distinct], data.y[distinct])

    linear = {components: pca(data, components=components, seed=seed) for components in (1, 2, 3)}
    found: Results = {f"pca.{components}.accuracy": accuracy(view.points) for components, view in linear.items()}
    found["pca.third.accuracy"] = accuracy(linear[3].points[:, 2:])
    if with_tsne:
        solid = tsne(data, components=3, seed=seed)
        found["tsne.3.accuracy"] = accuracy(solid.points)
        found["tsne.3.silhouette"] = max(kmeans_silhouettes(solid.points, clusters=CLUSTERS, seed=seed).values())
        if drawn:
            found["flat.csv"] = side_by_side(linear[2], tsne(data, components=2, seed=seed))
            found["solid.csv"] = side_by_side(linear[3], solid)
    return storable(found)


def run(stage: Stage) -> Results:
    options = stage.params["xor.projections"]
    jobs = draws(stage, options["runs"]) | draws(stage, options["tsne_runs"], with_tsne=True)
    values, tables = repeated(stage, project, jobs | draws(stage, 1, with_tsne=True, drawn=True))
    return tables | measures(values)


if __name__ == "__main__":
    main(run)
