"""What a paper's YAML files are made of, and how one is read."""

import re
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from typing import Annotated, Any, TypeVar

import yaml
from pydantic import AfterValidator, BaseModel, ConfigDict, WithJsonSchema

from claimbook.errors import ClaimbookError
from claimbook.pipeline.validation import Keys, validated

ID = r"^[a-z][a-z0-9.-]*$"
QUOTES = ' Look at the indentation, and put quotes round text that holds ": ".'
SLIPS = {
    "\t": "Indent with spaces, not tabs.",
    "\u00a0": "Replace the no-break space with a plain one.",
    "```": "Take away the Markdown fence.",
}


def _is_an_id(text: str) -> str:
    if not re.fullmatch(ID, text):
        raise ValueError(f"{text!r:.60} is no id: start with a small letter, and use only those, digits, . and -")
    return text


Id = Annotated[str, AfterValidator(_is_an_id), WithJsonSchema({"type": "string", "pattern": ID})]


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, allow_inf_nan=False)


Whole = TypeVar("Whole", bound=Part)


class _TextLoader(yaml.CBaseLoader):
    """Reads every value as text, so that 0.70 and section 4.10 keep their printed digits."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        mapping = super().construct_mapping(node, deep)
        if len(mapping) < len(node.value):
            names = [name.value for name, _ in node.value]
            again = next(name for index, (name, _) in enumerate(node.value) if name.value in names[:index])
            raise yaml.MarkedYAMLError(problem=f"a key stands twice: {again.value}", problem_mark=again.start_mark)
        return mapping


def read_as(model: type[Whole], path: Path) -> Whole:
    try:
        with path.open("rb") as file:
            content = yaml.load(file, _TextLoader)
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark or error.context_mark
        line = mark.line + 1 if mark else 1
        begun = error.context_mark.line + 1 if error.context_mark else line
        since = f" ({error.context} from line {begun})" if begun != line else ""
        advice = _advice(path, line) or ("" if "twice" in str(error.problem) else QUOTES)
        raise ClaimbookError(f"{path}:{line}: this is not valid YAML: {error.problem}{since}.{advice}") from error
    except yaml.YAMLError as error:
        raise ClaimbookError(f"{path} is not valid YAML: {str(error).splitlines()[0]}. Save it as UTF-8.") from error
    if content is None:
        raise ClaimbookError(f"{path}:1: the file is empty.")
    return validated(model, content, path, line=partial(_line, cache(partial(_tree, path))))


def _advice(path: Path, line: int) -> str | None:
    """For what cannot be seen, or comes with pasted text. The parser may notice it only on the next line."""
    near = b"\n".join(path.read_bytes().splitlines()[max(line - 2, 0) : line])
    return next((f" {words}" for sign, words in SLIPS.items() if sign.encode() in near), None)


def _tree(path: Path) -> yaml.Node | None:
    return yaml.compose(path.read_bytes(), _TextLoader)


def _line(tree: Callable[[], yaml.Node | None], keys: Keys) -> int:
    """That of the last of the keys that the file has."""
    node = tree()
    line = node.start_mark.line if node else 0
    for key in keys:
        if isinstance(node, yaml.SequenceNode) and isinstance(key, int):
            node = node.value[key]
            line = node.start_mark.line
        elif isinstance(node, yaml.MappingNode):
            found = ((name.start_mark.line, value) for name, value in node.value if name.value == key)
            line, node = next(found, (line, node))
    return line + 1


def field_fault(path: Path, keys: Keys, message: object) -> ClaimbookError:
    """An error that names the file, line and field."""
    return ClaimbookError(f"{path}:{_line(partial(_tree, path), keys)}: {'.'.join(map(str, keys))}: {message}")
