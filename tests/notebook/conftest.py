"""Made-up loans, in which only `income`, its gap and an owned `home` count."""

from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
from sklearn.compose import make_column_transformer
from sklearn.ensemble import RandomForestClassifier
from sklearn.impute import SimpleImputer
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder

from claimbook.notebook.explainer import Explainer


@pytest.fixture(scope="session")
def loans():
    rng, rows = np.random.default_rng(0), 300
    X = pd.DataFrame(
        {
            "income": rng.normal(40, 10, rows),
            "home": rng.choice(["flat", "owned", "rented", "$x$"], rows),
            "age": rng.integers(18, 80, rows),
            "branch": rng.choice([10, 20, 70], rows),
        },
        index=[f"L{number}" for number in range(rows)],
    )
    X.loc[X.index[::8], "income"] = np.nan
    X.loc[X.index[3::25], "home"] = np.nan
    amount = X.income.fillna(0) + 20 * (X.home == "owned")
    y = pd.Series(np.where(amount > 44, "granted", "refused"), X.index)
    prepare = make_column_transformer(
        (OneHotEncoder(handle_unknown="ignore"), ["home", "branch"]),
        (SimpleImputer(add_indicator=True), ["income", "age"]),
    )
    forest = RandomForestClassifier(6, max_features=None, random_state=0)
    pipeline = make_pipeline(prepare, forest).fit(X, y)
    return SimpleNamespace(X=X, y=y, amount=amount, pipeline=pipeline, explainer=Explainer(pipeline, X, y))
