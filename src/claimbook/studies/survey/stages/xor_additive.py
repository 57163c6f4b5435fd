"""Section 3.1: linear models, GLMs and GAMs, which add up one term for each bit."""

import warnings
from itertools import product

import numpy as np
import pandas as pd
from scipy.stats import spearmanr

from claimbook.data.dataset import Dataset
from claimbook.data.xor import with_product
from claimbook.models.gam import GamPredictor, fit_linear_gam, fit_logistic_gam
from claimbook.models.glm import GAMMA_LINKS, GlmPredictor, fit_binomial_glm, fit_gamma_glm
from claimbook.models.linear import LinearPredictor, fit_lasso, fit_linear, fit_logistic, fit_ridge, lasso_path
from claimbook.pipeline.stage import Results, Stage, flattened, main
from claimbook.studies.survey.runs import measures, repeated, storable
from claimbook.studies.survey.xor.draws import Draw, draws, split_of
from claimbook.studies.survey.xor.marks import SIGNAL, by_feature, scores, truth


def path(train: Dataset, least_squares: np.ndarray) -> Results:
    found = lasso_path(train)
    steps_in = (found.coefficients != 0).sum(axis=0)
    lines = (
        {"curve": name, "x": -np.log10(found.alphas), "y": found.coefficients[:, index], "marked": index < SIGNAL}
        for index, name in enumerate(train.features)
    )
    return truth(steps_in) | {
        "order": spearmanr(steps_in, np.abs(least_squares)).statistic,
        "gap": np.abs(found.coefficients[-1] - least_squares).max(),
        "csv": pd.concat(map(pd.DataFrame, lines)).assign(panel=""),
    }


def terms(gam: GamPredictor) -> Results:
    grid = np.linspace(0, 1, 21)
    curves = np.array([gam.term(feature, grid) for feature in range(len(gam.features))])
    chords = np.linspace(curves[:, 0], curves[:, -1], len(grid), axis=1)
    lines = (
        {"panel": name, "curve": 0, "x": grid, "y": curve - curve.mean(), "marked": index < SIGNAL}
        for index, (name, curve) in enumerate(zip(gam.features, curves, strict=True))
    )
    return truth(np.ptp(curves, axis=1)) | {
        "range": np.ptp(curves, axis=1).max(),
        "bend": np.abs(curves - chords).max(),
        "csv": pd.concat(map(pd.DataFrame, lines)),
    }


def gamma(train: Dataset, test: Dataset, seed: int) -> tuple[Results, dict[str, np.ndarray]]:
    """Scores and coefficients under each link, with and without an intercept."""
    readings: dict[str, Results] = {}
    coefficients = {}
    for link, intercept in product(GAMMA_LINKS, (True, False)):
        name = f"{link}.{'intercept' if intercept else 'none'}"
        # With no intercept, a row of zeros has a mean of zero or infinity, on which the fit or the score breaks.
        with warnings.catch_warnings(action="ignore", category=RuntimeWarning):
            try:
                model = fit_gamma_glm(train, seed=seed, link=link, intercept=intercept)
            except ValueError:
                readings[name] = {"finite": False}
                continue
            found = scores(model, test)
        readings[name] = found | truth(model.coefficients) | {"finite": np.isfinite(found["mse"])}
        coefficients[name] = model.coefficients
    finite = [found for found in readings.values() if found["finite"]]
    worst, best = max(finite, key=lambda found: found["mse"]), max(finite, key=lambda found: found["lead"])
    return flattened(readings | {"worst": worst, "best": best}), coefficients


def fit_all(draw: Draw, lasso_alpha: float) -> Results:
    (train, test), seed = split_of(draw), draw["seed"]
    models: dict[str, LinearPredictor | GlmPredictor] = {
        "linear": fit_linear(train, seed=seed),
        "ridge": fit_ridge(train, seed=seed),
        "lasso": fit_lasso(train, seed=seed, alpha=lasso_alpha),
        "logistic": fit_logistic(train, seed=seed),
        "binomial_glm": fit_binomial_glm(train, seed=seed),
    }
    weights = {name: model.coefficients for name, model in models.items()}
    found = {
        name: scores(model, test) | truth(weights[name]) | {"largest": np.abs(weights[name]).max()}
        for name, model in models.items()
    }
    found["regressions"] = {
        score: max(found[name][score] for name in ("linear", "ridge", "lasso")) for score in ("mse", "r2", "distance")
    }
    found["ridge"]["gap"] = np.abs(weights["ridge"] - weights["linear"]).max()
    found["logistic"]["scale"] = np.linalg.norm(weights["logistic"]) / np.linalg.norm(weights["linear"])
    found["logistic"]["correlation"] = np.corrcoef(weights["logistic"], weights["linear"])[0, 1]

    wider = with_product(train)
    helped: dict[str, LinearPredictor | GlmPredictor] = {
        "logistic.product": fit_logistic(wider, seed=seed),
        "binomial_glm.product": fit_binomial_glm(wider, seed=seed),
    }
    found |= {name: scores(model, with_product(test)) for name, model in helped.items()}

    gam = fit_linear_gam(train, seed=seed)
    found |= {"linear_gam": scores(gam, test), "logistic_gam": scores(fit_logistic_gam(train, seed=seed), test)}
    found |= {"terms": terms(gam), "path": path(train, weights["linear"])}
    found["gamma"], gamma_weights = gamma(train, test, seed)
    bars = [
        by_feature(train.features, weights | {f"gamma.{name}": values for name, values in gamma_weights.items()}),
        by_feature(wider.features, {name: model.coefficients for name, model in helped.items()}),
    ]
    return storable(flattened(found) | {"coefficients.csv": pd.concat(bars)})


def run(stage: Stage) -> Results:
    options = stage.params["xor.additive"]
    values, tables = repeated(stage, fit_all, draws(stage, options["runs"], lasso_alpha=options["lasso_alpha"]))
    return tables | measures(values)


if __name__ == "__main__":
    main(run)
