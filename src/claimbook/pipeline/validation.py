"""Checking a YAML file against its model, with messages that name the place and the nearest valid name."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from difflib import get_close_matches
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError

from claimbook.errors import ClaimbookError

Model = TypeVar("Model", bound=BaseModel)
Keys = tuple[str | int, ...]  # the way from the top of a file to a value


class FieldError(ValueError):
    """What a validator raises for a fault that lies some keys below its own model."""

    def __init__(self, message: str, *keys: str | int) -> None:
        super().__init__(message)
        self.keys = keys


def nearest(name: str, known: Iterable[str]) -> str:
    """A clause that suggests a known name, or nothing."""
    spelt = {other.casefold(): other for other in known}
    close = get_close_matches(name.casefold(), spelt, n=1)
    return f" (did you mean {spelt[close[0]]}?)" if close else ""


def first_few(names: Sequence[str], most: int = 3) -> str:
    return ", ".join(names[:most]) + (f" and {len(names) - most} more" if names[most:] else "")


def _words(fault: Mapping[str, Any], names: set[str]) -> str:
    """What follows the name of the field."""
    kind, context = fault["type"], fault.get("ctx", {})
    if kind == "extra_forbidden":
        unknown = str(fault["loc"][-1])
        return f" is not a known name{nearest(unknown, names - {unknown})}"
    if kind == "missing":
        return " is missing"
    if kind == "value_error":
        return f": {context['error']}"
    given = context.get("tag", fault["input"])
    if choices := context.get("expected") or context.get("expected_tags"):
        close = nearest(str(given), re.findall(r"'([^']*)'", choices))
        return f" is {given!r:.60}, but should be {'one of ' if 'tag' in context else ''}{choices}{close}"
    if kind == "float_parsing":
        return f" is {given!r:.60}, but should be a plain number such as 0.9, in the measure's own unit"
    if kind == "model_type":
        return f" is {given!r:.60}, but should be fields of the form `name: value`"
    return f" is {given!r:.60}, but {fault['msg'][0].lower()}{fault['msg'][1:]}"


def validated(
    model: type[Model],
    content: Any,
    file: object,
    *,
    under: tuple[str, ...] = (),
    line: Callable[[Keys], int] | None = None,
) -> Model:
    """`content` as a `model`. `under` is the path of keys at which it stands in `file`, and `line` finds a field."""
    try:
        return model.model_validate(content)
    except ValidationError as error:
        schema = model.model_json_schema()
        names = {name for part in (schema, *schema.get("$defs", {}).values()) for name in part.get("properties", ())}
        faults = []
        # A misspelt name is also a missing one, and only its own message suggests the mend.
        for fault in sorted(error.errors(), key=lambda fault: fault["type"] != "extra_forbidden"):
            keys = (*under, *fault["loc"], *getattr(fault.get("ctx", {}).get("error"), "keys", ()))
            place = f"{file}:{line(keys)}" if line else file
            faults.append(f"{place}: {'.'.join(map(str, keys)) or 'the top level'}{_words(fault, names)}.")
        raise ClaimbookError("\n".join(faults)) from error
