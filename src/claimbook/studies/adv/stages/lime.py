"""LIME on the clean and attacked showcase photographs."""

from dataclasses import asdict
from typing import Any

from numpy.typing import NDArray

from claimbook.models.weights import NetworkName
from claimbook.pipeline.stage import Results, Stage, flattened, main
from claimbook.seeds import derive
from claimbook.studies.adv.attacked import Attacked
from claimbook.studies.adv.layout import SHOWCASE_IMAGES
from claimbook.studies.adv.network import GIGABYTES, network


def explain(name: NetworkName, image: NDArray, samples: int, seed: int, **segmentation: Any) -> Results:
    from skimage.segmentation import quickshift

    from claimbook.explain.lime_image import lime_image

    segments = quickshift(image, **segmentation, rng=seed)
    return asdict(lime_image(network(name), image, segments, samples=samples, seed=seed))


def run(stage: Stage) -> Results:
    images = Attacked(stage.read("showcase/attacks.npz"))
    shared = stage.params["lime"] | {"name": stage.params["network"]}
    jobs = {key: shared | {"image": images[key], "seed": derive(stage.params["seed"], key)} for key in SHOWCASE_IMAGES}
    return {"maps.npz": flattened(stage.map(explain, jobs, gigabytes=GIGABYTES[shared["name"]]))}


if __name__ == "__main__":
    main(run)
