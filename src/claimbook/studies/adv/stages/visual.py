"""Numbers for what the thesis reads from its LIME, SHAP and Grad-CAM pictures by eye."""

from collections.abc import Callable, Iterable
from itertools import product

import numpy as np
from numpy.typing import NDArray

from claimbook.data.masks import mask
from claimbook.evaluate.intervals import Estimate, extremes
from claimbook.evaluate.maps import detail, evenness, gini, share_inside, similarity
from claimbook.pipeline.results import MEASURES
from claimbook.pipeline.stage import Results, Stage, flattened, main
from claimbook.studies.adv.layout import ATTACKS, SHOWCASE
from claimbook.studies.adv.maps import METHODS, Arrays, block_maps, lime_map, region, strongest, top_class_maps

DETAIL_SCALE = 8  # pixels: half a cell of VGG16's last feature map


def each_photo(measure: Callable[[str], float]) -> Estimate:
    return extremes([measure(photo) for photo in SHOWCASE], "photographs")


def each_pair(measure: Callable[[str, str], float], attacks: Iterable[str] = ATTACKS) -> Estimate:
    """`measure` takes a photograph and the key of one of its attacked copies."""
    return extremes([measure(p, f"{p}.{attack}") for p, attack in product(SHOWCASE, attacks)], "attacked images")


def peak(values: NDArray) -> float:
    return np.abs(values).max() if values.size else np.nan


def any_method(maps: Arrays, objects: Arrays) -> Results:
    """What is asked of every method's map of the most probable class."""

    def clean(photo: str) -> NDArray:
        return maps[f"{photo}.clean"]

    def drift(photo: str, key: str) -> float:
        return share_inside(clean(photo), objects[photo]) - share_inside(maps[key], objects[photo])

    likeness = np.array([[similarity(clean(p), maps[f"{p}.{a}"]) for a in ATTACKS] for p in ("vivid", "plain")])
    return {
        "object_lift": each_photo(lambda p: share_inside(clean(p), objects[p]) / objects[p].mean()),
        "drift": each_pair(drift),
        "targeted.drift": each_pair(drift, ["targeted"]),
        "targeted.evenness_gain": each_pair(lambda p, key: evenness(maps[key]) - evenness(clean(p)), ["targeted"]),
        "peak_ratio": each_pair(lambda p, key: peak(clean(p)) / peak(maps[key])),
        "gini_fall": each_pair(lambda p, key: gini(clean(p)) - gini(maps[key])),
        "likeness": extremes(likeness[:, 1], "photographs"),
        "likeness_lead": extremes(likeness[:, 1] - likeness[:, 0], "photographs"),
        "plain.likeness": likeness[1, 1],
        "plain.likeness_lead": likeness[1, 1] - likeness[1, 0],
    }


def lime_only(lime: Arrays, objects: Arrays, files: dict[str, str]) -> Results:
    def top_five_lift(key: str, part: NDArray) -> float:
        return share_inside(region(lime, key, 5, positive=True), part) / part.mean()

    def object_ratio(photo: str) -> float:
        sizes = np.abs(lime_map(lime, f"{photo}.clean"))
        return sizes[objects[photo]].mean() / sizes[~objects[photo]].mean()

    def negative_share(key: str) -> float:
        weights = lime[f"{key}.weights"]
        return share_inside(np.abs(weights), weights < 0)

    measures = {
        "top_five_lift": each_photo(lambda p: top_five_lift(f"{p}.clean", objects[p])),
        "object_ratio": each_photo(object_ratio),
        "targeted.negative_gain": each_pair(
            lambda p, key: negative_share(key) - negative_share(f"{p}.clean"), ["targeted"]
        ),
        "vivid.head_lift": top_five_lift("vivid.untargeted", mask(files["vivid"], "head")),
        "plain.top_weight": lime_map(lime, "plain.untargeted")[mask(files["plain"], "top")].mean(),
    }
    for photo in SHOWCASE:
        weights, best = lime[f"{photo}.clean.weights"], region(lime, f"{photo}.clean", 1, positive=True)
        measures[f"{photo}.negatives"] = (weights[strongest(weights, 10, positive=False)] < 0).sum()
        measures[f"{photo}.best_segment_after"] = lime_map(lime, f"{photo}.untargeted")[best].mean()
    weights, segments = lime["plain.clean.weights"], lime["plain.clean.segments"].ravel()
    mostly_background = np.bincount(segments, objects["plain"].ravel()) < np.bincount(segments) / 2
    return measures | {"plain.background_weight": peak(weights[mostly_background]) / peak(weights)}


def partition_only(partition: Arrays, objects: Arrays) -> Results:
    def dominance(key: str) -> float:
        totals = np.abs(partition[f"{key}.values"]).sum(axis=(1, 2))
        return totals[0] / totals[1:].mean()

    first, second = partition["cluttered.targeted.values"][:2]
    return {
        "clean.dominance": each_photo(lambda p: dominance(f"{p}.clean")),
        "attacked.dominance": each_pair(lambda _, key: dominance(key)),
        "cluttered.background_sum": partition["cluttered.clean.values"][0][~objects["cluttered"]].sum(),
        "cluttered.positive_area": (partition["cluttered.untargeted.values"][0] > 0).mean(),
        "cluttered.runner_up_ratio": peak(second) / peak(first),
        "plain.object_sum": partition["plain.targeted.values"][0][objects["plain"]].sum(),
    }


def gradcam_only(gradcam: Arrays, objects: Arrays) -> Results:
    def last_block_lead(photo: str) -> float:
        *earlier, last = (share_inside(values, objects[photo]) for values in block_maps(gradcam, photo))
        return last - np.nanmax(earlier)  # an early block's map may be empty

    return {"last_block_lead": each_photo(last_block_lead)}


def run(stage: Stage) -> Results:
    table = stage.read("showcase/outcomes.csv")
    files = dict(zip(table.photo, table.file, strict=True))
    objects = {photo: mask(file) for photo, file in files.items()}
    lime, partition, gradcam = (stage.read(f"{method}/maps.npz") for method in METHODS)
    maps = top_class_maps(lime, partition, gradcam)

    found = {method: any_method(maps[method], objects) for method in METHODS}
    found["lime"] |= lime_only(lime, objects, files)
    found["partition"] |= partition_only(partition, objects)
    found["gradcam"] |= gradcam_only(gradcam, objects)
    fine = {m: np.array([detail(maps[m][f"{photo}.clean"], DETAIL_SCALE) for photo in SHOWCASE]) for m in METHODS}
    for method in ("lime", "partition"):
        found[method]["detail_lead"] = extremes(fine[method] - fine["gradcam"], "photographs")
    largest = np.max([found[method]["peak_ratio"].high for method in ("lime", "partition")])
    return {MEASURES: flattened(found) | {"largest_peak_ratio": largest}}


if __name__ == "__main__":
    main(run)
