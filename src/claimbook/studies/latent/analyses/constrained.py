"""The table's counterfactuals against its declared constraints, for the queries that want class 1."""

import numpy as np
import pandas as pd

from claimbook.counterfactual.constraints import Constraints
from claimbook.pipeline.stage import Results, flattened
from claimbook.studies.latent.analyses.summaries import ratio, share, summarised
from claimbook.studies.latent.analyses.trial import Trial
from claimbook.studies.latent.declared import CONSTRAINTS

REACH = 3  # with some features held, the others may have to go past the reference


def enforced(trial: Trial) -> Constraints:
    return CONSTRAINTS[trial.bench.source["data"]].borne_out(trial.bench.train)


def declarations(trial: Trial) -> pd.DataFrame:
    declared, train = CONSTRAINTS[trial.bench.source["data"]], trial.bench.train
    rows = [(kind, ", ".join(getattr(declared, kind)), 0) for kind in ("fixed", "rising", "falling")]
    counts = declared.exceptions(train.x, train.features).sum(axis=0)
    rows += [("relation", f"{a} ≤ {b}", count) for (a, b), count in zip(declared.at_most, counts, strict=True)]
    return pd.DataFrame(rows, columns=["kind", "features", "exceptions"])


def measures(trial: Trial) -> Results:
    rules, features, wanting = enforced(trial), trial.model.features, trial.targets == 1
    walks = {
        "free": trial.published,
        "held": trial.walk(constraints=rules),
        "further": trial.walk(constraints=rules, reach=REACH),
    }
    found: Results = {}
    for name, walk in walks.items():
        scores = {measure: values[wanting] for measure, values in trial.score(walk.rows).items()}
        rows, x = walk.rows[wanting & walk.found], trial.x[wanting & walk.found]
        broken = rules.broken(rows, x, features)
        found[name] = summarised(scores) | {
            "broken": share(broken),
            "broken_count": int(broken.sum()),
            "unrelated": share(rules.unrelated(rows, features)),
            "unfixed": share(Constraints(fixed=rules.fixed).broken(rows, x, features)),
            "changed_share": ratio(scores["changed"], np.full(wanting.sum(), len(features)), trial.seed),
        }
    on_path = rules.unrelated(np.concatenate(trial.points), features).reshape(len(trial.x), -1)
    found["relations"] = {
        "real": share(rules.unrelated(trial.bench.data.test.x, features)),
        "crossing": share(rules.unrelated(trial.published.rows[trial.published.found], features)),
        "path": share(on_path.sum(axis=1) > 0),
    }
    return flattened(found) | {"queries": int(wanting.sum())}
