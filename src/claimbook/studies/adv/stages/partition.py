"""Partition SHAP for the most probable classes of the clean and attacked showcase photographs."""

from numpy.typing import NDArray

from claimbook.data.wordnet import class_names
from claimbook.models.weights import NetworkName
from claimbook.pipeline.stage import Results, Stage, flattened, main
from claimbook.studies.adv.attacked import Attacked
from claimbook.studies.adv.layout import SHOWCASE_IMAGES
from claimbook.studies.adv.network import GIGABYTES, network


def explain(name: NetworkName, image: NDArray, **options: int) -> Results:
    from claimbook.explain.partition_shap import partition_shap

    found = partition_shap(network(name), image, **options)
    return {"values": found.values, "names": [class_names()[label] for label in found.labels]}


def run(stage: Stage) -> Results:
    images = Attacked(stage.read("showcase/attacks.npz"))
    shared = stage.params["partition"] | {"name": stage.params["network"]}
    jobs = {key: shared | {"image": images[key]} for key in SHOWCASE_IMAGES}
    return {"maps.npz": flattened(stage.map(explain, jobs, gigabytes=GIGABYTES[shared["name"]]))}


if __name__ == "__main__":
    main(run)
