"""The benchmark of explainers: its rules on made-up scores, and one real run."""

import subprocess
import sys
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest

from claimbook.studies.explainers import summary
from claimbook.studies.explainers.figures.dots import dots
from claimbook.studies.explainers.stages.benchmark import runs_of
from claimbook.studies.explainers.stages.overall import contests
from claimbook.studies.explainers.trial import trial

WOBBLE = np.tile([-0.02, 0.02], 5)


def method(faithfulness, calls, change=0.9, sign=1):
    rows = {"faithfulness": faithfulness + sign * WOBBLE, "change": change + 0 * WOBBLE, "calls": np.full(10, calls)}
    return rows | {"given": np.ones(10)}


SCORES = {
    "saliency": method(0.2, 1),  # no better than the edges
    "guided": method(0.99, 1, change=0.1),  # blind to the model
    "integrated": method(0.9, 50),
    "expected": method(0.895, 20, sign=-1),
    "shap": method(0.7, 2000),
    "lime": method(0.5, 100),
    "random": method(0, 0, change=0),
    "edges": method(0.3, 0, change=0),
}


def test_the_advice_is_the_cheapest_of_the_most_faithful_that_pass():
    assert summary.passing(SCORES) == ["integrated", "expected", "shap", "lime"]
    assert summary.advice(SCORES) == {
        "any.use": "Expected gradients",
        "any.cost": 20,
        "any.ties": "Integrated gradients",
        "black_box.use": "SHAP",
        "black_box.cost": 2000,
        "black_box.ties": "None",
    }


def test_a_scattered_tie_does_not_hide_the_best_black_box():
    scattered = method(0.69, 200) | {"faithfulness": 0.69 + 18 * WOBBLE}
    found = summary.advice(SCORES | {"partition": scattered})
    assert "Partition SHAP" in found["any.ties"]
    assert (found["black_box.use"], found["black_box.ties"]) == ("Partition SHAP", "SHAP")


def test_nothing_is_advised_when_a_baseline_beats_every_method():
    found = summary.advice(SCORES | {"centre": method(1, 0, change=0)})
    assert found["any.use"] == found["black_box.use"] == summary.NOTHING


def test_a_method_that_leads_everywhere_is_found_and_a_baseline_never_leads():
    def both(second):
        return contests(pd.concat(summary.table(n, own, ["faithfulness"]) for n, own in [("a", SCORES), ("b", second)]))

    assert both(SCORES | {"centre": method(1, 0)})["always_leading"] == 1
    without = both({name: rows for name, rows in SCORES.items() if name != "guided"})
    assert without["always_leading"] == without["always_faithful"] == 0
    assert without["faithful_where_supported"] == "Guided backpropagation"


def test_a_figure_marks_what_is_unsupported_or_empty():
    scores = SCORES | {"anchors": method(0, 10) | {"given": np.zeros(10)}}
    (axes,) = dots(summary.table("mnist", scores, ["faithfulness", "given"]), measure="faithfulness", label="").axes
    notes = {axes.get_yticklabels()[text.get_position()[1]].get_text(): text.get_text() for text in axes.texts}
    assert (notes["Tree SHAP"], notes["Anchors"]) == ("not supported", "always empty")
    assert "SHAP" not in notes


def test_a_run_on_xor_finds_the_two_bits_and_repeats_but_for_its_seconds():
    options = {"rows": 2, "rechecked": 2, "train_rows": 800, "epochs": 15, "budget": {"samples": 100, "max_calls": 100}}
    first, again = (trial("xor", {}, options, 0, 0) for _ in "12")
    for key in first:
        assert key.endswith(".seconds") or np.array_equal(first[key], again[key]), key
    found = summary.measures(summary.pooled([first]), [first])
    assert found["accuracy"].value == found["shap.truth"].value == 1
    assert found["flips.calls"].value == pytest.approx(12)  # ten flips, and the row itself twice
    assert found["gradcam.faithfulness"] == found["tree_shap.calls"] == summary.UNSUPPORTED
    assert not [key for key in found if "seconds" in key]


def test_the_scores_are_kept_by_model_and_row_without_the_seconds():
    runs = [
        {"shap.change": np.array(own), "shap.seconds": np.ones(2), "shap.map": np.ones(4), "correct": np.array(right)}
        for own, right in (([0.1, 0.2], [True, True]), ([0.3, 0.4], [True, False]))
    ]
    kept = {name: values.tolist() for name, values in summary.by_run(runs).items()}
    assert kept == {"shap.change": [[0.1, 0.2], [0.3, 0.4]], "accuracy": [1, 0.5]}


def test_the_timings_ask_for_the_first_of_the_scores_jobs_alone():
    stage = SimpleNamespace(params={"xor": {"runs": 3, "rows": 2}, "seed": 0}, map=lambda _, jobs, **__: jobs)
    every = runs_of(stage, ["xor"])["xor"]
    assert [job["run"] for job in every] == [0, 1, 2]
    assert runs_of(stage, ["xor"], first_only=True) == {"xor": every[:1]}


def test_only_a_worker_imports_torch():
    modules = ", ".join(f"claimbook.studies.explainers.{name}" for name in ("inputs", "stages.benchmark"))
    subprocess.run([sys.executable, "-c", f"import sys, {modules}; assert 'torch' not in sys.modules"], check=True)
