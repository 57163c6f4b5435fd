import numpy as np
import pandas as pd
import pytest

from claimbook.pipeline.results import write_result
from claimbook.review.sameness import same_files

NAN = float("nan")


@pytest.fixture
def status(tmp_path):
    def of(suffix, *contents):
        paths = [tmp_path / f"{name}.{suffix}" for name in "ab"]
        for path, content in zip(paths, contents, strict=True):
            write_result(path, pd.DataFrame(content) if suffix == "csv" else content)
        return same_files(*paths, 1e-6).status

    return of


@pytest.mark.parametrize("suffix", ["json", "csv", "npz"])
@pytest.mark.parametrize(
    ("stored", "again", "expected"),
    [
        ({"a": [0.5, NAN]}, {"a": [0.5, NAN]}, "identical"),
        ({"a": [0.5, NAN]}, {"a": [0.5000001, NAN]}, "within tolerance"),
        ({"a": [1e-17, 0.0]}, {"a": [-3e-17, 0.0]}, "within tolerance"),
        ({"a": [0.5, 1.0]}, {"a": [0.50001, 1.0]}, "different"),
        ({"a": [0.5, 1.0]}, {"a": [NAN, 1.0]}, "different"),
        ({"a": [0.5, 1.0]}, {"a": [float("inf"), 1.0]}, "different"),
        ({"a": [10**8]}, {"a": [10**8 + 1]}, "different"),
        ({"a": ["zebra"]}, {"a": ["Zebra"]}, "different"),
        ({"a": [0.5]}, {"a": [0.5, 0.5]}, "different"),
        ({"a": [0.5]}, {"a": [0.5], "b": [1]}, "different"),
    ],
)
def test_each_format_is_judged_alike(status, suffix, stored, again, expected):
    assert status(suffix, stored, again) == status(suffix, again, stored) == expected


@pytest.mark.parametrize("seed", range(5))
def test_one_planted_change_among_rounding_errors_is_found(status, seed):
    random = np.random.default_rng(seed)
    stored = random.normal(size=(30, 30))
    again = stored.astype(np.float32).astype(float)
    assert status("npz", {"map": stored}, {"map": again}) == "within tolerance"
    again[tuple(random.integers(30, size=2))] += 1e-4
    assert status("npz", {"map": stored}, {"map": again}) == "different"
