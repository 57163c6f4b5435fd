"""Section 3.3: small KANs, and the formulas read from them."""

from typing import TYPE_CHECKING

import numpy as np
import pandas as pd

from claimbook.pipeline.stage import Results, Stage, flattened, main
from claimbook.studies.survey.runs import measures, repeated, storable
from claimbook.studies.survey.xor.draws import Draw, draws, split_of
from claimbook.studies.survey.xor.marks import SIGNAL, scores, truth

if TYPE_CHECKING:
    from claimbook.models.kan import KanPredictor

INPUTS = (2, 5, 10)


def edge_table(kan: "KanPredictor", x: np.ndarray) -> pd.DataFrame:
    lines = (
        {
            "layer": layer,
            "source": source,
            "target": target,
            "x": edges.at[:, source],
            "y": edges.values[:, source, target],
        }
        for layer, edges in enumerate(kan.splines(x, points=20))
        for source, target in np.ndindex(edges.values.shape[1:])
    )
    table = pd.concat(map(pd.DataFrame, lines))
    return table.assign(name=[kan.features[row.source] if row.layer == 0 else "" for row in table.itertuples()])


def fit_all(draw: Draw, units: int) -> Results:
    from claimbook.models.kan import fit_kan  # the process that only hands out jobs is spared torch

    found: dict[str, Results] = {}
    edges, formulas = [], []
    for inputs in INPUTS:
        train, test = split_of(draw | {"noise_features": inputs - SIGNAL})
        kan = fit_kan(train, seed=draw["seed"], units=units)
        formula, affine = kan.formula(train.x), kan.formula(train.x, ["x"])
        forms = {"network": kan, "formula": formula, "affine": affine}
        found |= {f"{inputs}.{name}": scores(model, test) for name, model in forms.items()}
        edges.append(edge_table(kan, train.x).assign(panel=f"{inputs} inputs"))
        formulas.append({"inputs": inputs, "formula": str(formula.expression()), "affine": str(affine.expression())})
    found["gradient"] = truth(kan.native_importance())  # of the last network, which has all ten bits
    tables = {"edges.csv": pd.concat(edges), "formulas.csv": pd.DataFrame(formulas)}
    return storable(flattened(found) | tables)


def run(stage: Stage) -> Results:
    options = stage.params["xor.kan"]
    values, tables = repeated(stage, fit_all, draws(stage, options["runs"], units=options["units"]))
    return tables | measures(values)


if __name__ == "__main__":
    main(run)
