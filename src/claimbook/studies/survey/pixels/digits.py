"""Section 4.3: what single pixels do to an MLP and to XGBoost."""

from typing import Any

import numpy as np
import pandas as pd

from claimbook.data.dataset import Dataset
from claimbook.evaluate.agreement import reference_correlation
from claimbook.evaluate.intervals import bootstrap_each, mean_interval, rate
from claimbook.explain.dependence import ice, partial_dependence
from claimbook.explain.inputs import vary_by_row
from claimbook.explain.permutation import permutation_importance
from claimbook.models.predictor import Predictor
from claimbook.pipeline.results import MEASURES
from claimbook.pipeline.stage import Results, flattened
from claimbook.studies.survey.eight_models.on_images import fit
from claimbook.studies.survey.eight_models.timing import Plain
from claimbook.studies.survey.images import load, names

SHAP_CLASS, CURVE_CLASS = 3, 1  # the thesis's, like the pixels
DRAWN = (100, 200, *range(8, 16), *range(752, 756))
BORDER = (0, 8, 9, 10, 11)
GRID, FINE = np.linspace(0, 1, 21), np.linspace(0, 1, 256, dtype=np.float32)
FLAT, BENT, SURE = 1e-4, 0.01, 0.05  # in probability
ICE_LINES, SHOWN = 200, 3


def curve_shapes(model: Predictor, x: np.ndarray) -> dict[str, np.ndarray]:
    """For each pixel: its mean curve, and the shares of its rows' curves that bend and that stay near 0 or 1."""
    found = []
    for varied in model.vary(x, np.arange(x.shape[1]), GRID[:, None]):
        low, high = varied[..., CURVE_CLASS].min(axis=0), varied[..., CURVE_CLASS].max(axis=0)
        sure = (high < SURE) | (low > 1 - SURE)
        found.append((varied[..., CURVE_CLASS].mean(axis=1), np.mean(high - low > BENT), np.mean(sure)))
    return dict(zip(("curves", "bent", "sure"), map(np.array, zip(*found, strict=True)), strict=True))


def cubic_fits(curves: np.ndarray) -> np.ndarray:
    """The R² of a cubic on each of the (curves, points)."""
    _, residuals, *_ = np.polyfit(np.linspace(0, 1, curves.shape[1]), curves.T, 3, full=True)
    return 1 - residuals / curves.shape[1] / curves.var(axis=1)


def steps(curve: np.ndarray, grid: np.ndarray, thresholds: np.ndarray) -> tuple[int, int]:
    """How often a curve moves at a threshold, which a value passes on reaching it, and how often elsewhere."""
    moves, crossed = np.abs(np.diff(curve)) > 1e-12, np.diff(np.searchsorted(np.sort(thresholds), grid, "right")) > 0
    return int(np.sum(moves & crossed)), int(np.sum(moves & ~crossed))


def _staircases(model: Any, x: np.ndarray, pixels: list[int]) -> Results:
    # The shortcut for trees reads their thresholds, so it could not test where the steps lie.
    effects = partial_dependence(Plain(model, 4096), x, features=pixels, grid=FINE)
    curves, splits = np.array(effects.curves)[:, :, 0], model.estimator.get_booster().trees_to_dataframe()
    thresholds = [splits.Split[splits.Feature == f"f{pixel}"].to_numpy(np.float32) for pixel in pixels]
    counts = [steps(curve[:, CURVE_CLASS], FINE, own) for curve, own in zip(curves, thresholds, strict=True)]
    return {"stairs": curves, "stair_pixels": pixels, "steps": counts}


def losses_by_image(model: Predictor, data: Dataset, pixels: np.ndarray, repeats: int, seed: int) -> np.ndarray:
    """(rows,): the accuracy that each image loses when one of the `pixels` is shuffled, on average over them."""
    rng = np.random.default_rng(seed)
    orders = np.array([rng.permutation(len(data)) for _ in range(repeats)])
    varied = vary_by_row(model, data.x, pixels, repeats, lambda batch: data.x.T[batch][:, orders])
    after = [(predictions.argmax(axis=-1) == data.y).mean(axis=0) for predictions in varied]
    return (model.labels(data.x) == data.y) - np.mean(after, axis=0)


def _permuted(model: Predictor, test: Dataset, repeats: int, seed: int) -> Results:
    """A few doubtful images move with many pixels, so the gain's interval must be over images and not pixels."""
    first, second = test.split(0.5, seed)
    whole, half = (permutation_importance(model, part, repeats=repeats, seed=seed).mean for part in (test, first))
    negative = np.flatnonzero(half < -1e-12)
    return {"drops": whole, "again": losses_by_image(model, second, negative, repeats, seed) if negative.size else []}


def under_mlp(images: dict[str, Any], settings: dict[str, Any]) -> Results:
    from claimbook.explain.shap_tabular import shap_tabular  # the other jobs are spared its import

    (train, test), seed, sizes = load(images), images["seed"], settings["sizes"]
    mlp = fit("mlp", train, seed, settings)
    threes, x = test.x[test.y == SHAP_CLASS][: sizes["threes"]], test.x[: sizes["curve_rows"]]
    return {
        "right.mlp": mlp.labels(test.x) == test.y,
        "threes": names(images, threes[:SHOWN]),
        "mean_three": threes.mean(axis=0),
        "typical": train.x[train.y == SHAP_CLASS].mean(axis=0) - train.x.mean(axis=0),
        "shap": shap_tabular(mlp, threes, train, output=SHAP_CLASS, background=sizes["background"], seed=seed).values,
        "smooth": curve_shapes(mlp, x)["curves"],
    }


def under_xgboost(images: dict[str, Any], settings: dict[str, Any]) -> Results:
    (train, test), seed, sizes = load(images), images["seed"], settings["sizes"]
    xgboost, x = fit("xgboost", train, seed, settings), test.x[: sizes["curve_rows"]]
    shapes = curve_shapes(xgboost, x)
    strongest = np.argsort(-np.ptp(shapes["curves"], axis=1), kind="stable")[:2].tolist()
    lines = ice(xgboost, x[:ICE_LINES], features=(traced := list(dict.fromkeys([100, 200, *strongest]))), grid=GRID)
    return {
        **shapes,
        **_staircases(xgboost, x, list(dict.fromkeys([0, 100, strongest[0]]))),
        "right.xgboost": xgboost.labels(test.x) == test.y,
        "used": xgboost.native_importance() > 0,
        "ice": np.array(lines.curves)[..., CURVE_CLASS],
        "ice_pixels": traced,
        **_permuted(xgboost, test, sizes["repeats"], seed),
    }


def _lines(panel: str, curves: np.ndarray, grid: np.ndarray, marked: Any = False) -> pd.DataFrame:
    """(curves, points) as a tidy table."""
    curve, point = np.indices(curves.shape).reshape(2, -1)
    marks = np.broadcast_to(marked, len(curves))[curve]
    x, y = grid[point].astype(np.float32), curves.ravel().astype(np.float32)  # which halves the file
    return pd.DataFrame({"panel": panel, "curve": curve, "x": x, "y": y, "marked": marks})


def _tables(found: Results) -> Results:
    both = np.stack([found["curves"], found["smooth"]], axis=1)[list(DRAWN)]
    dependence = [
        _lines(f"Pixel {pixel}", own - own[:, :1], GRID, [False, True]) for pixel, own in zip(DRAWN, both, strict=True)
    ]
    stairs = [
        _lines(f"Pixel {pixel}, class {digit}", own[None, :, digit] - own[0, digit], FINE).assign(pixel=pixel)
        for pixel, own in zip(found["stair_pixels"], found["stairs"], strict=True)
        for digit in range(3)
    ]
    return {"dependence.csv": pd.concat(dependence), "stairs.csv": pd.concat(stairs)}


def effects(curves: np.ndarray) -> Results:
    """The size and shape of the (pixels, points) curves of one model."""
    ranges = np.ptp(curves, axis=1)
    moving = curves[ranges >= FLAT]
    cubic = np.mean(cubic_fits(moving) > 0.9) if len(moving) else np.nan
    return {"moving": len(moving), "cubic": cubic, "largest": ranges.max()}


def digit_results(found: Results, images: dict[str, Any]) -> Results:
    shap, ranges, drops = found["shap"], np.ptp(found["curves"], axis=1), found["drops"]
    ring = np.pad(np.zeros((images["side"] - 2,) * 2, dtype=bool), 1, constant_values=True).ravel()
    by_model = {"xgboost": effects(found["curves"]), "mlp": effects(found["smooth"])}

    def likeness(drawn: np.ndarray) -> dict[str, np.ndarray]:
        means = [shap[rows].mean(axis=0) for rows in drawn]
        references = {"likeness": found["typical"], "unsigned": np.abs(found["typical"])}
        each = {name: reference_correlation(means, reference) for name, reference in references.items()}
        return each | {"either": np.maximum(*each.values())}

    groups: dict[str, Results] = {
        "accuracy": {name: rate(found[f"right.{name}"], "images") for name in ("mlp", "xgboost")},
        "shap": bootstrap_each(likeness, len(shap), "threes", seed=images["seed"]),
        "dependence": {
            "border": ranges[list(BORDER)].max(),
            "flat_ring": np.mean(ranges[ring] < FLAT),
            **flattened(by_model),
            **max(by_model.values(), key=lambda own: np.nan_to_num(own["cubic"])),
            "steps": found["steps"][:, 0].sum(),
            "stray": found["steps"][:, 1].sum(),
        },
        "ice": {name: found[name][found["used"]].mean() for name in ("bent", "sure")} | {"pixels": found["used"].sum()},
        "permutation": {
            "negative": np.sum(drops < -1e-12),
            "zero": np.sum(np.abs(drops) <= 1e-12),
            "repeated": mean_interval(found["again"], "images") if len(found["again"]) else np.nan,
        },
    }
    maps = {name: found[name] for name in ("threes", "mean_three", "typical")}
    maps["shap"] = np.vstack([shap[:SHOWN], shap.mean(axis=0)])
    bent = np.ptp(found["ice"], axis=1) > BENT
    lines = {"pixels": found["ice_pixels"], "grid": GRID, "curves": found["ice"].astype(np.float16), "bent": bent}
    arrays = {"shap.npz": maps, "ice.npz": lines, "permutation.npz": {"drops": drops}}
    return {MEASURES: flattened(groups), **arrays, **_tables(found)}
