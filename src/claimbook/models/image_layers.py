"""The layers that the image networks share."""

from collections.abc import Callable

from torch import Tensor, nn

Planes = tuple[int, int, int]


class AsImage(nn.Module):
    """Flat rows as images, stored with their channels last, in which layout the CPU convolves and pools faster."""

    def __init__(self, colours: int, height: int, width: int) -> None:
        super().__init__()
        self.planes = colours, height, width

    def extra_repr(self) -> str:
        return str(self.planes)

    def forward(self, x: Tensor) -> Tensor:
        colours, height, width = self.planes
        # Flattened in between, or a single colour would keep the stride by which torch knows channels-first.
        pixels = x.reshape(-1, colours, height * width).mT.flatten()
        return pixels.view(-1, height, width, colours).permute(0, 3, 1, 2)


class _AsRows(AsImage):
    """Images as flat rows, cropped to the size wanted."""

    def forward(self, x: Tensor) -> Tensor:
        _, height, width = self.planes
        return x[:, :, :height, :width].flatten(1)


def shrunk(planes: Planes, most: int) -> tuple[int, int, int]:
    """How many halvings, at least one, bring an image's sides to at most `most`, and the sides then."""
    _, height, width = planes
    halvings = max(1, ((max(height, width) - 1) // most).bit_length())
    return halvings, -(-height >> halvings), -(-width >> halvings)


def encoder(planes: Planes, width: int, wrap: Callable[[nn.Module], nn.Module] = lambda layer: layer) -> nn.Sequential:
    """Rows to 4 × `width` numbers. Strided convolutions shrink the image to 4×4 or less, in 4 × `width` channels."""
    halvings, rows, columns = shrunk(planes, 4)
    channels = [max(4 * width >> level, 4) for level in reversed(range(halvings))]
    layers: list[nn.Module] = [AsImage(*planes)]
    for before, after in zip((planes[0], *channels), channels, strict=False):
        layers += [wrap(nn.Conv2d(before, after, 3, stride=2, padding=1)), nn.LeakyReLU(0.2)]
    return nn.Sequential(
        *layers, nn.Flatten(), wrap(nn.Linear(4 * width * rows * columns, 4 * width)), nn.LeakyReLU(0.2)
    )


def decoder(inputs: int, planes: Planes, width: int) -> nn.Sequential:
    """Codes to the logits of pixels. Transposed convolutions double a map of 8×8 or less, of 2 × `width` channels."""
    doublings, rows, columns = shrunk(planes, 8)
    channels = [max(2 * width >> level, 4) for level in range(doublings)]
    layers: list[nn.Module] = [nn.Linear(inputs, channels[0] * rows * columns), _AsMap(channels[0], rows, columns)]
    for before, after in zip(channels, (*channels[1:], planes[0]), strict=True):
        layers += [nn.BatchNorm2d(before), nn.ReLU(), nn.ConvTranspose2d(before, after, 4, stride=2, padding=1)]
    return nn.Sequential(*layers, _AsRows(*planes))


class _AsMap(AsImage):
    """A dense layer's units have no order of their own, so they can be read with the channels last at no cost."""

    def forward(self, x: Tensor) -> Tensor:
        channels, height, width = self.planes
        return x.reshape(-1, height, width, channels).permute(0, 3, 1, 2)
