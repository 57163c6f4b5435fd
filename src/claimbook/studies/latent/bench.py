"""One data set with its trained networks, its queries, and the seven searches that answer them."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from claimbook.counterfactual.dice import dice
from claimbook.counterfactual.dice_image import dice_random
from claimbook.counterfactual.latent import latent_descent, latent_walk
from claimbook.counterfactual.neighbour import nearest_unlike, straight_line
from claimbook.counterfactual.result import Counterfactuals
from claimbook.counterfactual.vae import vae_search
from claimbook.counterfactual.wachter import wachter
from claimbook.data.domain import Domain
from claimbook.pipeline.stage import Stage
from claimbook.studies.latent.networks import WEIGHTS, restore
from claimbook.studies.latent.sets import described, other_classes, parts

PUBLISHED: dict[str, Any] = {"steps": 10, "bisections": 0}  # the step of the paper's figures


class Bench:
    def __init__(self, stage: Stage, name: str = "*", draw: int = 0) -> None:
        """`draw` says which of the set's generators it holds."""
        self.source = described(stage, name)
        name, self.seed = self.source["name"], self.source["seed"]
        self.digits, self.sizes = name == "digits", stage.params[f"{name}.searches"]
        self.data = parts(self.source)
        self.train, self.domain = self.data.train, Domain.of(self.data.train)
        self.networks, self.weights = stage.params[f"{name}.networks"], stage.read(f"{name}/train/{WEIGHTS}")
        self.model, self.vae = self.network("classifier"), self.network("vae")
        self.draw, self.generator = draw, self.network("generator", f"generator-{draw}")

    def network(self, kind: str, name: str | None = None) -> Any:
        return restore(kind, self.train, self.networks, self.weights, name)

    def questions(self, count: int) -> tuple[np.ndarray, np.ndarray]:
        """The first test rows, whether or not the classifier gets them right, each with a target."""
        x = self.data.test.x[:count]
        return x, other_classes(self.model.labels(x), self.model.outputs, self.seed)

    def searches(self) -> dict[str, Callable[..., Counterfactuals]]:
        """Each takes the queries and `target`."""
        steps = self.sizes["descent_steps"]
        latent = {"generator": self.generator, "inversion_steps": self.sizes["inversion_steps"]}
        searches: dict[str, Callable[..., Counterfactuals]] = {
            "walk": partial(latent_walk, **latent, **PUBLISHED),
            "descent": partial(latent_descent, **latent, steps=steps),
            "vae": partial(vae_search, vae=self.vae, steps=steps),
            "wachter": partial(wachter, steps=steps),
            "dice": dice_random if self.digits else dice,
            "neighbour": nearest_unlike,
            "line": partial(straight_line, **PUBLISHED),
        }
        return {
            name: partial(search, self.model, train=self.train, seed=self.seed) for name, search in searches.items()
        }
