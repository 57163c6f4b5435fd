"""Our values in print: as many digits as their spread supports."""

import math
import re
from typing import Any

from claimbook.ledger.measures import Measure
from claimbook.ledger.tolerance import number

_SUPERSCRIPT = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
UNDEFINED = "undefined"
TINY, HUGE = 1e-3, 1e7  # beyond these, a power of ten is easier to read


def _magnitude(value: float) -> int:
    return math.floor(math.log10(abs(value)))


def typeset(printed: str) -> str:
    """A number with a true minus sign, and 1.6e-06 as 1.6 × 10⁻⁶."""
    mantissa, _, exponent = printed.lower().partition("e")
    power = f"\u00a0×\u00a010{str(int(exponent)).translate(_SUPERSCRIPT)}" if exponent else ""
    return mantissa.replace("-", "−") + power


def figures(value: float | str | None, width: float = 0) -> str:
    """Three significant figures, or up to five where a spread of this `width` is too narrow to show at three."""
    if value is None or isinstance(value, str):
        return UNDEFINED if value is None else value
    if value == round(value) and abs(value) < HUGE:
        return _grouped(typeset(str(round(value))))
    digits = min(max(_magnitude(value) - _magnitude(width) + 2, 3), 5) if width else 3
    if not TINY <= abs(value) < HUGE:
        return typeset(f"{value:.{digits - 1}e}")
    return _grouped(typeset(f"{value:.{max(digits - 1 - _magnitude(value), 0)}f}"))


def printed(measure: Measure) -> tuple[str, str | None]:
    """The value, and its spread if it has one."""
    # A spread of rounding error alone is none.
    if measure.low is None or measure.high is None or _one_value(measure.value, measure.low, measure.high):
        return figures(measure.value), None
    width = measure.high - measure.low
    return figures(measure.value, width), f"{figures(measure.low, width)} to {figures(measure.high, width)}"


def in_a_sentence(measure: Measure, *, spread: bool) -> str:
    value, interval = printed(measure)
    return f"{value} ({interval})" if spread and interval else value


def in_per_cent(measure: Measure, *, spread: bool) -> str:
    """A share to a tenth of a point, or finer where that would pass for none or all."""

    def text(share: float | str | None) -> str:
        if share is None or isinstance(share, str):
            return figures(share)
        near = min(abs(share), abs(1 - share))
        decimals = max(1, -_magnitude(100 * near)) if near > 1e-9 else 1
        return typeset(f"{100 * share:.{decimals}f}".removesuffix(".0")) + "%"

    ranged = spread and printed(measure)[1]
    return text(measure.value) + (f" ({text(measure.low)} to {text(measure.high)})" if ranged else "")


def _grouped(value: str) -> str:
    """With commas, if it is a whole number of five digits or more."""
    return f"{int(value):,}" if re.fullmatch(r"[1-9][0-9]{4,17}", value) else value


def as_reported(value: str) -> str:
    """A paper's value, with the digits that it prints."""
    return value if number(value) is None else _grouped(typeset(value))


def parameter(value: Any) -> str:
    return f"{value:,}" if isinstance(value, int | float) else figures(value)


def _one_value(value: float | str | None, *ends: float) -> bool:
    return isinstance(value, int | float) and all(math.isclose(value, end, rel_tol=1e-6) for end in ends)
