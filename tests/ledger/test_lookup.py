import json

import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from claimbook.errors import ClaimbookError
from claimbook.ledger.address import parse_address
from claimbook.ledger.measures import Measure, Measures

CSV = "model,split,auc,lo,hi,n\nforest,test,0.87,0.85,0.89,1200\nforest,train,0.99,0.98,1,4800\ntree,test,NA,,,007\n"
TEST = "where model = forest and split = test"
NESTED = {
    "test": {"auc": 0.87, "f1.macro": 0.5, "boxed": [0.25], "lo": 0.8, "hi": 0.9, "nan": float("nan")},
    "runs": [{"rate": 0.1, "fit": {"loss": 3}, "deep": True}, {"rate": 0.01, "fit": {"loss": 2}, "deep": True}],
    "whole": {"value": 1, "low": 0, "high": 2, "spread": "range"},
    "a": {"b": 1},
    "a.b": 2,
}


@pytest.fixture
def look(tmp_path):
    def found(name, content):
        file = tmp_path / name.partition("#")[0]
        if content is not None:
            file.write_bytes(content.encode() if isinstance(content, str) else content)
        return Measures(lambda name: str(tmp_path / name))[name]

    return found


@pytest.mark.parametrize(
    "saved",
    [
        CSV,
        "\ufeff" + CSV.replace("\n", "\r\n"),
        CSV.replace(",", "\t"),
        CSV.replace(",", ";").replace(".", ",").replace("4800", "4\u00a0800"),
        CSV.replace(",", " , "),
        "Scores, by model\n\n" + CSV.replace("auc", "AUC") + "\n\nSource: a run\n",
        CSV.replace("forest", '"forest"').replace("0.87", "8.7e-1"),
    ],
)
def test_a_table_reads_the_same_however_it_was_saved(look, saved):
    found = look(f"s.csv#auc from lo to hi {TEST}", saved)
    assert (found.value, found.low, found.high) == (0.87, 0.85, 0.89)
    assert look("s.csv#n where auc = 0.990", saved) == Measure(4800)
    assert look("s.csv#auc where model = tree", saved) == Measure(None)
    assert look("s.csv#n where model = tree", saved) == Measure("007")


def test_parquet_reads_as_the_table_does(look, tmp_path):
    table = pd.DataFrame({"model": ["forest", "tree"], "deep": [True, False], "auc": [0.87, None]})
    table.to_parquet(tmp_path / "s.parquet")
    assert look("s.parquet#auc where deep = TRUE", None) == Measure(0.87)
    assert look("s.parquet#auc where model = tree", None) == Measure(None)
    with pytest.raises(ClaimbookError, match=r"no column acu \(did you mean auc\?\)"):
        look("s.parquet#acu", None)


@pytest.mark.parametrize("suffix", ["json", "yaml"])
@pytest.mark.parametrize(
    ("path", "expected"),
    [
        ("test.auc", (0.87, None, None)),
        ("test.f1.macro", (0.5, None, None)),
        ("test.boxed", (0.25, None, None)),
        ("test.nan", (None, None, None)),
        ("test.auc from test.lo to test.hi", (0.87, 0.8, 0.9)),
        ("runs.1.fit.loss", (2, None, None)),
        ("runs[0].rate", (0.1, None, None)),
        ("runs.fit.loss where rate = 1e-2", (2, None, None)),
        ("whole", (1, 0, 2)),
    ],
)
def test_nested_keys(look, suffix, path, expected):
    found = look(f"m.{suffix}#{path}", json.dumps(NESTED))
    assert (found.value, found.low, found.high) == expected


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("s.csv#auc", CSV, "has 3 rows, such as line 2 and line 3, but exactly one"),
        ("s.csv#auc where model = forest", CSV, "has 2 rows where model = forest"),
        ("s.csv#auc where model = forrest", CSV, r"no row where model = forrest \(did you mean forest\?\)"),
        ("s.csv#acu", CSV, r"no column acu \(did you mean auc\?\)"),
        (f"s.csv#auc {TEST}", CSV.replace("lo", "auc"), "2 columns named auc"),
        (f"s.csv#auc {TEST}", CSV.replace("0.87", "0,87"), "7 cells in line 2, but 6"),
        (f"s.csv#n {TEST}", CSV.replace("1200", '"1,200"'), "1,200 in line 2, which may be a fraction or thousands"),
        (f"s.csv#auc from hi to lo {TEST}", CSV, "low end 0.89 is above"),
        (f"s.csv#auc from model to hi {TEST}", CSV, "not both numbers"),
        ("s.csv#auc", "auc\n", "has no rows"),
        ("s.csv#auc", "auc\né".encode("cp1252"), "not UTF-8"),
        ("s.parquet#auc", CSV, "not a Parquet file"),
        ("m.json#a", '{"a": 1, "a": 2}', "the key a twice"),
        ("m.json#a", "{", "not valid JSON"),
        *(
            (f"m.json#{path}", json.dumps(NESTED), message)
            for path, message in {
                "test.acu": r"no key acu at test \(did you mean auc\?\)",
                "test": "holds 6 values at test. Name one, as in test.auc",
                "a.b": "2 values at a.b",
                "runs.2.rate": "only 2 items at runs",
                "runs.rate where deep = true": "2 rows where deep = true",
                "runs.rate where rat = 1": r"no key rat \(did you mean rate\?\)",
                "test.auc where rate = 1": "no list of records",
            }.items()
        ),
    ],
)
def test_anything_but_one_value_is_refused(look, name, content, message):
    with pytest.raises(ClaimbookError, match=message):
        look(name, content)


WORDS = st.lists(st.sampled_from(["where", "and", "from", "to", "=", "é", "#", "a.b"]), min_size=1).map(" ".join)


@settings(derandomize=True, max_examples=50, deadline=None, database=None)
@given(WORDS, WORDS, WORDS)
def test_quotes_make_any_words_a_name(value, column, text):
    address = parse_address(f'my results/a.csv#"{value}" where "{column}" = "{text}"')
    assert (address.file, address.value, address.where) == ("my results/a.csv", value, {column: text})
