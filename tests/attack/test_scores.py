import numpy as np
import pytest
import torch
from scipy.special import expit
from torch import nn

from claimbook.attack.scores import cheap_scores


def test_the_scores_of_a_model_that_sees_one_bright_speck():
    image = np.zeros((5, 5, 3), np.uint8)
    image[2, 2, 0] = 255
    layer = nn.Linear(image.size, 2, bias=False).requires_grad_(False)
    layer.weight[:] = 0
    layer.weight[1] = torch.tensor(image.transpose(2, 0, 1).ravel() * (2 / 255**2))
    # The logits are (0, 2). Fewer bits keep the speck, a 3×3 median wipes it, and so does a 2×2 one.
    expected = {"confidence": -2, "squeezing": 2 * expit(2) - 1, "gradient": expit(-2) * 2 / 255, "median": 2}
    assert cheap_scores(nn.Sequential(nn.Flatten(), layer), image) == pytest.approx(expected, rel=1e-5)
