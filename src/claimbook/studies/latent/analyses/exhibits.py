"""What the figures draw: the first queries, never chosen ones. No real digit or record is stored."""

import numpy as np

from claimbook.counterfactual.latent import latent_path
from claimbook.counterfactual.neighbour import line
from claimbook.counterfactual.path import cross
from claimbook.counterfactual.queries import Queries
from claimbook.counterfactual.result import Counterfactuals
from claimbook.data.pictures import name_rows
from claimbook.evaluate.paths import correlation
from claimbook.pipeline.stage import Results
from claimbook.studies.latent.analyses.constrained import REACH, enforced
from claimbook.studies.latent.analyses.trial import Trial
from claimbook.studies.latent.bench import PUBLISHED
from claimbook.studies.latent.declared import MADE_UP

SHOWN = 10
FINE = np.arange(21) / 20  # for the slider; the still figures take every second point
ALIKE = 0.95  # the correlation above which a decoded digit is as good as a copy of its query


def _levels(rows: np.ndarray) -> np.ndarray:
    return (255 * np.nan_to_num(rows)).round().astype(np.int16)


def decoded(name: str, rows: np.ndarray, x: np.ndarray) -> Results:
    """Each row whole, or as its change from the query `x` where it is `near`, as at the start of a path."""
    near = correlation(rows, x) > ALIKE
    return {name: _levels(rows - near[..., None] * x), f"{name}.near": near}


def digits(trial: Trial, answers: dict[str, Counterfactuals]) -> Results:
    """An answer that is made from real digits is stored as a change, a name or a blend's share."""
    x, targets, data = trial.x[:SHOWN], trial.targets[:SHOWN], trial.bench.source["data"]
    rows = {name: answer.rows[:SHOWN] for name, answer in answers.items()}
    path, straight = (
        trial.along(way, SHOWN, FINE) for way in (trial.path, line(trial.x, trial.references, trial.bench.domain))
    )
    return {
        "queries": name_rows("mnist", data, x),
        "labels": trial.labels[:SHOWN],
        "targets": targets,
        "grid": FINE,
        **decoded("path", path, x[:, None]),
        "path.chances": trial.chances(path).astype(np.float32),
        "straight.chances": trial.chances(straight).astype(np.float32),
        "position": trial.published.position[:SHOWN],
        "neighbour": name_rows("mnist", data, rows["neighbour"]),
        "line": vars(answers["line"])["position"][:SHOWN],
        **{key: own for name in ("walk", "descent", "vae") for key, own in decoded(name, rows[name], x).items()},
        **{name: _levels(rows[name] - x[: len(rows[name])]) for name in ("wachter", "dice")},
        **{f"{name}.found": answer.found[:SHOWN] for name, answer in answers.items()},
    }


def table(trial: Trial) -> Results:
    bench = trial.bench
    x = np.array([MADE_UP[bench.source["data"]]], dtype=float)
    queries = Queries(trial.model, x, bench.train, None)
    path = latent_path(queries, bench.generator, bench.domain, bench.sizes["inversion_steps"])
    points = trial.along(path, 1, FINE)
    return {
        "features": np.array(trial.model.features),
        "classes": np.array(trial.model.classes),
        "query": x[0],
        "query.chances": queries.before[0],
        "target": queries.aims[0],
        "grid": FINE,
        "path": points[0],
        "path.chances": trial.chances(points)[0],
        "position": cross(queries, path, **PUBLISHED).position[0],
        "bisected": cross(queries, path).rows[0],
        "constrained": cross(queries, path, constraints=enforced(trial), reach=REACH).rows[0],
    }
