"""Checks of printed numbers, against SciPy, scikit-learn and plain counting."""

import random
import subprocess
import sys

import numpy as np
import pytest
from scipy import stats
from sklearn import metrics

from claimbook.errors import ClaimbookError
from claimbook.ledger.arithmetic import recounts
from claimbook.ledger.claims import ClaimFile
from claimbook.ledger.intervals import ends, exactly, two_sided_p
from claimbook.pipeline.validation import validated


def table(columns, rows, id_="t", like="statistic", **fields):
    """`rows` is a list of printed values for each row, or the same by key."""
    rows = rows if isinstance(rows, dict) else {f"row{index}": row for index, row in enumerate(rows)}
    return {
        "id": id_,
        "shows": "",
        "cells": "stage/{row}.{column}",
        "like": like,
        "columns": [{"key": key, "label": key} for key in columns.split()] if isinstance(columns, str) else columns,
        "rows": [{"key": key, "label": key, "reported": list(map(str, row))} for key, row in rows.items()],
    } | fields


def checked(*tables, claims=(), **relation):
    content = {"format": "1", "title": "", "source": "", "results": ""}
    content |= {"pages": {"a.qmd": {"tables": tables, "claims": claims}}}
    content |= {"arithmetic": [{"in": "t"} | relation] if relation else []}
    return [value for recount in recounts(validated(ClaimFile, content, "claims.yaml")) for value in recount.values]


def outcomes(*tables, **relation):
    return [value.outcome for value in checked(*tables, **relation)]


@pytest.mark.parametrize("degrees", [1, 2, 7.5, 148, 10**4, 10**7])
def test_p_is_scipys(degrees):
    for t in (0, 0.01, 1, -2, 8, 30, 5000):
        low, high = ends(two_sided_p(exactly(str(t)), exactly(str(degrees))))
        assert low <= 2 * stats.t.sf(abs(t), degrees) <= high <= max(low * 1.00001, 1e-300)


@pytest.mark.parametrize("sides", ["1", "2"])
def test_true_p_values_fit_however_rounded_and_wrong_ones_miss(sides):
    rng, true, wrong = np.random.default_rng(0), [], []
    for _ in range(40):
        a, b = rng.normal(rng.normal(), 2, rng.integers(3, 60)), rng.normal(size=rng.integers(3, 60))
        test = stats.ttest_ind(a, b, equal_var=False, alternative="less" if sides == "1" else "two-sided")
        style = rng.choice([".2f", ".3f", ".2e"])
        true.append([f"{test.statistic:.{rng.integers(4)}f}", f"{test.pvalue:{style}}", f"{test.df:.1f}"])
        wrong.append([f"{test.statistic:.4f}", f"{test.pvalue * 0.9:.3e}", f"{test.df:.3f}"])
    relation = {"check": "p from t", "degrees": "{df}", "sides": sides}
    assert set(outcomes(table("t p df", true), **relation)) == {"holds"}
    assert set(outcomes(table("t p df", wrong), **relation)) == {"fails"}


@pytest.mark.parametrize("seed", range(8))
def test_scores_follow_from_a_confusion_matrix_as_in_scikit_learn(seed):
    rng = np.random.default_rng(seed)
    names = ["tumour", "no_tumour", "other"][: 2 + seed % 2]
    true = rng.integers(len(names), size=90)
    called = np.where(rng.random(90) < 0.6, true, rng.integers(len(names), size=90))
    counts = metrics.confusion_matrix(true, called)
    scores = [
        *np.transpose(metrics.precision_recall_fscore_support(true, called)[:3]),
        metrics.precision_recall_fscore_support(true, called, average="macro")[:3],
    ]
    unit, like = (100, "percentage") if seed > 3 else (1, "proportion")

    def found(slip=0, truth="rows"):
        rows = {
            key: [f"{unit * (score - slip):.3f}" for score in (*row, metrics.accuracy_score(true, called))]
            for key, row in zip([*names, "all"], scores, strict=True)
        }
        matrix = table(" ".join(names), dict(zip(names, counts if truth == "rows" else counts.T, strict=True)), "m")
        printed = table("precision recall f1 accuracy", rows, like=like)
        return outcomes(printed, matrix, check="confusion matrix", matrix="m", otherwise="mean", truth=truth)

    assert found() == found(truth="columns") == ["holds"] * 4 * len(scores)
    assert set(found(slip=0.0011)) == {"fails"}


def test_a_score_of_a_class_that_is_never_called_cannot_be_checked():
    matrix = table("a b", {"a": [5, 0], "b": [3, 0]}, "m")
    printed = table("precision recall", [["0.00", "0.00"]], like="proportion")
    assert outcomes(printed, matrix, check="confusion matrix", matrix="m", otherwise="b") == ["undecided", "holds"]
    with pytest.raises(ClaimbookError, match="names no class"):
        outcomes(printed, matrix, check="confusion matrix", matrix="m")


@pytest.mark.parametrize("average", ["binary", "macro"])
def test_a_true_f1_fits_and_a_raised_one_misses(average):
    rng, true, wrong = np.random.default_rng(1), [["0.00", "0.00", "0.00"]], []
    for _ in range(30):
        labels = rng.integers(2 if average == "binary" else 4, size=(2, 40))
        precision, recall, f1, _ = metrics.precision_recall_fscore_support(*labels, average=average)
        true.append([f"{score:.{rng.integers(1, 5)}f}" for score in (precision, recall, f1)])
        wrong.append([f"{score:.3f}" for score in (precision, recall, (precision + recall) / 2 + 0.003)])
    relation = {"check": "f1", "averaged": average == "macro"}
    assert set(outcomes(table("precision recall f1", true, like="proportion"), **relation)) == {"holds"}
    assert set(outcomes(table("precision recall f1", wrong, like="proportion"), **relation)) == {"fails"}


@pytest.mark.parametrize("size", [1, 7, 8, 30, 40, 64, 99])
def test_a_share_misses_just_when_no_count_gives_it(size):
    # In whole numbers, so that a share on the edge, such as 1/8, may be rounded either way.
    possible = [any(abs(200 * k - 2 * n * size) <= size for k in range(size + 1)) for n in range(101)]
    expected = ["holds" if fits else "fails" for fits in possible]
    assert outcomes(table("a", [[f"{n / 100:.2f}"] for n in range(101)], like="proportion", test_size=size)) == expected
    assert outcomes(table("a", [[n] for n in range(101)], like="percentage", test_size=size)) == expected


def test_true_shares_never_miss_and_coarse_ones_do_not_pass_for_checked():
    rng = random.Random(0)
    cases = [(rng.randint(1, 3000), rng.randint(0, 3), rng.random()) for _ in range(300)]
    rows = [[f"{100 * round(share * size) / size:.{digits}f}", size] for size, digits, share in cases]
    found = outcomes(table("a n", rows, like="percentage"), check="share", of="a", sizes="n")
    assert found == ["undecided" if size >= 100 * 10**digits else "holds" for size, digits, _ in cases]


def test_a_test_size_covers_the_shares_of_a_table_and_no_other_cell():
    columns = [{"key": key, "label": key} for key in ("accuracy", "test.f1", "auc", "recall", "seconds")]
    columns[3] |= {"test_size": 10}
    columns[4] |= {"like": "statistic"}
    found = checked(table(columns, [["0.88", "0.11", "0.11", "0.70", "0.11"]], like="proportion", test_size=30))
    assert [(value.what, value.expected, value.outcome) for value in found] == [
        ("row0, accuracy", "26/30 = 0.867", "fails"),
        ("row0, recall", "7/10 = 0.7", "holds"),
    ]
    with pytest.raises(ClaimbookError, match="no printed proportion"):
        checked(table("a", [["0.5"]], test_size=30))


def test_true_formulas_sums_and_constants_fit_and_slips_miss():
    rng = random.Random(2)
    for _ in range(20):
        parts = [rng.uniform(0.1, 9) for _ in range(5)]
        rows = [[part, 100 * part / sum(parts), part**2] for part in parts]
        rounded = [[f"{value:.{rng.randint(1, 4)}f}" for value in row] for row in rows]
        slipped = [[f"{value:.4f}" for value in row] for row in [[value + 0.05 for value in rows[0]], *rows[1:]]]
        for relation in (
            {"check": "sum", "of": "share", "equals": "100"},
            {"check": "constant", "formula": "{share} / {part}", "says": ""},
            {"check": "formula", "of": "square", "equals": "-{part} ** 2 * (1 - 2)", "says": "", "only": "row0"},
        ):
            assert outcomes(table("part share square", rounded), **relation) == ["holds"]
            assert outcomes(table("part share square", slipped), **relation) == ["fails"]


@pytest.mark.parametrize(
    ("printed", "like", "side", "formula", "outcome"),
    [
        ("9.71e14", "statistic", "equals", "9.714e14", "holds"),
        ("9.71e14", "statistic", "equals", "9.716e14", "fails"),
        ("2", "statistic", "equals", "2.4", "holds"),
        ("2", "count", "equals", "2.4", "fails"),
        ("1", "proportion", "equals", "0.996", "holds"),
        ("1", "proportion", "equals", "0.9", "fails"),
        ("0.5", "proportion", "at_most", "0.46", "holds"),
        ("0.5", "proportion", "at_most", "0.44", "fails"),
        ("0.5", "proportion", "at_least", "0.1", "holds"),
        ("0.5", "proportion", "at_least", "0.56", "fails"),
        ("0.0", "statistic", "equals", "1 / {a}", "undecided"),
    ],
)
def test_a_number_is_as_exact_as_its_digits(printed, like, side, formula, outcome):
    assert outcomes(table("a", [[printed]], like=like), check="formula", of="a", says="", **{side: formula}) == [
        outcome
    ]


def test_keys_may_name_rows_or_a_claims_measures_and_empty_cells_are_passed_over():
    rows = {"rules": [3, 4, ""], "rows": [60, 81, 7]}
    relation = {"check": "formula", "of": "rows", "equals": "20 * {rules}", "says": ""}
    assert outcomes(table("a b c", rows, like="count"), **relation) == ["holds", "fails"]
    check = {"what": "Accuracy", "measure": "fit/accuracy", "reported": "88", "like": "percentage"}
    claim = {"id": "t", "says": "", "checks": [check]}
    assert outcomes(claims=[claim], check="share", of="fit/accuracy", test_size=30) == ["fails"]
    claim["checks"] = [check | {"reported": "87", "like": None, "above": 50}]
    assert outcomes(claims=[claim], check="share", of="fit/accuracy", test_size=30, per_cent=True) == ["holds"]


@pytest.mark.parametrize(
    ("relation", "message"),
    [
        ({"check": "grim"}, "is 'grim', but should be one of"),
        ({"check": "f1", "in": "tt"}, r"no table or claim tt \(did you mean t\?\)"),
        ({"check": "share", "of": "scor", "test_size": 3}, r"in t: nothing has the key scor \(did you mean score\?\)"),
        ({"check": "share", "of": "score"}, "either `test_size` or `sizes`"),
        ({"check": "share", "of": "score", "test_size": 0}, "greater than 0"),
        ({"check": "share", "of": "score", "test_size": 3}, "like: percentage"),
        ({"check": "share", "of": "p", "sizes": "score"}, "no number of cases"),
        ({"check": "share", "of": "blank", "test_size": 3}, "no printed number"),
        ({"check": "p from t", "t": "score", "degrees": "0"}, "above zero"),
        ({"check": "p from t", "t": "row0", "degrees": "5"}, "all name rows or all name columns"),
        ({"check": "confusion matrix", "matrix": "t"}, "same keys for rows and columns"),
        ({"check": "formula", "of": "p", "says": ""}, "one of `equals`"),
        *(
            ({"check": "formula", "of": "p", "says": "", "equals": formula}, "cannot read the formula")
            for formula in ("score", "{score} +", "9 ** 9 ** 9", "print(1)", "0,5", "'1'", "")
        ),
    ],
)
def test_a_fault_in_a_check_is_named(relation, message):
    with pytest.raises(ClaimbookError, match=message):
        checked(table("score p blank", [["87.5", "0.1", ""]]), **relation)


def test_the_checks_import_no_heavy_library():
    code = "import sys, claimbook.ledger.arithmetic; print({'scipy', 'numpy', 'pandas'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout == "set()\n"
