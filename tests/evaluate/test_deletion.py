import numpy as np
import pytest
import torch
from scipy.special import expit

from claimbook.errors import ClaimbookError
from claimbook.evaluate.deletion import deletion_curve

QUARTERS = np.array([[10, 250], [60, 80]])  # their mean is 100
IMAGE = np.dstack([np.kron(QUARTERS, np.ones((2, 2)))] * 3).astype(np.uint8)


class Brightness(torch.nn.Module):
    """Class 1 has the log odds of the mean grey level over 100."""

    def forward(self, batch):
        return batch.mean(dim=(1, 2, 3))[:, None] * torch.tensor([0, 0.01])


def test_patches_take_the_mean_colour_in_order_of_their_total():
    relevance = np.kron([[1.0, 4], [-9, 3]], np.ones((2, 2)))
    relevance[0, 0] = 5  # the largest pixel, in the third patch by total
    found = deletion_curve(Brightness(), IMAGE, relevance, 1, patch=2, steps=4)
    np.testing.assert_allclose(found, expit(np.array([400, 250, 270, 360, 400]) / 400), rtol=1e-6)


@pytest.mark.parametrize(("shape", "patch"), [((4, 4), 3), ((2, 2), 2)])
def test_a_map_that_does_not_tile_the_image_is_refused(shape, patch):
    with pytest.raises(ClaimbookError, match="do not tile"):
        deletion_curve(Brightness(), IMAGE, np.ones(shape), 1, patch=patch, steps=2)
