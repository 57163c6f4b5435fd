"""Arithmetic on printed numbers. Each stands for every value that rounds to it, so rounding never raises an alarm."""

import ast
import math
import operator
import re
from collections.abc import Callable, Mapping
from decimal import Decimal
from typing import Any

from mpmath import betainc, iv, mpf

from claimbook.errors import ClaimbookError
from claimbook.ledger.tolerance import Quantity

Interval = Any  # mpmath's, which rounds its ends outwards and has no types

_KEY = re.compile(r"\{([^{}]+)\}")
_OPERATIONS: dict[type, Callable[[Interval, Interval], Interval]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}
_LEAST_P = 1e-300


def between(low: float | str, high: float | str) -> Interval:
    return iv.mpf([low, high])


def exactly(value: int | str) -> Interval:
    return iv.mpf(value)


def ends(interval: Interval) -> tuple[float, float]:
    return float(interval.a), float(interval.b)


def unrounded(value: Decimal, quantity: Quantity | None) -> Interval:
    """The values that print as this one. A whole count is exact, and a bare 0 or 1 proportion has two decimals."""
    place = int(value.as_tuple().exponent)
    if place == 0 and quantity in ("count", "rank"):
        return exactly(str(value))
    if place == 0 and quantity == "proportion":
        place = -2
    return exactly(str(value)) + between(-5, 5) * exactly(f"1e{place - 1}")


def keys_in(formula: str) -> list[str]:
    return list(dict.fromkeys(_KEY.findall(formula)))


def evaluate(formula: str, values: Mapping[str, Interval]) -> Interval:
    """A formula such as `1 - {mse} / 0.25`. Its own numbers are exact."""
    names = {key: f"_{index}" for index, key in enumerate(keys_in(formula))}
    known = {name: values[key] for key, name in names.items()}

    def worked(node: ast.expr) -> Interval:
        match node:
            case ast.Constant(value=int() | float() as value) if not isinstance(value, bool):
                return exactly(repr(value))
            case ast.Name(id=name) if name in known:
                return known[name]
            case ast.UnaryOp(op=ast.USub(), operand=operand):
                return -worked(operand)
            case ast.BinOp(left=left, op=ast.Pow(), right=ast.Constant(value=int() as power)) if power < 10:
                return worked(left) ** power
            case ast.BinOp(left=left, op=operation, right=right) if type(operation) in _OPERATIONS:
                return _OPERATIONS[type(operation)](worked(left), worked(right))
        raise SyntaxError

    try:
        return worked(ast.parse(_KEY.sub(lambda key: names[key[1]], formula).strip(), mode="eval").body)
    except SyntaxError as error:
        raise ClaimbookError(
            f"cannot read the formula {formula}. It may hold numbers, {{keys}}, brackets, + - * /, and ** 2 to ** 9."
        ) from error


def two_sided_p(t: Interval, degrees: Interval) -> Interval:
    """Student's p, which falls as the size of t or the degrees of freedom grow. SciPy would take too long to import."""
    (small, large), (few, many) = ends(abs(t)), ends(degrees)
    if not 0 < few <= many < math.inf:
        raise ClaimbookError("the degrees of freedom must be above zero.")

    def p(size: float, freedom: float) -> float:
        x = mpf(freedom) / (freedom + mpf(size) ** 2)
        if x ** (freedom / 2) < _LEAST_P:  # a bound on p, beyond which its series is slow
            return 0
        return float(betainc(freedom / 2, 0.5, 0, x, regularized=True))

    error = 1e-6  # well above that of the series, at any likely degrees of freedom
    return between(p(large, many) * (1 - error), max(p(small, few) * (1 + error), _LEAST_P))
