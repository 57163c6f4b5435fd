"""A quicker way through a convolutional network's ReLUs and poolings, for training."""

from torch import Tensor, nn


def pooled_first(network: nn.Module, x: Tensor) -> Tensor:
    """`network(x)`, with the same gradients. Pooling before a ReLU, not after it, leaves that a quarter of the work."""
    if type(network) is not nn.Sequential:
        return network(x)
    layers = list(network)
    for at in range(1, len(layers)):
        if type(layers[at - 1]) is nn.ReLU and type(layers[at]) is nn.MaxPool2d:
            layers[at - 1], layers[at] = layers[at], layers[at - 1]
    for layer in layers:
        x = layer(x)
    return x
