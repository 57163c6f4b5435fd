"""The nine statistics again, with one thing changed at a time: the background, the output explained, or the attack.

The published setting is repeated on the same small budget, so that each control is compared with its like.
"""

import math
from functools import partial

import numpy as np
from numpy.typing import NDArray

from claimbook.attack.statistics import attribution_statistics
from claimbook.models.weights import NetworkName
from claimbook.pipeline.results import MEASURES
from claimbook.pipeline.stage import Results, Stage, main
from claimbook.seeds import derive
from claimbook.studies.adv.attacked import Attacked
from claimbook.studies.adv.layout import UNSEEN, VARIANTS
from claimbook.studies.adv.network import GIGABYTES, network

BACKGROUNDS = ("bright", "photographs", "original")  # noise over the whole range, other photographs, the clean original
OUTPUTS = ("fixed", "logit")  # the probability of the clean original's class, and the top class's logit
SETTINGS = ("published", *BACKGROUNDS, *OUTPUTS)
NOISY = "noisy"


def noisy_copy(image: NDArray, epsilon: float, seed: int) -> NDArray:
    """Every value moves as far as an attack may move it, in a random direction."""
    signs = np.random.default_rng(seed).choice([-1, 1], image.shape)
    return (image + math.floor(epsilon) * signs).clip(0, 255).astype(image.dtype)


def explain(
    name: NetworkName, image: NDArray, clean: NDArray, others: NDArray | None, seed: int, options: dict
) -> Results:
    """One copy's nine statistics under each setting, and its confidence. Without `others`, the published one alone."""
    from claimbook.models.pixels import probabilities
    from claimbook.studies.adv.path_attributions import Output, path_attributions

    model, count, samples = network(name), options["noise_images"], options["samples"]
    chances, before = probabilities(model, np.stack([image, clean]))
    published: dict[str, Output] = {"published": lambda logits: logits.softmax(dim=1)[:, chances.argmax()]}
    outputs = dict(published)
    if others is not None:
        outputs["logit"] = lambda logits: logits[:, chances.argmax()]
        if before.argmax() != chances.argmax():
            outputs["fixed"] = lambda logits: logits.softmax(dim=1)[:, before.argmax()]

    along = partial(path_attributions, model, image, smoothing=options["smoothing"], seed=seed)

    def against(background: NDArray, samples: int = samples) -> NDArray:
        return along(background, published, samples=samples)["published"]

    # Attributions are a mean over the background, so its parts are explained apart. The path from the image to itself
    # is only as long as the smoothing, so that part counts as zero.
    noise = np.random.default_rng(seed).normal(options["noise_mean"], options["noise_deviation"], (count, *image.shape))
    noise_share = count / (count + 1)
    maps = {output: noise_share * values for output, values in along(noise, outputs, samples=samples).items()}
    if others is not None:
        from_original = 0 if np.array_equal(image, clean) else against(clean[None], math.ceil(samples / count))
        maps |= {
            "fixed": maps.get("fixed", maps["published"]),
            "bright": noise_share * against((255 * noise).clip(0, 255)),
            "original": maps["published"] + (1 - noise_share) * from_original,
            "photographs": against(others),
        }
    found = {setting: np.array(list(attribution_statistics(values).values())) for setting, values in maps.items()}
    return found | {"confidence": chances.max(keepdims=True)}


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
        """(copies, photographs, features)."""
        copies = (*VARIANTS, NOISY) if setting == "published" else VARIANTS
        return np.array([[found[f"{photo}.{copy}"][setting] for photo in photos] for copy in copies])

    return {
        "features.npz": {setting: table(setting) for setting in (*SETTINGS, "confidence")},
        MEASURES: {"photographs": count, "backgrounds": len(spare)},
    }


if __name__ == "__main__":
    main(run)
