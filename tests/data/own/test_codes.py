import pytest

from claimbook.data.own.codes import likely_codes


@pytest.mark.parametrize(
    ("values", "codes"),
    [
        ([-9, -8, 0, 3, 80, float("nan")], [-9, -8]),
        ([18, 40, 90, 999], [999]),
        ([-12.5, -9, 4, -999], [-999]),
        ([-9, -3, 0, 12], []),  # temperatures
        ([-1, 0, 1], []),
        ([499, 799, 999], []),  # prices
        ([-9, -8], []),
    ],
)
def test_codes_are_told_from_quantities(values, codes):
    assert likely_codes(values) == codes
