"""The rules for a page's source, each on a page of its own."""

import pytest

from claimbook.ledger.claims import read_claims
from claimbook.review.cells import shown
from claimbook.review.facts import Facts
from claimbook.review.pages import PageSource
from claimbook.review.prose import typed_numbers, unchecked_wording

CLAIMS = """\
format: 1
title: T
source: S
results: r
protocol: [{param: share, published: 0.25, what: Share}, {param: runs, published: 10, what: Runs}]
pages:
  here.qmd:
    figures: [{id: f1, shows: It., claims: [c1]}, {id: f2, shows: It.}]
    claims:
      - {id: c1, says: It errs on 12.5% of rows., checks: [{what: A, measure: s/a, reported: 0.87, like: proportion}]}
      - {id: c2, says: It., untestable: Why}
      - {id: c3, says: It., checks: [{what: A, measure: s/a, above: 0.5, chosen_after: seen}]}
  there.qmd:
    claims: [{id: c4, says: It., checks: [{what: A, measure: s/a, reported: 61.5, like: percentage}]}]
"""


@pytest.fixture
def read(tmp_path):
    """The line and the text of each fault in a page."""
    (tmp_path / "claims.yaml").write_text(CLAIMS)
    facts = Facts(read_claims(tmp_path / "claims.yaml"))

    def faults(text):
        (tmp_path / "here.qmd").write_bytes(text.encode())
        return [
            (sentence.line(found), found[0])
            for sentence in PageSource(tmp_path / "here.qmd").sentences
            for found in (*typed_numbers(sentence, facts, ["c1", "c2", "c3"]), unchecked_wording(sentence, facts))
            if found
        ]

    return faults


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("The accuracy is 0.93.", "0.93"),
        ("It is right on **93%** of rows.", "93%"),
        ("It errs on 10 per cent.", "10 per cent"),  # the protocol's 10 is no percentage
        ("The gap is −1.6e-06.", "1.6e-06"),
        ("The gap is -0.3, with p < 1.", "0.3"),
        ("The sum is 1,014.", "1,014"),
        ("It found 17 of 20.", "17"),
        ("It takes 40 ms.", "40"),
        ("It takes 2.5s.", "2.5"),
        ("We get 0.87 too.", "0.87"),  # the paper's number, passed off as ours
        ("It is right on 61.5% of rows.", "61.5%"),  # the paper's, but of another page
        ("| Model | AUC |\n| - | - |\n| Forest | 0.93 |", "0.93"),
        ("::: {.callout-note}\nThe AUC is 0.93.\n:::", "0.93"),
        ("<div>The AUC is 0.93.</div>", "0.93"),
        ("![An AUC of 0.93](roc.png){width=80%}", "0.93"),
        ("A note.[^1]\n\n[^1]: 0.93", "0.93"),
        ("It costs $5, and the AUC is 0.93, or $6.", "0.93"),
        ("The forest's AUC is higher.", "higher"),
        ("When attacked, the entropy is lower.", "lower"),
        ("The difference is significant.", "significant"),
        ("LIME is more stable than SHAP.", "more stable"),
        ("LIME has the lowest error.", "has the lowest"),
        ("The fastest method is LIME.", "fastest"),
        ("The thesis finds no gap, but ours is higher.", "higher"),
        ("It is [better](#c2).", "better"),  # untestable
        ("It is [better](#c3).", "better"),  # chosen after the results
        ("It is [better](#f2).", "better"),  # a figure with no claim
        ("See [the claim](#c1). It is better.", "better"),
    ],
)
def test_a_fault_is_found_alone(read, text, fault):
    assert [found for _, found in read(text)] == [fault]


@pytest.mark.parametrize(
    "text",
    [
        'The AUC is `{python} paper.value("s/a.0.5")`, and `0.93` is code.',
        "```{python}\nshare = 0.93  # higher <!--\n```",
        "Let $a = 0.93$ and\n\n$$\nb = 0.94\n$$",
        "---\ntitle: Better than 0.93\n---\n\n## Higher than 0.93",
        "See section 4.2, Figures 3.1 and 3.2, Table 4.12, § 2.3, Fig. 7.1 and 4.2.3.1.",
        "See [the 0.93 run](https://example.org/0.94), https://example.org/a?b=0.95, @fig-3.1 and [@a, p. 3.3].",
        "It uses Python 3.11, ResNet-1.5, v2.1 and WordNet 3.0, under CC BY 4.0.",
        "<!-- was 0.93\n\nand higher -->\n\n{{< video a width=0.5 >}}",
        '::: {.column width="47.5%"}\n:::',
        "We give a 95% interval and the central 95% of runs.",
        "Each of 8 bits has 255 levels, in a 28 × 28 image from 2017, over 5-fold cross-validation.",
        "We test at [0.05]{.given}, and [a cache is faster than 0.3 s]{.given}.",
        "Its accuracy of 87% goes with errors on 12.5% of rows.",
        "The thesis has 61.5%, and we hold out 25%.",
        "The forest is [better](there.qmd#c4), as [the figure](#f1) shows.",
        "It is higher, e.g. in [the figure](#f1).",
        "The thesis finds that LIME is faster, and significantly so.",
        "Is LIME faster? We ask whether it is better. Lower is better.",
        "Lower the bound in the lower panel, to three significant figures.",
        '`{python} paper.value("s/significant")` of them differ significantly.',
    ],
)
def test_sound_prose_passes(read, text):
    assert read(text) == []


def test_lines_are_those_of_the_file_as_windows_saves_it(read):
    text = "\ufeff---\ntitle: T\n---\n\n```{python}\n1\n```\n\n<!-- a\nb -->\n\n"
    text += "- One `a\n  b` line.\n  Then 0.93,\n  or better."
    assert read(text.replace("\n", "\r\n")) == [(14, "0.93"), (15, "better")]


@pytest.mark.parametrize(
    ("cell", "expected"),
    [
        ('paper.show("a-1")\npaper.figure("a-2", draw)', {"a-1", "a-2"}),
        ('paper.show("a-1")  # paper.show("a-2")\npaper.summary("b-1")', {"a-1"}),
        ('for n in (1, 2):\n    paper.figure(f"a-{n}", draw)', {"a-1", "a-2"}),
        ('for name in ["a-2"]:\n    paper.show(name)', {"a-2"}),
        ("paper.show(*everything())", {"a-1", "a-2", "b-1"}),
        ("", set()),
    ],
)
def test_the_entries_that_a_cell_shows(cell, expected):
    assert shown([cell], ["a-1", "a-2", "b-1"]) == expected
