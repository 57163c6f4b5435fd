"""A paper's claim file: what the paper says and prints, and how each entry is tested. See docs/claims.md."""

# Pydantic copies a default list, but ruff cannot see that Part is its model.
# ruff: noqa: RUF012

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, ClassVar, Literal, Self

from pydantic import AfterValidator, Field, PositiveInt, WithJsonSchema, model_validator

from claimbook.ledger.address import PATTERN, parse_address
from claimbook.ledger.parts import Id, Part, read_as
from claimbook.ledger.relations import AnyRelation
from claimbook.ledger.tolerance import Quantity, number
from claimbook.pipeline.validation import FieldError, Keys, nearest

CLAIMS = "claims.yaml"
FRONT = "index.qmd"  # the page of the entries that stand at the top of a claim file


def _names_a_value(name: str) -> str:
    parse_address(name)
    return name


MeasureName = Annotated[str, AfterValidator(_names_a_value), WithJsonSchema({"type": "string", "pattern": PATTERN})]
Kind = Literal["figure", "table", "claim", "finding"]


class Bounded(Part):
    above: float | None = None
    at_least: float | None = None
    below: float | None = None
    at_most: float | None = None

    @property
    def bounds(self) -> dict[str, float]:
        return {name: limit for name in Bounded.model_fields if (limit := getattr(self, name)) is not None}


class Check(Bounded):
    """One of our values, compared with the paper's (`like`), held to bounds, or only shown."""

    what: str
    measure: MeasureName
    reported: str | None = None  # as printed
    like: Quantity | None = None
    open: str | None = None  # what the paper leaves open that could explain a miss
    chosen_after: str | None = None  # why this reading was taken with results in view; it can then decide nothing

    @model_validator(mode="after")
    def _one_test(self) -> Self:
        if self.like and self.bounds:
            raise ValueError("give `like` or bounds, not both")
        if self.like and self.reported is None:
            raise ValueError("`like` needs a `reported` value")
        if self.like not in (None, "name") and number(self.reported) is None:
            raise FieldError(f"the reported value {self.reported} is not a number such as 0.87 or 1.6e-06", "reported")
        return self


class FullSize(Part):
    """Why an entry was not run at the paper's size, and the command that would do it."""

    why: str
    command: str


class Item(Part):
    _kind: ClassVar[Kind]
    id: Id
    section: str | None = None
    finding: bool = False  # ours, not the paper's
    reduced: str | None = None  # why the evidence is reduced at every setting: a substitute model, say
    stand_in: str | None = None  # why the evidence is a stand-in at every setting
    full_size: FullSize | None = None
    tried: str | None = None  # the other readings and routes that were tried on a miss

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
        for index, row in enumerate(self.rows):
            if row.reported and len(row.reported) != len(self.columns):
                problem = f"{self.id}: row {row.key} has {len(row.reported)} values, not {len(self.columns)}"
                raise FieldError(problem, "rows", index, "reported")
            for column, printed in zip(self.columns, row.reported, strict=False):
                like = (row.like or column.like or self.like) if row.judged and column.judged else None
                if printed and like not in (None, "name") and number(printed) is None:
                    problem = f"the reported value {printed} is not a number such as 0.87 or 1.6e-06"
                    raise FieldError(problem, "rows", index, "reported")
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


class ClaimFile(Page):
    """Its entries stand under `pages`, or else at the top. With no `source`, they are the author's own."""

    format: Literal["1"] = "1"
    title: str = "Claims"
    source: str = ""
    results: str = "."
    protocol: list[Requirement] = []
    choices: list[Choice] = []
    pages: dict[str, Page] = {}
    arithmetic: list[AnyRelation] = []

    @property
    def by_page(self) -> dict[str, Page]:
        return self.pages or {FRONT: self}

    @property
    def is_ours(self) -> bool:
        """It tests no paper's claims."""
        return not self.source or all(item.finding for _, item in self.items())

    def located(self) -> Iterator[tuple[str, Keys, Figure | Table | Claim]]:
        """Each entry with its page, and the way to it in the file."""
        for name, page in self.by_page.items():
            for group in ("figures", "tables", "claims"):
                for index, item in enumerate(getattr(page, group)):
                    yield name, ("pages", name, group, index) if self.pages else (group, index), item

    def items(self) -> Iterator[tuple[str, Figure | Table | Claim]]:
        return ((name, item) for name, _, item in self.located())

    @model_validator(mode="after")
    def _ids_agree(self) -> Self:
        if self.pages and (self.figures or self.tables or self.claims):
            raise FieldError("put the entries under `pages` or at the top, not both", "pages")
        claims = {item.id for _, item in self.items() if isinstance(item, Claim)}
        seen: set[str] = set()
        for _, keys, item in self.located():
            if item.id in seen:
                raise FieldError(f"the id {item.id} is used twice", *keys, "id")
            seen.add(item.id)
            if isinstance(item, Figure) and (unknown := set(item.claims) - claims):
                problem = f"{item.id} names {min(unknown)}, which is not a claim{nearest(min(unknown), claims)}"
                raise FieldError(problem, *keys, "claims")
        return self


def checks_of(item: Figure | Table | Claim) -> list[Check]:
    if isinstance(item, Table):
        return [check for *_, check in item.cell_checks()]
    return item.checks if isinstance(item, Claim) else []


def read_claims(path: Path) -> ClaimFile:
    return read_as(ClaimFile, path)
