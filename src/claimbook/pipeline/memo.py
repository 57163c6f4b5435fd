"""Answers that are slow to work out and quick to check, kept under the checksum of all that determines them."""

import hashlib
import json
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from claimbook.files import atomic, sha256

FOLDER = Path(".cache/memo")


@cache
def _edition(work_file: str) -> str:
    return sha256(Path(work_file))


def remembered(name: str, key: object, work: Callable[[], Any], holds: Callable[[Any], bool] = lambda _: True) -> Any:
    """What `work` gives, as JSON's own types. It is called again when `key` or its source file has changed.

    `holds` tests a kept answer against inputs that only the answer names.
    """
    path = FOLDER / f"{name}.json"
    stamp = hashlib.sha256(repr((key, _edition(work.__code__.co_filename))).encode()).hexdigest()
    with suppress(OSError, ValueError, KeyError, TypeError):
        kept = json.loads(path.read_bytes())
        if kept["stamp"] == stamp and holds(kept["answer"]):
            return kept["answer"]
    text = json.dumps({"stamp": stamp, "answer": work()}, default=str)
    with suppress(OSError), atomic(path) as draft:  # a read-only project is only slower
        draft.write_text(text, encoding="utf-8")
        (FOLDER / ".gitignore").write_text("*\n", encoding="utf-8")  # a project may not know of this folder
    return json.loads(text)["answer"]
