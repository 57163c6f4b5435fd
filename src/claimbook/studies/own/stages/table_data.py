"""Read, split, check and encode the table."""

from typing import Any

import numpy as np
import pandas as pd

from claimbook.data.own.table import coded_columns
from claimbook.evaluate.data_checks import check_table
from claimbook.evaluate.giveaways import Alone
from claimbook.pipeline.stage import Results, Stage, main
from claimbook.studies.own.sides import described, packed
from claimbook.studies.own.source import PIN, unchanged
from claimbook.studies.own.table_data import fit_encoder, split_table, stored

MOST_CELLS = 50_000_000  # of the one-hot training rows


def _alone(found: Alone) -> dict[str, Any]:
    return {"name": found.name, "accuracy": found.accuracy, "gives_away": found.gives_away, "predicts": found.predicts}


def run(stage: Stage) -> Results:
    with unchanged(stage) as source:
        found = split_table(source, stage.params)
    table, sides = found.table, found.sides
    for note in table.notes:
        print(note.text)
    checks = check_table(table, sides.held_out, found.groups)
    encoder = fit_encoder(table, sides.train, stage.params["columns"])
    used = sides.at_most(min(stage.params["rows"], MOST_CELLS // len(encoder.owners)), table.y)
    x = {name: encoder.encode(table.frame.iloc[side]) for name, side in used._asdict().items()}
    gaps = table.frame.iloc[used.test][list(encoder.features)].isna().to_numpy()

    kinds = {name: {"M": "date", "f": "number"}.get(own.dtype.kind, "category") for name, own in table.frame.items()}
    columns = [
        _alone(own) | {"kind": kinds[own.name], "unit": table.units.get(own.name), "missing": checks.missing[own.name]}
        for own in checks.columns
    ]
    keys: list[np.ndarray] = [table.copies()] if found.together else []
    keys += [] if table.group is None else [pd.factorize(table.ids[table.group])[0]]
    facts = described(table.y, sides, used, checks.balance, checks.duplicates) | {
        "noun": "row",
        "sha256": stage.read(PIN)["sha256"],
        "target": table.target.name,
        "columns": columns,
        "modelled": len(encoder.columns),
        "ignored": stage.params["table"]["ignore"],
        "missing": stage.params["table"]["missing"],
        "codes": coded_columns(table.frame),
        "together": found.together,
        "ids": [*map(_alone, checks.ids)],
        "order": _alone(checks.order),
        "notes": table.notes,
    }
    return {
        "measures.json": {
            "giveaways": sum(own.gives_away for own in checks.columns),
            "crossing": sum(map(sides.crossing, keys)),
        },
        "private-facts.json": facts,
        "private-encoder.json": stored(encoder),
        "private-rows.npz": packed(x, table.y, found.groups, used) | {"test.gaps": gaps},
    }


if __name__ == "__main__":
    main(run)
