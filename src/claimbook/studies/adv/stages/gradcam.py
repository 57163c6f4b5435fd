"""Grad-CAM for the most probable class of the showcase images, each map at its own block's resolution."""

from claimbook.explain.gradcam import gradcam
from claimbook.models.imagenet import BLOCKS
from claimbook.models.pixels import probabilities
from claimbook.pipeline.stage import Results, Stage, main
from claimbook.studies.adv.attacked import Attacked
from claimbook.studies.adv.layout import SHOWCASE_IMAGES
from claimbook.studies.adv.network import network


def run(stage: Stage) -> Results:
    images, model = Attacked(stage.read("showcase/attacks.npz")), network(stage.params["network"])
    maps: Results = {}
    for key in SHOWCASE_IMAGES:
        blocks = BLOCKS if key.endswith(".clean") else BLOCKS[-1:]  # only clean photographs are shown block by block
        label = int(probabilities(model, images[key]).argmax())
        *earlier, maps[f"{key}.coarse"] = gradcam(model, images[key], list(map(model.get_submodule, blocks)), label)
        maps |= {f"{key}.{block}": values for block, values in zip(blocks, earlier, strict=False)}
    return {"maps.npz": maps}


if __name__ == "__main__":
    main(run)
