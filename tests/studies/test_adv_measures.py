"""Each measure stage runs on two planted worlds: one as the thesis describes it, and one that is its opposite.

Every check of the claim file that reads the stage must hold in the first and fail in the second.
"""

import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
import torch
from scipy import stats

from claimbook.attack.statistics import STATISTICS
from claimbook.data.photos import catalogue
from claimbook.data.wordnet import class_distances, class_names
from claimbook.ledger.claims import Claim, read_claims
from claimbook.ledger.compare import compare
from claimbook.ledger.measures import Measure
from claimbook.pipeline.results import MEASURES, json_text
from claimbook.studies.adv.layout import SHOWCASE, SIDE, UNSEEN, VARIANTS
from claimbook.studies.adv.stages import architecture, attack, deletion, detectors, outcomes, statistics, visual

CLAIMS = read_claims(Path(__file__).parents[2] / "report/adv/claims.yaml")
worlds = pytest.mark.parametrize("as_thesis", [True, False], ids=["thesis", "opposite"])


class Planted:
    """A stage's inputs, held in memory."""

    def __init__(self, files, **params):
        self.read, self.params = files.__getitem__, {"seed": 0, **params}

    def map(self, work, jobs, **_):
        return {name: work(**arguments) for name, arguments in jobs.items()}


def assert_checks(stage, measures, as_thesis):
    stored, found = json.loads(json_text(measures)), {}
    for check in (check for _, item in CLAIMS.items() if isinstance(item, Claim) for check in item.checks):
        folder, _, name = check.measure.partition("/")
        if folder == stage:
            ours = Measure(**stored[name]) if isinstance(stored[name], dict) else Measure(stored[name])
            if outcome := compare(check.model_copy(update={"open": None}), ours).outcome:
                found[name] = outcome
    assert found
    assert found == dict.fromkeys(found, "holds" if as_thesis else "fails")


def cells(*places):
    """A 7 by 7 grid with ones at some places."""
    grid = np.zeros((7, 7))
    for place in places:
        grid[place] = 1
    return grid


def pixels(grid):
    return np.kron(grid, np.ones((SIDE // 7,) * 2, dtype=grid.dtype))


OBJECT, TOP, CENTRE = cells(np.s_[2:5, 2:5]), cells(np.s_[2, 2:5]), cells((3, 3))
AROUND, CHEQUERS = 1 - OBJECT, (-1.0) ** np.add.outer(range(7), range(7))
BLOB = np.outer(*[np.exp(-(np.linspace(-3, 3, SIDE) ** 2))] * 2)
SHOWCASE_TABLE = pd.DataFrame({"photo": SHOWCASE, "file": SHOWCASE})


@pytest.fixture(autouse=True)
def square_objects(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for stage in (visual, outcomes, statistics):
        monkeypatch.setattr(stage, "mask", lambda _, part="object": pixels(OBJECT if part == "object" else TOP) > 0)


def map_files(lime, partition, gradcam):
    """Each argument gives a photograph's clean, targeted and untargeted maps."""
    files = {f"{method}/maps.npz": {} for method in ("lime", "partition", "gradcam")}
    for photo in SHOWCASE:
        for variant, weights, classes, blocks in zip(VARIANTS, lime(photo), partition, gradcam, strict=True):
            key = f"{photo}.{variant}"
            files["lime/maps.npz"][f"{key}.weights"] = weights.ravel()
            files["lime/maps.npz"][f"{key}.segments"] = pixels(np.arange(49).reshape(7, 7))
            files["partition/maps.npz"][f"{key}.values"] = np.stack([pixels(grid) for grid in classes])
            names = [f"{key}.block{number}" for number in range(1, len(blocks))]
            files["gradcam/maps.npz"] |= dict(zip([*names, f"{key}.coarse"], blocks, strict=True))
    return files


def thesis_maps():
    def lime(photo):
        against = TOP if photo == "plain" else CENTRE
        return OBJECT + CENTRE / 5 + AROUND / 100, CHEQUERS / 300, (OBJECT - 1.1 * against + AROUND / 5) / 10

    clean, targeted, untargeted = OBJECT - AROUND / 100, (AROUND - OBJECT) / 20, (OBJECT + AROUND / 3) / 10
    partition = [clean, clean / 100], [targeted, 1.5 * targeted], [untargeted, untargeted]
    return map_files(lime, partition, [[BLOB + 1, BLOB], [BLOB, 5 - BLOB], [BLOB, BLOB + 0.3]])


def opposite_maps():
    clean = CHEQUERS * (1 - OBJECT / 2)
    lime = clean, 10 * OBJECT + clean / 100, 10 * cells((0, 0), (0, 1), (0, 3), (0, 5), (1, 0)) + OBJECT / 100
    partition = [AROUND - OBJECT / 2] * 2, [10 * CENTRE, CENTRE], [10 * OBJECT, OBJECT]
    speckle = 1 + np.random.default_rng(0).random((SIDE, SIDE)) / 2 + pixels(AROUND) / 5
    return map_files(lambda _: lime, partition, [[BLOB, speckle], [BLOB, pixels(CENTRE)], [BLOB, pixels(OBJECT)]])


@worlds
def test_visual(as_thesis):
    files = (thesis_maps() if as_thesis else opposite_maps()) | {"showcase/outcomes.csv": SHOWCASE_TABLE}
    assert_checks("visual", visual.run(Planted(files))[MEASURES], as_thesis)


@pytest.mark.filterwarnings("ignore::RuntimeWarning")
def test_visual_measures_of_a_single_segment_are_undefined(monkeypatch):
    monkeypatch.setattr(visual, "mask", lambda *_: pixels(AROUND) > 0)
    files = thesis_maps() | {"showcase/outcomes.csv": SHOWCASE_TABLE}
    files["lime/maps.npz"] |= {
        "plain.clean.weights": np.array([0.1]),
        "plain.clean.segments": np.zeros((SIDE, SIDE), int),
    }
    measures = visual.run(Planted(files))[MEASURES]
    assert np.isnan([measures["lime.plain.background_weight"], measures["lime.plain.likeness"]]).all()


@worlds
def test_deletion(as_thesis, monkeypatch):
    class BrightCentre(torch.nn.Module):
        def forward(self, batch):
            return batch[:, :, 96:128, 96:128].mean(dim=(1, 2, 3))[:, None] * torch.tensor([0, 0.02])

    monkeypatch.setattr(deletion, "network", lambda _: BrightCentre())
    grid = CENTRE if as_thesis else 1 - CENTRE
    files = map_files(lambda _: [grid] * 3, [[grid]] * 3, [[pixels(grid)]] * 3)
    monkeypatch.setattr(deletion, "Attacked", dict)
    files["showcase/attacks.npz"] = {f"{photo}.clean": np.dstack([255 * pixels(CENTRE)] * 3) for photo in SHOWCASE}
    stage = Planted(files, network="resnet18", deletion={"patch": 16, "steps": 5, "random_orders": 2})
    assert_checks("deletion", deletion.run(stage)[MEASURES], as_thesis)


FOX, COYOTE, ZEBRA, UMBRELLA = map(class_names().index, ("red fox", "coyote", "zebra", "umbrella"))


def attacked(name, role, images, answers, steps=(20, 2)):
    """The attack stage's table and images for a fox. An answer is the top class, its probability, and the second."""
    answers = [*answers, answers[-1]]
    chances = np.full((4, 1000), 1e-9)
    for row, (top, confidence, second) in zip(chances, answers, strict=True):
        row[[top, second]] = confidence, 1 - confidence
    tops, copies = chances.argmax(axis=1), np.stack([*images, images[-1]])
    found = {
        "largest_change": np.abs(copies.astype(int) - copies[0]).max(axis=(1, 2, 3)),
        "probabilities": chances,
        "succeeded": np.r_[False, tops[1] == ZEBRA, tops[2:] != FOX],
        "first_success": np.r_[np.nan, steps, 1],
    }
    photo = replace(catalogue("sample")[0], role=role, file=name, label=FOX)
    return attack.outcomes(name, photo, found, ZEBRA), {
        f"{name}.{copy}": image for copy, image in zip(attack.COPIES, copies, strict=True)
    }


def changed(grey, sizes):
    clean = np.dstack([grey] * 3).round()
    signs = np.random.default_rng(0).choice([-1, 1], clean.shape)
    return [(clean + times * signs * sizes[..., None]).astype(np.uint8) for times in (0, 1, -1)]


@worlds
def test_outcomes(as_thesis, monkeypatch):
    monkeypatch.setattr(outcomes, "Attacked", dict)
    noise, square = np.random.default_rng(0).uniform(-1, 1, (SIDE, SIDE)), pixels(OBJECT)
    lower = pixels(cells(np.s_[4:]))
    outlined = changed(100 + 50 * square, (2 - square) * (1 if as_thesis else 5))
    busy = changed(100 + 80 * noise * (1 - lower), (1 + (pixels(CHEQUERS) > 0) * lower) * (1 if as_thesis else 5))
    singles, pool = [], []
    for role in (*SHOWCASE, UNSEEN):
        if as_thesis:
            answers = (FOX, 0.999, COYOTE), (ZEBRA, 0.55 if role == "vivid" else 0.86, FOX), (COYOTE, 0.999, FOX)
        else:
            answers = (COYOTE, 0.6, FOX), (FOX, 0.95 if role == "vivid" else 0.99, ZEBRA), (FOX, 0.6, COYOTE)
        singles.append(attacked(role, role, busy if (role == "cluttered") == as_thesis else outlined, answers))
    for clutter in range(1, 9):
        if as_thesis:
            answers, steps = [(ZEBRA, 0.5 + clutter / 20, FOX), (COYOTE, 0.999, FOX)], (20, 2)
        else:
            answers, steps = [(ZEBRA, 1 - clutter / 10_000, FOX), (UMBRELLA, 0.6, FOX)], (2, 20)
        images = changed(100 + 10 * clutter * noise, np.ones((SIDE, SIDE)))
        pool.append(attacked(f"photo {9 - clutter}", "pool", images, [(FOX, 0.9, COYOTE), *answers], steps))
    # An unrecognised photograph counts for the accuracy, and not for the attacks' success.
    missed = [(COYOTE, 0.9, FOX), (COYOTE, 0.9, ZEBRA), (COYOTE, 0.9, FOX)]
    pool.append(attacked("missed", "pool", changed(100 + noise * (1 if as_thesis else 99), 0 * square), missed))

    files = {}
    for name, group in {"showcase": singles[:3], "pool": [singles[3], *pool]}.items():
        files[f"{name}/outcomes.csv"] = pd.concat(table for table, _ in group)
        files[f"{name}/attacks.npz"] = {key: image for _, images in group for key, image in images.items()}
    measures = outcomes.run(Planted(files))[MEASURES]
    assert_checks("outcomes", measures, as_thesis)
    assert (measures["clean.accuracy"].value, measures["targeted.success"].value) == (8 / 9, 1)
    assert measures["distance.reached"].value == class_distances()[FOX, COYOTE if as_thesis else UMBRELLA]
    assert measures["untargeted.largest_change"] == 1


@worlds
def test_statistics(as_thesis):
    random, sign, columns = np.random.default_rng(0), 1 if as_thesis else -1, [*STATISTICS, "gini"]
    own = 5 * sign + random.random((100, len(columns)))
    tables = {variant: pd.DataFrame(own + random.normal(0, 0.01, own.shape), columns=columns) for variant in VARIANTS}
    for variant, table in tables.items():
        wilder = (variant == "clean") == as_thesis
        table.loc[:9, "variance"] += 3 * wilder
        table["ratio"] = 0.5 + np.linspace(-1, 1, 100) * (0.01 if wilder else 0.001)
        if variant != "clean":
            table[table.columns.drop(["entropy", "ratio"])] -= sign
            table["entropy"] += 5 if as_thesis else -0.5
            table["ratio"] += 0 if as_thesis else 0.05
    on, off = pixels(OBJECT + 0.1), pixels(AROUND + 0.1)
    files = {
        "gradient/features.csv": pd.concat(tables, names=["variant", "photo"]).reset_index(),
        "gradient/unseen.npz": dict(zip(VARIANTS, (on, off, off) if as_thesis else (off, on, on), strict=True)),
        "pool/outcomes.csv": pd.DataFrame({"photo": [UNSEEN], "file": [UNSEEN]}),
    }
    measures = statistics.run(Planted(files))[MEASURES]
    assert_checks("statistics", measures, as_thesis)

    # The thesis's Table 2 has a positive t where the clean mean is the larger.
    clean, after = tables["clean"]["kurtosis"], np.r_[tuple(tables[v]["kurtosis"] for v in VARIANTS[1:])]
    t, p = stats.ttest_ind(clean, after)
    assert np.sign(measures["kurtosis.t"].value) == -np.sign(measures["kurtosis.targeted.effect"]) == sign
    assert (measures["kurtosis.t"].value, measures["kurtosis.p"]) == pytest.approx((t, p), rel=1e-9, abs=0)
    assert measures["kurtosis.clean_mean"].value == pytest.approx(clean.mean())
    assert measures["kurtosis.attacked_median"].value == pytest.approx(np.median(after))


def test_a_splits_scores_are_those_of_the_first_beside_the_spread_of_the_others():
    truth = np.tile([False, False, True, True], (3, 1))
    first, other = [0.1, 0.8, 0.7, 0.9, 0.2, 0.6, 0.3], [0.1, 0.2, 0.7, 0.9, 0.9, 0.1, 0.1]
    found = detectors.split_measures(truth, np.array([first, other, other]))
    assert (found["accuracy"].value, found["accuracy"].low, found["accuracy"].high) == (0.75, 1, 1)
    assert (found["clean.as_attacked"].value, found["attacked.as_clean"].value) == (1, 0)
    assert (found["unseen.correct"].value, found["unseen.correct"].high, found["unseen.highest"].value) == (2, 0, 0.6)
    assert [found[f"unseen.{variant}.verdict"] for variant in VARIANTS] == ["clean", "attacked", "clean"]


def test_grouped_scores_resample_whole_photographs_and_lead_towards_catboost():
    truth = np.arange(30) >= 10
    forest, catboost = np.where(truth, 0.9, 0.1), np.where(truth, 0.9, 0.1)
    forest[:4] = 0.95  # four of the ten clean images are flagged
    found = detectors.grouped_measures(truth, {"forest": forest[None], "catboost": catboost[None]}, seed=0)
    assert found["forest.grouped.recall_gap"].value == pytest.approx(0.4)
    assert found["lead.grouped.accuracy"].value == pytest.approx(4 / 30)
    assert found["lead.grouped.auc"].value == pytest.approx(0.4)
    clean_rows = found["catboost.grouped.clean.as_clean"]
    assert clean_rows.low == clean_rows.high == 10


def test_vgg16_has_the_layers_of_simonyan_and_zissermans_table():
    measures = architecture.run(Planted({}))[MEASURES]
    assert_checks("architecture", measures, as_thesis=True)
    assert measures["million_parameters"] == 138.357544
