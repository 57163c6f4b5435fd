"""Counterfactuals of a table's rows in the user's terms, checked again from the words that the page shows."""

from collections import Counter
from typing import Any

import numpy as np

from claimbook.counterfactual.constraints import Constraints
from claimbook.counterfactual.sparse import few_changes
from claimbook.data.dataset import Dataset
from claimbook.data.own.encoder import Encoder
from claimbook.data.own.words import choices, folded, quoted
from claimbook.errors import ClaimbookError
from claimbook.evaluate.intervals import rate
from claimbook.models.predictor import Predictor
from claimbook.studies.own.table_explanations import cell
from claimbook.studies.own.terms import from_words, in_words, proposable


def constraints(params: dict[str, Any], facts: dict[str, Any], encoder: Encoder) -> Constraints:
    """A column that no model reads needs no rule, but an unknown one is a slip."""
    kinds = {column["name"]: column["kind"] for column in facts["columns"]}
    rules: dict[str, list[str]] = {"fixed": [], "rising": [], "falling": []}
    for rule, names in rules.items():
        for given in map(str, params[rule]):
            matches = [given] if given in kinds else [name for name in kinds if folded(name) == folded(given)]
            place = f"In params.yaml, `{rule}` names {quoted(given)}"
            if not matches and folded(given) not in (folded(str(name)) for name in facts["ignored"]):
                raise ClaimbookError(f"{place}, which is no feature of the table. {choices(given, list(kinds))}")
            if rule != "fixed" and any(kinds[name] == "category" for name in matches):
                raise ClaimbookError(f"{place}, whose categories have no order. It can only be `fixed`.")
            names += [name for name in matches if name in encoder.features]
    return Constraints(fixed=rules["fixed"], rising=rules["rising"], falling=rules["falling"])


def counterfactuals(
    model: Predictor, encoder: Encoder, train: Dataset, x: np.ndarray, gaps: np.ndarray, rules: Constraints, most: int
) -> tuple[list[dict[str, Any] | None], dict[str, int], dict[str, Any]]:
    """An answer for each row or None, how often each column changes, and the measures."""
    values = [proposable(column, trained) for column, trained in zip(encoder.columns, train.x.T, strict=True)]
    found = few_changes(
        model, x, train, values=values, categorical=encoder.categorical, constraints=rules, changes=most
    )
    answers: list[Any] = [None] * len(x)
    low, high, invalid, unlawful = train.x.min(axis=0), train.x.max(axis=0), 0, 0
    for i in np.flatnonzero(found.found):
        moved, shown = np.flatnonzero(found.rows[i] != x[i]).tolist(), x[i].copy()
        words = [in_words(encoder.columns[j], found.rows[i, j]) for j in moved]
        shown[moved] = [from_words(encoder.columns[j], text) for j, text in zip(moved, words, strict=True)]
        [after] = model.predict(shown[None])
        invalid += after.argmax() == found.before[i].argmax()
        outside = ((shown < low) | (shown > high))[moved].any()
        unlawful += outside or rules.broken(shown[None], x[i][None], model.features)[0]
        changes = [
            {"column": model.features[j], "from": cell(encoder, x[i], gaps[i], j), "to": text}
            for j, text in zip(moved, words, strict=True)
        ]
        answers[i] = {"changes": changes, "becomes": model.classes[after.argmax()], "chance": after.max()}
    counts = Counter(change["column"] for answer in answers if answer for change in answer["changes"])
    measures = {
        "found": rate(found.found, "rows"),
        "invalid": invalid,
        "unlawful": unlawful,
        "changed": np.nanmean(found.changed) if found.found.any() else None,
    }
    return answers, dict(counts.most_common()), measures
