"""VGG16 and ResNet-18 as image classifiers in pixel units, laid out for inference and input gradients."""

from collections import OrderedDict
from itertools import pairwise

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from torch.nn.utils.fusion import fuse_conv_bn_eval
from torchvision import models

from claimbook.models.device import device
from claimbook.models.frozen import freeze
from claimbook.models.weights import NetworkName, weights_file

BLOCKS = ("block1", "block2", "block3", "block4", "block5")
# The published VGG16 file keeps two of its dense layers as convolutions, under these names.
_VGG_HEAD = {"pre_logits.fc1": "classifier.0", "pre_logits.fc2": "classifier.3", "head.fc": "classifier.6"}


class Normalise(nn.Module):
    """From grey levels (0 to 255) to ImageNet's standard scores, so that attacks work in pixel units."""

    mean: Tensor
    deviation: Tensor

    def __init__(self) -> None:
        super().__init__()
        self.register_buffer("mean", 255 * torch.tensor([0.485, 0.456, 0.406]).view(3, 1, 1))
        self.register_buffer("deviation", 255 * torch.tensor([0.229, 0.224, 0.225]).view(3, 1, 1))

    def forward(self, pixels: Tensor) -> Tensor:
        pixels = pixels.to(self.mean.device)
        return ((pixels - self.mean) / self.deviation).contiguous(memory_format=torch.channels_last)


def architecture(name: NetworkName) -> nn.Module:
    """The network's layers on the meta device: shapes without weights."""
    with torch.device("meta"):
        return models.get_model(name).eval()


def load_network(name: NetworkName) -> nn.Sequential:
    """A frozen classifier from (n, 3, 224, 224) grey levels to logits, on the accelerator.

    Its children `block1` to `block5` each end with the activation of their last convolution.
    """
    return assemble(name, load_file(weights_file(name))).to(device())


def assemble(name: NetworkName, state: dict[str, Tensor]) -> nn.Sequential:
    """The same classifier on the processor, from weights named as in the published file."""
    *blocks, head = {"vgg16": _vgg16, "resnet18": _resnet18}[name](dict(state))
    parts = OrderedDict(normalise=Normalise(), **dict(zip(BLOCKS, blocks, strict=True)), head=head)
    return freeze(nn.Sequential(parts))


def _vgg16(state: dict[str, Tensor]) -> list[nn.Module]:
    for published, ours in _VGG_HEAD.items():
        state[f"{ours}.weight"] = state.pop(f"{published}.weight").flatten(1)
        state[f"{ours}.bias"] = state.pop(f"{published}.bias")
    stock: models.VGG = architecture("vgg16")
    stock.load_state_dict(state, assign=True)
    pools = [index for index, layer in enumerate(stock.features) if isinstance(layer, nn.MaxPool2d)]
    blocks = [stock.features[start:end] for start, end in pairwise([0, *pools])]
    return [*blocks, nn.Sequential(stock.features[-1], nn.Flatten(), stock.classifier)]


def _resnet18(state: dict[str, Tensor]) -> list[nn.Module]:
    stock: models.ResNet = architecture("resnet18")
    stock.load_state_dict(state, assign=True)
    for parent in list(stock.modules()):
        for (first, convolution), (second, norm) in pairwise(list(parent.named_children())):
            if isinstance(convolution, nn.Conv2d) and isinstance(norm, nn.BatchNorm2d):
                setattr(parent, first, fuse_conv_bn_eval(convolution, norm))
                setattr(parent, second, nn.Identity())
    return [
        nn.Sequential(stock.conv1, stock.relu),
        nn.Sequential(stock.maxpool, stock.layer1),
        stock.layer2,
        stock.layer3,
        stock.layer4,
        nn.Sequential(stock.avgpool, nn.Flatten(), stock.fc),
    ]
