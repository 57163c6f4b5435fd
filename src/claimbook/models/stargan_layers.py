"""The networks of a StarGAN: convolutional for images, and dense for a table."""

from collections.abc import Callable
from functools import partial

import torch
from torch import Tensor, nn
from torch.nn.utils.parametrizations import spectral_norm

from claimbook.data.dataset import Dataset
from claimbook.data.domain import Domain
from claimbook.data.image_rows import planes
from claimbook.models import image_layers
from claimbook.models.dense import Unstandardise, hidden_layers
from claimbook.models.image_layers import AsImage, _AsMap, _AsRows
from claimbook.models.network import Standardise

ENCODER_BLOCKS, DECODER_BLOCKS = 2, 1


class Residual(nn.Module):
    def __init__(self, layer: Callable[[], nn.Module]) -> None:
        super().__init__()
        self.branch = nn.Sequential(nn.LeakyReLU(0.2), layer(), nn.LeakyReLU(0.2), layer())

    def forward(self, x: Tensor) -> Tensor:
        return x + self.branch(x)


class Within(nn.Module):
    """Clamps rows to the data's range. Unlike a plain clamp, it passes a gradient that leads back inside."""

    low: Tensor
    high: Tensor

    def __init__(self, train: Dataset) -> None:
        super().__init__()
        domain = Domain.of(train)
        self.register_buffer("low", torch.tensor(domain.low, dtype=torch.float32))
        self.register_buffer("high", torch.tensor(domain.high, dtype=torch.float32))

    def forward(self, x: Tensor) -> Tensor:
        inside = x.detach().clamp(self.low, self.high)
        if not x.requires_grad:
            return inside
        outside = x.detach() - inside
        x.register_hook(lambda slope: slope * (slope * outside >= 0))
        return inside + (x - x.detach())


class _AsCode(nn.Module):
    """A map as a flat code. With the channels last, that costs no copy."""

    def forward(self, x: Tensor) -> Tensor:
        return x.permute(0, 2, 3, 1).flatten(1)


class Encoder(nn.Module):
    """E(x, class). A learnt code for the class is added between the layers that `read` a row and `turn` it."""

    def __init__(self, read: nn.Module, turn: nn.Module, classes: int, size: int) -> None:
        super().__init__()
        self.read, self.turn = read, turn
        self.embedding = nn.Parameter(0.1 * torch.randn(classes, size))

    def forward(self, x: Tensor, classes: Tensor) -> Tensor:
        # A product, since the gradient of an indexing sums in no fixed order.
        chosen = nn.functional.one_hot(classes, len(self.embedding)).to(x.dtype)
        return self.turn(self.read(x) + chosen @ self.embedding)


class Critic(nn.Module):
    """For each class, how real a row looks as one of it, and the class's logit."""

    def __init__(self, shared: nn.Module, units: int, classes: int) -> None:
        super().__init__()
        self.shared, self.heads = shared, nn.Linear(units, 2 * classes)

    def forward(self, x: Tensor) -> tuple[Tensor, ...]:
        return self.heads(self.shared(x)).chunk(2, dim=1)


def for_images(train: Dataset, width: int) -> tuple[Encoder, nn.Module, Critic]:
    """Two halvings, residual blocks and two doublings. A code is a map of 2 × `width` channels."""
    shape, classes = planes(train.shape, "A convolutional StarGAN"), len(train.classes)
    colours, rows, columns, wide = shape[0], -(-shape[1] // 4), -(-shape[2] // 4), 2 * width
    layer = partial(nn.Conv2d, wide, wide, 3, padding=1)
    down, up = partial(nn.Conv2d, stride=2), partial(nn.ConvTranspose2d, kernel_size=4, stride=2, padding=1)
    read = nn.Sequential(
        Standardise.fit(train.x, image=True),
        AsImage(*shape),
        down(colours, width, 5, padding=2),
        nn.LeakyReLU(0.2),
        down(width, wide, 3, padding=1),
        _AsCode(),
    )
    turn = nn.Sequential(_AsMap(wide, rows, columns), *(Residual(layer) for _ in range(ENCODER_BLOCKS)), _AsCode())
    decoder = nn.Sequential(
        _AsMap(wide, rows, columns),
        *(Residual(layer) for _ in range(DECODER_BLOCKS)),
        up(wide, width),
        nn.LeakyReLU(0.2),
        up(width, colours),
        _AsRows(*shape),
        Within(train),
    )
    judge = nn.Sequential(Standardise.fit(train.x, image=True), image_layers.encoder(shape, width, spectral_norm))
    return Encoder(read, turn, classes, wide * rows * columns), decoder, Critic(judge, 4 * width, classes)


def for_tables(train: Dataset, width: int) -> tuple[Encoder, nn.Module, Critic]:
    """The same plan in dense layers. A code has 4 × `width` numbers."""
    features, classes, size = len(train.features), len(train.classes), 4 * width
    layer, scale = partial(nn.Linear, size, size), Standardise.fit(train.x, image=False)
    read, write = nn.Linear(features, size), nn.Linear(size, features)
    # The generator starts near the identity. Else it may settle on a map such as x to −x, which also closes the cycle.
    nn.init.orthogonal_(read.weight)
    write.weight.data = read.weight.data.T.clone()
    turn = nn.Sequential(*(Residual(layer) for _ in range(ENCODER_BLOCKS)))
    decoder = nn.Sequential(
        *(Residual(layer) for _ in range(DECODER_BLOCKS)),
        write,
        Unstandardise.fit(train.x, image=False),
        Within(train),
    )
    judge = nn.Sequential(scale, *hidden_layers(features, 2 * size, 2 * size))
    return Encoder(nn.Sequential(scale, read), turn, classes, size), decoder, Critic(judge, 2 * size, classes)
