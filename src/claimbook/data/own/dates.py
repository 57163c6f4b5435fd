"""Dates in their usual spellings, with or without a time."""

from collections.abc import Sequence

import pandas as pd

from claimbook.data.own.layout import Text
from claimbook.data.own.words import Note, quoted
from claimbook.errors import ClaimbookError

CLOCK = r"(?:T|,? +)(\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[AaPp][Mm])?) ?(Z|UTC|[+-][01]\d(?::?[0-5]\d)?)?"
MONTH = r"(?i:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[A-Za-z]*\.?"
DAY = r"\d{1,2}(?:st|nd|rd|th|\.)?"
YEAR_FIRST = r"\d{4}[-/.年]\d{1,2}[-/.月]\d{1,2}日?"
YEAR_LAST = r"\d{1,2}[-/.]\d{1,2}[-/.]\d{4}|\d{1,2}[-/]\d{1,2}[-/]\d\d|\d\d\.\d\d\.\d\d"
NAMED = rf"(?:{DAY}[- /]?{MONTH}|{MONTH} {DAY}),?[- /]?(?:\d\d)?\d\d"
DATE = rf"(?:{YEAR_FIRST}|{YEAR_LAST}|{NAMED})(?:{CLOCK})?"
CLEAR_FORMATS = ("%Y %m %d", "%d %b %Y", "%b %d %Y", "%d %b %y", "%b %d %y")
CLOCK_FORMATS = ("%H:%M:%S", "%H:%M", "%H:%M:%S.%f", "%I:%M:%S%p", "%I:%M%p", "%I:%M:%S.%f%p")


def read_dates(text: Text, spellings: pd.Series, day_first: bool | None, notes: list[Note]) -> pd.Series:
    """The moments of spellings that all match `DATE`, to the second. Those with an offset are given in UTC."""
    days = spellings.str.replace(f"{CLOCK}$", "", regex=True)
    year_last = days.str.fullmatch(YEAR_LAST)
    words = days.str.replace(r"(\d)(?:st|nd|rd|th)", r"\1", regex=True)
    words = words.str.replace("([A-Za-z]{3})[A-Za-z]*", r" \1 ", regex=True)
    words = words.str.replace("[-/., 年月日]+", " ", regex=True).str.strip()
    moments = _parsed(words[~year_last], CLEAR_FORMATS).reindex(words.index)
    if year_last.any():
        moments = moments.fillna(_either_way(text, words[year_last], day_first, notes))
    if (short := ~words.str.contains(r"\d{4}")).any():
        rule = "Years of two digits count as 1969 to 2068"
        notes.append(Note("dates", f"{rule}, as in {text.at(short.idxmax())}.", text.name))
    if (timed := days != spellings).any():
        clocks, zones = (spellings[timed].str.replace(f"^.*?{CLOCK}$", part, regex=True) for part in (r"\1", r"\2"))
        since = _parsed(clocks.str.replace(" ", ""), CLOCK_FORMATS) - pd.Timestamp("1900-01-01")
        offsets = {zone: pd.Timestamp(f"2000-01-01 00:00{zone}").utcoffset() for zone in zones.unique() if zone}
        if any(offsets.values()):
            since -= pd.to_timedelta(zones.map(offsets)).fillna(pd.Timedelta(0))
            notes.append(Note("dates", f"The times of {quoted(text.name)} are converted to UTC.", text.name))
        moments += since.reindex(moments.index, fill_value=pd.Timedelta(0))
    if moments.isna().any():
        raise ClaimbookError(
            f"{text.at(moments.isna().idxmax())} is not a possible date. Correct it, check the option `day_first`, "
            "or add it to the option `missing`."
        )
    return moments.astype("datetime64[s]")


def _parsed(words: pd.Series, formats: Sequence[str]) -> pd.Series:
    moments = pd.Series(pd.NaT, words.index, "datetime64[s]")
    for spelling in formats:
        if (rest := moments.isna()).any():
            moments[rest] = pd.to_datetime(words[rest], format=spelling, errors="coerce").astype("datetime64[s]")
    return moments


def _either_way(text: Text, words: pd.Series, day_first: bool | None, notes: list[Note]) -> pd.Series:
    by_day, by_month = (_parsed(words, (f"{order} %Y", f"{order} %y")) for order in ("%d %m", "%m %d"))
    if day_first is None:
        only_day, only_month = by_day.notna() & by_month.isna(), by_month.notna() & by_day.isna()
        if only_day.any() and only_month.any():
            raise ClaimbookError(
                f"{text.at(only_day.idxmax())} has the day first, but {text.at(only_month.idxmax())} has the month "
                "first. Write all its dates one way."
            )
        unclear = by_day.notna() & (by_day != by_month)
        if not (only_day | only_month).any() and unclear.any():
            raise ClaimbookError(
                f"{text.at(unclear.idxmax())} could have the day or the month first. Set the option `day_first`."
            )
        day_first = not only_month.any()
    first = "day" if day_first else "month"
    notes.append(Note("dates", f"The dates of {quoted(text.name)} are read with the {first} first.", text.name))
    return by_day if day_first else by_month
