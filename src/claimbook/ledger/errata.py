"""A paper's errata file: each apparent error with its ruling, and the conclusion at stake. See docs/errata.md."""

# Pydantic copies a default list, but ruff cannot see that Part is its model.
# ruff: noqa: RUF012

from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, model_validator

from claimbook.ledger.claims import CLAIMS, Bounded, Claim, ClaimFile
from claimbook.ledger.parts import Id, Part, field_fault, read_as
from claimbook.ledger.relations import AnyRelation
from claimbook.pipeline.validation import FieldError, nearest

Ruling = Literal["confirmed", "not an error", "undecided"]


class Condition(Bounded):
    """An entry's id, or a measure that one of the erratum's entries shows. Without bounds, that entry's test counts."""

    of: str
    what: str | None = None  # in place of the entry's name for the measure
    uncorrected: str | None = None  # the same quantity with the error left in

    @model_validator(mode="after")
    def _both_have_one_bound(self) -> Self:
        if self.uncorrected and not self.bounds:
            raise ValueError(f"{self.of} needs a bound, by which its `uncorrected` measure is judged too")
        return self


def _named(value: Any) -> Any:
    return {"of": value} if isinstance(value, str) else value


Conditions = list[Annotated[Condition, BeforeValidator(_named, json_schema_input_type=Condition | str)]]


class Erratum(Part):
    id: Id
    where: str
    says: str  # what appears to be wrong
    ruling: Ruling
    reason: str
    analyses: list[Id] = []  # besides the claim file's entry of the same id
    at_risk: list[Id] = []
    conclusion: str | None = None  # the paper's, which the error could change
    stands_if: Conditions = []
    falls_if: Conditions = []

    def as_item(self) -> Claim:
        """What stands for it where the claim file has no entry: a finding with nothing to check."""
        return Claim.model_construct(id=self.id, section=self.where, says=self.says, finding=True)

    @model_validator(mode="after")
    def _tests_have_a_subject(self) -> Self:
        if (self.stands_if or self.falls_if) and not self.conclusion:
            raise ValueError(f"{self.id} needs the `conclusion` that stands or falls")
        return self


class ErrataFile(Part):
    format: Literal["1"] = "1"
    errata: list[Erratum] = []
    arithmetic: list[AnyRelation] = []

    @model_validator(mode="after")
    def _ids_are_unique(self) -> Self:
        for index, erratum in enumerate(self.errata):
            if any(erratum.id == earlier.id for earlier in self.errata[:index]):
                raise FieldError(f"the id {erratum.id} is used twice", "errata", index, "id")
        return self


def read_errata(path: Path, claims: ClaimFile) -> ErrataFile:
    """The errata beside a claim file, which are none if there is no such file."""
    file = read_as(ErrataFile, path) if path.exists() else ErrataFile()
    items = {item.id: item for _, item in claims.items()}
    for index, erratum in enumerate(file.errata):
        if erratum.id in items and not items[erratum.id].finding:
            problem = f"{erratum.id} is the id of the paper's own {items[erratum.id].kind}."
            raise field_fault(path, ("errata", index, "id"), problem)
        for field, named in (("analyses", erratum.analyses), ("at_risk", erratum.at_risk)):
            for id_ in (id_ for id_ in named if id_ not in items):
                problem = f"{erratum.id} names {id_}, which the claim file lacks{nearest(id_, items)}."
                raise field_fault(path, ("errata", index, field), problem)
    ids = [erratum.id for erratum in file.errata]
    for source, relations in ((path.with_name(CLAIMS), claims.arithmetic), (path, file.arithmetic)):
        for index, relation in enumerate(relations):
            if relation.erratum and relation.erratum not in ids:
                problem = f"{path.name} has no erratum {relation.erratum}{nearest(relation.erratum, ids)}."
                raise field_fault(source, ("arithmetic", index, "erratum"), problem)
    return file
