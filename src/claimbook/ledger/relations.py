"""The relations that a paper's printed numbers must satisfy, as a file declares them. See docs/errata.md."""

# Pydantic copies a default list, but ruff cannot see that Part is its model.
# ruff: noqa: RUF012

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, PositiveInt, model_validator

from claimbook.ledger.parts import Id, Part


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


Keys = Annotated[list[str], BeforeValidator(_listed, json_schema_input_type=list[str] | str)]
Formula = Annotated[str, Field(max_length=300)]  # of numbers and {keys}


class Relation(Part):
    """A key names a row or a column of a table, or the measure of a claim's check."""

    entries: Annotated[
        list[Id], Field(alias="in", min_length=1), BeforeValidator(_listed, json_schema_input_type=list[Id] | Id)
    ]
    only: Keys = []  # the rows or columns along which it is checked, if not all
    says: str = ""  # in place of the relation's own wording
    erratum: Id | None = None  # the one that speaks of what this check finds


class PValue(Relation):
    check: Literal["p from t"]
    t: str = "t"
    p: str = "p"
    degrees: Formula
    sides: Literal["1", "2"] = "2"


class Confusion(Relation):
    check: Literal["confusion matrix"]
    matrix: Id
    truth: Literal["rows", "columns"] = "rows"
    otherwise: str | None = None  # the class of a score whose keys name none, or `mean`


class F1(Relation):
    check: Literal["f1"]
    precision: str = "precision"
    recall: str = "recall"
    f1: str = "f1"
    averaged: bool = False  # each of the three is a mean over classes


class Share(Relation):
    check: Literal["share"]
    of: Keys = Field(min_length=1)
    test_size: PositiveInt | None = None
    sizes: str | None = None  # the key of the cells that give each size
    per_cent: bool = False  # for a check that has bounds, and so no `like` to say so

    @model_validator(mode="after")
    def _one_size(self) -> Self:
        if (self.test_size is None) == (self.sizes is None):
            raise ValueError("give either `test_size` or `sizes`")
        return self


class Equation(Relation):
    check: Literal["formula"]
    says: str
    of: str
    equals: Formula | None = None
    at_least: Formula | None = None
    at_most: Formula | None = None

    @model_validator(mode="after")
    def _one_side(self) -> Self:
        if sum(side is not None for side in (self.equals, self.at_least, self.at_most)) != 1:
            raise ValueError("give one of `equals`, `at_least` and `at_most`")
        return self


class Total(Relation):
    check: Literal["sum"]
    of: Keys = Field(min_length=1)
    equals: Formula


class Constant(Relation):
    check: Literal["constant"]
    says: str
    formula: Formula


AnyRelation = Annotated[PValue | Confusion | F1 | Share | Equation | Total | Constant, Field(discriminator="check")]
