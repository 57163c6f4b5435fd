import numpy as np
import pandas as pd
import pytest

from claimbook.evaluate.neighbours import neighbour_accuracy
from claimbook.models.tree import fit_tree
from claimbook.pipeline.stage import Stage
from claimbook.studies.survey.figures.diagrams import tree_places
from claimbook.studies.survey.runs import mean_of, measures, repeated, storable, summary
from claimbook.studies.survey.tables import node_table
from claimbook.studies.survey.xor.draws import split_of
from claimbook.studies.survey.xor.marks import truth


def test_runs_keep_their_order_across_workers_and_checkpoints(tmp_path, monkeypatch):
    def work(n):
        table = pd.DataFrame({"name": [f"run {n}"], "flag": [True]})
        return storable({"square": n**2, "rows.csv": table} | ({"odd": n} if n % 2 else {}))

    monkeypatch.chdir(tmp_path)
    stage, jobs = Stage({}, [], "out", {}, {}), {f"run {n}": {"n": n} for n in range(7)}
    for _ in range(2):
        values, tables = repeated(stage, work, jobs)
        assert {name: list(runs) for name, runs in values.items()} == {
            "square": [0, 1, 4, 9, 16, 25, 36],
            "odd": [1, 3, 5],
        }
        assert tables["rows.csv"].to_dict("records") == [{"name": "run 0", "flag": True}]


def test_a_summary_spans_single_runs_and_says_how_many_gave_a_value():
    found = summary(np.array([*range(201), np.nan, np.inf]))
    assert (found.value, found.low, found.high, found.spread) == (100, 5, 195, "central 95% of 201 runs")
    assert np.isnan(summary(np.full(3, np.nan)).value)
    assert summary(np.array([True, True, True, False])).value == 0.75


def test_a_tendency_can_be_clear_where_single_runs_are_not():
    runs = np.random.default_rng(0).normal(0.5, 1, 200)
    (found,) = measures({"single": runs, "mean": runs}, means=["mean"]).values()
    assert found["single"].low < 0 < found["mean"].low


def test_the_interval_of_a_share_stays_within_the_possible_and_needs_two_runs():
    runs = np.array([0, 1, np.nan])
    (found,) = measures({"share": runs, "mean": runs}, means=["mean"], shares=["share"]).values()
    assert (found["share"].value, found["share"].low, found["share"].high) == (0.5, 0, 1)
    assert found["mean"].high > 1
    assert np.isnan(mean_of(np.array([1, np.nan])).value)


@pytest.mark.parametrize(
    ("importance", "finds", "share"),
    [([3, -1, 0, 0], True, 1), ([6, 1, 1, 0], False, 7 / 8), ([1, 0, 0, 0], False, 1), ([0, 0, 0, 0], False, np.nan)],
)
def test_finding_the_bits_needs_both_above_all_noise(importance, finds, share):
    found = truth(importance)
    assert found["finds"] == finds
    assert found["share"] == pytest.approx(share, nan_ok=True)
    assert np.isfinite(found["lead"]) or not any(importance)


def test_a_drawn_tree_has_each_split_between_its_children():
    train, _ = split_of({"seed": 0, "rows": 200, "noise_features": 0, "test_share": 0.2})
    nodes = node_table(fit_tree(train, seed=0))
    assert list(nodes.parent) == [-1, 0, 1, 1, 0, 4, 4]
    assert list(nodes.label[nodes.feature == ""]) == [0, 1, 1, 0]
    assert list(tree_places(nodes.parent.to_numpy())) == [1.5, 0.5, 0, 1, 2.5, 2, 3]


def test_a_point_is_not_its_own_neighbour():
    line = np.arange(20)[:, None]
    assert neighbour_accuracy(line, np.arange(20) % 2, neighbours=1) == 0
    assert neighbour_accuracy(line + 100 * (line >= 10), np.arange(20) >= 10) == 1
