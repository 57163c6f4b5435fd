"""Anchors and counterfactuals, for rows with categories and gaps."""

from dataclasses import replace
from inspect import signature
from typing import Any

import numpy as np

from claimbook.counterfactual.queries import Queries
from claimbook.counterfactual.result import Counterfactuals, Outcome, Search
from claimbook.data.own.words import quoted
from claimbook.explain.anchors import Anchors, anchors
from claimbook.models.predictor import Unsupported
from claimbook.notebook.attributions import each, in_order
from claimbook.notebook.wrapping import Wrapped, by_gaps


def anchored(wrapped: Wrapped, x: np.ndarray, columns: list[int], seed: int, **options: Any) -> Anchors:
    """A row's gap is a condition, as its category is."""
    parts = []
    for places, gaps in by_gaps(x):
        exact = np.flatnonzero(wrapped.terms.codec.categorical | gaps)
        found = anchors(
            wrapped.model, x[places], wrapped.data, features=columns, categorical=exact, seed=seed, **options
        )
        parts.append((places, found))
    joined = in_order(parts, "rules", "found")
    return Anchors(found.features, tuple(joined["rules"]), tuple(joined["found"]))


def searched(
    search: Search,
    wrapped: Wrapped,
    x: np.ndarray,
    target: np.ndarray | None,
    columns: list[int],
    seed: int,
    **options: Any,
) -> Counterfactuals:
    """A search neither makes a gap nor fills one: to have no income on file is not a change that one can make."""
    model, codec, takes = wrapped.model, wrapped.terms.codec, signature(search).parameters
    queries, name = Queries(model, x, wrapped.data, target), getattr(search, "__name__", "This search")
    if "features" not in takes:
        wrapped.need_numbers(f"`{name}`", x)
        if len(columns) < x.shape[1]:
            raise Unsupported(f"`{name}` takes no `features` and no `fixed`.")
    elif "categorical" in takes:
        few = [len(np.unique(wrapped.known(j, wrapped.data.x))) <= 2 for j in range(x.shape[1])]
        options["categorical"] = np.flatnonzero(codec.categorical | few)
    elif unordered := wrapped.unordered(columns):
        raise Unsupported(
            f"`{name}` needs ordered values, and {quoted(model.features[unordered[0]])} holds categories. "
            "List it in `fixed`, or use the default search."
        )
    train = wrapped.filled(wrapped.terms.gappy, seed)
    proposed: dict[int, np.ndarray] = {}
    outcomes: dict[int, Outcome] = {}
    for places, gaps in by_gaps(x):
        if not (free := [j for j in columns if not gaps[j] and wrapped.known(j, train.x).size]):
            continue
        if "features" in takes:
            options["features"] = free
        found = search(model, x[places], train, target=each(target, len(x), places), seed=seed, **options)
        outcomes |= dict(zip(places, found.outcomes, strict=True))
        rows, origins = found.rows[found.found], x[places[found.found]]
        # DiCE works in single precision, whose rounding is no change.
        rows = np.where(rows.astype(np.float32) == origins.astype(np.float32), origins, rows)
        proposed |= dict(zip(places[found.found], codec.snap(rows), strict=True))
    # The model judges the rows once more, exactly as the user will see them.
    answers = queries.answer(proposed, Outcome.EXHAUSTED)
    reasons = [own if i in proposed else outcomes.get(i, own) for i, own in enumerate(answers.outcomes)]
    return replace(answers, outcomes=tuple(reasons))
