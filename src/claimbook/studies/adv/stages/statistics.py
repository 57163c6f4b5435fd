"""The nine statistics before and after attack: the published t-tests, and paired tests beside them."""

from collections.abc import Callable
from functools import partial

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy import ndimage, stats

from claimbook.attack.statistics import STATISTICS
from claimbook.data.masks import mask
from claimbook.evaluate.intervals import Estimate, bootstrap, extremes, mean_interval
from claimbook.evaluate.maps import share_inside
from claimbook.evaluate.paired import paired_tests
from claimbook.pipeline.results import MEASURES
from claimbook.pipeline.stage import Results, Stage, main
from claimbook.studies.adv.layout import ATTACKS, UNSEEN, VARIANTS

LEVEL = 0.05
OUTLINE = 4  # pixels added around the object, so that its outline counts as part of it


def outlier_share(values: NDArray) -> NDArray:
    """The share of each row beyond a box plot's whiskers."""
    low, high = np.percentile(values, [25, 75], axis=1, keepdims=True)
    return ((values < low - 1.5 * (high - low)) | (values > high + 1.5 * (high - low))).mean(axis=1)


def published_measures(tables: dict[str, pd.DataFrame], seed: int) -> Results:
    """Tables 1 and 2. Each spread resamples photographs, with their three copies together."""
    clean, *attacked = (tables[variant][list(STATISTICS)].to_numpy() for variant in VARIANTS)

    def resampled(statistic: Callable[[NDArray, NDArray], NDArray], name: str | None = None) -> Estimate:
        """`statistic` takes the clean and the attacked rows, each (resamples, rows), or with all nine columns."""
        column = STATISTICS.index(name) if name else slice(None)
        return bootstrap(
            lambda drawn: statistic(clean[drawn, column], np.hstack([copies[drawn, column] for copies in attacked])),
            len(clean),
            "photographs",
            seed=seed,
        )

    t_test = partial(stats.ttest_ind, axis=1)

    def entropy_lead(before: NDArray, after: NDArray) -> NDArray:
        sizes, entropy = np.abs(t_test(before, after).statistic), STATISTICS.index("entropy")
        return sizes[:, entropy] - np.delete(sizes, entropy, axis=1).max(axis=1)

    by_statistic: dict[str, Callable[[NDArray, NDArray], NDArray]] = {
        "clean_mean": lambda before, _: before.mean(axis=1),
        "attacked_mean": lambda _, after: after.mean(axis=1),
        "clean_median": lambda before, _: np.median(before, axis=1),
        "attacked_median": lambda _, after: np.median(after, axis=1),
        "t": lambda before, after: t_test(before, after).statistic,
    }
    p_values = stats.ttest_ind(clean, np.vstack(attacked)).pvalue
    return {
        **{f"{name}.{what}": resampled(find, name) for name in STATISTICS for what, find in by_statistic.items()},
        **{f"{name}.p": p for name, p in zip(STATISTICS, p_values, strict=True)},
        "significant": resampled(lambda before, after: (t_test(before, after).pvalue < LEVEL).sum(axis=1)),
        "entropy.lead": resampled(entropy_lead),
        "variance.outlier_excess": resampled(lambda b, a: outlier_share(b) - outlier_share(a), "variance"),
        "ratio.spread_ratio": resampled(lambda b, a: b.std(axis=1, ddof=1) / a.std(axis=1, ddof=1), "ratio"),
    }


def paired_measures(tables: dict[str, pd.DataFrame]) -> Results:
    """Each photograph against its own attacked copies: each alone, and the mean of the two."""
    copies = {attack: tables[attack] for attack in ATTACKS} | {"both": (tables["targeted"] + tables["untargeted"]) / 2}
    change = copies["both"] - tables["clean"]
    measures: Results = {f"{name}.change": mean_interval(change[name], "photographs") for name in change}
    for attack, after in copies.items():
        tests = paired_tests(tables["clean"][list(STATISTICS)], after[list(STATISTICS)])
        measures |= {f"{name}.{attack}.{test}": tests.loc[name, test] for name in STATISTICS for test in tests}
        measures[f"{attack}.significant"] = (tests.t_holm < LEVEL).sum()
    return measures


def run(stage: Stage) -> Results:
    features = stage.read("gradient/features.csv").set_index(["variant", "photo"])
    tables = {variant: features.loc[variant] for variant in VARIANTS}

    maps, outcomes = stage.read("gradient/unseen.npz"), stage.read("pool/outcomes.csv")
    near = ndimage.binary_dilation(mask(outcomes.file[outcomes.photo == UNSEEN].iloc[0]), iterations=OUTLINE)
    shares = {variant: share_inside(maps[variant], near) for variant in VARIANTS}
    unseen = {
        "unseen.object_lift": shares["clean"] / near.mean(),
        "unseen.drift": extremes([shares["clean"] - shares[attack] for attack in ATTACKS], "attacks"),
    }
    return {MEASURES: published_measures(tables, stage.params["seed"]) | paired_measures(tables) | unseen}


if __name__ == "__main__":
    main(run)
