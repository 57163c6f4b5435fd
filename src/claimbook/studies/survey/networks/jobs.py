"""The jobs of the stage `networks`. Each finds its networks among the checkpoints, or else trains them."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from claimbook.data.brain import sample_lesions
from claimbook.models.network import NetworkPredictor
from claimbook.pipeline.stage import Results
from claimbook.studies.survey.images import load
from claimbook.studies.survey.networks import controls, layers, maps, searches, training, views
from claimbook.studies.survey.networks.samples import per


@dataclass
class Jobs:
    images: dict[str, Any]
    sizes: dict[str, Any]

    def __post_init__(self) -> None:
        (self.train, self.test), self.seed = load(self.images), self.images["seed"]
        self.explained = self.test.take(slice(self.sizes["explained"]))

    def _network(self, kind: str) -> NetworkPredictor:
        return training.network(kind, self.train, self.seed, self.sizes)

    def learn(self, kind: str) -> Results:
        if kind == "vae":
            return {"vae.loss": training.autoencoder(self.train, self.seed, self.sizes).curve[-1]["loss"]}
        return per("test images", {f"{kind}.accuracy": self._network(kind).labels(self.test.x) == self.test.y})

    def counterfactuals(self) -> Results:
        model, x, targets = searches.questions(self.images["name"], self.train, self.test, self.seed, self.sizes)
        vae = training.autoencoder(self.train, self.seed, self.sizes)
        return searches.counterfactuals(model, vae, self.train, x, targets, dice=self.sizes["dice"], seed=self.seed)

    def digit_maps(self) -> Results:
        drawn, found = maps.gradient_maps(self._network("cnn"), self.explained, (maps.USUAL_STEPS,), self.seed)
        return found | maps.against_tree(
            self._network("dense"), drawn["saliency"], self.explained, self.train, self.seed
        )

    def digit_layers(self) -> Results:
        model = self._network("cnn")
        hidden = views.features(model, views.distinct(self.test, self.sizes["projected"]))
        return (
            views.views("features", hidden, linear=(1, 2), curved=(2,), seed=self.seed)
            | layers.layer_responses(model, self.train, self.test)
            | layers.ideal_images("cnn", model, self.train, self.seed)
        )

    def deeper_networks(self) -> Results:
        deep, resnet = self._network("deep"), self._network("resnet")
        noise = {f"resnet.{name}.roughness": own for name, own in maps.noise(resnet, self.explained.x).items()}
        return (
            per("images", noise)
            | layers.ideal_images("deep", deep, self.train, self.seed)
            | layers.ideal_images("resnet", resnet, self.train, self.seed)
        )

    def slice_maps(self) -> Results:
        model, some, seed = self._network("cnn"), self.explained, self.seed
        drawn, found = maps.gradient_maps(model, some, maps.STEPS, seed)
        ill, fill = some.y != some.classes.index("notumor"), self.train.x.mean(axis=0)
        sick, theirs = some.take(ill), {name: own[ill] for name, own in drawn.items()}
        gain = maps.masking_gain(model, sick.x, theirs["gradcam"], fill, seed)
        lesions = np.zeros(some.x.shape, dtype=bool)  # the scans have no masks
        if self.images["data"] == "sample":
            lesions = sample_lesions(side=self.images["side"])[1][: len(some)]
        return (
            found
            | controls.against_controls(model, sick.x, theirs, controls.untrained_maps(model, sick, seed), fill, seed)
            | per("slices with a tumour", {"gradcam.masking": gain})
            | maps.lesion_hits(drawn, lesions)
        )

    def pixel_views(self) -> Results:
        data = views.distinct(self.test, self.sizes["projected"])
        found = views.views("pixels", data, linear=(2, 3), curved=(2, 3), seed=self.seed)
        return found | views.against_clouds(data, (2, 3), self.seed) if self.images["name"] == "brain" else found
