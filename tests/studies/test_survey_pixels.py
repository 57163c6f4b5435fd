import numpy as np
import pytest

from claimbook.data.dataset import Dataset
from claimbook.models.predictor import Predictor
from claimbook.pipeline.stage import flattened
from claimbook.studies.survey.eight_models import measures as eight_measures
from claimbook.studies.survey.eight_models import timing
from claimbook.studies.survey.eight_models.comparison import METHODS, Around, Setup, local_held_out
from claimbook.studies.survey.eight_models.jobs import cells
from claimbook.studies.survey.pixels import digits as digit_pixels
from claimbook.studies.survey.pixels import slices as slice_pixels
from claimbook.studies.survey.stages.image_contrasts import fewer
from claimbook.studies.survey.stages.image_timing import by_pixel, flips_tried

X = np.zeros((8, 9), dtype=np.float32)
X[:2, 4] = 1
IMAGES = Dataset(X, X[:, 4], tuple("abcdefghi"), ("0", "1"), (3, 3))
NEAR = {"rows": 1, "samples": 50, "share": 0.5}


class Centre(Predictor):
    """The middle pixel alone decides."""

    def __init__(self):
        super().__init__(IMAGES.features, IMAGES.classes)

    def _predict(self, x):
        return np.column_stack([0.9 - 0.8 * x[:, 4], 0.1 + 0.8 * x[:, 4]])


def test_cells_are_taken_over_the_pixels_examined():
    setup = Setup(IMAGES, IMAGES, 0, NEAR, [3, 4], true_class=True)
    row = flattened({m: cells(m, METHODS[m](Centre(), setup), 9) for m in ("permutation", "dependence", "flip")})
    # A quarter of the images gain 0.8 in their true class, and the rest lose it.
    assert (row["dependence.largest"], row["dependence.range"]) == pytest.approx((0.4, 0.2))
    assert (row["permutation.pixels"], row["permutation.size"], row["permutation.scaled"]) == (2, 1, 4.5)
    assert row["flip.by_row"] == pytest.approx(np.array([[1] * 8, [0.8] * 8]))


def test_a_local_surrogate_finds_the_weights_of_the_pixels_examined():
    setup = Setup(IMAGES, IMAGES, 0, NEAR, [3, 4])
    assert Around(Centre(), setup, 0).surrogate().importance.mean == pytest.approx([0, 0.8], abs=1e-6)
    found = local_held_out(Centre(), setup)
    assert [found[key] for key in ("r2", "held_out", "disagreement")] == pytest.approx([1, 1, 0])
    idle = local_held_out(Centre(), setup._replace(features=[2, 3]))
    assert idle["size"] == 0
    assert np.isnan(idle["r2"])


def test_a_model_that_moves_by_less_than_rounding_has_no_r2(monkeypatch):
    model = Centre()
    monkeypatch.setattr(model, "_predict", lambda x: np.column_stack([np.ones(len(x)), np.float64(1e-90) * x[:, 4]]))
    assert np.isnan(local_held_out(model, Setup(IMAGES, IMAGES, 0, NEAR, [3, 4]))["r2"])


def test_extrapolated_seconds_count_the_calls_of_the_plain_methods(monkeypatch):
    model, calls = Centre(), []
    monkeypatch.setattr(model, "_predict", lambda x: calls.append(x) or Centre()._predict(x))
    monkeypatch.setattr(timing.time, "process_time", lambda: len(calls))
    seconds = by_pixel(model, Setup(IMAGES, IMAGES, 0, NEAR, repeats=5), 2, np.array([4, 0]), np.arange(7), tried=3)
    assert [seconds[method] for method in ("permutation", "saliency", "flip")] == pytest.approx([35, 8, 4])


@pytest.mark.parametrize(("pixels", "tried"), [([1, 4, 5, 6], 2), ([0, 1, 2], 3)])
def test_a_search_tries_pixels_until_it_succeeds(pixels, tried):
    assert flips_tried(Centre(), Setup(IMAGES, IMAGES, 0, NEAR), np.array(pixels), 3) == tried


def test_a_small_study_has_the_binomial_spread():
    found = eight_measures.estimated(np.mean, np.arange(200)[None] < 100, 0, size=20)
    assert (found.value, found.low, found.high) == pytest.approx((0.5, 0.3, 0.7), abs=0.051)


def test_no_success_leaves_room_for_some():
    assert eight_measures.share(np.zeros((1, 20)), 0).high == pytest.approx(0.161, abs=1e-3)


def test_leads_are_paired_by_image():
    scores = np.random.default_rng(0).random((1, 50))
    values = {"a": scores + 0.3, "b": scores + 0.1, "c": scores}
    (lead,) = eight_measures.leads(values, {"top": (["a", "b"], ["c"])}, 0).values()
    assert (lead.low, lead.value, lead.high) == pytest.approx((0.1, 0.1, 0.1))


def test_one_solve_imitates_each_model():
    x = np.random.default_rng(0).random((60, 4))
    answers = np.array([x[:, :2], x[:, 2:]])
    found = eight_measures.imitated(x[:40], x[40:], answers[:, :40], None, 0)
    np.testing.assert_array_equal(found, answers[:, 40:].argmax(axis=2))


def test_models_are_counted_by_their_value_with_or_without_a_spread():
    slices = {"size.a": 1, "size.b": {"value": 5}, "size.c": 2, "other.a": 0}
    assert fewer(slices, {"size.a": {"value": 2}, "size.b": 4, "size.c": 2, "other.a": 1}, "size") == 1


def test_only_the_deciding_pixel_bends():
    shapes = digit_pixels.curve_shapes(Centre(), X)
    np.testing.assert_array_equal(shapes["bent"], np.arange(9) == 4)
    np.testing.assert_allclose(shapes["curves"][4], 0.1 + 0.8 * digit_pixels.GRID, atol=1e-6)


def test_an_idle_pixel_halves_the_mean_loss_of_each_image():
    alone, both = (digit_pixels.losses_by_image(Centre(), IMAGES, np.array(p), 400, 0) for p in ([4], [3, 4]))
    # An image is misread when it gets the pixel of the other class.
    assert alone == pytest.approx([0.75] * 2 + [0.25] * 6, abs=0.07)
    assert both == pytest.approx(alone / 2)


def test_a_cubic_fits_a_cubic_and_not_an_early_step():
    grid = digit_pixels.GRID
    exact, step = digit_pixels.cubic_fits(np.array([grid**3 - grid, grid > 0]))
    assert exact == pytest.approx(1)
    assert step < 0.9


def test_flat_curves_do_not_count_towards_the_shapes():
    grid = digit_pixels.GRID
    found = digit_pixels.effects(np.array([grid / 2, (grid > 0) / 4, grid * 1e-6]))
    assert found == {"moving": 2, "cubic": 0.5, "largest": 0.5}


def test_a_move_away_from_any_threshold_is_stray():
    assert digit_pixels.steps(np.array([0, 0, 1, 1, 2]), np.arange(5), np.array([2])) == (1, 1)


def test_patches_join_at_corners():
    chosen = np.eye(5, dtype=bool)
    chosen[3, 3] = False
    assert slice_pixels.largest_patch(chosen) == 0.75


def test_slices_take_the_classes_in_turn_and_weights_count_by_size():
    assert slice_pixels.in_turn(np.array([1, 1, 0, 2, 0]), 4).tolist() == [2, 0, 3, 4]
    assert slice_pixels.strongest(np.array([[1, -3, 0, 2]]), 2).tolist() == [[False, True, False, True]]
