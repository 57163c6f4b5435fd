"""What every analysis shares: the queries, their latent paths, and the one way in which an answer is scored."""

from dataclasses import replace
from typing import Any

import numpy as np
from sklearn.ensemble import ExtraTreesClassifier

from claimbook.counterfactual.latent import latent_path
from claimbook.counterfactual.path import Crossings, Path, cross
from claimbook.counterfactual.queries import Queries
from claimbook.data.image_rows import joined
from claimbook.evaluate.counterfactuals import class_distance, closeness, im1, of_found
from claimbook.models.generative import run
from claimbook.studies.latent.bench import PUBLISHED, Bench

GRID = np.arange(11) / 10
VISIBLE = 0.05  # the least change of a pixel that counts as one
Scores = dict[str, np.ndarray]


class Trial:
    def __init__(self, bench: Bench) -> None:
        self.bench, self.seed, self.model, self.unit = bench, bench.seed, bench.model, bench.domain.unit
        self.x, self.targets = bench.questions(bench.sizes["queries"])
        self.queries = Queries(self.model, self.x, bench.train, self.targets)
        self.labels, self.each = self.queries.labels, np.arange(len(self.x))
        self.path = latent_path(self.queries, bench.generator, bench.domain, bench.sizes["inversion_steps"])
        self.points = self.along(self.path)
        self.references = self.points[:, -1]

        unseen = joined([bench.data.validation, bench.data.test])
        self.unseen = replace(unseen, y=self.model.labels(unseen.x))
        self.autoencoders = bench.network("autoencoders")
        # Of another family, and taught the true labels. A table's labels are noisy, so its leaves are larger.
        forest = ExtraTreesClassifier(
            bench.sizes["trees"], min_samples_leaf=1 if bench.digits else 5, random_state=self.seed
        )
        self.judge = forest.fit(bench.train.x, bench.train.y)
        self.published, self.bisected = self.walk(**PUBLISHED), self.walk()

    def walk(self, **options: Any) -> Crossings:
        return cross(self.queries, self.path, **options)

    def along(self, path: Path, count: int | None = None, grid: np.ndarray = GRID) -> np.ndarray:
        """(queries, points, features)."""
        own = self.each[:count]
        return np.stack([path(own, np.full(len(own), at)) for at in grid], axis=1)

    def chances(self, points: np.ndarray) -> np.ndarray:
        """(queries, points, classes)."""
        return self.model.predict(np.concatenate(points)).reshape(*points.shape[:2], -1)

    def strangers(self) -> np.ndarray:
        """For each query, a real row of its target class, at random."""
        rng = np.random.default_rng(self.seed)
        return self.unseen.x[[rng.choice(np.flatnonzero(self.unseen.y == target)) for target in self.targets]]

    def score(self, rows: np.ndarray) -> Scores:
        """Each measure for each query. With fewer `rows` than queries, the rest were not asked, and are all NaN."""
        x, labels, targets = (values[: len(rows)] for values in (self.x, self.labels, self.targets))
        scores = {
            "valid": ~np.isnan(rows).any(axis=1),
            **closeness(rows, x, self.unit, VISIBLE if self.bench.digits else 0),
            "im1": of_found(lambda made, *classes: im1(run(self.autoencoders, made), *classes), rows, labels, targets),
            "gap": class_distance(rows, targets, self.unseen, self.unit),
            "accepted": of_found(lambda made, wanted: self.judge.predict(made) == wanted, rows, targets),
        }
        return {name: np.r_[values, np.full(len(self.x) - len(rows), np.nan)] for name, values in scores.items()}
