import numpy as np
import pytest
from scipy import stats

from claimbook.data.dataset import Dataset
from claimbook.evaluate.counterfactuals import class_distance, closeness, im1
from claimbook.evaluate.paths import correlation, detours, largest_step, monotone, path_length
from claimbook.evaluate.strokes import slant, thickness


def test_distances_are_in_units_and_a_failure_has_none():
    rows, unit = np.array([[3, 40, 0.01], [np.nan] * 3]), np.array([1, 10, 1])
    found = closeness(rows, np.zeros((2, 3)), unit, least=0.05)
    np.testing.assert_allclose(list(found.values()), [[7.01, np.nan], [5, np.nan], [2, np.nan]], rtol=1e-5)
    real = Dataset([[3, 40, 0], [3, 60, 0.01], [9, 40, 0]], [0, 1, 1], "abc", "pq")
    np.testing.assert_allclose(class_distance(rows, np.array([1, 1]), real, unit), [2, np.nan])
    assert im1(np.array([[8, 5, 2]]), np.array([0]), np.array([2])) == pytest.approx([0.25])


def test_rank_correlation_is_scipys():
    a, b = np.random.default_rng(0).integers(5, size=(2, 6, 11))
    expected = [stats.spearmanr(*pair).statistic for pair in zip(a, b, strict=True)]
    np.testing.assert_allclose(correlation(a, b, ranks=True), expected)


def test_a_straight_even_path_is_the_shortest_and_a_half_circle_is_not():
    at = np.linspace(0, 1, 101)
    paths = np.array([[3 * at, 4 * at], [np.cos(np.pi * at), np.sin(np.pi * at)], [at > 0.5, 0 * at]]).swapaxes(1, 2)
    np.testing.assert_allclose(np.divide(*path_length(paths)), [1, np.pi**2 / 4, 100], rtol=1e-3)
    np.testing.assert_allclose(largest_step(paths), [0.01, 0.01, 1])
    assert monotone(paths).tolist() == [[True, True], [True, False], [True, True]]


def test_only_a_third_class_before_the_target_is_a_detour():
    labels = np.array([[0, 0, 1, 2], [0, 2, 1, 1], [0, 0, 2, 2], [0, 0, 0, 0]])
    assert detours(labels, np.zeros(4), np.ones(4)).tolist() == [False, True, True, False]


def test_a_drawn_bar_has_its_slant_and_width():
    down, across = np.indices((200, 200)) - 100
    bars = np.array([(width / 2 + 0.5 - abs(across + lean * down)).clip(0, 1) for lean, width in ((0, 5), (0.5, 9))])
    np.testing.assert_allclose(slant(bars), [0, np.degrees(np.arctan(0.5))], atol=0.1)
    np.testing.assert_allclose(thickness(bars * 0.3), [5, 9 / np.hypot(1, 0.5)], rtol=0.05)
