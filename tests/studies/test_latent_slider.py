import io
import shutil

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect, sync_playwright

from claimbook.errors import ClaimbookError
from claimbook.publish.path_slider import picture_slider, value_slider

AT = [0, 0.5, 1]
GREYS = np.array([[10, 120, 240]])[:, :, None, None] * np.ones((4, 4))


def test_a_slider_refuses_values_that_do_not_match_its_positions():
    with pytest.raises(ClaimbookError, match="3 positions was given 2"):
        value_slider(AT, {"age": [1, 2]}, ["a", "b", "c"], legend="Walk")
    with pytest.raises(ClaimbookError, match="a picture and a note"):
        picture_slider(AT, GREYS[:, :2], ["one"], [["a", "b", "c"]], legend="Walk")


@pytest.mark.e2e
def test_the_sliders_move_offline_by_keyboard(tmp_path):
    controls = (
        picture_slider(AT, GREYS, ["one"], [["dark", "grey", "light"]], legend="Pictures"),
        value_slider(AT, {"<b>age</b>": [40, 40, 38]}, ["no", "no", '"yes"'], legend="Values"),
    )
    file = tmp_path / "page.html"
    file.write_text('<meta charset="utf-8">' + "".join(c.data[len("```{=html}") : -3] for c in controls), "utf-8")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page, requests = browser.new_page(offline=True), []
        page.on("request", lambda request: requests.append(request.url))
        page.goto(file.as_uri())

        page.get_by_role("slider", name="Pictures").press("ArrowRight")
        expect(page.get_by_role("slider", name="Pictures")).to_have_attribute("aria-valuetext", "λ = 0.50")
        expect(page.locator(".panel span")).to_have_text("grey")
        assert np.median(Image.open(io.BytesIO(page.get_by_alt_text("one").screenshot())).convert("L")) == 120

        page.get_by_role("slider", name="Values").press("End")
        expect(page.locator(".value > *")).to_have_text(["<b>age</b>", "38", "−2"])
        expect(page.get_by_role("status")).to_have_text('"yes"')
        assert [url for url in requests if not url.startswith("data:")] == [file.as_uri()]
