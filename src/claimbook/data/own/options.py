"""The options that settle what a table leaves open."""

from collections.abc import Sequence
from dataclasses import dataclass

from claimbook.errors import ClaimbookError


@dataclass(frozen=True, kw_only=True)
class TableOptions:
    """None leaves a choice to the file's own evidence. Messages name these fields."""

    encoding: str = "utf-8-sig"
    separator: str | None = None
    sheet: str | None = None
    decimal: str | None = None
    day_first: bool | None = None
    missing: Sequence[str] = ()
    ignore: Sequence[str] = ()
    categories: Sequence[str] = ()
    numbers: Sequence[str] = ()
    group: str | None = None

    def __post_init__(self) -> None:
        if self.decimal not in (None, ".", ","):
            raise ClaimbookError(f"The option `decimal` must be '.' or ',', not {self.decimal!r}.")
        if self.day_first not in (None, True, False):
            raise ClaimbookError(f"The option `day_first` must be true or false, not {self.day_first!r}.")
        if self.separator in ("\\t", "tab"):
            object.__setattr__(self, "separator", "\t")
        if self.separator is not None and (len(self.separator) != 1 or self.separator in '"\r\n'):
            raise ClaimbookError(f"The option `separator` must be one character, such as ';', not {self.separator!r}.")
        for name in ("missing", "ignore", "categories", "numbers"):
            given = getattr(self, name)
            object.__setattr__(self, name, (given,) if isinstance(given, str) else tuple(map(str, given)))
