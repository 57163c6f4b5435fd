"""Counterfactuals of a table, after training: the latent walk against the fastest of DiCE's methods."""

import io
import time
from contextlib import redirect_stderr
from functools import partial
from types import SimpleNamespace

import numpy as np

from benchmarks.race import Race, Size
from claimbook.data.sources import DataSetting

QUERIES = {"small": 50, "large": 500}
PEER_QUERIES = 10
METHODS = ("random", "kdtree", "genetic")


def counterfactual(size: Size, data: DataSetting) -> Race:
    import dice_ml
    import pandas as pd

    from claimbook.counterfactual.latent import fit_generator, latent_walk
    from claimbook.data import heloc
    from claimbook.models.dense import fit_dense

    train, test = heloc.load(data).split(0.2, seed=0)
    model = fit_dense(train, seed=0, epochs=4, batch_size=128)
    generator = fit_generator(model, train, seed=0, epochs=50_000 // len(train), class_weight=3)
    x, features = test.x[: QUERIES[size]], list(train.features)

    table = pd.DataFrame(train.x.astype(int), columns=features).assign(outcome=train.y)
    described = dice_ml.Data(dataframe=table, continuous_features=features, outcome_name="outcome")
    wrapped = dice_ml.Model(SimpleNamespace(predict_proba=model.predict, predict=model.labels), backend="sklearn")

    def dice(method: str, count: int) -> np.ndarray:
        """With its slow last pass for sparsity turned off."""
        queries = pd.DataFrame(x[:count].astype(int), columns=features)
        with redirect_stderr(io.StringIO()):
            found = searches[method].generate_counterfactuals(queries, 1, "opposite", posthoc_sparsity_param=0)
        answers = [example.final_cfs_df for example in found.cf_examples_list]
        failed = np.full(len(features), np.nan)
        return np.array([failed if rows is None or rows.empty else rows[features].iloc[0] for rows in answers], float)

    def seconds(method: str) -> float:
        dice(method, 1)  # a first call loads code, which is no part of a method's speed
        start = time.process_time()
        dice(method, 2)
        return time.process_time() - start

    def valid(rows: np.ndarray) -> float:
        return ((model.labels(np.nan_to_num(rows)) != model.labels(x[: len(rows)])) & ~np.isnan(rows[:, 0])).mean()

    searches = {method: dice_ml.Dice(described, wrapped, method=method) for method in METHODS}
    fastest = min(METHODS, key=seconds)
    ours = partial(latent_walk, model, train=train, generator=generator, seed=0)
    return Race(
        work=f"One counterfactual for each of {len(x)} records of {len(features)} features, after training",
        peer=f"DiCE ({fastest}, the fastest of its {len(METHODS)} methods)",
        target=10,
        ours=lambda: ours(x).rows,
        theirs=lambda: dice(fastest, PEER_QUERIES),
        agree=lambda our_rows, their_rows: valid(our_rows) >= max(valid(their_rows) - 0.05, 0.9),
        agreement="By the model's own verdict, our share of valid answers is at least 0.9, and within 0.05 of DiCE's",
        peer_share=PEER_QUERIES / len(x),
        warm_up=lambda: ours(x[:2]),
    )


RACES = {"counterfactual": counterfactual}
