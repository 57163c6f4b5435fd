"""What a claim file lets prose say: the paper's own numbers, and the entries whose checks decide something."""

import re
from decimal import Decimal
from functools import cache

from claimbook.ledger.claims import Claim, ClaimFile, Figure, checks_of

DIGITS = r"(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?(?:[eE][+−-]?\d{1,3})?|\.\d+"
PER_CENT = r"\s*(?:%|per\s*cent\b)"
_NUMBER = re.compile(rf"(?<![\w.])({DIGITS})({PER_CENT})?")


def reading(digits: str, per_cent: bool) -> Decimal:
    """A printed number, whatever its sign. 87% is 0.87."""
    return Decimal(digits.replace(",", "").replace("−", "-")) / (100 if per_cent else 1)


def _numbers(*texts: str | None) -> set[Decimal]:
    return {reading(digits, bool(per_cent)) for digits, per_cent in _NUMBER.findall(" ".join(filter(None, texts)))}


class Facts:
    def __init__(self, *files: ClaimFile) -> None:
        self.items = {item.id: item for file in files for _, item in file.items()}
        self.protocol = _numbers(*(rule.published for file in files for rule in file.protocol))
        self.numbers = cache(self._given_by)

    def _given_by(self, id_: str) -> set[Decimal]:
        """The numbers in an entry's text, reported values and bounds."""
        item = self.items[id_]
        texts = [None if item.finding else item.says if isinstance(item, Claim) else item.shows]
        for check in checks_of(item):
            texts += [check.reported, *map(str, check.bounds.values())]
            if check.reported and check.like in (None, "percentage"):
                texts.append(f"{check.reported}%")
        return _numbers(*texts)

    def decides(self, id_: str) -> bool:
        """Whether an entry has a check that can hold or fail. A figure has those of its claims."""
        item = self.items[id_]
        if isinstance(item, Figure):
            return any(map(self.decides, item.claims))
        return any((check.like or check.bounds) and not check.chosen_after for check in checks_of(item))
