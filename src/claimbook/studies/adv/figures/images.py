"""The photographs as figures get them: in grey levels from 0 to 255, or all NaN where this machine lacks them."""

from collections.abc import Callable
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from numpy.typing import NDArray

from claimbook.data.pictures import named_or_blank
from claimbook.publish.absent import noting_absent
from claimbook.studies.adv.attacked import Attacked
from claimbook.studies.adv.maps import Arrays


def on_photographs(draw: Callable[..., Figure]) -> Callable[..., Figure]:
    """A figure that takes `Attacked` images first, as one that takes the contents of `attacks.npz`."""

    def drawn(attacks: Arrays, *others: Any, **options: Any) -> Figure:
        return noting_absent(draw(Attacked(attacks, named_or_blank), *others, **options))

    return drawn


def show(axes: Axes, image: NDArray) -> None:
    axes.imshow(np.divide(image, 255))
