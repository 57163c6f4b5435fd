"""`quarto render` on the toy study."""

import re
import shutil
from html.parser import HTMLParser

import pytest

from claimbook.ledger.claims import read_claims

pytestmark = pytest.mark.e2e

PAGE, RESULT = "report/toy/sums.qmd", "results/quick-sample/toy/total/measures.json"


class Shown(HTMLParser):
    """A built page's text, and its pictures' descriptions."""

    def __init__(self, path):
        super().__init__()
        self.text, self.descriptions = "", []
        self.feed(path.read_text(encoding="utf-8"))
        self.text = " ".join(self.text.split())

    def handle_data(self, data):
        self.text += data

    def handle_starttag(self, tag, attrs):
        self.descriptions += [dict(attrs).get("alt")] if tag == "img" else []


@pytest.fixture(scope="module")
def rendered(built_toy, tmp_path_factory):
    project = type(built_toy)(shutil.copytree(built_toy.folder, tmp_path_factory.mktemp("rendered") / "toy"))
    project.run("quarto render")
    return project


def markup(project):
    return next(item.shows for _, item in read_claims(project / "report/toy/claims.yaml").items())


def unquoted(text):
    return re.sub("[\"'“”]", "", text)  # Pandoc curls quotation marks


def test_markup_in_a_claim_file_stays_text(rendered):
    assert unquoted(Shown(rendered / "_site/report/toy/sums.html").text).count(unquoted(markup(rendered))) == 8


def test_markup_in_a_pictures_description_stays_text(rendered):
    (description,) = Shown(rendered / "_site/report/toy/sums.html").descriptions
    assert "{{< meta title >}}" in description


def test_a_render_of_one_page_leaves_no_old_number_on_the_site(rendered, tmp_path):
    toy = type(rendered)(shutil.copytree(rendered.folder, tmp_path / "toy"))

    def showing(number):
        files = [*(toy / "_site/report").rglob("*.html"), toy / "_site/search.json"]
        return {file.name for file in files if f"is {number}" in file.read_text(encoding="utf-8")}

    toy.run(f"quarto render {PAGE} --use-freezer")
    assert showing(1014) == {"index.html", "sums.html", "search.json"}
    toy.edit("params.yaml", "offset: 1000", "offset: 2000")
    toy.repro()
    toy.run(f"quarto render {PAGE} --use-freezer")  # as `quarto preview` renders
    assert (showing(1014), showing(2014)) == (set(), {"sums.html", "search.json"})


@pytest.mark.parametrize(
    "spoil",
    [
        pytest.param(lambda toy: toy.edit("params.yaml", "offset: 1000", "offset: 1"), id="stale"),
        pytest.param(lambda toy: shutil.rmtree((toy / RESULT).parent), id="missing"),
        pytest.param(lambda toy: toy.edit(RESULT, "1014", "1030"), id="edited"),
    ],
)
def test_a_result_that_is_not_current_stops_the_render(toy, spoil):
    spoil(toy)
    printed = toy.run("quarto render", fails=True)
    assert re.findall(r"toy-(\w+)@quick-sample", printed) == ["total"]
    assert "Run: dvc repro" in printed
    assert "Traceback" not in printed
    assert not list(toy.folder.glob("_site/**/*.html"))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"toy-c3"', '"toy-c3", "toy-c33"', "no entry toy-c33 (did you mean toy-c3?)"),
        ('"toy-c3"', '"toy-c3", 1 / 0', "ZeroDivisionError"),
    ],
)
def test_an_unknown_id_or_a_failed_cell_fails_the_render(toy, old, new, message):
    toy.edit(PAGE, old, new)
    assert message in toy.run(f"quarto render {PAGE}", fails=True)


def test_what_quarto_only_warns_of_fails_the_render(toy):
    toy.edit(PAGE, '"toy-c3"', '"toy-c3", "toy-c3"')
    excused = "```{python}\n#| error: true\n1 / 0\n```"
    toy.edit(
        PAGE, "The sum", f"See @fig-none, [this](gone.qmd), [that](#nowhere) and [@nobody].\n\n{excused}\n\nThe sum"
    )
    printed = toy.run(f"quarto render {PAGE}", fails=True)
    assert set(re.findall(rf"  {PAGE}: (.*)", printed)) == {
        "?@fig-none was not resolved",
        "the link to gone.qmd is broken",
        "the link to #nowhere is broken",
        "the citation @nobody is unknown",
        "a cell failed",
        "toy-c3 is shown 2 times, not once",
    }
