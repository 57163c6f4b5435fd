"""Trees with one feature changed: a row walks a tree again only if a test on its path now goes the other way."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from claimbook.models.vary import patched, softmax


class Nodes:
    """The nodes of several trees, numbered depth first, so that node n and all below it run from n to `end[n]`.

    Each tree is given as its nodes' left children, right children, features and thresholds. A row goes left when its
    value, in single precision, is at most the threshold. `given[n]` is node n's place in those lists, end to end.
    """

    def __init__(self, trees: Sequence[Sequence[Any]]) -> None:
        left, right, feature, threshold = (np.concatenate(part) for part in zip(*trees, strict=True))
        sizes = [len(tree[0]) for tree in trees]
        self.starts = np.cumsum([0, *sizes[:-1]])
        tree = np.repeat(np.arange(len(trees)), sizes)
        left, right = (np.where(side < 0, -1, side + self.starts[tree]) for side in (left, right))
        self.given = _depth_first(self.starts, left.tolist(), right.tolist())
        self.number = np.full(len(left), -1)
        self.number[self.given] = np.arange(len(self.given))
        self.tree, self.threshold, self.right = tree[self.given], threshold[self.given], self.number[right[self.given]]
        self.feature = np.where(left < 0, -1, feature)[self.given]
        self.end = np.arange(1, len(self.given) + 1)
        self.tests: dict[int, list[int]] = {}
        for node in np.flatnonzero(self.feature >= 0)[::-1].tolist():
            self.end[node] = self.end[self.right[node]]
            self.tests.setdefault(int(self.feature[node]), []).append(node)

    def reads(self, features: int) -> np.ndarray:
        return np.isin(np.arange(features), self.feature)

    def leaves(self, applied: np.ndarray) -> np.ndarray:
        """(trees, rows), from the leaves that a library's `apply` gives."""
        own = applied.reshape(len(applied), -1).T.astype(np.int32, order="C")
        for row, start in zip(own, self.starts, strict=True):
            row[:] = self.number[row + start]
        return own

    def moves(
        self, x: np.ndarray, leaves: np.ndarray, feature: int, grid: np.ndarray
    ) -> Iterator[tuple[np.ndarray, np.ndarray, np.ndarray]]:
        """For each test of the feature: the flat places in `grid` that first turn there, and old and new leaves."""
        new = grid.astype(np.float32)
        turned: dict[int, np.ndarray] = {}
        for node in reversed(self.tests.get(feature, ())):
            old = leaves[self.tree[node]]
            rows = np.flatnonzero((node < old) & (old < self.end[node]))
            done = turned.setdefault(self.tree[node], np.zeros(new.shape, dtype=bool))
            turns = (new[:, rows] > self.threshold[node]) != (old[rows] >= self.right[node])
            value, index = np.nonzero(turns & ~done[:, rows])
            if index.size:
                rows = rows[index]
                done[value, rows] = True
                yield value * len(x) + rows, old[rows], self._walk(node, x, rows, feature, new[value, rows])

    def _walk(self, start: int, x: np.ndarray, rows: np.ndarray, feature: int, new: np.ndarray) -> np.ndarray:
        nodes, walking = np.full(len(rows), start), np.arange(len(rows))
        while walking.size:
            at = nodes[walking]
            tested = self.feature[at]
            value = np.where(tested == feature, new[walking], x[rows[walking], tested].astype(np.float32))
            nodes[walking] = at = np.where(value <= self.threshold[at], at + 1, self.right[at])
            walking = walking[self.feature[at] >= 0]
        return nodes


def _depth_first(roots: np.ndarray, left: list[int], right: list[int]) -> np.ndarray:
    order, pending = [], roots[::-1].tolist()
    while pending:
        order.append(node := pending.pop())
        if left[node] >= 0:
            pending += right[node], left[node]
    return np.array(order)


class Trees:
    """A scikit-learn tree, or a forest, which averages its trees' predictions."""

    def __init__(self, estimator: Any) -> None:
        self.estimator, trees = estimator, [each.tree_ for each in getattr(estimator, "estimators_", [estimator])]
        self.nodes = Nodes([(tree.children_left, tree.children_right, tree.feature, tree.threshold) for tree in trees])
        self.value = np.concatenate([tree.value[:, 0] for tree in trees])[self.nodes.given]

    def vary(
        self, x: np.ndarray, features: np.ndarray, values: np.ndarray, unchanged: np.ndarray, outputs: np.ndarray
    ) -> Iterator[np.ndarray]:
        leaves = self.nodes.leaves(self.estimator.apply(x))

        def answer(feature: int, grid: np.ndarray) -> Iterator[tuple[np.ndarray, np.ndarray]]:
            if moves := list(self.nodes.moves(x, leaves, feature, grid)):
                places = np.unique(np.concatenate([own for own, _, _ in moves]))
                reached = leaves[:, places % len(x)]
                for own, _, new in moves:
                    reached[self.nodes.tree[new[0]], places.searchsorted(own)] = new
                # Votes often tie. Adding them afresh in the forest's order breaks a tie as the forest does.
                yield places, np.transpose(sum(self.value[tree] for tree in reached)) / len(reached)

        return patched(x, features, values, unchanged, outputs, answer)


class Booster:
    """An XGBoost classifier's trees, each of which adds its leaf's weight to the score of one class."""

    def __init__(self, estimator: Any) -> None:
        self.estimator = estimator
        model = json.loads(estimator.get_booster().save_raw("json"))["learner"]["gradient_booster"]["model"]
        trees = model["trees"]
        # One list holds both the thresholds, which a value must be below, and the leaves' weights.
        numbers = [np.array(tree["split_conditions"], dtype=np.float32) for tree in trees]
        self.nodes = Nodes(
            [
                (tree["left_children"], tree["right_children"], tree["split_indices"], np.nextafter(own, -np.inf))
                for tree, own in zip(trees, numbers, strict=True)
            ]
        )
        self.weight = np.concatenate(numbers, dtype=np.float64)[self.nodes.given]
        self.score = np.array(model["tree_info"])[self.nodes.tree]

    def vary(
        self, x: np.ndarray, features: np.ndarray, values: np.ndarray, unchanged: np.ndarray, outputs: np.ndarray
    ) -> Iterator[np.ndarray]:
        leaves = self.nodes.leaves(self.estimator.apply(x))
        scores = self.estimator.predict(x, output_margin=True).reshape(len(x), -1).T

        def answer(feature: int, grid: np.ndarray) -> Iterator[tuple[np.ndarray, np.ndarray]]:
            if moves := list(self.nodes.moves(x, leaves, feature, grid)):
                shifts = np.zeros((len(scores), grid.size))
                for places, old, new in moves:
                    shifts[self.score[old[0]], places] += self.weight[new] - self.weight[old]
                places = np.flatnonzero(shifts.any(axis=0))
                yield places, softmax(scores.take(places % len(x), axis=1) + shifts.take(places, axis=1))

        return patched(x, features, values, unchanged, outputs, answer)
