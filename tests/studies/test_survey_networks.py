"""The measures of the image networks and their concepts, on planted inputs."""

from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
from scipy import ndimage

from claimbook.counterfactual.dice import CANDIDATES
from claimbook.data.dataset import Dataset
from claimbook.explain.concepts import DIGIT_CONCEPTS, IMAGE_CONCEPTS
from claimbook.explain.tcav import ConceptScores
from claimbook.models.predictor import Predictor
from claimbook.studies.survey.networks import concepts as concept_tests
from claimbook.studies.survey.networks import layers, maps, samples, searches, views
from claimbook.studies.survey.stages.image_costs import faster_less_real

SIDE = 20


def patch(top, left, size=6):
    image = np.zeros((SIDE, SIDE))
    image[top : top + size, left : left + size] = 1
    return image.ravel()


class PatchModel(Predictor):
    def __init__(self):
        super().__init__([str(pixel) for pixel in range(SIDE**2)], ["no", "yes"])

    def _predict(self, x):
        seen = x[:, patch(2, 2) > 0].mean(axis=1)
        return np.column_stack([1 - seen, seen])


def test_the_central_quarter_is_the_middle_square():
    assert np.array_equal(maps.depth(SIDE**2) > 0.25, patch(5, 5, 10) > 0)


def test_masking_favours_only_a_map_of_what_the_model_reads():
    x, black = np.ones((30, SIDE**2)), np.zeros(SIDE**2)
    right, wrong = (
        maps.masking_gain(PatchModel(), x, np.tile(patch(at, at), (30, 1)), black, seed=0) for at in (2, 12)
    )
    assert right.mean() > 0.7
    assert wrong.max() <= 0


def test_hits_leave_out_slices_without_a_lesion():
    lesions = np.array([patch(0, 0), patch(7, 7), np.zeros(SIDE**2)]) > 0
    found = maps.lesion_hits({"map": np.tile(patch(1, 1, 1), (3, 1))}, lesions)
    assert found["map.hit per slices"].tolist() == [True, False]
    assert found["centre.hit per slices"].tolist() == [False, True]


def test_only_a_share_has_its_interval_cut_at_one():
    near, past = [1, 1, 1, 1, 0.8], [1.01, 1, 1, 1, 0.8]
    found = samples.files(samples.per("queries", {"a.largest": near, "b.largest": past, "a.regions": near}))
    highs = [own.high for own in found["measures.json"].values()]
    assert highs == pytest.approx([1, 1.01, 0.96 + 2.7764 * 0.04], abs=1e-4)


def test_an_edge_detector_is_told_from_noise():
    rng = np.random.default_rng(0)
    images = rng.random((5, SIDE, SIDE))
    edges = np.array([-ndimage.sobel(image, 0) for image in images]).clip(0)
    detector, noise = layers.edge_likeness(images, np.stack([edges, rng.random(images.shape)], axis=1))
    assert detector == pytest.approx(1)
    assert noise < 0.1


def test_qualities_of_a_planted_counterfactual():
    before, after = patch(0, 0), patch(10, 10, 2) / 2
    found = dict(
        zip(searches.QUALITIES, searches.qualities(before, after, np.array([before, after + 0.1])), strict=True)
    )
    assert (found["regions"], found["largest"]) == (2, 1)
    assert (found["distance"], found["darkening"]) == pytest.approx((0.1, 34 / SIDE**2))


def test_a_failed_search_counts_against_the_rate_and_not_the_mean():
    failed = searches.qualities(patch(0, 0), np.full(SIDE**2, np.nan), patch(0, 0)[None])[0]
    found = samples.files(samples.per("queries", {"found": [True, True, False], "distance": [1, 3, failed]}))
    assert found["measures.json"]["found"].value == pytest.approx(2 / 3)
    assert found["measures.json"]["distance"].value == 2
    assert "2 queries" in found["measures.json"]["distance"].spread


def test_the_package_gets_a_round_for_each_pixel_and_then_gives_up():
    class Stubborn(Predictor):
        rounds = 0

        def _predict(self, x):
            self.rounds += len(x) == CANDIDATES
            return np.tile([0.8, 0.1, 0.1], (len(x), 1))

    train, model = Dataset(np.eye(4)[:3], [0, 1, 2], "abcd", "pqr", shape=(2, 2)), Stubborn("abcd", "pqr")
    search = searches.searches(SimpleNamespace(features=train.features), "package")["random"]
    assert not search(model, train.x[:1], train, target=1, seed=0).found.any()
    assert model.rounds == 4


def test_planted_clusters_beat_the_clouds_and_a_cloud_does_not():
    rng, y = np.random.default_rng(0), np.arange(200) % 4
    cloud = rng.normal(size=(200, 4)) * [3, 2, 1, 1]
    planted, plain = (
        samples.files(views.against_clouds(Dataset(x, y, "abcd", "pqrs"), [2], seed=0))["measures.json"]
        for x in (cloud + 30 * np.eye(4)[y], cloud)
    )
    assert planted["pixels.pca.2.over_clouds"].low > 0.1
    assert abs(plain["pixels.pca.2.over_clouds"].value) < 0.05


def test_a_gap_leaves_out_dead_channels():
    found = samples.gap(np.array([4, 6, np.nan]), np.array([0.0, 2]), "channels")
    reach = 4.3027 * 2**0.5  # Student's quantile at two degrees of freedom
    assert (found.value, found.low, found.high) == pytest.approx((4, 4 - reach, 4 + reach), rel=1e-4)


def test_the_trade_turns_with_the_faster_method():
    gap = {"value": 2, "low": 1, "high": 4}
    assert faster_less_real(gap, dice=1, vae=5) == gap
    assert faster_less_real(gap, dice=5, vae=1) == {"value": -2, "low": -4, "high": -1}


def test_clusters_are_matched_to_their_classes():
    classes = np.repeat([0, 1, 2], 4)
    assert concept_tests.matched(np.array([2, 0, 1])[classes], classes).tolist() == [2, 0, 1]


def test_only_the_planted_score_is_unlike_chance():
    scores, controls = np.random.default_rng(0).random((2, 4, 3, 20))
    scores[1, 2] = 1
    found = ConceptScores(tuple("abcd"), (0, 1, 2), scores, controls, np.ones((4, 20)), scores)
    assert np.argwhere(concept_tests.unlike_chance(found)).tolist() == [[2, 1]]


def test_a_ring_is_closed_until_it_is_cut():
    ring = patch(2, 2, 10) - patch(4, 4)
    assert concept_tests.closed(maps.squares(np.array([ring, ring - patch(0, 5, 5)]))).tolist() == [True, False]


def test_digit_measures_of_perfect_scores():
    counts, leaders = 100 * np.eye(10), [*range(5), 6, *range(6, 10)]
    counts[5, 5:7], counts[9, [4, 9]] = (30, 70), (150, 200)  # The most fours lie among the nines.
    scores = pd.DataFrame({name: [float(str(d) in own) for d in leaders] for name, own in DIGIT_CONCEPTS.items()})
    confusions = np.eye(10)
    confusions[6, 5] = 3
    found = concept_tests.digit_measures(scores, scores * 0, counts, confusions)
    assert list(found.values()) == pytest.approx([1, 0.5, 1, 0, 1, 2, 0.3, 45])


def test_the_published_profiles_hold_only_when_planted():
    scores = pd.DataFrame(0.5, list(concept_tests.PROFILES), list(IMAGE_CONCEPTS))
    for name, profile in concept_tests.PROFILES.items():
        scores.loc[name, list(profile)] += 0.4 * np.array(list(profile.values()))
    assert concept_tests.slice_measures(scores, scores > 0)["profiles"] == 1
    assert concept_tests.slice_measures(1 - scores, scores > 0)["profiles"] == 0
