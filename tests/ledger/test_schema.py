import json
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator
from ruamel.yaml import YAML

from claimbook.ledger.schema import MODELS, schema_text

ROOT = Path(__file__).parents[2]
FILES = [
    *ROOT.glob("report/*/claims.yaml"),
    *ROOT.glob("report/*/errata.yaml"),
    *ROOT.glob("src/claimbook/starter/blank/report/*/claims.yaml.in"),
]


def faults(name, text):
    """As an editor would find them, reading YAML 1.2."""
    validator = Draft202012Validator(json.loads(schema_text(name)))
    return [f"{fault.json_path}: {fault.message}" for fault in validator.iter_errors(YAML(typ="safe").load(text))]


@pytest.mark.parametrize("name", MODELS)
def test_the_published_schema_is_current(name):
    published = (ROOT / f"docs/{name}.schema.json").read_text(encoding="utf-8")
    assert published == schema_text(name), f"Run: claimbook schema {name} > docs/{name}.schema.json"
    Draft202012Validator.check_schema(json.loads(published))


@pytest.mark.parametrize("file", FILES, ids=lambda file: f"{file.parent.name}/{file.name}")
def test_our_own_files_meet_it(file):
    assert faults(file.name.partition(".")[0], file.read_text(encoding="utf-8")) == []


@pytest.mark.parametrize(
    ("old", "new"),
    [("says", "sais"), ("exact", "roughly"), ("exact", "null"), ("a/b", "b"), ("format: 1", "format: 2"), ("c1", "C")],
)
def test_it_marks_a_mistake(old, new):
    good = (
        "format: 1\nclaims: [{id: c1, says: true, checks: [{what: 4.10, measure: a/b, reported: 0.70, like: exact}]}]"
    )
    assert not faults("claims", good)
    assert faults("claims", good.replace(old, new))
