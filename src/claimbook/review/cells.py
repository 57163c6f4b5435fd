"""What a page shows and concludes, read from its cells without running them."""

import ast
import re
from collections.abc import Collection, Iterator, Sequence

from claimbook.errors import ClaimbookError
from claimbook.review.conclusions import Conclusion

SHOWING, LISTING = ("show", "figure"), ("summary", "link", "conclude")


def _parsed(code: str) -> ast.Module | None:
    try:
        return ast.parse(re.sub(r"(?m)^[%!].*", "", code))
    except SyntaxError:
        return None


def _called(node: ast.AST) -> str | None:
    return getattr(node.func, "attr", None) or getattr(node.func, "id", None) if isinstance(node, ast.Call) else None


def _patterns(node: ast.AST, skipped: Collection[str] = LISTING) -> Iterator[str]:
    """Every text in some code. The fields of an f-string stand for anything."""
    if isinstance(node, ast.JoinedStr):
        parts = [re.escape(str(part.value)) if isinstance(part, ast.Constant) else ".+" for part in node.values]
        if any("-" in part for part in parts):
            yield "".join(parts)
    elif isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield re.escape(node.value)
    elif _called(node) not in skipped:
        for child in ast.iter_child_nodes(node):
            yield from _patterns(child, skipped)


def shown(cells: Sequence[str], ids: Collection[str]) -> set[str]:
    """Those of `ids` that the cells name. Where that cannot be told, it is all: the render then counts them."""
    if not (code := _parsed("\n".join(cells))):
        return set(ids)

    def named(patterns: Iterator[str]) -> set[str]:
        pattern = re.compile("|".join(patterns))
        return {id_ for id_ in ids if pattern.fullmatch(id_)}

    calls = [node for node in ast.walk(code) if isinstance(node, ast.Call) and _called(node) in SHOWING]
    given = [argument for call in calls for argument in (call.args if _called(call) == "show" else call.args[:1])]
    computed = any(not any(_patterns(argument)) for argument in given)
    if computed and not named(_patterns(code, (*LISTING, *SHOWING))):
        return set(ids)
    return named(_patterns(code))


def concluding(code: str) -> list[ast.Call]:
    """The calls of `conclude` in a page's code."""
    if "conclude" not in code or not (tree := _parsed(code)):
        return []
    return [node for node in ast.walk(tree) if isinstance(node, ast.Call) and _called(node) == "conclude"]


def read_conclusion(call: ast.Call, code: str, paper: str | None) -> Conclusion:
    """`paper` is the page's own, which counts unless the code shows that the call is on another, or on the site."""
    receiver = ast.unparse(getattr(call.func, "value", call.func))
    opening = r"open_(?:site\(|paper\([\"']([^\"']+))"
    if opened := re.match(opening, receiver) or re.search(rf"(?m)^{re.escape(receiver)} = {opening}", code):
        paper = opened[1]
    try:
        (text,) = map(ast.literal_eval, call.args)
        rests_on = {str(keyword.arg): ast.literal_eval(keyword.value) for keyword in call.keywords}
    except ValueError as error:
        raise ClaimbookError("write a conclusion's text and lists out in the call, to be checked.") from error
    return Conclusion(text, rests_on, paper)
