import re
import tomllib
from importlib import metadata
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from claimbook.errors import ClaimbookError
from claimbook.pipeline.extras import require_methods

ROOT = Path(__file__).parents[2]


def test_the_lock_meets_the_extra():
    """`pip check` looks at no extra."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    pins = re.findall(r"(?m)^([\w.-]+)==([^\s;]+)", (ROOT / "requirements.lock").read_text(encoding="utf-8"))
    for wanted in map(Requirement, project["optional-dependencies"]["methods"]):
        versions = [version for name, version in pins if name == canonicalize_name(wanted.name)]
        assert versions, wanted
        assert all(version in wanted.specifier for version in versions), wanted


def test_only_a_missing_package_of_the_extra_is_an_error(tmp_path, monkeypatch):
    def install(extra):
        (tmp_path / "claimbook-1.dist-info").mkdir(exist_ok=True)
        lines = ["Name: claimbook", "Version: 1", f"Requires-Dist: gadget-kit; extra == '{extra}'"]
        (tmp_path / "claimbook-1.dist-info/METADATA").write_text("\n".join(lines))
        assert metadata.version("claimbook") == "1"

    monkeypatch.syspath_prepend(tmp_path)
    install("dev")
    require_methods("this")
    install("methods")
    with pytest.raises(ClaimbookError, match=r"this needs claimbook's extra `methods`.*missing: gadget-kit"):
        require_methods("this")
