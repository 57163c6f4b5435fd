from pathlib import Path

import numpy as np
import pandas as pd
import pytest

from claimbook.data import heloc
from claimbook.data.dataset import Dataset
from claimbook.data.domain import Domain
from claimbook.data.sample import write_sample
from claimbook.errors import ClaimbookError
from claimbook.studies.latent.declared import CONSTRAINTS, MADE_UP


def test_codes_become_quantities_and_empty_records_go():
    months, burden = [-9, 3, -7, 20, -8, 4], [-9, -8, 10, 30, 80, -9]
    data = heloc.applications(pd.DataFrame({"Risk": ["Bad", "Good"] * 3, "months": months, "burden": burden}))
    assert data.x.tolist() == [[3, 30], [21, 10], [20, 30], [4, 80], [4, 30]]
    assert data.y.tolist() == [1, 0, 1, 0, 1]


def test_the_stand_in_is_whole_and_fits_its_declarations(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_sample(Path("data"))
    data = heloc.load("sample")
    assert data.x.shape == (5638, len(MADE_UP["sample"]))
    assert Domain.of(data).whole.all()
    assert not (data.x == MADE_UP["sample"]).all(axis=1).any()
    kept = CONSTRAINTS["sample"].borne_out(data)
    kept.check(data)
    assert kept.at_most == [("DoctorVisits", "AllVisits")]


def test_another_edition_of_heloc_is_refused(tmp_path, monkeypatch):
    monkeypatch.setenv("CLAIMBOOK_DATA", str(tmp_path))
    (tmp_path / "heloc").mkdir()
    (tmp_path / "heloc" / heloc.FULL_FILE).write_text("RiskPerformance\nBad\n")
    with pytest.raises(ClaimbookError, match="wrong SHA-256"):
        heloc.load("full")


def test_a_settled_row_is_whole_and_in_range_unless_its_origin_was_not():
    domain = Domain.of(Dataset([[0, 0.5], [10, 1.5]], [0, 1], "ab", "pq"))
    rows, origins = np.array([[3.6, 0.75], [99, -4], [99, 1], [2.5, 1]]), np.array([[1, 1], [1, 1], [12, 1], [2.5, 1]])
    assert domain.settle(rows, origins).tolist() == [[4, 0.75], [10, 0.5], [12, 1], [2.5, 1]]
