from pathlib import Path

import pytest

from claimbook.errors import ClaimbookError
from claimbook.ledger.claims import read_claims

GOOD = """\
format: 1
title: Šešėliai
source: Nowhere
results: results
pages:
  a.qmd:
    figures:
      - {id: fig-1, shows: A line, claims: [c1]}
    tables:
      - id: tab-1
        shows: Scores
        cells: fit/{row}.{column}
        like: proportion
        columns: [{key: x, label: X}, {key: y, label: Y, like: count}]
        rows:
          - {key: a, label: A, reported: [0.70, 3]}
          - {key: b, label: B, reported: ["", no], like: name}
    claims:
      - id: c1
        section: 4.10
        says: It works.
        checks: [{what: Score, measure: fit/score, reported: 0.90, like: exact}]
"""


@pytest.fixture
def read(tmp_path):
    def written(text, **saving):
        (tmp_path / "claims.yaml").write_text(text, **{"encoding": "utf-8"} | saving)
        return read_claims(tmp_path / "claims.yaml")

    return written


def test_values_keep_their_printed_form_and_cells_find_their_rule(read):
    _, table, claim = (item for _, item in read(GOOD).items())
    assert (claim.section, claim.checks[0].reported) == ("4.10", "0.90")
    assert [(check.measure, check.reported, check.like) for *_, check in table.cell_checks()] == [
        ("fit/a.x", "0.70", "proportion"),
        ("fit/a.y", "3", "count"),
        ("fit/b.x", None, None),
        ("fit/b.y", "no", "name"),
    ]


def test_a_file_saved_on_windows_reads_the_same_or_is_refused(read):
    assert read(GOOD, encoding="utf-8-sig", newline="\r\n") == read(GOOD)
    with pytest.raises(ClaimbookError, match="not valid YAML"):
        read(GOOD, encoding="cp1257")


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        (GOOD, "", "the file is empty"),
        ("title: ", "title:\u00a0", "no-break space"),
        ("        says", "\tsays", "yaml:21: .*not tabs"),
        ("format: 1", "format: 2", "format is '2'"),
        ("says:", "sais:", r"sais is not a known name \(did you mean says\?\)"),
        ("It works.", "It works: always", "yaml:21: this is not valid YAML"),
        ("section: 4.10", "says: Twice.", "yaml:21: .*a key stands twice: says"),
        ("id: tab-1", "id: c1", "yaml:19: .*c1 is used twice"),
        ("id: tab-1", "id: Table 1", "'Table 1'"),
        ("claims: [c1]", "claims: [tab-1]", "fig-1 names tab-1, which is not a claim"),
        ("reported: 0.90, like: exact", "above: 90%", "plain number such as 0.9"),
        ("fit/score", "score", r"yaml:22: .*checks.0.measure: 'score' names no value"),
        ("fit/score", "a.csv#x where y", "yaml:22: .*one = in each condition"),
        ("like: exact", "like: Exakt", r"yaml:22: .*like is 'Exakt'.*did you mean exact\?"),
        ("claims: [c1]", "claims: [c11]", r"yaml:8: pages.a.qmd.figures.0.claims: .*did you mean c1\?"),
        ("pages:", "figures: [{id: f, shows: A dot}]\npages:", "yaml:6: pages: .*not both"),
        ("0.90, like: exact", "0.90, like: roughly", "'roughly'"),
        ("0.90, like: exact", "0.90", "c1 needs either a check"),
        ("section: 4.10", "untestable: An opinion", "c1 needs either a check"),
        ("like: exact", "like: exact, above: 0", "not both"),
        ("like: exact", "above: nan", "finite"),
        ("reported: 0.90, ", "", "needs a `reported` value"),
        ("0.90", "90%", "90% is not a number"),
        ("0.70", '"0,70"', "yaml:16: .*rows.0.reported: .*0,70 is not a number"),
        ("0.70", "0,70", "row a has 3 values, not 2"),
        ("        like: proportion\n", "", "A, X has a reported value but no `like`"),
    ],
)
def test_a_fault_is_named(read, old, new, message):
    with pytest.raises(ClaimbookError, match=message) as caught:
        read(GOOD.replace(old, new))
    assert "claims.yaml" in str(caught.value)


def test_the_project_calls_at_most_six_claims_untestable():
    files = (Path(__file__).parents[2] / "report").glob("*/claims.yaml")
    items = [item for file in files for _, item in read_claims(file).items()]
    assert items
    assert sum(bool(getattr(item, "untestable", None)) for item in items) <= 6
