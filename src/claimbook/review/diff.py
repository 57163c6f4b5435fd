"""What differs between two ledgers."""

from dataclasses import dataclass
from typing import Any

from claimbook.review.ledgers import Ledger, Row, plain

FIELDS = ("verdict", "evidence", "outcome", "text", "ruling")


@dataclass(frozen=True)
class Moved:
    name: str
    before: Any  # None where one side lacks it
    after: Any


@dataclass(frozen=True)
class Changed:
    id: str
    fields: list[Moved]
    measured: list[Moved]
    reported: list[Moved]


@dataclass(frozen=True)
class Difference:
    changed: list[Changed]
    added: list[str]
    removed: list[str]
    unchanged: int
    not_compared: list[str]  # papers that one side had not built

    def __bool__(self) -> bool:
        return bool(self.changed or self.added or self.removed)


def _moved(before: Row, after: Row) -> list[Moved]:
    return [
        Moved(name, before.get(name), after.get(name)) for name in before | after if before.get(name) != after.get(name)
    ]


def difference(before: Ledger, after: Ledger) -> Difference:
    unbuilt = before.unbuilt | after.unbuilt
    old, new = (
        {row["id"]: plain(row) for row in side.entries if row["paper"] not in unbuilt} for side in (before, after)
    )
    changed = []
    for id_ in (shared := [id_ for id_ in new if id_ in old]):
        fields = [moved for moved in _moved(old[id_], new[id_]) if moved.name in FIELDS]
        measured, reported = (_moved(old[id_][part], new[id_][part]) for part in ("measured", "reported"))
        if fields or measured or reported:
            changed.append(Changed(id_, fields, measured, reported))
    return Difference(
        changed=changed,
        added=[id_ for id_ in new if id_ not in old],
        removed=[id_ for id_ in old if id_ not in new],
        unchanged=len(shared) - len(changed),
        not_compared=sorted(unbuilt),
    )
