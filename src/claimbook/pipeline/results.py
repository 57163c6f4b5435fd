"""Result files: tidy tables (.csv), named arrays (.npz) and JSON. None of them can hold a pickle."""

import json
import math
from dataclasses import asdict, is_dataclass
from pathlib import Path
from typing import Any

from claimbook.files import sha256

MEASURES = "measures.json"


def _plain(value: Any) -> Any:
    """JSON's own types. JSON has no NaN or infinity, so these become null: undefined."""
    if is_dataclass(value) and not isinstance(value, type):
        value = asdict(value)
    if hasattr(value, "tolist"):
        value = value.tolist()
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return None if isinstance(value, float) and not math.isfinite(value) else value


def json_text(content: Any) -> str:
    return json.dumps(_plain(content), indent=1) + "\n"


def write_result(path: Path, content: Any) -> None:
    """Write a file in the format of its suffix. The same content gives the same bytes."""
    if path.suffix == ".csv":
        content.to_csv(path, index=False, lineterminator="\n")
    elif path.suffix == ".npz":
        import numpy as np

        np.savez_compressed(path, allow_pickle=False, **content)
    else:
        path.write_text(json_text(content), encoding="utf-8")


def read_result(path: Path) -> Any:
    if path.suffix == ".csv":
        import pandas as pd

        return pd.read_csv(path, keep_default_na=False, na_values=[""])
    if path.suffix == ".npz":
        import numpy as np

        with np.load(path) as arrays:
            return dict(arrays)
    return json.loads(path.read_text(encoding="utf-8"))


def files_in(path: str | Path) -> list[Path]:
    """A file itself, or all the files in a folder."""
    return [file for file in (Path(path), *sorted(Path(path).rglob("*"))) if file.is_file()]


def checksums(*paths: str | Path) -> dict[str, str]:
    """The SHA-256 of each file at or in some paths."""
    return {file.as_posix(): sha256(file) for path in paths for file in files_in(path)}
