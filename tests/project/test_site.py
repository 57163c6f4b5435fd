"""This project's built site in Chromium, served under a sub-path. `make test-e2e` builds it first."""

import base64
import csv
import hashlib
import shutil
import subprocess
import tarfile
import threading
from collections import Counter
from functools import cache, partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import unquote, urljoin, urlsplit

import pytest

from claimbook.ledger.claims import Figure, read_claims
from claimbook.publish.after_render import Page

pytestmark = pytest.mark.e2e

ROOT = Path(__file__).parents[2]
SITE = ROOT / "_site"
PAGES = sorted(source.relative_to(ROOT).with_suffix(".html").as_posix() for source in ROOT.glob("report/**/[!_]*.qmd"))
AXE, AXE_SHA512 = "4.14.1", "FHfa+lmNjQZfJz1q8wKqIDwC6DExcHt/pkjNQb09a3NPjCKg2rhu5qb2S4r76ASyFNNtuFooJpZe37OgudVGtQ=="
MOST_BYTES = 5_000_000

UNLOADED = """() => Promise.all([...document.images].map(image => {
    image.loading = "eager";
    return image.decode().then(() => [], () => [image.src]);
})).then(found => found.flat())"""
OVERHANG = "document.documentElement.scrollWidth - document.documentElement.clientWidth"
WEIGHT = """performance.getEntries().reduce((sum, entry) => sum + (entry.decodedBodySize ?? 0), 0)"""
SERIOUS = """async options => {
    document.querySelectorAll("details").forEach(folded => folded.open = true);
    const { violations } = await axe.run({ resultTypes: ["violations"], ...options });
    return violations.filter(found => ["serious", "critical"].includes(found.impact))
        .map(found => `${found.id}, ${found.nodes.length} times, as in ${found.nodes[0].html.slice(0, 200)}`);
}"""
COLOURS = {"runOnly": ["color-contrast", "link-in-text-block"]}  # all that a theme can change
IS_DARK = r"getComputedStyle(document.body).color.match(/\d+/)[0] > 128"


class Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    assert (SITE / "index.html").exists(), "Build the site first: make"
    top = tmp_path_factory.mktemp("host")
    (top / "under").symlink_to(SITE)
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Quiet, directory=top)) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/under/"
        server.shutdown()


@pytest.fixture(scope="module")
def axe():
    """The script of Deque's axe-core, from its npm package."""
    archive = ROOT / ".cache" / f"axe-core-{AXE}.tgz"
    if not archive.exists():
        assert shutil.which("npm"), "npm must be on PATH"
        archive.parent.mkdir(exist_ok=True)
        subprocess.run(["npm", "pack", "--silent", f"axe-core@{AXE}"], cwd=archive.parent, check=True)
    assert base64.b64encode(hashlib.sha512(archive.read_bytes()).digest()).decode() == AXE_SHA512, f"Remove {archive}"
    with tarfile.open(archive) as package:
        return package.extractfile("package/axe.min.js").read().decode()


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import sync_playwright

    assert shutil.which("chromium"), "Chromium must be on PATH"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"))


@pytest.fixture
def faults():
    return []


@pytest.fixture
def page(browser, address, faults):
    """A tab that notes each console error, and each request that leaves the site, which it does not send."""

    def refuse(route):
        faults.append(f"it asks for {route.request.url}")
        route.abort()

    tab = browser.new_page(viewport={"width": 1280, "height": 800})
    tab.route(lambda url: not url.startswith(address), refuse)
    tab.on("console", lambda line: line.type == "error" and faults.append(f"{line.location['url']}: {line.text}"))
    tab.on("pageerror", lambda error: faults.append(str(error)))
    yield tab
    tab.close()


@cache
def entries():
    with (SITE / "values/entries.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


def inspect(page, url, axe):
    """What is wrong with a page, wide and at a phone's width, in light and in dark."""
    page.goto(url)
    found = [f"it cannot load {source}" for source in page.evaluate(UNLOADED)]
    if (weight := page.evaluate(WEIGHT)) > MOST_BYTES:
        found.append(f"it weighs {weight:,} bytes")
    page.evaluate(axe)
    found += page.evaluate(SERIOUS, {})
    overhangs = [page.evaluate(OVERHANG)]
    page.emulate_media(color_scheme="dark")
    page.reload()
    page.wait_for_function(IS_DARK)
    page.evaluate(axe)
    found += [f"in dark, {fault}" for fault in page.evaluate(SERIOUS, COLOURS)]
    page.set_viewport_size({"width": 360, "height": 740})
    found += page.evaluate(SERIOUS, {"runOnly": ["scrollable-region-focusable", "button-name", "link-name"]})
    return found + [f"it scrolls {by} pixels sideways" for by in (*overhangs, page.evaluate(OVERHANG)) if by > 0]


@pytest.mark.parametrize("name", PAGES)
def test_a_page_is_whole_self_contained_light_and_accessible(page, address, axe, faults, name):
    assert inspect(page, address + name, axe) + faults == []
    assert "scale:" in page.locator(".run").text_content()


@pytest.mark.parametrize("kind", ["stages", "sources"])
def test_so_is_the_largest_listing(page, address, axe, faults, kind):
    largest = max((SITE / "code" / kind).rglob("*.html"), key=lambda file: file.stat().st_size)
    assert inspect(page, address + largest.relative_to(SITE).as_posix(), axe) + faults == []


def test_the_inspection_sees_planted_faults(page, address, axe, faults):
    planted = """<html lang="en"><title>Bad</title><style>:root { color-scheme: light dark }</style>
        <img src="../outside.png"><p style="color: #333; width: 900px">Faint in the dark</p>
        <div style="background: #000; color: #111">Faint</div><script>missing()</script>"""
    page.route(
        "**/planted.html", lambda route: route.fulfill(body=planted + " " * MOST_BYTES, content_type="text/html")
    )
    found = "\n".join(inspect(page, f"{address}planted.html", axe) + faults)
    for fault in ("cannot load", "weighs", "image-alt", "in dark, color-contrast", "sideways", "asks for", "missing"):
        assert fault in found


def test_every_link_leads_to_a_file_of_the_site_and_every_entry_has_its_place():
    parsed, top = cache(lambda name: Page(SITE / name)), "http://host.invalid/under/"
    names = [*PAGES, *(file.relative_to(SITE).as_posix() for file in SITE.glob("code/**/*.html"))]
    links = {urljoin(top + name, link) for name in names for link in parsed(name).links if not urlsplit(link).netloc}
    links = {url for url in links if not url.startswith("data:image/")}

    def leads(url):
        name, anchor = unquote(urlsplit(url).path).removeprefix("/under/"), unquote(urlsplit(url).fragment)
        name += "index.html" if url.endswith("/") else ""
        return url.startswith(top) and (SITE / name).is_file() and (not anchor or anchor in parsed(name).ids)

    assert [url for url in sorted(links) if not leads(url)] == []
    overview = {urljoin(f"{top}report/", link) for link in parsed("report/index.html").links}
    for file in ROOT.glob("report/*/claims.yaml"):
        for source, item in read_claims(file).items():
            name = f"report/{file.parent.name}/{source.removesuffix('.qmd')}.html"
            assert f"{top}{name}#{item.id}" in overview
            assert not isinstance(item, Figure) or item.id in {Path(link).stem for link in parsed(name).pictures}


def test_the_front_page_counts_lead_to_those_entries(page, address, faults):
    page.goto(address)
    page.wait_for_url("**/under/report/index.html")
    count = page.locator(".counts a").nth(1)
    number = int(count.locator("b").text_content())
    count.click()
    page.locator(".finder form").wait_for()
    assert (page.locator(".finder tbody tr:visible").count(), faults) == (number, [])


def test_the_table_of_claims_searches_and_filters(page, address, faults):
    def ids():
        return set(page.locator(".finder tbody tr:not([hidden]) td:first-child .note").all_text_contents())

    def those(**fields):
        return {entry["id"] for entry in entries() if fields.items() <= entry.items()}

    page.goto(f"{address}report/claims.html?verdict=nonsense")
    assert ids() == those()
    ((paper, verdict), _), *_ = Counter((entry["paper"], entry["verdict"]) for entry in entries()).most_common()
    page.select_option("[name=paper]", paper)
    page.select_option("[name=verdict]", verdict)
    page.select_option("[name=kind]", "claim")
    assert set() < ids() == those(paper=paper, verdict=verdict, kind="claim") < those()
    page.reload()
    assert ids() == those(paper=paper, verdict=verdict, kind="claim")
    page.get_by_role("button", name="Clear").click()
    page.wait_for_url("**/claims.html")
    page.fill("[name=words]", " FOREST  random ")
    assert set() < ids() == {e["id"] for e in entries() if all(w in e["text"].lower() for w in ("random", "forest"))}
    assert page.locator(".finder [role=status]").text_content() == f"{len(ids())} of {len(entries())} entries."
    page.fill("[name=words]", "<b>(")
    assert (ids(), faults) == (set(), [])


def test_the_sites_search_finds_a_card(page, address, faults):
    page.goto(f"{address}report/index.html")
    page.locator("#quarto-search input").first.fill("lasso")
    page.locator(".search-result-link").first.click()
    page.wait_for_url("**/under/report/survey/*")
    assert faults == []


def test_a_card_gives_its_values_and_its_code(page, address, faults):
    page.goto(f"{address}report/adv/background.html#adv-c01")
    card = page.locator("#adv-c01")
    card.get_by_text("how to verify").click()
    assert card.locator("code").text_content().split()[-1] == "adv-c01"
    with page.expect_download() as download:
        card.get_by_role("link", name="adv-c01.csv").click()
    with Path(download.value.path()).open(encoding="utf-8-sig", newline="") as file:
        assert {row["what"]: row["ours"] for row in csv.DictReader(file)}["Dense layers"] == "3"
    card.get_by_role("link", name="adv-architecture@").click()
    source = ROOT / "src/claimbook/studies/adv/stages/architecture.py"
    assert (page.locator("pre").text_content(), faults) == (source.read_text(encoding="utf-8"), [])


def test_the_sliders_reweight_the_scores(page, address, faults):
    page.goto(f"{address}report/survey/xor-explanations.html")
    form = page.locator(".sliders")
    shares = form.locator("tr").first.locator("[data-share]").evaluate_all("all => all.map(one => +one.dataset.share)")
    score = form.locator(".score").first
    assert float(score.text_content()) == pytest.approx(sum(shares) / len(shares), abs=5e-4)
    for slider in form.get_by_role("slider").all()[1:]:
        slider.press("Home")
    assert (float(score.text_content()), faults) == (pytest.approx(shares[0], abs=5e-4), [])


@pytest.mark.parametrize(("width", "scheme"), [(1280, "light"), (360, "dark")])
def test_the_path_sliders_walk_the_digits_and_the_record(page, address, faults, width, scheme):
    page.set_viewport_size({"width": width, "height": 740})
    page.emulate_media(color_scheme=scheme)
    page.goto(f"{address}report/latent/paths.html")
    assert page.evaluate(IS_DARK) == (scheme == "dark")
    digits, record = page.locator(".path-slider").all()

    def seen():
        picture = digits.locator("img").first.screenshot()
        return picture, digits.locator(".panel span").all_text_contents(), record.locator("b").all_text_contents()

    start = seen()
    assert not any(record.locator(".value i").all_text_contents())
    for form in (digits, record):
        assert form.locator(".at").text_content() == "λ = 0.00"
        form.get_by_role("slider").press("End")
        assert form.get_by_role("slider").get_attribute("aria-valuetext") == "λ = 1.00"
        assert form.evaluate("form => form.scrollWidth - form.clientWidth") == 0
    assert all(before != after for before, after in zip(start, seen(), strict=True))
    assert any(record.locator(".value i").all_text_contents())
    assert (page.evaluate(OVERHANG), faults) == (0, [])
