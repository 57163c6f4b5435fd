"""Our detector, fitted on the training photographs; its score for every copy; and an attack that knows it."""

from dataclasses import asdict
from typing import Any

import pandas as pd
from numpy.typing import NDArray

from claimbook.attack.adaptive import evade
from claimbook.attack.mirror import MirrorDetector, fit_mirror
from claimbook.attack.views import view_logits
from claimbook.models.weights import WEIGHTS, NetworkName
from claimbook.pipeline.stage import Results, Stage, main
from claimbook.studies.adv.network import network
from claimbook.studies.detector.counted import counted_copies
from claimbook.studies.detector.plan import FALSE_ALARMS, TRAINED_ON


def evasion(name: NetworkName, detector: dict[str, Any], image: NDArray, **options: Any) -> Results:
    model = network(name)
    return {"private-logits": view_logits(model, evade(model, MirrorDetector(**detector), image, **options))}


def run(stage: Stage) -> Results:
    (rows, images), logits = counted_copies(stage), stage.read("views/private-logits.npz")["logits"]
    name, published, adaptive = (stage.params[key] for key in ("network", "attack", "adaptive"))
    training = rows[~rows.test]
    attacked, photos = training.kind.isin(TRAINED_ON).to_numpy(), training.photo.to_numpy()
    detector = fit_mirror(logits[training.index], attacked, photos, false_alarms=FALSE_ALARMS)

    clean = rows[rows.test & (rows.kind == "clean")].head(adaptive["photographs"])
    shared = {"name": name, "detector": asdict(detector), "steps": adaptive["steps"]}
    shared |= {"epsilon": published["epsilon"], "alpha": published["alpha"]}
    found = stage.map(evasion, {photo: shared | {"image": images[photo]["clean"]} for photo in clean.photo}, alone=True)
    after = [own["private-logits"] for own in found.values()]
    evasions = clean[["photo"]].assign(
        fooled=[own[0, 0].argmax() for own in after] != logits[clean.index, 0].argmax(axis=1),
        score=[detector.of_logits(own).item() for own in after],
    )
    provenance = {
        "network": name,
        "weights": WEIGHTS[name]._asdict(),
        "attack": published,
        "adaptive": adaptive,
        "training_photographs": sorted(set(photos)),
    }
    return {
        "detector.json": {"detector": detector, "provenance": provenance},
        "scores.csv": pd.DataFrame({"photo": rows.photo, "kind": rows.kind, "mirror": detector.of_logits(logits)}),
        "adaptive.csv": evasions,
    }


if __name__ == "__main__":
    main(run)
