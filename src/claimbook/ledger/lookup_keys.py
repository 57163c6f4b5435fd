"""Finding the one value that an address names in the nested keys of JSON or YAML."""

import json
import re
from collections.abc import Mapping
from functools import cached_property
from typing import Any

from ruamel.yaml import YAML, YAMLError

from claimbook.ledger.lookup import ResultFile, hint, tidy
from claimbook.pipeline.validation import nearest


class NestedFile(ResultFile):
    def _values(self, names: list[str], where: Mapping[str, str]) -> list[Any]:
        return [self._plain(self._nested(name, where), name) for name in names]

    @cached_property
    def _content(self) -> Any:
        def once_each(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
            if len(keys := dict(pairs)) < len(pairs):
                raise self._fault(f"has the key {max(keys, key=[key for key, _ in pairs].count)} twice")
            return keys

        text = self._text
        try:
            if self._path.suffix.lower() == ".json":
                return json.loads(text, object_pairs_hook=once_each)
            return YAML(typ="safe").load(text)
        except (json.JSONDecodeError, YAMLError) as error:
            raise self._fault(f"is not valid {self._path.suffix[1:].upper()}: {error}") from error

    def _nested(self, name: str, where: Mapping[str, str]) -> Any:
        """A key may itself hold dots, so every way of cutting the name is tried."""
        found: list[Any] = []
        misses: list[tuple[int, str]] = []

        def walk(at: Any, rest: list[str], unused: Mapping[str, str]) -> None:
            here = name.removesuffix(".".join(rest)).rstrip(".") or "its top level"
            if not rest:
                if unused:
                    raise self._fault(f"has no list of records on the way to {name}, from which `where` could pick")
                found.append(at)
            elif isinstance(at, list) and rest[0].isdecimal():
                if int(rest[0]) < len(at):
                    walk(at[int(rest[0])], rest[1:], unused)
                misses.append((len(rest), f"has only {len(at)} items at {here}, counted from 0"))
            elif isinstance(at, list) and all(isinstance(item, dict) for item in at):
                walk(self._only({f"item {i}": _tidy_keys(item) for i, item in enumerate(at)}, unused)[1], rest, {})
            else:
                keys = _tidy_keys(at) if isinstance(at, dict) else {}
                for cut in range(1, len(rest) + 1):
                    if (key := ".".join(rest[:cut])) in keys:
                        walk(keys[key], rest[cut:], unused)
                close = nearest(rest[0], keys) or hint(".".join(rest), [*keys])
                misses.append((len(rest), f"has no key {rest[0]} at {here}{close}"))

        walk(self._content, re.sub(r"\[(\d+)\]", r".\1", name).removeprefix(".").split("."), where)
        if len(found) != 1:
            raise self._fault(
                f"has {len(found)} values at {name}, but exactly one must match" if found else min(misses)[1]
            )
        return found[0]


def _tidy_keys(mapping: Mapping[Any, Any]) -> dict[str, Any]:
    return {tidy(key): value for key, value in mapping.items()}
