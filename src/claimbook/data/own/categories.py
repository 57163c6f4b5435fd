"""Categories, whose names people spell in several ways."""

import unicodedata

import pandas as pd

from claimbook.data.own.layout import Text
from claimbook.data.own.words import Note, folded, listed, natural, quoted

YES_NO = dict.fromkeys(("no", "n", "false", "f"), "no") | dict.fromkeys(("yes", "y", "true", "t"), "yes")


def is_yes_no(spellings: pd.Series) -> bool:
    if len(spellings) > 40:
        return False
    keys = set(map(folded, spellings))
    # N, T and F alone are as likely to be codes for something else.
    return keys <= set(YES_NO) and (keys in ({"y", "n"}, {"t", "f"}) or any(len(key) > 1 for key in keys))


def named(spellings: pd.Series) -> pd.Series:
    """Spellings as categories, one for each."""
    names = spellings.map(lambda name: unicodedata.normalize("NFC", name))
    return names.astype(pd.CategoricalDtype(sorted(set(names), key=natural)))


def merged(text: Text, spellings: pd.Series, notes: list[Note]) -> pd.Series:
    """Spellings as categories. Those that differ only in case or spacing take the name of the commonest."""
    yes_no = is_yes_no(spellings)
    counts = text.counts[spellings.index]
    alike: dict[str, list[str]] = {}
    for fewer, spelling in sorted(zip(-counts, spellings, strict=True)):
        key = YES_NO[folded(spelling)] if yes_no else folded(spelling)
        if not yes_no and len(key) <= 2 and -fewer >= max(3, counts.sum() / 20):
            # In common short codes, such as the genotypes AA, Aa and aa, case is the meaning.
            key = key if key not in alike else f"{key} as {spelling}"
        alike.setdefault(key, []).append(spelling)
    names = {each: group[0] for group in alike.values() for each in group}
    if changed := [f"{quoted(each)} as {quoted(name)}" for each, name in names.items() if each != name]:
        joined = ", ".join(changed[:5]) + " and more" * (len(changed) > 5)
        keep = "The option `categories` keeps them apart."
        notes.append(Note("categories", f"In {quoted(text.name)}, these count alike: {joined}. {keep}", text.name))
    if "na" in alike:
        rule = "as a category. Add it to the option `missing` if it is none"
        notes.append(Note("categories", f"{quoted(text.name)} keeps {listed(alike['na'])} {rule}.", text.name))
    if yes_no:  # Every program writes true and false in its own case.
        names = {each: name.lower() if name.lower() in ("true", "false") else name for each, name in names.items()}
    return named(spellings.map(names))
