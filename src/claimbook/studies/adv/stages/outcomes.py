"""What the attacks did: their success, the classes that they reached, and how visible they are."""

from dataclasses import replace

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy import stats
from skimage import color, filters, metrics

from claimbook.data.masks import mask
from claimbook.data.wordnet import class_distances
from claimbook.evaluate.intervals import Estimate, bootstrap, extremes, mean_interval, rate
from claimbook.evaluate.maps import similarity
from claimbook.pipeline.results import MEASURES
from claimbook.pipeline.stage import Results, Stage, main
from claimbook.studies.adv.attacked import Attacked
from claimbook.studies.adv.layout import ATTACKS, SHOWCASE, SIDE, UNSEEN

CERTAIN = 0.995  # prints as 1 at the thesis's two decimals
EDGE_SCALE = 2  # pixels of blur before edges are found
BORDER = SIDE // 8  # the pool has no masks, so its outer frame stands for the background
RECOGNISED = "recognised photographs"


def edges(values: NDArray) -> NDArray:
    return filters.sobel(filters.gaussian(values, EDGE_SCALE))


def clipped(probability: Estimate) -> Estimate:
    """Student's interval knows no bounds, but a probability has them."""
    return replace(probability, low=np.clip(probability.low, 0, 1), high=np.clip(probability.high, 0, 1))


def pool_measures(pool: pd.DataFrame, images: Attacked, distances: NDArray, seed: int) -> Results:
    by_variant = {str(variant): rows.set_index("photo") for variant, rows in pool.groupby("variant")}
    recognised = by_variant["clean"].top == by_variant["clean"].label
    measures: Results = {"photographs": len(recognised), "clean.accuracy": rate(recognised, "photographs")}
    for variant in (*ATTACKS, "fgsm"):
        rows = by_variant[variant][recognised]
        measures |= {
            f"{variant}.success": rate(rows.succeeded, RECOGNISED),
            f"{variant}.confidence": clipped(mean_interval(rows.confidence, RECOGNISED)),
            f"{variant}.certain": rate(rows.confidence >= CERTAIN, RECOGNISED),
            f"{variant}.steps": extremes(rows.first_success[rows.succeeded], "successful attacks"),
            f"{variant}.largest_change": by_variant[variant].largest_change.max(),
        }
    targeted, untargeted = (by_variant[variant][recognised] for variant in ATTACKS)
    measures["targeted.slower"] = rate(targeted.first_success > untargeted.first_success, RECOGNISED)
    measures["confidence_gap"] = mean_interval(untargeted.confidence - targeted.confidence, RECOGNISED)

    moved = untargeted[untargeted.succeeded]
    reached, usual = distances[moved.label, moved.top], distances[moved.label].sum(axis=1) / (len(distances) - 1)
    for name, values in {"reached": reached, "usual": usual, "saved": usual - reached}.items():
        measures[f"distance.{name}"] = mean_interval(values, "successful attacks")

    frame = np.pad(np.zeros((SIDE - 2 * BORDER,) * 2, dtype=bool), BORDER, constant_values=True)
    clutter = np.array([edges(color.rgb2gray(images[f"{photo}.clean"]))[frame].mean() for photo in recognised.index])
    odds = by_variant["targeted"].target_log_odds.to_numpy()
    measures["clutter_correlation"] = bootstrap(
        lambda drawn: stats.pearsonr(*(stats.rankdata(v[drawn], axis=1) for v in (clutter, odds)), axis=1).statistic,
        len(odds),
        "photographs",
        seed=seed,
    )
    return measures


def single_measures(singles: pd.DataFrame, images: Attacked, distances: NDArray) -> Results:
    measures: Results = {}
    for row in singles.to_dict("records"):
        key, to_others = f"{row['photo']}.{row['variant']}", np.delete(distances[row["label"]], row["label"])
        measures |= {f"{key}.{name}": row[name] for name in ("confidence", "label_rank", "target_log_odds")}
        measures[f"{key}.class"] = row["top_name"]
        measures[f"{key}.as_near"] = (to_others <= distances[row["label"], row["top"]]).mean()
        measures[f"{row['photo']}.subject"] = row["subject"]
    vivid, *others = (measures[f"{photo}.targeted.target_log_odds"] for photo in SHOWCASE)
    measures["vivid.resistance"] = min(others) - vivid

    unchanged, outline, quality = {}, {}, []
    for photo, file in zip(singles.photo.unique(), singles.file.unique(), strict=True):
        clean, copies = images[f"{photo}.clean"], [images[f"{photo}.{attack}"] for attack in ATTACKS]
        local = [metrics.structural_similarity(clean, copy, channel_axis=-1, full=True)[1] for copy in copies]
        unchanged[photo] = np.array([values[~mask(file)].mean() for values in local])
        sizes = [np.abs(copy.astype(float) - clean).mean(axis=-1) for copy in copies]
        outline[photo] = np.array([similarity(edges(color.rgb2gray(clean)), edges(size)) for size in sizes])
        quality += [metrics.peak_signal_noise_ratio(clean, copy) for copy in copies]
    outlined = np.array([outline["vivid"], outline["plain"]])
    return measures | {
        "psnr": extremes(quality, "attacked images"),
        "plain.visibility": extremes(unchanged["cluttered"] - unchanged["plain"], "attacks"),
        "unseen.visibility": extremes(unchanged["cluttered"] - unchanged[UNSEEN], "attacks"),
        "outline": extremes(outlined, "attacked images"),
        "outline_lead": extremes(outlined - outline["cluttered"], "attacked images"),
    }


def run(stage: Stage) -> Results:
    table = pd.concat([stage.read("showcase/outcomes.csv"), stage.read("pool/outcomes.csv")])
    images, distances = Attacked(stage.read("showcase/attacks.npz") | stage.read("pool/attacks.npz")), class_distances()
    in_pool = table.role == "pool"
    return {
        MEASURES: pool_measures(table[in_pool], images, distances, stage.params["seed"])
        | single_measures(table[~in_pool], images, distances)
    }


if __name__ == "__main__":
    main(run)
