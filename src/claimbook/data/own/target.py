"""The classes in a table's target column."""

import pandas as pd

from claimbook.data.own.categories import is_yes_no
from claimbook.data.own.columns import FEW, Reader
from claimbook.data.own.limits import within
from claimbook.data.own.words import counted, listed, quoted
from claimbook.errors import ClaimbookError


def read_classes(reader: Reader, *, as_written: bool) -> pd.Series:
    """Each usable row's class. Rows with none are dropped, and so is a class of one row, which cannot be tested."""
    text, remedy = reader.text, "Is it the right column? The target needs classes."
    if as_written:
        within("classes", len(reader.written), f"The target {quoted(text.name)}", remedy)
        labels = reader.as_written()
    elif reader.is_numeric and not reader.is_code:
        labels = _numbered(reader)
    else:
        within("classes", reader.names.str.lower().nunique(), f"The target {quoted(text.name)}", remedy)
        if not is_yes_no(reader.values) and (unclear := reader.names == "NA").any():
            raise ClaimbookError(
                f"{text.at(unclear.idxmax())} could be a class or a missing value. Add it to the option `missing`, "
                "or name the column in the option `categories` to keep it."
            )
        labels = reader.as_categories()
    counts = labels.value_counts(sort=False)
    single = labels.isin(counts.index[counts == 1])
    if (counts > 1).sum() < 2 or single.sum() > labels.count() / 2:
        found = ", ".join(f"{quoted(name)} ({counted(count, 'row')})" for name, count in counts.head(5).items())
        raise ClaimbookError(
            f"The target {quoted(text.name)} needs at least two classes, with two rows or more in each. "
            f"It has {found or 'no values'}{' and more' * (len(counts) > 5)}."
        )
    for rows, why in ((labels.isna(), "no class"), (single, f"a class of one row ({listed(labels[single])})")):
        if rows.any():
            where = f"{counted(rows.sum(), 'row')}, left out: {text.place} {listed(labels.index[rows])}"
            reader.note("left out", f"has {why} in {where}")
    return labels[labels.notna() & ~single].cat.remove_unused_categories()


def _numbered(reader: Reader) -> pd.Series:
    numbers, _ = reader.as_numbers({"."})  # A class needs only a name, so either mark will do.
    distinct = numbers.dropna().drop_duplicates().sort_values()
    if len(distinct) > min(FEW, max(2, numbers.count() / 2)):
        raise ClaimbookError(
            f"The target {quoted(reader.text.name)} holds {len(distinct):,} different numbers, from "
            f"{distinct.min():g} to {distinct.max():g}, but a report needs classes. Add a column that bands them, "
            "such as low and high. If each number is a class, name the column in the option `categories`."
        )
    names = {value: str(value).removesuffix(".0") for value in distinct}
    return numbers.map(names).astype(pd.CategoricalDtype(list(names.values())))
