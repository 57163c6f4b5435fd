"""A shallower tree, cut from one that is already grown."""

from copy import copy

import numpy as np
from sklearn.tree._tree import Tree, _build_pruned_tree_py

from claimbook.errors import ClaimbookError
from claimbook.models.tree import TreePredictor


def pruned(tree: TreePredictor, depth: int | None) -> TreePredictor:
    """The tree that a limit of `depth` would have grown, but for the lot that decides between equally good splits."""
    if depth is None:
        return tree
    if depth < 1:
        raise ClaimbookError(f"A tree's depth must be at least 1, not {depth}.")
    estimator, whole = copy(tree.estimator).set_params(max_depth=depth), tree.estimator.tree_
    leaves = (whole.children_left < 0) | (whole.compute_node_depths() > depth)  # the library's root has depth 1
    estimator.tree_ = Tree(whole.n_features, whole.n_classes, whole.n_outputs)
    _build_pruned_tree_py(estimator.tree_, whole, leaves.astype(np.uint8))
    return TreePredictor(estimator, tree.features, tree.classes)
