"""Sections 4.1 and 5.1, and RuleFit: regressions of the class index on the pixels."""

import warnings
from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np
from scipy import linalg
from scipy.stats import spearmanr
from sklearn.linear_model import Ridge

from claimbook.data.dataset import Dataset
from claimbook.evaluate.intervals import extremes
from claimbook.evaluate.maps import similarity
from claimbook.models.gam import fit_linear_gam
from claimbook.models.glm import fit_gamma_glm
from claimbook.models.linear import LinearPredictor, fit_lasso, fit_linear, fit_ridge, lasso_path
from claimbook.models.pca_gam import fit_pca_gam
from claimbook.models.rulefit import fit_boosted_rulefit, fit_rulefit
from claimbook.models.wide_lasso import wide_lasso_path
from claimbook.pipeline.results import MEASURES
from claimbook.pipeline.stage import Results, Stage, flattened, main
from claimbook.studies.survey.images import gigabytes, image_set, load, options
from claimbook.studies.survey.readable.scores import errors, files, one_run
from claimbook.studies.survey.readable.weights import centre_over_border, morans_i, rule_map, turns
from claimbook.studies.survey.runs import summary
from claimbook.studies.survey.xor.draws import Draw, draws, split_of

Images = dict[str, Any]
PENALTIES: dict[str, dict[str, tuple[float, ...]]] = {
    "mnist": {"ridge": (1.0,), "lasso": (0.1,)},
    "brain": {"ridge": (0.1, 1.0), "lasso": (1.0, 0.1, 0.05, 0.001)},  # the thesis's, and readings of its table
}
FITS: dict[str, Callable[..., LinearPredictor]] = {"linear": fit_linear, "ridge": fit_ridge, "lasso": fit_lasso}
PATH_TOLERANCE = 1e-4  # scikit-learn's own
CODINGS, XOR_RUNS = 20, 40


def weighed(name: str, predicted: np.ndarray, weights: np.ndarray, test: Dataset) -> Results:
    picture = weights.reshape(test.shape or -1)
    shape = {"largest": np.abs(weights).max(), "zeros": np.mean(weights == 0), "moran": morans_i(picture)}
    return flattened({name: errors(predicted, test) | shape, "maps.npz": {name: picture.astype(np.float32)}})


def regress(images: Images, kind: str, **penalty: float) -> Results:
    train, test = load(images)
    model = FITS[kind](train, seed=images["seed"], **penalty)
    return weighed(".".join([kind, *map(str, penalty.values())]), model.predict(test.x), model.coefficients, test)


def recode(images: Images) -> Results:
    """The R² of ridge regression when the classes are numbered in other orders."""
    (train, test), rng = load(images), np.random.default_rng(images["seed"])
    codes = np.column_stack([rng.permutation(len(train.classes)) for _ in range(CODINGS)])
    predicted = Ridge().fit(train.x.astype(np.float64), codes[train.y]).predict(test.x)
    return {"r2": 1 - ((predicted - codes[test.y]) ** 2).mean(axis=0) / codes[test.y].var(axis=0)}


def uncut(images: Images) -> Results:
    """Least squares with SciPy's own cut-off, which takes the rounding in a blank pixel for a signal."""
    train, test = load(images)
    mean = train.x.mean(axis=0, dtype=np.float64)
    weights, *_ = linalg.lstsq(train.x - mean, train.y - train.y.mean())
    return weighed("uncut", (test.x - mean) @ weights + train.y.mean(), weights, test)


def glm(images: Images, link: str, iterations: int) -> Results:
    train, test = load(images)
    with warnings.catch_warnings(action="ignore"):  # blank pixels make the design singular, and means go astray
        model = fit_gamma_glm(train, seed=images["seed"], link=link, iterations=iterations)
        found = weighed(f"glm.{link}", model.predict(test.x), model.coefficients, test)
    effects = (model.coefficients * train.x.std(axis=0)).reshape(train.shape or -1)
    return found | {f"glm.{link}.centre": centre_over_border(effects)}


def gam(images: Images) -> Results:
    (train, test), seed = load(images), images["seed"]
    model = fit_pca_gam(train, seed=seed)
    known, held_out = model.project(train), model.project(test)
    found, statistics = errors(model.predict(test.x), test), model.gam.estimator.statistics_
    grids = np.linspace(known.x.min(axis=0), known.x.max(axis=0), 100, axis=1)
    curves = np.array([model.gam.term(term, grid) for term, grid in enumerate(grids)])
    costs = []
    for term in range(len(grids)):
        fewer = replace(known, x=np.delete(known.x, term, axis=1), features=known.features[1:])
        predicted = fit_linear_gam(fewer, seed=seed).predict(np.delete(held_out.x, term, axis=1))
        costs.append(errors(predicted, test)["mse"] - found["mse"])
    found |= {
        "dof": statistics["edof"],
        "dof_per_term": statistics["edof"] / len(grids),
        "p": max(statistics["p_values"][: len(grids)]),
        "least_cost": min(costs, key=np.mean),
        "curved": sum(similarity(grid, curve) ** 2 < 0.9 for grid, curve in zip(grids, curves, strict=True)),
    }
    return flattened({"gam": found, "splines.npz": {"x": grids, "y": curves}})


def turning(coefficients: np.ndarray) -> Results:
    counts = turns(coefficients[:, coefficients.any(axis=0)])
    return {"turns": counts.mean(), "turning": np.mean(counts > 0)}


def path(images: Images, steps: int, fall: int) -> Results:
    train, side = load(images)[0], images["side"]
    walk = wide_lasso_path if len(train.features) > len(train) else lasso_path
    found = walk(train, steps=steps, fall=fall, tolerance=PATH_TOLERANCE)
    maps = found.coefficients.reshape(steps, side, side)
    by_row, edge = np.abs(maps).mean(axis=(0, 2)), side // 16
    outer = np.concatenate([by_row[:edge], by_row[-edge:]]).mean() / by_row[edge:-edge].mean()
    shape = {
        "growth": spearmanr(-found.alphas, (found.coefficients != 0).sum(axis=1)).statistic,
        "outer": outer,
        "outer_factor": np.exp(np.abs(np.log(max(outer, 1e-6)))),  # rows with no weight at all differ too
    }
    drawn = {"alphas": found.alphas, "maps": maps.astype(np.float16)}
    return flattened({"path": shape | turning(found.coefficients), "path.npz": drawn})


def rulefit(images: Images, rows: int, boosted: bool) -> Results:
    (train, test), name = load(images), "boosted_rulefit" if boosted else "rulefit"
    model = (fit_boosted_rulefit if boosted else fit_rulefit)(train.take(slice(rows)), seed=images["seed"])
    weights = rule_map(model.rules, len(train.features)) + model.coefficients
    rules = {
        "rules": len(model.rules),
        "linear_terms": np.count_nonzero(model.coefficients),
        "several": np.mean([len(rule.conditions) > 1 for rule in model.rules]),
        "heaviest": max((abs(rule.value) for rule in model.rules), default=np.nan),
    }
    listed = {
        "label": np.array([rule.describe(train.features) for rule in model.rules], str),
        "value": np.array([rule.value for rule in model.rules]),
    }
    return weighed(name, model.predict(test.x), weights, test) | flattened({name: rules, f"{name}.npz": listed})


def xor_paths(runs: list[Draw], steps: int, fall: int) -> Results:
    found = [turning(lasso_path(split_of(draw)[0], steps=steps, fall=fall).coefficients) for draw in runs]
    return {name: [one[name] for one in found] for name in found[0]}


PARTS: dict[str, Callable[..., Results]] = {
    part.__name__: part for part in (regress, recode, uncut, glm, gam, path, rulefit, xor_paths)
}


def work(part: str, **given: Any) -> Results:
    return PARTS[part](**given)


def jobs_of(stage: Stage) -> dict[str, dict[str, Any]]:
    """A job for each model, the longest first."""
    images, own = image_set(stage), options(stage, "regressions")
    walk, rows = {"steps": own["path_steps"], "fall": own["path_fall"]}, own["rulefit_rows"]
    jobs = {"rulefit": {"part": "rulefit", "rows": rows, "boosted": False}, "path": {"part": "path", **walk}}
    if images["name"] == "mnist":
        jobs["boosted"] = {"part": "rulefit", "rows": rows, "boosted": True}
        jobs |= {
            link: {"part": "glm", "link": link, "iterations": own["glm_iterations"]} for link in ("inverse", "log")
        }
        jobs |= {part: {"part": part} for part in ("gam", "uncut")}
    jobs["linear"] = {"part": "regress", "kind": "linear"}
    for kind, alphas in PENALTIES[images["name"]].items():
        jobs |= {f"{kind} {alpha}": {"part": "regress", "kind": kind, "alpha": alpha} for alpha in alphas}
    jobs["recoded"] = {"part": "recode"}
    xor = {"part": "xor_paths", "runs": [job["draw"] for job in draws(stage, XOR_RUNS).values()], **walk}
    return {name: job | {"images": images} for name, job in jobs.items()} | {"xor": xor}


def run(stage: Stage) -> Results:
    images = image_set(stage)
    done = stage.map(work, jobs_of(stage), gigabytes=gigabytes(images, 14))
    recoded, on_xor = done.pop("recoded"), done.pop("xor")
    values = one_run(done)
    if images["name"] == "mnist":
        values["boosting.gain"] = values["rulefit.mse"] - values["boosted_rulefit.mse"]
        values["lasso.cost"] = values["lasso.0.1.mse"] - values["ridge.1.0.mse"]
    found = files(values, images["seed"])
    maps, measures = found["maps.npz"], found[MEASURES]
    measures["rulefit.likeness"] = similarity(maps["rulefit"], maps["lasso.0.1"])
    measures["rulefit.likeness_in_size"] = similarity(np.abs(maps["rulefit"]), np.abs(maps["lasso.0.1"]))
    measures["recoded.r2"] = extremes(recoded["r2"], "numberings")
    measures |= {f"xor.{name}": summary(runs) for name, runs in on_xor.items()}
    measures["xor.runs_turning"] = summary(on_xor["turning"] > 0)
    return found


if __name__ == "__main__":
    main(run)
