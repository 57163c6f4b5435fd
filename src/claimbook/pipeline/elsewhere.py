"""What stages need to run in a copy of the project, as they do for the record and for `verify`."""

import json
import os
import sys
from collections.abc import Mapping
from functools import reduce
from pathlib import Path
from typing import Any

from ruamel.yaml import YAML

DOWNLOADS, OWN_DATA = Path(".cache/data"), "CLAIMBOOK_DATA"


def set_params(file: Path, values: Mapping[str, Any]) -> None:
    """Replace some values by dotted name."""
    yaml = YAML(typ="safe")
    # A stage may go through a section in order.
    yaml.representer.sort_base_mapping_type_on_output = False
    content = json.loads(json.dumps(yaml.load(file), default=str))  # so that no two scales share a section
    for name, value in values.items():
        *sections, last = name.split(".")
        if (sections or [last])[0] in content:  # otherwise it is another file's
            reduce(lambda at, key: at.setdefault(key, {}), sections, content)[last] = value
    yaml.dump(content, file)


def stage_environment(source: Path | None = None) -> dict[str, str]:
    """The present one with this Python first, and the data where it is. Code in `source` goes before any installed."""
    env = dict(os.environ)
    env["PATH"] = os.pathsep.join([str(Path(sys.executable).parent), env.get("PATH", os.defpath)])
    if source:
        env["PYTHONPATH"] = os.pathsep.join(filter(None, [str(source.resolve()), env.get("PYTHONPATH")]))
    if own := env.get(OWN_DATA):
        env[OWN_DATA] = str(Path(own).expanduser().resolve())
    return env
