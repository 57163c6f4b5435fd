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
from claimbook.studies.survey.readable.scores import files, one_run
from claimbook.studies.survey.readable.stability import stable_or_faithful

SHOWN, EXPLAINED = 6, 100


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
    classes = len(train.classes)
    examples = {
        "classes": np.array(train.classes),
        "real": names(images, train.x[np.unique(train.y, return_index=True)[1]]),
        "generated": made[0].x[: SHOWN * classes].reshape(SHOWN, classes, -1).astype(np.float16),
    }
    explained = stable_or_faithful(judge(train), test.x[:EXPLAINED], made[1].x[:EXPLAINED], seed)
    return found | flattened({"examples.npz": examples, "explainer": explained})


def run(stage: Stage) -> Results:
    images = image_set(stage)
    done = stage.map(generate, {"gan": {"images": images, **options(stage, "gan")}}, alone=True)
    return files(one_run(done), images["seed"])


if __name__ == "__main__":
    main(run)
