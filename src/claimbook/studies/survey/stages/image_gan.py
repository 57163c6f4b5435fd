"""Sections 4.2 and 5.2: images from an AC-GAN, and whether they can stand in for real ones."""

from functools import cache
from typing import Any

import numpy as np

from claimbook.data.dataset import Dataset
from claimbook.evaluate.transfer import transfer_scores
from claimbook.models.acgan import fit_acgan
from claimbook.models.mlp import fit_mlp
from claimbook.models.predictor import Predictor
from claimbook.pipeline.checkpoints import TRAINING
from claimbook.pipeline.stage import Results, Stage, flattened, main
from claimbook.seeds import derive
from claimbook.studies.survey.images import image_set, load, names, options
from claimbook.studies.survey.readable.scores import files, grey_levels, one_run
from claimbook.studies.survey.readable.stability import stable_or_faithful

SHOWN, EXPLAINED = 6, 100


def variety(data: Dataset) -> float:
    """The mean deviation of a pixel among the images of one class. A collapsed generator has none."""
    return float(np.mean([data.x[data.y == label].std(axis=0).mean() for label in np.unique(data.y)]))


def generate(images: dict[str, Any], judge_epochs: int, **training: Any) -> Results:
    (train, test), seed = load(images), images["seed"]
    gan = fit_acgan(train, seed=seed, folder=TRAINING, **training)
    made = gan.sample(len(train), seed=derive(seed, "train")), gan.sample(len(test), seed=derive(seed, "test"))

    @cache
    def judge(data: Dataset) -> Predictor:
        return fit_mlp(data, seed=seed, hidden=(200,), epochs=judge_epochs)

    correct = transfer_scores(judge, (train, test), made).correct
    found: Results = {f"{learnt}.{tested}.accuracy": 100.0 * right for (learnt, tested), right in correct.items()}
    found["mixing.gain"] = found["both.real.accuracy"] - found["real.real.accuracy"]
    found["variety"] = variety(made[0]) / variety(train)
    classes = len(train.classes)
    examples = {
        "classes": np.array(train.classes),
        "real": names(images, train.x[np.unique(train.y, return_index=True)[1]]),
        "generated": grey_levels(made[0].x[: SHOWN * classes].reshape(SHOWN, classes, -1)),
    }
    if images["name"] == "mnist":
        explained = stable_or_faithful(judge(train), test.x[:EXPLAINED], made[1].x[:EXPLAINED], seed)
        found |= flattened({"explainer": explained})
    return found | flattened({"examples.npz": examples})


def run(stage: Stage) -> Results:
    images = image_set(stage)
    done = stage.map(generate, {"gan": {"images": images, **options(stage, "gan")}}, alone=True)
    return files(one_run(done), images["seed"])


if __name__ == "__main__":
    main(run)
