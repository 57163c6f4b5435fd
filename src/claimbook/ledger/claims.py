"""A paper's claim file: what the paper says and prints, and how each entry is tested. See docs/claims.md."""

# Pydantic copies a default list, but ruff cannot see that Part is its model.
# ruff: noqa: RUF012

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, PositiveInt, model_validator

from claimbook.ledger.parts import Id, Part, read_as
from claimbook.ledger.relations import AnyRelation
from claimbook.ledger.tolerance import Quantity, number

MeasureName = Annotated[str, Field(pattern=r"^\S+/[^/\s]+$")]  # a stage's folder, a slash, a name in its measures
Kind = Literal["figure", "table", "claim", "finding"]
BOUNDS = ("above", "at_least", "below", "at_most")


class Check(Part):
    """One of our values, compared with the paper's (`like`), held to bounds, or only shown."""

    what: str
    measure: MeasureName
    reported: str | None = None  # as printed
    like: Quantity | None = None
    above: float | None = None
    at_least: float | None = None
    below: float | None = None
    at_most: float | None = None
    open: str | None = None  # what the paper leaves open that could explain a miss
    chosen_after: str | None = None  # why this reading was taken with results in view; it can then decide nothing

    @property
    def bounds(self) -> dict[str, float]:
        return {name: limit for name in BOUNDS if (limit := getattr(self, name)) is not None}

    @model_validator(mode="after")
    def _one_test(self) -> Self:
        if self.like and self.bounds:
            raise ValueError("give `like` or bounds, not both")
        if self.like and self.reported is None:
            raise ValueError("`like` needs a `reported` value")
        if self.like not in (None, "name") and number(self.reported) is None:
            raise ValueError(f"the reported value {self.reported} is not a number such as 0.87 or 1.6e-06")
        return self


class Item(Part):
    _kind: ClassVar[Kind]
    id: Id
    section: str | None = None
    finding: bool = False  # ours, not the paper's
    reduced: str | None = None  # why the evidence is reduced at every setting: a substitute model, say
    stand_in: str | None = None  # why the evidence is a stand-in at every setting

    @property
    def kind(self) -> Kind:
        return "finding" if self.finding else self._kind


class Claim(Item):
    _kind = "claim"
    says: str
    test: str | None = None
    checks: list[Check] = []
    untestable: str | None = None

    @model_validator(mode="after")
    def _can_fail(self) -> Self:
        if bool(self.untestable) == any(check.like or check.bounds for check in self.checks):
            raise ValueError(f"{self.id} needs either a check with `like` or a bound, or the reason it is `untestable`")
        return self


class Line(Part):
    """A row or column of a table. `key` fills its place in the table's `cells`."""

    key: str
    label: str
    like: Quantity | None = None
    reported: list[str] = []  # a row's printed values; an empty text where the paper prints none
    judged: bool = True  # false for printed values that only stand beside ours, such as another machine's seconds
    test_size: PositiveInt | None = None
    open: str | None = None
    chosen_after: str | None = None


class Table(Item):
    _kind = "table"
    shows: str
    cells: MeasureName  # with {row} and {column}
    rows: list[Line] = Field(min_length=1)
    columns: list[Line] = Field(min_length=1)
    like: Quantity | None = None
    test_size: PositiveInt | None = None  # the cases of which its printed proportions are shares
    open: str | None = None
    chosen_after: str | None = None

    def cell_checks(self) -> Iterator[tuple[Line, Line, Check]]:
        for row in self.rows:
            for column, printed in zip(self.columns, row.reported or [""] * len(self.columns), strict=True):
                check = Check(
                    what=f"{row.label}, {column.label}",
                    measure=self.cells.replace("{row}", row.key).replace("{column}", column.key),
                    reported=printed or None,
                    like=(row.like or column.like or self.like) if printed and row.judged and column.judged else None,
                    open=column.open or row.open or self.open,
                    chosen_after=column.chosen_after or row.chosen_after or self.chosen_after,
                )
                yield row, column, check

    @model_validator(mode="after")
    def _cells_are_whole(self) -> Self:
        for row in self.rows:
            if row.reported and len(row.reported) != len(self.columns):
                raise ValueError(f"{self.id}: row {row.key} has {len(row.reported)} values, not {len(self.columns)}")
        for row, column, check in self.cell_checks():
            if check.reported and row.judged and column.judged and not check.like:
                raise ValueError(f"{self.id}: the cell {check.what} has a reported value but no `like`")
        return self


class Figure(Item):
    _kind = "figure"
    shows: str
    reads: list[str] = []  # result files, handed in this order to the function that draws it
    claims: list[Id] = []


class Page(Part):
    figures: list[Figure] = []
    tables: list[Table] = []
    claims: list[Claim] = []


class Requirement(Part):
    """A parameter's published value. An entry that rests on another value has weaker evidence."""

    param: str
    published: str
    what: str
    otherwise: Literal["reduced", "stand-in"] = "reduced"


class Choice(Part):
    open: str
    taken: str


class ClaimFile(Part):
    format: Literal["1"]
    title: str
    source: str
    results: str
    protocol: list[Requirement] = []
    choices: list[Choice] = []
    pages: dict[str, Page]
    arithmetic: list[AnyRelation] = []

    def items(self) -> Iterator[tuple[str, Figure | Table | Claim]]:
        for name, page in self.pages.items():
            for group in (page.figures, page.tables, page.claims):
                yield from ((name, item) for item in group)

    @model_validator(mode="after")
    def _ids_agree(self) -> Self:
        items = [item for _, item in self.items()]
        if repeated := [id_ for id_, count in Counter(item.id for item in items).items() if count > 1]:
            raise ValueError(f"the id {repeated[0]} is used twice")
        claims = {item.id for item in items if isinstance(item, Claim)}
        for item in items:
            if isinstance(item, Figure) and (unknown := set(item.claims) - claims):
                raise ValueError(f"{item.id} names {min(unknown)}, which is not a claim")
        return self


def read_claims(path: Path) -> ClaimFile:
    return read_as(ClaimFile, path)
