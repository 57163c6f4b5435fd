"""The detection study again, with one thing changed at a time: the background, the output explained, or the attack.

The published setting is repeated on the same small budget, so that each control is compared with its like.
"""

import math
from functools import partial

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from claimbook.attack.statistics import STATISTICS, attribution_statistics
from claimbook.evaluate.detection import detection_scores
from claimbook.evaluate.intervals import bootstrap_each
from claimbook.evaluate.paired import paired_tests
from claimbook.models.weights import NetworkName
from claimbook.pipeline.results import MEASURES
from claimbook.pipeline.stage import Results, Stage, main
from claimbook.seeds import derive
from claimbook.studies.adv.attacked import Attacked
from claimbook.studies.adv.layout import UNSEEN, VARIANTS
from claimbook.studies.adv.network import GIGABYTES, network

SETTINGS = ("published", "bright", "photographs", "original", "dark", "fixed", "logit")
NOISY = "noisy"
LEVEL = 0.05


def noisy_copy(image: NDArray, epsilon: float, seed: int) -> NDArray:
    """Every value moves as far as an attack may move it, in a random direction."""
    signs = np.random.default_rng(seed).choice([-1, 1], image.shape)
    return (image + math.floor(epsilon) * signs).clip(0, 255).astype(image.dtype)


def explain(
    name: NetworkName, image: NDArray, clean: NDArray, others: NDArray | None, seed: int, options: dict
) -> Results:
    """One copy's nine statistics under each setting, and its confidence. Without `others`, the published one alone."""
    from claimbook.models.pixels import probabilities
    from claimbook.studies.adv.paths import Output, path_attributions

    model, count, samples = network(name), options["noise_images"], options["samples"]
    chances, before = probabilities(model, np.stack([image, clean]))
    outputs: dict[str, Output] = {"published": lambda logits: logits.softmax(dim=1)[:, chances.argmax()]}
    plain = dict(outputs)
    if others is not None:
        outputs["logit"] = lambda logits: logits[:, chances.argmax()]
        if before.argmax() != chances.argmax():
            outputs["fixed"] = lambda logits: logits.softmax(dim=1)[:, before.argmax()]

    along = partial(path_attributions, model, image, smoothing=options["smoothing"], seed=seed)
    noise = np.random.default_rng(seed).normal(options["noise_mean"], options["noise_deviation"], (count, *image.shape))
    few = math.ceil(samples / count)
    dark, own = along(noise, outputs, samples=samples), along(image[None], outputs, samples=few)

    def joined(of_noise: NDArray, of_photograph: NDArray) -> NDArray:
        """Attributions are a mean over the background, so its parts can be explained once and recombined."""
        return (count * of_noise + of_photograph) / (count + 1)

    maps = {output: joined(dark[output], own[output]) for output in outputs}
    if others is not None:
        bright = along((255 * noise).clip(0, 255), plain, samples=samples)
        original = own if np.array_equal(image, clean) else along(clean[None], plain, samples=few)
        maps |= {
            "fixed": maps.get("fixed", maps["published"]),
            "dark": dark["published"],
            "bright": joined(bright["published"], own["published"]),
            "original": joined(dark["published"], original["published"]),
            "photographs": along(others, plain, samples=samples)["published"],
        }
    found = {setting: np.array(list(attribution_statistics(values).values())) for setting, values in maps.items()}
    return found | {"confidence": chances.max(keepdims=True)}


def held_out(x: NDArray, folds: int, seed: int) -> Results:
    """Each detector's probabilities for (copies, photographs, features), from folds that keep a photograph together.

    It learns from the clean and attacked copies, which come first. Any further copy is only scored.
    """
    from sklearn.model_selection import KFold

    from claimbook.attack.detectors import DETECTORS, attack_probability

    found = {name: np.empty(x.shape[:2]) for name in DETECTORS}
    for train, test in KFold(folds, shuffle=True, random_state=seed).split(x[0]):
        attacked = np.repeat([variant != "clean" for variant in VARIANTS], len(train))
        rows, queries = np.vstack(list(x[: len(VARIANTS), train])), np.vstack(list(x[:, test]))
        for name, own in found.items():
            own[:, test] = attack_probability(name, rows, attacked, queries, seed=seed).reshape(len(x), -1)
    return found


def scores(chances: dict[str, NDArray], drawn: NDArray) -> Results:
    """One detector's scores on resamples of the photographs, from (repeats, copies, photographs) for each setting."""

    def auc(own: NDArray, harmless: int = 0) -> NDArray:
        rows = np.concatenate([own[:, copy][:, drawn] for copy in (harmless, 1, 2)], axis=-1)
        return detection_scores(np.arange(rows.shape[-1]) >= drawn.shape[1], rows)["auc"].mean(axis=0)

    aucs, published = {setting: auc(own) for setting, own in chances.items()}, chances["published"]
    flagged = (published > 0.5).mean(axis=0)[:, drawn].mean(axis=-1)
    return {
        **{f"{setting}.auc": own for setting, own in aucs.items()},
        **{f"{setting}.gain": own - aucs["published"] for setting, own in aucs.items()},
        "leak.auc": aucs["original"] - aucs["dark"],
        "noisy.auc": auc(published, harmless=-1),
        "noisy.flagged": flagged[-1],
        "clean.flagged": flagged[0],
    }


def significant(x: NDArray) -> int:
    before, after = (pd.DataFrame(rows, columns=STATISTICS) for rows in (x[0], x[1 : len(VARIANTS)].mean(axis=0)))
    return int((paired_tests(before, after).t_holm < LEVEL).sum())


def judged(stage: Stage, tables: dict[str, NDArray]) -> Results:
    """The measures of (copies, photographs, features) for each setting."""
    options, seed, count = stage.params["controls"], stage.params["seed"], tables["published"].shape[1]
    repeats = [f"repeat {index}" for index in range(options["repeats"])]
    jobs = {
        f"{setting}, {repeat}": {"x": x, "folds": min(options["folds"], count), "seed": derive(seed, repeat)}
        for setting, x in tables.items()
        for repeat in repeats
    }
    done = stage.map(held_out, jobs)
    measures: Results = {f"{setting}.significant": significant(tables[setting]) for setting in SETTINGS}
    for name in next(iter(done.values())):
        chances = {setting: np.stack([done[f"{setting}, {repeat}"][name] for repeat in repeats]) for setting in tables}
        found = bootstrap_each(partial(scores, chances), count, "photographs", seed=seed)
        measures |= {f"{key}.{name}": value for key, value in found.items()}
    return measures


def run(stage: Stage) -> Results:
    images, seed, sizes = Attacked(stage.read("pool/attacks.npz")), stage.params["seed"], stage.params["controls"]
    options = stage.params["gradient"] | {"samples": sizes["samples"]}
    pool = [photo for photo in stage.read("pool/outcomes.csv").photo.unique() if photo != UNSEEN]
    # A small pool gives up half of its photographs, so that no background holds one that is judged.
    count = min(sizes["photographs"], math.ceil(len(pool) / 2))
    photos, spare = pool[:count], [*pool[count:], UNSEEN][: options["noise_images"]]
    others = np.stack([images[f"{photo}.clean"] for photo in spare])

    jobs = {}
    for photo in photos:
        clean = images[f"{photo}.clean"]
        shared = {"name": stage.params["network"], "clean": clean, "options": options}
        for key in (f"{photo}.{variant}" for variant in VARIANTS):
            jobs[key] = shared | {"image": images[key], "others": others, "seed": derive(seed, key)}
        noisy = noisy_copy(clean, stage.params["attack"]["epsilon"], derive(seed, photo, "signs"))
        jobs[f"{photo}.{NOISY}"] = shared | {"image": noisy, "others": None, "seed": derive(seed, f"{photo}.{NOISY}")}
    found = stage.map(explain, jobs, gigabytes=GIGABYTES[stage.params["network"]])

    def table(setting: str) -> NDArray:
        copies = (*VARIANTS, NOISY) if setting == "published" else VARIANTS
        return np.array([[found[f"{photo}.{copy}"][setting] for photo in photos] for copy in copies])

    tables = {setting: table(setting) for setting in (*SETTINGS, "confidence")}
    return {MEASURES: judged(stage, tables) | {"photographs": count, "backgrounds": len(spare)}}


if __name__ == "__main__":
    main(run)
