"""The two rules for prose: no measured number is typed, and no comparison stands without a check.

They read patterns of English, and lean towards silence where a sentence is ambiguous. See docs/commands.md.
"""

import re
from collections.abc import Collection, Iterator

from claimbook.review.facts import DIGITS, PER_CENT, Facts, reading
from claimbook.review.pages import Sentence


def _any(words: str) -> str:
    """A pattern for any of some words. An underscore joins a phrase."""
    return "(?:" + "|".join(words.split()).replace("_", r"\s+") + ")"


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE)


_PAPER = _any("thesis paper authors? article published reported original")
_NAMES_PAPER = _pattern(rf"\b{_PAPER}\b")
_SPEAKS_AS_US = _pattern(r"\b(?:we|our|ours|here|this\s+(?:build|run))\b")

_NUMBER = _pattern(rf"(?<![\w.,#/])(?<![a-z]-)(?P<digits>{DIGITS})(?![.,]?\d)(?P<per_cent>{PER_CENT})?")
_LABEL = _any("section subsection chapter figure fig table equation eq claim appendix page version python CC_BY[A-Z-]*")
_REFERENCE = _pattern(
    rf"(?:\b{_LABEL}s?|\b(?:fig|eq|sec|p)[sp]?\.|§+)\s*\(?(?:[\d.]+(?:\s*[,–-]\s*|,?\s+(?:and|or|to)\s+))*$"
)
_LEVEL = _pattern(rf"\s+{_any('intervals? confidence credible bootstrap CI level spread')}\b")
_BEFORE_LEVEL = _pattern(r"\b(?:central|middle)\s+$")
_MEASURED_UNIT = _pattern(
    r"\s*×(?!\s*\d)|-fold\s+(?!cross)|\s+(?:out\s+)?of\s+(?:the\s+)?\d|\s+times\s+(?:as\b|\w+er\b|more\b|less\b)"
    rf"|\s*{_any('ms s seconds? min minutes? h hours? points? percentage_points?')}\b"
)
_RESULT = _any("accuracy AUC error loss score precision recall mean median sum total count rank fidelity distance")
_MEASURING = _any("measured? reach(?:es|ed)? scored? obtain(?:s|ed)? achieve[sd]?")
_BEFORE_RESULT = _pattern(rf"\b(?:{_RESULT}\s+{_any('is was of')}|{_MEASURING})\s+(?:(?:about|only|just)\s+)?[−-]?$")
_PRODUCT = re.compile(r"\b[A-Z][a-z]+[A-Z]\w* $")  # the name before a version, as in WordNet 3.0

_QUALITY = _any("accurate stable faithful robust reliable realistic plausible precise sparse efficient effective often")
_SUPERLATIVE = _any("best worst highest lowest fastest slowest")
_HAVING = _any("is was are were has had have does did gives? performs? scores? achieves? reaches")
_COMPARISON = _pattern(
    rf"\b(?:{_any('higher lower better worse faster slower superior inferior')}"
    rf"|{_any('(?:in)?significant(?:ly)? outperform(?:s|ed)? beats surpass(?:es|ed)?')}"
    rf"|{_HAVING}\s+(?:the\s+)?{_SUPERLATIVE}|{_SUPERLATIVE}(?=\s+(?:\w+\s+)?(?:is|was)\b)"
    rf"|{_any('more less most least')}\s+{_QUALITY}"
    rf"|{_any('larger smaller greater stronger weaker cheaper closer sparser')}(?=(?:\s+\w+){{0,3}}\s+than\b))\b(?!-)"
)
# A place, a verb, a count of digits, or what a measure means.
_OTHER_SENSE = _pattern(
    rf"(?:higher|lower)\s+{_any('bounds? limits? layers? left right half part panels? rows? corner case is_better')}\b"
    rf"|lower\s+{_any('the an? all its? their')}\b|significant\s+{_any('figures? digits? bits?')}\b"
)
_DEFINITION = _pattern(rf"\b{_any('higher lower shorter larger smaller more less way')}\s+(?:\w+\s+)?(?:is|are)\s+$")
_SAYING = _any(
    "says? finds? found reports? claims? concludes? argues? holds? calls? states? suggests? expects? ranks? judges?"
    " writes? sees? notes? observes? asserts? credits? prefers? takes? reads? shows?"
)
_REPORTS = _pattern(
    rf"\b(?:the\s+{_PAPER}\b(?:\W+\w+){{0,4}}?\W+{_SAYING}"
    rf"|(?:according\s+to|in)\s+the\s+{_PAPER}|the\s+(?:\w+\s+)?claim\s+(?:is|that))\b"
)
_SUPPOSES = _pattern(rf"\b{_any('if whether unless when should would could may might must can cannot need')}\b[^,;:]*$")


def linked(sentence: Sentence, facts: Facts) -> set[str]:
    """The entries that a sentence links, or names in inline code."""
    names = [target.partition("#")[2] for target in sentence.targets]
    names += [name for code in sentence.code for name in re.findall(r"[\"']([a-z][a-z\d.-]*)[\"']", code)]
    return {name for name in names if name in facts.items}


def _reads_as_measured(found: re.Match[str]) -> bool:
    before, after = found.string[max(found.start() - 80, 0) : found.start()], found.string[found.end() :]
    if _REFERENCE.search(before):
        return False
    if found["per_cent"]:
        return not (_LEVEL.match(after) or _BEFORE_LEVEL.search(before))
    if found["digits"].replace(",", "").isdecimal():
        return bool(_MEASURED_UNIT.match(after) or (len(found["digits"]) > 1 and _BEFORE_RESULT.search(before)))
    return not (re.fullmatch(r"[1-9]\.0", found["digits"]) and _PRODUCT.search(before))


def typed_numbers(sentence: Sentence, facts: Facts, on_page: Collection[str]) -> Iterator[re.Match[str]]:
    """Numbers that read as measurements, and are not the paper's."""
    for found in _NUMBER.finditer(sentence.text):
        if sentence.roles[found.start()] != " " or not _reads_as_measured(found):
            continue
        # A paper prints hundreds of values, so that almost any number would match one of them somewhere.
        entries: Collection[str] = facts.items
        if not _NAMES_PAPER.search(sentence.text):
            near = {*on_page, *linked(sentence, facts)} if on_page else entries
            entries = () if _SPEAKS_AS_US.search(sentence.text) else near
        value = reading(found["digits"], bool(found["per_cent"]))
        if value not in facts.protocol and not any(value in facts.numbers(entry) for entry in entries):
            yield found


def unchecked_wording(sentence: Sentence, facts: Facts) -> re.Match[str] | None:
    """The first word that asserts a comparison, unless the sentence rests on a check."""
    text = sentence.text
    if text.rstrip().endswith("?") or any(map(facts.decides, linked(sentence, facts))):
        return None
    for found in _COMPARISON.finditer(text):
        before = text[max(found.start() - 400, 0) : found.start()]
        if sentence.roles[found.end() - 1] == "g" or _OTHER_SENSE.match(text, found.start()):
            continue
        if _DEFINITION.search(before) or _SUPPOSES.search(before):
            continue
        if (reports := _REPORTS.search(before)) and not _SPEAKS_AS_US.search(before, reports.end()):
            continue
        if found[0].lower().startswith("signif") and any("significant" in code for code in sentence.code):
            continue  # it gives a stage's count of significant tests
        return found
    return None
