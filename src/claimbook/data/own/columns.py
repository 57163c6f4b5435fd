"""What each column of text is: numbers, dates, categories, an id, or nothing that a model can use."""

import re
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import pandas as pd

from claimbook.data.own.categories import is_yes_no, merged, named
from claimbook.data.own.dates import DATE, read_dates
from claimbook.data.own.layout import Text
from claimbook.data.own.numbers import Numerals
from claimbook.data.own.options import TableOptions
from claimbook.data.own.words import Note, counted, listed, quoted
from claimbook.errors import ClaimbookError

MISSING = ["n/a", "n.a.", "nan", "nat", "null", "<na>", "\\n", "?", "#n/a", "#div/0!", "#value!", "#ref!", "#num!"]
MISSING += ["#name?", "#null!"]
# These may name a category (Namibia, no garage), so they mean missing only among numbers, dates, or yes and no.
MISSING_UNLESS_NAMES = ["na", "none", "nil", "missing", "unknown", "-", "--", "–", "—", ".", "..", "inf", "-inf"]
MISSING_UNLESS_NAMES += ["+inf", "infinity", "-infinity"]
ID_NAME = re.compile(r"(?i:(^|[\W_])(id|uuid|guid)$|^id[\W_]|^unnamed: 0$)|[a-z](Id|ID)$")
COUNTER_NAME = re.compile(r"(?i)column 1|index|row|key|#|no\.?|nr\.?")
DATE_SERIALS = (32_874, 51_136)  # 1990 to 2040, as spreadsheets count days
FEW = 20  # up to this many distinct values may be codes or classes


@dataclass(frozen=True)
class Reader:
    """Reads one column, and adds what it decides to `notes`."""

    text: Text
    options: TableOptions
    notes: list[Note]

    def note(self, topic: str, sentence: str) -> None:
        self.notes.append(Note(topic, f"{quoted(self.text.name)} {sentence}.", self.text.name))

    @cached_property
    def written(self) -> pd.Series:
        """The spellings that are neither empty nor declared missing."""
        return self.text.spellings[~self.text.spellings.isin(["", *self.options.missing])]

    @cached_property
    def names(self) -> pd.Series:
        """The spellings that count if this is a column of names."""
        return self.written[~self.written.str.lower().isin(MISSING)]

    @cached_property
    def values(self) -> pd.Series:
        """The spellings that count in any other column."""
        return self.names[~self.names.str.lower().isin(MISSING_UNLESS_NAMES)]

    @cached_property
    def numerals(self) -> Numerals:
        return Numerals.of(self.text, self.values)

    @cached_property
    def is_numeric(self) -> bool:
        return len(self.values) > 0 and bool(self.numerals.numeric.all())

    @cached_property
    def is_code(self) -> bool:
        """Digits with a leading zero, or too many for a float to hold, are labels."""
        return bool(
            self.text.stored is not None
            and self.values.str.fullmatch("[0-9]+").all()
            and self.values.str.fullmatch("0[0-9]{2,}|[0-9]{16,}").any()
        )

    def rows(self, spellings: pd.Series) -> int:
        return int(self.text.counts[spellings.index].sum())

    def spread(self, values: pd.Series) -> pd.Series:
        if len(unused := self.text.spellings.drop(values.index).loc[lambda spellings: spellings != ""]):
            self.note("missing", f"has {listed(unused)} in {counted(self.rows(unused), 'row')}, read as missing")
        return self.text.spread(values)

    def as_written(self) -> pd.Series:
        return self.spread(named(self.written))

    def as_categories(self) -> pd.Series:
        return self.spread(merged(self.text, self.values if is_yes_no(self.values) else self.names, self.notes))

    def as_numbers(self, marks: set[str]) -> tuple[pd.Series, str]:
        """The numbers and their unit. `marks` are the decimal marks that the file's columns show."""
        if not self.numerals.numeric.all():
            raise self._odd(self.numerals.numeric, "a number")
        mark, unit = self.numerals.mark(self.options.decimal, marks), self.numerals.unit()
        if self.numerals.bare.str.contains(",", regex=False).any():
            self.note("numbers", f"is read with a comma as its {'decimal' if mark == ',' else 'thousands'} mark")
        if unit:
            self.note("numbers", f"is read as numbers in {unit}")
        numbers = self.numerals.values(mark)
        if (huge := numbers.abs() > np.finfo(np.float32).max).any():
            raise ClaimbookError(f"{self.text.at(huge.idxmax())} is too large. Add it to the option `missing`.")
        if not unit and len(numbers) > 2 and numbers.between(*DATE_SERIALS).all():
            self.note("dates", "is read as numbers. If they are a spreadsheet's dates, format them as dates there")
        return self.spread(numbers), unit

    def is_id(self) -> bool:
        distinct, rows, name = len(self.names), self.rows(self.names), self.text.name
        if distinct < 2:
            return False
        if ID_NAME.search(name):
            return distinct > 50 or distinct > rows / 4
        if distinct < len(self.text.cells):
            return False
        if self.is_numeric and not self.is_code:
            if not self.names.str.fullmatch(r"[0-9]{1,15}(\.0+)?").all():
                return False
            steps = np.diff(self.names.astype(float))
            return bool(COUNTER_NAME.fullmatch(name) or (distinct > FEW and (steps == 1).mean() > 0.9))
        coded = self.names.str.fullmatch(r"[\w#-]*[0-9][\w#-]*") & ~self.names.str.fullmatch(DATE)
        return distinct > FEW and bool(coded.all()) and (self.is_code or self.numerals.numeric.mean() <= 0.5)

    def as_feature(self, marks: set[str]) -> tuple[pd.Series | None, str]:
        """The typed values and their unit, or None for free text."""
        if ID_NAME.search(self.text.name) or (self.is_numeric and self.is_code):
            if self.is_numeric:
                self.note("categories", "is read as codes. Name it in the option `numbers` if it holds quantities")
        elif self.is_numeric:
            return self.as_numbers(marks)
        elif len(self.values):
            dated = self.values.str.fullmatch(DATE)
            if dated.all():
                return self.spread(read_dates(self.text, self.values, self.options.day_first, self.notes)), ""
            for fitting, kind in ((self.numerals.numeric, "a number"), (dated, "a date")):
                if self._spoilt(fitting):
                    raise self._odd(fitting, kind)
        if len(self.names) > max(FEW, self.rows(self.names) / 2):
            return None, ""
        return self.as_categories(), ""

    def _spoilt(self, fitting: pd.Series) -> bool:
        """Whether a few cells spoil a column of values. Levels such as 1, 2, 3+ and mixed codes are categories."""
        share, odd = self.rows(self.values[fitting]) / self.rows(self.values), self.values[~fitting]
        if fitting.sum() <= FEW / 2 and self.text.counts[odd.index].min() > 1:
            return False
        return share >= 0.9 or (share > 0.5 and len(odd) <= 5)

    def _odd(self, fitting: pd.Series, kind: str) -> ClaimbookError:
        return ClaimbookError(
            f"{self.text.at((~fitting).idxmax())} is not {kind}, as the column's other values are. Correct it, add it "
            "to the option `missing`, or name the column in the option `categories` or `ignore`."
        )
