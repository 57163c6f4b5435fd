"""A page's source, parsed: its sentences of prose, and the code of its cells."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.attrs import attrs_plugin
from mdit_py_plugins.dollarmath import dollarmath_plugin
from mdit_py_plugins.front_matter import front_matter_plugin

from claimbook.errors import ClaimbookError

GAP = "\ufffc"  # stands for code, maths and other things that are not prose
GIVEN = "given"
# What Pandoc and Quarto add to CommonMark and no plug-in parses, and the HTML that shows nothing.
_NOT_PROSE = re.compile(
    r"^[ \t]*:{3,}[^\n]*|\{\{<.*?>\}\}|<!--.*?-->|<(script|style|pre|code)\b[^>]*>.*?</\1>", re.DOTALL | re.MULTILINE
)
# Citations, attributes and addresses.
_NAMES = re.compile(r"\[-?@[^\]]*\]|(?<!\w)@[\w:.-]*\w|\{(?:[#.]|[\w-]+=)[^}]*\}|\b\w+://\S*[\w/]")
_INCLUDE = re.compile(r"\{\{<\s*include\s+[\"']?(.+?)[\"']?\s*>\}\}")
_SENTENCE_END = re.compile(
    r"(?<!\b[A-Z])(?<!e\.g)(?<!i\.e)(?<!\bal)(?<!\bcf)(?<!\bvs)(?<!Fig)(?<!Eq)[.!?][\"')”’]*\s+(?![a-z\d])"
)


@dataclass(frozen=True)
class Sentence:
    text: str
    roles: str  # for each character: `l` in a link, `g` in a span marked as given, and otherwise a space
    targets: list[str]  # its links' addresses
    code: list[str]  # its inline code
    _lines: list[tuple[int, str]]  # the numbered source lines on which it may stand

    def line(self, found: re.Match[str]) -> int:
        """The line on which some of its text stands."""
        first = self.text.count("\n", 0, found.start())  # code that spans lines can only put it later
        word = found[0].split()[0]
        return next((number for number, line in self._lines[first:] if word in line), self._lines[0][0])


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark").enable("table").disable(["html_block", "reference"])  # text inside a tag is prose
    parser.use(front_matter_plugin).use(attrs_plugin, spans=True)
    return parser.use(dollarmath_plugin, allow_space=False, allow_digits=False, double_inline=True)


def _flattened(tokens: Sequence[Token]) -> Iterator[Token]:
    for token in tokens:
        yield from _flattened(token.children or ()) if token.type == "image" else [token]


def _sentences(tokens: Sequence[Token], lines: list[tuple[int, str]]) -> Iterator[Sentence]:
    text, roles, open_ = "", "", [" "]
    targets: list[tuple[int, str]] = []
    code: list[tuple[int, str]] = []
    for token in _flattened(tokens):
        piece = ""
        if token.type in ("link_open", "span_open"):
            given = open_[-1] == "g" or GIVEN in str(token.attrGet("class")).split()
            open_.append("g" if given else "l" if token.type == "link_open" else open_[-1])
            targets.append((len(text), str(token.attrGet("href") or "")))
        elif token.type in ("link_close", "span_close"):
            open_.pop()
        elif token.type == "text":
            piece = token.content
        elif token.type in ("softbreak", "hardbreak"):
            piece = "\n"
        elif token.type.startswith(("code", "math")):
            piece = GAP
            code.append((len(text), token.content))
        text, roles = text + piece, roles + open_[-1] * len(piece)
    text = _NAMES.sub(lambda found: re.sub(".", GAP, found[0]), text)
    for start, end in pairwise([0, *(found.end() for found in _SENTENCE_END.finditer(text)), len(text)]):
        own = ([item for at, item in placed if start <= at < end] for placed in (targets, code))
        yield Sentence(
            text[start:end], roles[start:end], next(own), next(own), lines[text.count("\n", 0, start) :] or lines
        )


def sentences_of(markdown: str, first_line: int = 1) -> list[Sentence]:
    prose = _NOT_PROSE.sub(lambda found: "\n" * found[0].count("\n"), markdown)
    numbered = list(enumerate(prose.split("\n"), first_line))
    return [
        sentence
        for before, token in pairwise(_parser().parse(prose))
        if token.type == "inline" and token.map and before.type not in ("heading_open", "th_open")
        for sentence in _sentences(token.children or (), numbered[token.map[0] : token.map[1]])
    ]


class PageSource:
    def __init__(self, path: Path) -> None:
        try:
            text = path.read_text(encoding="utf-8-sig")
        except (OSError, UnicodeDecodeError) as error:
            raise ClaimbookError(f"{path} cannot be read as UTF-8 text: {error}") from error
        self.included = [Path(name[1:]) if name[0] == "/" else path.parent / name for name in _INCLUDE.findall(text)]
        blocks = MarkdownIt("commonmark").disable(["inline", "html_block"]).parse(text)
        fences = [token for token in blocks if token.type == "fence"]
        cells = [token for token in fences if token.info.strip().startswith("{python")]
        self.cells = [token.content for token in cells]
        self.code = ""  # the cells, each on the lines that it has in the page
        for start, cell in ((token.map[0] + 1, token.content) for token in cells if token.map):
            self.code += "\n" * (start - self.code.count("\n")) + cell
        lines = text.split("\n")
        for start, end in (token.map for token in fences if token.map):  # their code may hold anything
            lines[start:end] = [""] * len(lines[start:end])
        self.sentences = sentences_of("\n".join(lines))
