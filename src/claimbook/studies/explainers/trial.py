"""One run: a model is trained, and every method that supports it explains the same test rows."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, cast

import numpy as np
from torch import nn

from claimbook.data import brain, pictures
from claimbook.data.dataset import Dataset
from claimbook.data.image_rows import seen_in
from claimbook.data.xor import xor
from claimbook.evaluate.cost import Counted
from claimbook.evaluate.quality import assess
from claimbook.evaluate.randomised import randomised
from claimbook.explain.local import METHODS, explain_locally
from claimbook.explain.question import Budget
from claimbook.models.cnn import fit_cnn_2d
from claimbook.models.network import NetworkPredictor, Standardise
from claimbook.models.predictor import Predictor, Unsupported
from claimbook.models.training import Training, train_network
from claimbook.pipeline.stage import Results, flattened
from claimbook.seeds import derive

XOR_TEST_ROWS = 200
REFERENCE = 500  # training rows that the methods and the measures see
ONE_AT_A_TIME = ("permutation", "ablation")  # they change one feature in many rows
HIDDEN = 32  # units of the network on XOR
CNNS: dict[str, dict[str, Any]] = {
    "mnist": {"channels": (8, 16), "units": 64},
    "brain": {"channels": (8, 16, 32), "units": 64},
}


def data_of(
    source: str, identity: dict[str, Any], options: dict[str, Any], seed: int
) -> tuple[Dataset, Dataset, np.ndarray | None]:
    """(train, test, truth). `truth` marks the features that decide each test row's class, where they are known."""
    if source in ("xor", "trees"):
        rows = xor(seed, rows=options["train_rows"] + XOR_TEST_ROWS)
        train, test = rows.take(slice(XOR_TEST_ROWS, None)), rows.take(slice(XOR_TEST_ROWS))
        return train, test, np.broadcast_to(np.isin(test.features, ("x1", "x2")), test.x.shape)
    parts = pictures.whole(source, identity["data"], options.get("side", 28))
    train = parts["train"].take(slice(options["train_rows"]))
    unseen = ~seen_in(parts["test"], train)  # the MRI set repeats some of its training images among its test images
    generated = (source, identity["data"]) == ("brain", "sample")
    truth = brain.sample_lesions(side=options["side"])[1][unseen] if generated else None
    return train, parts["test"].take(unseen), truth


def models_of(source: str, train: Dataset, epochs: int, seed: int) -> tuple[Predictor, Predictor]:
    """The model, and one like it that has learnt nothing."""
    if source == "trees":
        from claimbook.models.boosting import fit_xgboost

        shuffled = replace(train, y=np.random.default_rng(derive(seed, "untrained")).permutation(train.y))
        return fit_xgboost(train, seed=seed), fit_xgboost(shuffled, seed=seed)

    def build() -> nn.Module:
        layers = nn.Linear(len(train.features), HIDDEN), nn.ReLU(), nn.Linear(HIDDEN, len(train.classes))
        return nn.Sequential(Standardise.fit(train.x, image=False), *layers)

    if source == "xor":
        model = train_network(build, train, seed, Training(epochs, learning_rate=0.01), NetworkPredictor)
    else:
        model = fit_cnn_2d(train, seed=seed, epochs=epochs, batch_size=32, learning_rate=0.003, **CNNS[source])
    return model, randomised(model, seed=derive(seed, "untrained"))


def trial(source: str, identity: dict[str, Any], options: dict[str, Any], seed: int, run: int) -> Results:
    """Each method's scores by row, its timings and its map of the first row, as `method.measure`."""
    own = derive(seed, source, str(run))
    train, test, truth = data_of(source, identity, options, own)
    model, untrained = models_of(source, train, options["epochs"], own)

    # A slice with no tumour has nothing to find. The runs share one order, so that no image is explained twice.
    order = np.random.default_rng(derive(seed, source)).permutation(len(test))
    order = order[np.array(test.classes)[test.y[order]] != "notumor"]
    chosen = order.take(range(run * options["rows"], (run + 1) * options["rows"]), mode="wrap")
    reference, budget = train.take(slice(REFERENCE)), Budget(**options["budget"])

    def explain(name: str, model: Predictor, x: np.ndarray, **asked: Any) -> np.ndarray:
        return explain_locally(name, model, x, reference, budget=budget, **asked).values

    found: Results = {}
    for name, method in METHODS.items():
        # Counting rows as they enter a network turns off its shortcut for one changed feature. `Counted` keeps it.
        judged, twin = (Counted(model), Counted(untrained)) if name in ONE_AT_A_TIME else (model, untrained)
        with suppress(Unsupported):
            quality = assess(
                partial(explain, name),
                judged,
                test.x[chosen],
                reference,
                untrained=twin,
                truth=None if truth is None else truth[chosen],
                rechecked=options["rechecked"],
                shared=method.shared,
                seed=own,
            )
            first = quality.values[0] / (np.abs(quality.values[0]).max() or 1)
            found[name] = quality.scores | {"seconds": quality.seconds, "map": first.astype(np.float16)}
    about: Results = {"correct": model.labels(test.x) == test.y}
    if test.shape:
        about["picture"] = pictures.name_rows(cast(pictures.GreySet, source), identity["data"], test.x[chosen[0]])
        about["predicted"] = test.classes[model.labels(test.x[chosen[:1]])[0]]
        about |= {} if truth is None else {"lesion": truth[chosen[0]]}
    return flattened(found) | about
