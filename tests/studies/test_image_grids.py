"""Dots on a grid's maps, against planted pixels."""

import numpy as np
from matplotlib import colormaps

from claimbook.publish.theme import SIGNED
from claimbook.studies.survey.figures.image_grids import Tile, grid


def test_a_dot_stands_on_its_pixel_in_the_colour_that_the_shared_bar_gives_it():
    weak, strong = np.full((2, 4, 4), np.nan)
    weak[0, 3], weak[2, 1], strong[1, 1] = -1, 0.5, 2
    figure = grid([[Tile(values=weak.ravel(), dots=True), Tile(values=strong)]])
    (dots,) = figure.axes[0].collections
    np.testing.assert_allclose(dots.get_offsets(), np.array([[1.5, 2.5], [3.5, 0.5]]) / 4)
    np.testing.assert_allclose(dots.get_facecolors(), colormaps.get_cmap(SIGNED)([0.625, 0.25]))
    assert not figure.axes[1].collections
