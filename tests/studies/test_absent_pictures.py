"""Figures with their data set's pictures, and on a machine that lacks them."""

import matplotlib as mpl
import numpy as np
import pandas as pd
import pytest
import torch
from matplotlib.backends.backend_agg import FigureCanvasAgg

from claimbook.data import photos, pictures
from claimbook.data.photo_names import name_photo
from claimbook.errors import ClaimbookError
from claimbook.publish.absent import NOTE
from claimbook.studies.adv.attacked import Attacked
from claimbook.studies.adv.figures import heat_maps, lime, photographs
from claimbook.studies.adv.layout import SHOWCASE, SIDE, VARIANTS
from claimbook.studies.adv.maps import enlarged
from claimbook.studies.latent.figures import digits
from claimbook.studies.survey.figures import concepts, networks, pixel_effects, pixel_models

RNG = np.random.default_rng(0)
CHANGE = RNG.integers(-1, 1, (SIDE, SIDE, 3), np.int8, endpoint=True)
OUTCOMES = pd.DataFrame({"photo": "vivid", "variant": [*VARIANTS, "fgsm"], "top_name": "fox", "confidence": 0.5})
SEGMENTS = {"vivid.clean.segments": np.arange(SIDE**2).reshape(SIDE, SIDE) // 9000, "vivid.clean.weights": np.ones(6)}
EXAMPLES = {"names": ["fox", "hen"], "inner_shap": RNG.normal(size=(2, 8, 8)), "pair_gradcam": RNG.random((2, 7, 7))}
MAP, LABEL = RNG.random((1, 784)).astype(np.float16), np.array(["7"])
CLUSTER = {"classes": LABEL, "counts": np.array([[9]]), "means": MAP, "concepts": ["loops"]}

FIGURES = {
    "attack": lambda attacks, _: photographs.one_step(attacks, OUTCOMES, photo="vivid"),
    "lime samples": lambda attacks, _: lime.sampling(attacks, SEGMENTS, photo="vivid"),
    "lime segments": lambda attacks, _: lime.strongest_segments(attacks, SEGMENTS, photo="vivid"),
    "inner layer": lambda attacks, _: heat_maps.inner_layer(attacks, EXAMPLES),
    "two classes": lambda attacks, _: heat_maps.two_classes(attacks, EXAMPLES),
    "maps": lambda _, digit: networks.gradient_maps(
        {"images": digit, "gradcam": MAP, "actual": LABEL, "predicted": LABEL}, methods=["gradcam"], over=True
    ),
    "counterfactuals": lambda _, digit: networks.counterfactuals(
        {"images": digit, "gradient.change": MAP, "actual": LABEL, "targets": LABEL}, searches=["gradient"]
    ),
    "shap": lambda _, digit: pixel_effects.digit_shap(
        {"threes": digit, "mean_three": MAP[0], "typical": MAP[0], "shap": MAP.repeat(2, axis=0)}
    ),
    "generated": lambda _, digit: pixel_models.generated(
        {"real": digit, "generated": MAP[None], "classes": LABEL}, across=True, first="Real"
    ),
    "clusters": lambda _, digit: concepts.cluster_views(
        CLUSTER | {"prototypes": digit[None], "scores": np.ones((1, 1)), "significant": np.ones((1, 1), bool)}, only="7"
    ),
}


def named(present):
    """An attacked photograph and a digit of the sample, or the same as names of full data."""
    photo = name_photo(photos.catalogue("sample")[0], "sample", SIDE)
    digit = pictures.name_rows("mnist", "sample", pictures.whole("mnist", "sample", 28)["test"].x[:1])
    if not present:
        photo = f"photos:full:{photos.catalogue('full')[0].file}:{SIDE}:{'0' * 16}"
        digit = np.char.replace(digit, "sample", "full")
    return {f"{role}.name": np.array(photo) for role in SHOWCASE} | {"vivid.fgsm": CHANGE}, digit


@pytest.fixture(autouse=True)
def _no_full_data(tmp_path, monkeypatch):
    monkeypatch.setenv("CLAIMBOOK_DATA", str(tmp_path))


@pytest.mark.parametrize("name", FIGURES)
def test_a_figure_says_so_just_when_it_lacks_its_pictures(name):
    whole, bare = (FIGURES[name](*named(present)) for present in (True, False))
    assert (whole.get_supxlabel(), bare.get_supxlabel()) == ("", NOTE)
    assert [len(axes.images) for axes in bare.axes] == [len(axes.images) for axes in whole.axes]
    assert any(np.ma.count(image.get_array()) for axes in bare.axes for image in axes.images)
    with mpl.rc_context({"figure.dpi": 30}):
        FigureCanvasAgg(bare).draw()


@pytest.mark.parametrize(("present", "gaps", "start"), [(True, 0, 0), (False, 3, 3)])
def test_a_walk_labels_each_picture_that_it_lacks_and_its_slider_opens_past_them(present, gaps, start):
    """Three of five steps are stored as changes to the query. The figure has the query and every other step."""
    walk = {
        "queries": named(present)[1],
        "labels": [7],
        "targets": [1],
        "grid": np.linspace(0, 1, 5),
        "path": np.zeros((1, 5, 784)),
        "path.near": np.arange(5)[None] < 3,
        "path.chances": np.full((1, 5, 10), 0.1),
    }
    figure = digits.walks(walk)
    assert [text.get_text() for text in figure.axes[0].texts].count("No\npicture") == gaps
    assert figure.get_supxlabel() == ("" if present else NOTE)
    assert f'max="4" value="{start}"' in digits.slider(walk).data


def test_an_attacked_copy_is_the_photograph_plus_its_change():
    grey = np.full((SIDE, SIDE, 3), 200, np.uint8)
    copy = Attacked({"fox.name": "any", "fox.fgsm": CHANGE}, lambda _: grey)["fox.fgsm"]
    assert copy.dtype == np.uint8
    assert np.array_equal(copy.astype(int) - 200, CHANGE)
    with pytest.raises(ClaimbookError, match="is missing"):
        Attacked(named(present=False)[0])["vivid.fgsm"]


@pytest.mark.parametrize("side", [7, 14, 112, SIDE])
def test_a_map_is_enlarged_as_torch_would(side):
    coarse = np.random.default_rng(side).random((side, side), np.float32)
    expected = torch.nn.functional.interpolate(torch.from_numpy(coarse)[None, None], SIDE, mode="bilinear")[0, 0]
    assert np.allclose(enlarged(coarse), expected, atol=1e-6)
