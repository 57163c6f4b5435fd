"""Numbers as people write them: either decimal mark, thousands marks, and percent or currency signs."""

import re
from dataclasses import dataclass

import pandas as pd

from claimbook.data.own.layout import Text
from claimbook.errors import ClaimbookError

# The patterns run in Arrow, whose syntax has no look-around.
UNIT = r"%|(?:US|[RAC])?\$|[€£¥₹₩₽₺₪]|USD|EUR|GBP|CHF|JPY|INR|CNY|zł|kr\.?"
PLAIN = r"[+-]?(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][+-]?[0-9]+)?"
EITHER = r"[+-]?[1-9][0-9]{0,2}[.,][0-9]{3}"
MARKS = {".": ",", ",": "."}


def _pattern(mark: str) -> str:
    point, group = re.escape(mark), f"[{MARKS[mark]} '’]"
    whole = f"[0-9]+|[1-9][0-9]{{0,2}}(?:{group}[0-9]{{3}})+"
    if mark == ".":
        whole += "|[1-9][0-9]?(?:,[0-9]{2})+,[0-9]{3}"  # lakhs and crores
    return f"[+-]?(?:(?:{whole})(?:{point}[0-9]*)?|{point}[0-9]+)(?:[eE][+-]?[0-9]+)?"


@dataclass(frozen=True)
class Numerals:
    """A column's spellings without their units, and which of them are numbers under each decimal mark."""

    text: Text
    bare: pd.Series
    stored: pd.Series
    fits: dict[str, pd.Series]

    @classmethod
    def of(cls, text: Text, spellings: pd.Series) -> "Numerals":
        bare = spellings.copy()
        if (dressed := ~bare.str.fullmatch(PLAIN) & bare.str.contains("[0-9\uff10-\uff19]")).any():
            rest = bare[dressed].str.normalize("NFKC").str.replace("[−–]", "-", regex=True)
            rest = rest.str.replace(f" ?(?:{UNIT}) ?", "", n=1, regex=True)
            bare[dressed] = rest.str.replace(r"^\((.*)\)$", r"-\1", regex=True)  # an accountant's minus
        stored = pd.Series(True, bare.index) if text.stored is None else spellings.isin(text.stored)
        return cls(text, bare, stored, {mark: stored | bare.str.fullmatch(_pattern(mark)) for mark in MARKS})

    @property
    def numeric(self) -> pd.Series:
        return self.fits["."] | self.fits[","]

    def shown(self) -> dict[str, int]:
        """For each decimal mark, a spelling that allows no other."""
        only = {mark: self.fits[mark] & ~self.fits[other] for mark, other in MARKS.items()}
        return {mark: spellings.idxmax() for mark, spellings in only.items() if spellings.any()}

    def mark(self, option: str | None, elsewhere: set[str]) -> str:
        """The decimal mark: by the option, or else by this column's values, or else by the other columns'."""
        shown = self.shown()
        if len(shown) == 2:
            raise ClaimbookError(
                f"{self.text.at(shown['.'])} has a decimal point, but {self.text.at(shown[','])} has a decimal "
                "comma. Correct one, or name the column in the option `categories` or `ignore`."
            )
        unclear = self.bare.str.fullmatch(EITHER) & ~self.stored
        if option and shown and option not in shown and unclear.any():
            raise ClaimbookError(f"{self.text.at(*shown.values())} does not fit the option `decimal`, {option!r}.")
        if shown or option:
            return next(iter(shown), option or ".")
        if len(elsewhere) == 1:
            return next(iter(elsewhere))
        if unclear.any():
            raise ClaimbookError(
                f"{self.text.at(unclear.idxmax())} could have a decimal mark or a thousands mark. "
                "Set the option `decimal` to '.' or ','."
            )
        return "."

    def values(self, mark: str) -> pd.Series:
        plain = self.bare.str.replace(f"[{MARKS[mark]} '’]", "", regex=True).str.replace(mark, ".")
        return self.bare.where(self.stored, plain).astype("float64[pyarrow]").astype(float)

    def unit(self) -> str:
        """The one percent or currency sign of the column, if it has any."""
        spellings = self.text.spellings[self.bare.index]
        dressed = spellings[spellings != self.bare].str.normalize("NFKC")
        units = dressed[dressed.str.contains(UNIT)].str.replace(f"^.*?({UNIT}).*$", r"\1", regex=True)
        if units.empty:
            return ""
        others = units.index[units != units.iloc[0]]
        if units.iloc[0] == "%":  # Beside 50%, 0.5 could be a share or a percentage.
            others = others.union(self.bare.index[self.bare.str.contains("[1-9]")].difference(units.index))
        if len(others):
            raise ClaimbookError(
                f"{self.text.at(units.index[0])} and {self.text.at(others[0])} are not in the same unit. "
                "Convert one, or name the column in the option `ignore`."
            )
        return str(units.iloc[0])
