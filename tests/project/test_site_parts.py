"""The site's parts, without Quarto."""

import csv
import html
import json
import random
import re
from itertools import combinations
from pathlib import Path

import networkx as nx
import pytest
from matplotlib.figure import Figure

from claimbook.errors import ClaimbookError
from claimbook.ledger.paper import Paper
from claimbook.publish import downloads, page, site, speed
from claimbook.publish.diagram import lay_out
from claimbook.publish.html import table
from claimbook.publish.stages import Stage

CLAIMS = "report/toy/claims.yaml"
RACE = {
    **{"name": "sum", "size": "large", "peer": "a loop", "ratio": 1.5, "agrees": False, "peak_mb": 10, "target": 2},
    **{"seconds": 2, "peer_seconds": 3, "peer_share": 1, "work": "<w>", "agreement": "A", "data": "sample", "cores": 2},
}


def read(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


@pytest.fixture
def shown(monkeypatch):
    outputs = []
    for module in (page, site, speed):
        monkeypatch.setattr(module, "display", lambda markdown: outputs.append(markdown.data))
    return outputs


def test_a_download_has_our_values_and_no_formula(inside_toy):
    inside_toy.edit(CLAIMS, "what: Sum", 'what: "=HYPERLINK(1)"')
    inside_toy.edit(CLAIMS, "The sum is 1,030.", '" @SUM(1, 2)"')
    paper = Paper("toy")
    downloads.write_values(paper, Path("out"))
    downloads.write_entries(paper.entries.values(), Path("out"))
    assert read("out/values/toy/toy-c1.csv")[1][:3] == ["'=HYPERLINK(1)", "1030", "1014"]
    assert "'@SUM(1, 2)" in {row[3] for row in read("out/values/entries.csv")}
    assert json.loads(Path("out/values/toy/results/squares/squares.json").read_bytes()) == [1, 4, 9]


def test_negative_numbers_stay_numbers_in_a_download(tmp_path):
    downloads.write_csv(tmp_path / "a.csv", [["-0.5", -1, "-1e-3", "-1+1", "+A1", "\t=1", "a-b", None, "é"]])
    assert read(tmp_path / "a.csv") == [["-0.5", "-1", "-1e-3", "'-1+1", "'+A1", "'=1", "a-b", "", "é"]]


def test_a_private_file_is_never_published(inside_toy):
    paper = Paper("toy")
    entry = paper.entries["toy-fig-1"]
    paper.items[entry.id] = paper.items[entry.id].model_copy(update={"reads": ["squares/private-rows.json"]})
    with pytest.raises(ClaimbookError, match="may not be published"):
        downloads.write_values(paper, Path("out"))
    assert not Path("out").exists()


def test_a_figure_is_drawn_in_the_projects_top_folder_and_saved_beside_its_page(inside_toy, monkeypatch, shown):
    monkeypatch.chdir("report/toy")
    page.open_paper("toy").figure("toy-fig-1", lambda _: shown.append(Path.cwd()) or Figure())
    assert shown[0] == inside_toy.folder
    assert Path(re.search(r'src="(.*?)"', shown[1])[1]).is_file()


def words(markup):
    return " ".join(html.unescape(re.sub("<[^>]+>", "", markup)).split())


def test_a_card_gives_its_printed_number_checks_and_their_erratum(inside_toy, shown):
    Path("report/toy/errata.yaml").write_text(
        "errata: [{id: toy-e1, where: '1', says: A slip., ruling: confirmed, reason: It is.}]\n"
        "arithmetic: [{check: formula, in: toy-c1, of: total/sum, equals: '7', says: It is <i>., erratum: toy-e1}]"
    )
    page.open_paper("toy").show("toy-c1", "toy-tab-1")
    assert "against each other: 1 missed. ✗ It is <i>. See toy-e1." in words(shown[0])
    assert 'href="/report/corrections.html#toy-e1"' in shown[0]
    assert "Printed" not in shown[1]


def test_only_a_repeated_experiment_is_called_faithful(inside_toy, shown):
    page.open_paper("toy").show("toy-tab-1")
    inside_toy.edit(CLAIMS, "source: A toy\n", "")
    paper = page.open_paper("toy")
    paper.show("toy-tab-1", "toy-c1")
    paper.summary()
    paper.tally()
    assert ["Faithful" in card for card in shown[:3]] == [True, False, False]
    assert "Reduced. Numbers" in shown[2]
    assert "paper" not in words("".join(shown[1:])).lower()


@pytest.mark.parametrize(("excuse", "against", "undecided"), [("", 1, 0), (", open: it is vague", 0, 1)])
def test_an_undecided_hint_is_not_counted_against_a_paper(inside_toy, shown, excuse, against, undecided):
    inside_toy.edit(CLAIMS, "like: exact", f"like: exact{excuse}")
    pages = site.open_site()
    assert f"**{against} against** and **{undecided} undecided**" in words(pages.headline().data)
    pages.overview()
    assert shown[0].count('<a class="open"') == undecided


def test_any_text_comes_through_a_table_as_text():
    chance = random.Random(0)
    for _ in range(200):
        said = "".join(chance.choices(["<b>", "&amp;", "{{< x >}}", "```", "$", '"', "{% x %}", "</td>", "a"], k=6))
        written = table(["A"], [[said]])
        assert not set(written) & set("{`\n")
        assert html.unescape(re.search("<td>([^<]*)</td>", written)[1]) == said


@pytest.mark.parametrize("seed", range(20))
def test_a_diagram_keeps_every_dependency_and_no_boxes_overlap(seed):
    edges = [(f"s{a}", f"s{b}") for a, b in nx.gnp_random_graph(12, 0.2, seed).edges]
    stages = [Stage(f"s{n}", (), [a for a, b in edges if b == f"s{n}"], {}) for n in range(12)]
    drawn = lay_out(stages, "key", "setting")
    arrows = nx.DiGraph((start.label, end.label) for start, end in drawn.edges)
    assert set(nx.transitive_closure(arrows).edges) == set(nx.transitive_closure(nx.DiGraph(edges)).edges)
    assert all(start.x + start.width < end.x for start, end in drawn.edges)
    assert all(a.y != b.y or a.x + a.width < b.x or b.x + b.width < a.x for a, b in combinations(drawn.boxes, 2))


def test_the_speed_page_owns_up_to_a_miss_and_to_having_no_results(tmp_path, monkeypatch, shown):
    monkeypatch.chdir(tmp_path)
    speed.results("races.json")
    assert "no results" in shown.pop()
    Path("races.json").write_text(json.dumps([RACE]))
    speed.results("races.json")
    for words in ("0 of the 1 races", "✗ misses 2×", "✗ disagree", "1.50×", "\n\n## What each", "&lt;w&gt;"):
        assert words in "".join(shown)
    Path("races.json").write_text(json.dumps([{"name": "sum"}]))
    with pytest.raises(ClaimbookError, match="ratio is missing"):
        speed.results("races.json")
