"""Checks of a paper's printed numbers against each other. They need no run. See docs/errata.md."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from claimbook.errors import ClaimbookError
from claimbook.ledger.claims import Claim, ClaimFile, Item, Table
from claimbook.ledger.compare import Outcome
from claimbook.ledger.intervals import Interval, ends, evaluate, exactly, keys_in, two_sided_p
from claimbook.ledger.printed import Cell, Printed
from claimbook.ledger.relations import F1, AnyRelation, Confusion, Constant, Equation, PValue, Share, Total
from claimbook.pipeline.validation import nearest

SCORES = ("precision", "recall", "f1", "accuracy")
NOT_SHARES = ("precision", "recall", "f1", "auc", "r2")  # proportions, but not of the whole test set


@dataclass(frozen=True)
class Recomputed:
    what: str
    reported: str
    expected: str  # what the other printed numbers allow
    outcome: Outcome  # undecided where no printed value could have failed


@dataclass(frozen=True)
class Recount:
    """One relation, checked along one table or claim."""

    entry: str
    says: str
    erratum: str | None
    values: list[Recomputed]


def recounts(file: ClaimFile, more: Sequence[AnyRelation] = ()) -> list[Recount]:
    """The checks that a claim file's test sizes imply, those that it declares, and any more."""
    items = {item.id: item for _, item in file.items()}
    found = [recount for item in items.values() if isinstance(item, Table) for recount in _test_sizes(item)]
    for relation in (*file.arithmetic, *more):
        for id_ in relation.entries:
            try:
                says, values = _checked(relation, _printed(id_, items), items)
                if not values:
                    raise ClaimbookError("it finds no printed number to check.")
            except ClaimbookError as error:
                raise ClaimbookError(f"the check `{relation.check}` in {id_}: {error}") from error
            found.append(Recount(id_, relation.says or says, relation.erratum, values))
    return found


def _printed(id_: str, items: Mapping[str, Item]) -> Printed:
    if not isinstance(item := items.get(id_), Table | Claim):
        raise ClaimbookError(f"there is no table or claim {id_}{nearest(id_, items.keys() - {id_})}.")
    return Printed(item)


def _checked(relation: AnyRelation, printed: Printed, items: Mapping[str, Item]) -> tuple[str, list[Recomputed]]:
    """The relation in words, and each value that it checks."""
    match relation:
        case PValue():
            sides = "one-sided" if relation.sides == "1" else "two-sided"
            degrees = "the printed" if keys_in(relation.degrees) else relation.degrees
            return f"Each {sides} p follows from its t, at {degrees} degrees of freedom.", [*_p(relation, printed)]
        case Confusion():
            matrix = _printed(relation.matrix, items)
            words = f"The scores follow from the confusion matrix, with its {relation.truth} as the true classes."
            return words, [*_scores(relation, printed, matrix)]
        case F1():
            words = "A mean F1 is at most" if relation.averaged else "F1 is"
            return f"{words} the harmonic mean of precision and recall.", [*_f1(relation, printed)]
        case Share():
            return _share_words(relation.test_size), [*_shares(relation, printed)]
        case Equation():
            return "", [*_equation(relation, printed)]
        case Total():
            return f"The values add up to {relation.equals}.", [*_totals(relation, printed)]
        case Constant():
            return "", [*_constant(relation, printed)]


def _digits(value: float, like: Decimal) -> str:
    """To one more digit than a printed number has, and to three significant figures at least."""
    if not math.isfinite(value) or (value == round(value) and abs(value) < 1e15):
        return f"{value:.0f}"
    magnitude = math.floor(math.log10(abs(value)))
    return f"{value:.{min(max(magnitude - int(like.as_tuple().exponent) + 2, 3), 12)}g}"


def _range(interval: Interval, like: Decimal) -> str:
    return " to ".join(dict.fromkeys(_digits(end, like) for end in ends(interval)))


def _compared(cell: Cell, expected: Interval, side: str = "equals") -> Recomputed:
    (low, high), (least, most) = ends(cell.interval), ends(expected)
    words = _range(expected, cell.value)
    if side == "at_most":
        least, words = -math.inf, f"at most {_digits(most, cell.value)}"
    if side == "at_least":
        most, words = math.inf, f"at least {_digits(least, cell.value)}"
    if math.isinf(least) and math.isinf(most):  # a divisor may be zero
        return Recomputed(cell.what, cell.printed, "any value", "undecided")
    return Recomputed(cell.what, cell.printed, words, "holds" if low <= most and least <= high else "fails")


def _worked(formula: str, cells: Mapping[str, Cell]) -> Interval:
    return evaluate(formula, {key: cell.interval for key, cell in cells.items()})


def _p(relation: PValue, printed: Printed) -> Iterator[Recomputed]:
    for cells in printed.along([relation.t, relation.p, *keys_in(relation.degrees)], relation.only):
        expected = two_sided_p(cells[relation.t].interval, _worked(relation.degrees, cells))
        if relation.sides == "1":  # the table does not say which tail, so we take the one that the printed p is in
            expected = expected / 2 if cells[relation.p].value <= 0.5 else 1 - expected / 2
        yield _compared(cells[relation.p], expected)


def _scores(relation: Confusion, printed: Printed, matrix: Printed) -> Iterator[Recomputed]:
    classes, columns = matrix.labels
    if classes.keys() != columns.keys() or len(matrix.cells) != len(classes) ** 2:
        raise ClaimbookError(f"{relation.matrix} needs the same keys for rows and columns, and a count in every cell.")
    if any(cell.value < 0 or cell.value != int(cell.value) for cell in matrix.cells.values()):
        raise ClaimbookError(f"{relation.matrix} holds something other than counts.")
    step = 1 if relation.truth == "rows" else -1
    counts = {keys[::step]: int(cell.value) for keys, cell in matrix.cells.items()}

    def score(name: str, of: str) -> Interval:
        right, true = counts[of, of], sum(counts[of, other] for other in classes)
        called = sum(counts[other, of] for other in classes)
        top, bottom = {"precision": (right, called), "recall": (right, true), "f1": (2 * right, true + called)}[name]
        return exactly(top) / bottom

    for key in relation.only:
        printed.label(key)  # refuses a misspelt one
    for cell in printed.cells.values():
        name = next(filter(cell.names, SCORES), None)
        if name is None or (relation.only and not set(cell.keys) & set(relation.only)):
            continue
        of = max(filter(cell.names, classes), key=len, default=relation.otherwise)
        if name == "accuracy":
            expected = exactly(sum(counts[one, one] for one in classes)) / sum(counts.values())
        elif of in classes:
            expected = score(name, of)
        elif of == "mean":
            expected = sum(score(name, one) for one in classes) / len(classes)
        else:
            raise ClaimbookError(f"{cell.what} names no class. Give `otherwise`: one of {', '.join(classes)} or mean.")
        yield _compared(cell, expected * cell.whole)


def _f1(relation: F1, printed: Printed) -> Iterator[Recomputed]:
    for cells in printed.along([relation.precision, relation.recall, relation.f1], relation.only):
        f1 = cells[relation.f1]
        precision, recall = (
            abs(cells[key].interval) / cells[key].whole for key in (relation.precision, relation.recall)
        )
        # The harmonic mean is concave, so that of two means bounds the mean of each class's F1.
        yield _compared(f1, f1.whole * 2 / (1 / precision + 1 / recall), "at_most" if relation.averaged else "equals")


def _share_words(size: int | None) -> str:
    return f"Each share is a whole number out of {f'{size:,}' if size else 'the size printed beside it'}."


def _share(cell: Cell, size: int) -> Recomputed:
    """The GRIM test: some whole number of cases must give the printed share."""
    low, high = ends(cell.interval * size / cell.whole)
    possible = max(math.ceil(low), 0) <= min(math.floor(high), size)
    if possible and high - low >= 1:
        return Recomputed(cell.what, cell.printed, "any value", "undecided")
    cases = min(max(round((low + high) / 2), 0), size)
    words = f"{cases}/{size} = {_digits(cell.whole * cases / size, cell.value)}"
    return Recomputed(cell.what, cell.printed, words, "holds" if possible else "fails")


def _shares(relation: Share, printed: Printed) -> Iterator[Recomputed]:
    for key in relation.of:
        for cells in printed.along([key, relation.sizes or key], relation.only):
            size = relation.test_size or cells[relation.sizes or key].value
            if size < 1 or size != int(size):
                raise ClaimbookError(f"the size beside {cells[key].what} is {size}, which is no number of cases.")
            yield _share(replace(cells[key], like="percentage") if relation.per_cent else cells[key], int(size))


def _test_sizes(table: Table) -> Iterator[Recount]:
    if not (table.test_size or any(line.test_size for line in (*table.rows, *table.columns))):
        return
    cells, found = Printed(table).cells, dict[int, list[Recomputed]]()
    for row, column, _ in table.cell_checks():
        cell = cells.get((row.key, column.key))
        if cell and cell.like in ("proportion", "percentage"):
            common = None if any(map(cell.names, NOT_SHARES)) else table.test_size
            if size := row.test_size or column.test_size or common:
                found.setdefault(size, []).append(_share(cell, size))
    if not found:
        raise ClaimbookError(f"{table.id} has a `test_size`, but no printed proportion or percentage that it covers.")
    yield from (Recount(table.id, _share_words(size), None, values) for size, values in found.items())


def _equation(relation: Equation, printed: Printed) -> Iterator[Recomputed]:
    side = next(name for name in ("equals", "at_least", "at_most") if getattr(relation, name) is not None)
    formula = getattr(relation, side)
    for cells in printed.along([relation.of, *keys_in(formula)], relation.only):
        yield _compared(cells[relation.of], _worked(formula, cells), side)


def _totals(relation: Total, printed: Printed) -> Iterator[Recomputed]:
    if keys_in(relation.equals):
        raise ClaimbookError("`equals` must be a number. Check a printed total by a `formula`.")
    least, most = ends(evaluate(relation.equals, {}))
    for key in relation.of:
        if parts := [cells[key] for cells in printed.along([key], relation.only)]:
            total, (low, high) = sum(part.value for part in parts), ends(sum(part.interval for part in parts))
            outcome: Outcome = "holds" if low <= most and least <= high else "fails"
            yield Recomputed(f"{printed.label(key)}, summed", str(total), relation.equals, outcome)


def _constant(relation: Constant, printed: Printed) -> Iterator[Recomputed]:
    lines = [*printed.along(keys_in(relation.formula), relation.only)]
    if len(lines) > 1:
        values = [_worked(relation.formula, cells) for cells in lines]
        lows, highs = zip(*map(ends, values), strict=True)
        shown = "; ".join(_range(value, Decimal(1)) for value in values)
        yield Recomputed("Line by line", shown, "one value", "holds" if max(lows) <= min(highs) else "fails")
