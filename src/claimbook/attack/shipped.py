"""The mirror detector for VGG16 that comes with the package, and putting image files to it."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from claimbook.errors import ClaimbookError

SIDE = 224


@dataclass(frozen=True)
class Answer:
    file: str
    probability: float  # of an attack, where attacked and innocent images are equally common
    attacked: bool  # whether it is past the threshold for 5% false alarms, which is not one half


def shipped() -> dict[str, Any]:
    """Its `detector`, `provenance` and test `measures`, as the stage `detector-compare` wrote them."""
    return json.loads(Path(__file__).with_suffix(".json").read_text(encoding="utf-8"))


def detect(files: Iterable[str | Path]) -> Iterator[Answer | ClaimbookError]:
    """For each file in turn an answer, or the reason why it cannot be read. The first readable one loads VGG16."""
    from claimbook.data.images import read_image

    stored, model = shipped(), None
    for file in files:
        try:
            image = read_image(Path(file), SIDE)
        except ClaimbookError as error:
            yield error
            continue
        from scipy.special import expit

        from claimbook.attack.mirror import MirrorDetector
        from claimbook.models.imagenet import load_network

        model = model or load_network(stored["provenance"]["network"])
        detector = MirrorDetector(**stored["detector"])
        odds = detector.score(model, image).item()
        yield Answer(str(file), float(expit(odds)), odds > detector.threshold)
