import pytest

from claimbook.errors import ClaimbookError
from claimbook.ledger.claims import Check
from claimbook.ledger.compare import compare
from claimbook.ledger.measures import Measure, Measures


def outcome(value, *ends, **test):
    ours = Measure(value, *ends, spread="runs") if ends else Measure(value)
    return compare(Check(what="it", measure="stage/it", **test), ours).outcome


@pytest.mark.parametrize(
    ("like", "reported", "lowest", "highest"),
    [
        ("exact", "138", 137.5, 138.5),
        ("exact", "0.5050", 0.50495, 0.50505),
        ("exact", "0", -0.5, 0.5),
        ("proportion", "0.87", 0.85, 0.89),
        ("proportion", "0.70", 0.68, 0.72),
        ("proportion", "0.7", 0.68, 0.72),  # a dropped zero buys no room
        ("statistic", "0.0003", 0.00025, 0.00035),  # never finer than the paper prints
        ("percentage", "87", 85, 89),
        ("count", "20", 18, 22),
        ("count", "3", 2.5, 3.5),
        ("statistic", "-5.00", -5.5, -4.5),
        ("statistic", "2.000e-06", 1.8e-6, 2.2e-6),
        ("logarithm", "10.15", 10.05, 10.25),
    ],
)
def test_a_tolerance_holds_at_its_edges_and_no_further(like, reported, lowest, highest):
    step = (highest - lowest) / 1000
    found = [outcome(ours, like=like, reported=reported) for ours in (lowest - step, lowest, highest, highest + step)]
    assert found == ["fails", "holds", "holds", "fails"]


@pytest.mark.parametrize(
    ("ours", "reported", "expected"),
    [(0.049, "1e-09", "holds"), (0.05, "0.049", "fails"), (0.05, "0.9", "holds"), (0.001, "0.0963", "fails")],
)
def test_a_p_value_holds_only_on_the_same_side_and_fails_only_if_its_spread_stays_off_it(ours, reported, expected):
    assert outcome(ours, like="p-value", reported=reported) == expected
    assert outcome(ours, ours, ours, like="p-value", reported=reported) == expected
    assert outcome(ours, 0, 1, like="p-value", reported=reported) == expected.replace("fails", "undecided")


def test_names_are_compared_without_their_case():
    assert outcome("Zebra", like="name", reported="zebra") == "holds"
    assert outcome("zebra finch", like="name", reported="zebra") == "fails"
    with pytest.raises(ClaimbookError, match="like: name"):
        outcome("zebra", above=0)


@pytest.mark.parametrize(
    ("high", "expected"),
    [(0.87, "holds"), (0.866, "holds"), (0.864, "undecided"), (0.85, "undecided"), (0.849, "fails")],
)
def test_the_papers_value_may_lie_within_our_spread_and_fails_only_clear_of_it(high, expected):
    assert outcome(0.7, 0.6, high, like="proportion", reported="0.87") == expected
    assert outcome(-0.7, -high, -0.6, like="proportion", reported="-0.87") == expected


def test_a_stored_nan_decides_nothing(tmp_path):
    (tmp_path / "measures.json").write_text('{"a": NaN, "b": {"value": 1, "low": NaN, "high": NaN, "spread": "runs"}}')
    measures = Measures(lambda _: str(tmp_path / "measures.json"))
    check = Check(what="it", measure="stage/it", above=0)
    assert [compare(check, measures[f"stage/{name}"]).outcome for name in "ab"] == ["undecided"] * 2


@pytest.mark.parametrize(
    ("ours", "bounds", "expected"),
    [
        ((1,), {"above": 1}, "fails"),
        ((1,), {"below": 1}, "fails"),
        ((1,), {"at_least": 1, "at_most": 1}, "holds"),
        ((-1,), {"above": 0}, "fails"),
        ((2, 1, 3), {"above": 0}, "holds"),
        ((2, 1, 3), {"above": 1}, "undecided"),
        ((2, 1, 3), {"above": 2.5}, "undecided"),
        ((2, 1, 3), {"above": 3}, "fails"),
        ((2, 1, 3), {"above": 1.9, "below": 2.1}, "undecided"),
        ((2, 1, 3), {"above": 0, "below": 1}, "fails"),
        ((0, 1, 3), {"above": 0.5}, "undecided"),
        ((4, 1, 3), {"above": 3.5}, "undecided"),
        ((2, None, None), {"above": 0}, "undecided"),
        ((None,), {"above": 0}, "undecided"),
    ],
)
def test_a_bound_is_judged_on_the_whole_spread(ours, bounds, expected):
    assert outcome(*ours, **bounds) == expected


def test_an_open_choice_excuses_a_miss_and_no_more():
    assert [outcome(ours, above=0, open="the epochs are unstated") for ours in (-1, 1)] == ["undecided", "holds"]


def test_a_value_without_a_test_is_only_shown():
    assert outcome(1, reported="2") is None
