"""Both detectors and the paired tests, under each setting of the controls."""

from functools import partial

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from claimbook.attack.detectors import DETECTORS, out_of_fold
from claimbook.attack.statistics import STATISTICS
from claimbook.evaluate.detection import detection_scores
from claimbook.evaluate.intervals import bootstrap_each
from claimbook.evaluate.paired import paired_tests
from claimbook.pipeline.results import MEASURES
from claimbook.pipeline.stage import Results, Stage, main
from claimbook.seeds import derive
from claimbook.studies.adv.layout import VARIANTS
from claimbook.studies.adv.stages.variations import SETTINGS

LEVEL = 0.05


def cross_validate(x: NDArray, folds: int, seed: int) -> Results:
    """Each detector's probabilities for (copies, photographs, features), from folds that keep a photograph together.

    It learns from the clean and attacked copies, which come first. Any further copy is only scored.
    """
    copy, photo = np.indices(x.shape[:2]).reshape(2, -1)
    rows, learnt = x.reshape(len(copy), -1), copy < len(VARIANTS)
    return {
        name: out_of_fold(name, rows, copy > 0, photo, folds=folds, seed=seed, learnt=learnt).reshape(x.shape[:2])
        for name in DETECTORS
    }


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
        "noisy.auc": auc(published, harmless=-1),
        "noisy.flagged": flagged[-1],
        "clean.flagged": flagged[0],
    }


def significant(x: NDArray) -> int:
    before, after = (pd.DataFrame(rows, columns=STATISTICS) for rows in (x[0], x[1 : len(VARIANTS)].mean(axis=0)))
    return int((paired_tests(before, after).t_holm < LEVEL).sum())


def run(stage: Stage) -> Results:
    tables = stage.read("variations/features.npz")
    options, seed, count = stage.params["controls"], stage.params["seed"], tables["published"].shape[1]
    repeats = [f"repeat {index}" for index in range(options["repeats"])]
    jobs = {
        f"{setting}, {repeat}": {"x": x, "folds": min(options["folds"], count), "seed": derive(seed, repeat)}
        for setting, x in tables.items()
        for repeat in repeats
    }
    done = stage.map(cross_validate, jobs)
    measures: Results = {f"{setting}.significant": significant(tables[setting]) for setting in SETTINGS}
    for name in DETECTORS:
        chances = {setting: np.stack([done[f"{setting}, {repeat}"][name] for repeat in repeats]) for setting in tables}
        found = bootstrap_each(partial(scores, chances), count, "photographs", seed=seed)
        measures |= {f"{key}.{name}": value for key, value in found.items()}
    return {MEASURES: measures}


if __name__ == "__main__":
    main(run)
