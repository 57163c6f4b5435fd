import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from claimbook.ledger.measures import Measure
from claimbook.ledger.numbers import figures, in_per_cent, printed, typeset


@pytest.mark.parametrize(
    ("measure", "expected"),
    [
        (Measure(25088), ("25,088", None)),
        (Measure(-0.0), ("0", None)),
        (Measure(138.357), ("138", None)),
        (Measure(-0.012345), ("−0.0123", None)),
        (Measure(2.5849e-06), ("2.58\u00a0×\u00a010⁻⁶", None)),
        (Measure(None), ("undefined", None)),
        (Measure("three-toed sloth"), ("three-toed sloth", None)),
        (Measure(0.8667, 0.7, 1), ("0.867", "0.700 to 1")),
        (Measure(10.1547, 10.1412, 10.1688), ("10.155", "10.141 to 10.169")),
        (Measure(0.5, None, None, "one case"), ("0.500", None)),
    ],
)
def test_a_measure_in_print(measure, expected):
    assert printed(measure) == expected


def test_a_papers_value_keeps_its_digits():
    assert [typeset(text) for text in ("0.70", "-1.50E+03")] == ["0.70", "−1.50\u00a0×\u00a010³"]


@settings(deadline=None, derandomize=True)
@given(st.floats(-1e12, 1e12, allow_subnormal=False), st.just(0) | st.floats(1e-12, 1e3))
def test_print_reads_back_to_three_figures(value, width):
    plain = (
        figures(value, width)
        .replace("\u00a0×\u00a010", "e")
        .translate(str.maketrans("−⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "--0123456789", ","))
    )
    assert float(plain) == pytest.approx(value, rel=0.00501, abs=0)


def test_a_huge_value_is_a_power_of_ten():
    assert figures(-7.252715191809754e18) == "−7.25\u00a0×\u00a010¹⁸"
    assert figures(941_500) == "941,500"


@pytest.mark.parametrize(
    ("share", "text"),
    [
        (0.009, "0.9%"),
        (0.69, "69%"),
        (1, "100%"),
        (0, "0%"),
        (0.9996, "99.96%"),
        (0.0002, "0.02%"),
        (None, "undefined"),
    ],
)
def test_a_share_in_per_cent_never_passes_for_none_or_all(share, text):
    assert in_per_cent(Measure(share), spread=True) == text
