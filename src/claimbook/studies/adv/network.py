"""The attacked network, loaded once a process and only if a stage has work left for it.

Jobs import torch and the methods themselves, which spares the process that only hands them out several seconds.
"""

from functools import cache
from typing import TYPE_CHECKING

from claimbook.models.weights import NetworkName

if TYPE_CHECKING:
    from torch import nn

GIGABYTES = {"resnet18": 1.2, "vgg16": 3}  # of a process that holds the network and differentiates a few images


@cache
def network(name: NetworkName) -> "nn.Sequential":
    from claimbook.models.imagenet import load_network

    return load_network(name)
