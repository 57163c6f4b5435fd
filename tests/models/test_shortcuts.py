"""Each family's `_vary` against the general one, on random problems."""

from functools import partial

import numpy as np
import pytest

from claimbook.data.dataset import Dataset
from claimbook.models import vary_mlp, zoo
from claimbook.models.forest import fit_forest
from claimbook.models.predictor import Predictor

OPTIONS = {
    "bernoulli_nb": {},
    "gaussian_nb": {},
    "mlp": {"hidden": (5,), "epochs": 5},
    "deep_mlp": {"hidden": (6, 5, 4), "epochs": 5},
    "tree": {},
    "regression_tree": {"depth": 4},
    "forest": {"trees": 6},
    "xgboost": {"trees": 6},
}


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")
@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("name", OPTIONS)
def test_a_shortcut_equals_the_general_case(name, seed, monkeypatch):
    random = np.random.default_rng(seed)
    monkeypatch.setattr(vary_mlp, "CACHED_CELLS", int(random.choice([1, 50, 10_000])))
    width, rows, k = random.integers(2, 6), random.choice([1, 7, 30]), random.integers(1, 7)
    dtype = (np.float32, np.float64)[seed % 2]
    # Tenths give tied leaves. Twentieths then fall on the thresholds, where precision decides the side.
    x = (random.integers(11, size=(120, width)) / 10).astype(dtype)
    x[:, 0] = 0
    labels = random.choice(4, 2 + seed % 3, replace=False)
    fit = fit_forest if name == "forest" else partial(zoo.fit, name)
    model = fit(Dataset(x, random.choice(labels, 120), "abcde"[:width], "pqrs"), seed=0, **OPTIONS[name])
    features = random.integers(width, size=6)
    values = random.integers(-1, 22, size=(6, k, rows)) / 20
    values[:, :, ::3] = x[:rows:3, features].T[:, None]
    assert type(model)._vary is not Predictor._vary

    fast = np.array(list(model.vary(x[:rows], features, values)))

    general = np.array(list(Predictor._vary(model, x[:rows], features, values)))
    # A constant feature's Gaussian terms are near 1e10, so either sum has lost the digits past these.
    tolerance = 0 if "tree" in name or name == "forest" else 1e-5 if name == "gaussian_nb" else 1e-6
    np.testing.assert_allclose(fast, general, rtol=0, atol=tolerance)
    assert (fast[:, :, ::3] == model.predict(x[:rows])[::3]).all()
    unread = ~model.reads()[features]
    assert (general[unread] == model.predict(x[:rows])).all()
    assert model.reads()[0] == (name not in ("tree", "regression_tree", "forest", "xgboost"))

    grids = values[..., :1]  # the same values for every row
    fast = np.array(list(model.vary(x[:rows], features, grids)))
    general = np.array(list(Predictor._vary(model, x[:rows], features, np.broadcast_to(grids, values.shape))))
    np.testing.assert_allclose(fast, general, rtol=0, atol=tolerance)
    assert (fast[:, :, 0] == model.predict(x[:rows])[0]).all()
