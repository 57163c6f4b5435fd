"""FICO's applications for a home equity line of credit (2018), or a real table of another kind that stands in for them.

The stand-in is the first year of the RAND Health Insurance Experiment, as statsmodels carries it.
"""

from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from claimbook.data.dataset import Dataset
from claimbook.data.pinned import Pinned
from claimbook.data.sources import DataSetting, data_folder

if TYPE_CHECKING:
    import pandas as pd

MIRROR = "https://raw.githubusercontent.com/benoitparis/explainable-challenge/d6f2e8f3f80e2e97b1d80f73fa6d3b61276fed18"
FULL_FILE, SAMPLE_FILE = "heloc_dataset_v1.csv", "randhie.csv"
CHECKSUMS = {
    "sample": {SAMPLE_FILE: "fe64f3c8e987779daa6052dd756d9ce277e025330f5549126c7c2f6a3c9c5541"},
    "full": {FULL_FILE: "e5a914f742ad7f8472c5417902ec06b321ebc5de1d68ec13f136d62c87a7fbf3"},
}
NEVER, NO_RECORD = -7, -9


def fetch(data: DataSetting) -> None:
    _files(data).fetch()


def verify(data: DataSetting) -> str:
    return _files(data).verify()


def load(data: DataSetting) -> Dataset:
    """The whole table, in whole numbers. Neither has an official split. Class 1 is the one that a person would want."""
    import pandas as pd  # slow to load, and every command verifies this data

    verify(data)
    folder = _files(data).folder
    return applications(pd.read_csv(folder / FULL_FILE)) if data == "full" else _stand_in(folder / SAMPLE_FILE)


def applications(table: "pd.DataFrame") -> Dataset:
    """FICO's table without its codes, which are not quantities.

    A row of nothing but −9 has no record, and is dropped. −7, for no delinquency or no inquiry, becomes one month more
    than the longest time that its column records. −8 and any other −9 are unknown, and become the column's median.
    """
    table = table[(table.iloc[:, 1:] != NO_RECORD).any(axis=1)]
    coded = table.iloc[:, 1:].astype(float)
    known = coded.where(coded >= 0)
    x = known.mask(coded == NEVER, known.max() + 1, axis=1).fillna(known.median().round())
    return Dataset(x.to_numpy(), (table.iloc[:, 0] == "Good").to_numpy(), tuple(x.columns), ("Bad", "Good"))


def _stand_in(path: Path) -> Dataset:
    import pandas as pd

    people = pd.read_csv(path).query("year == 1").dropna(subset="educdec")
    columns = {
        "Age": np.floor(people.xage),
        "Female": people.female,
        "FamilySize": people.num,
        "SchoolYearsOfHead": people.educdec,
        "IncomeInHundreds": people.income / 100,
        "CoinsurancePercent": people.coins,
        "ChronicDiseaseIndex": people.disea,
        "MentalHealthIndex": people.mhi,
        "DoctorVisits": people.mdvis,
        "AllVisits": people.mdvis + people.notmdvis,
    }
    excellent = (people.hlthg + people.hlthf + people.hlthp == 0).to_numpy()
    x = pd.DataFrame(columns).round().to_numpy(float)
    return Dataset(x, excellent, tuple(columns), ("Lesser health", "Excellent health"))


def _files(data: DataSetting) -> Pinned:
    if data == "full":
        return Pinned(
            f"FICO's {FULL_FILE}, with its own line ends", data_folder(data) / "heloc", MIRROR, CHECKSUMS[data]
        )
    return Pinned("statsmodels' RAND table", data_folder(data) / "rand", MIRROR, CHECKSUMS[data])
