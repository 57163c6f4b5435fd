import numpy as np
import pytest

from claimbook.studies.survey.eight_models import jobs, on_images
from claimbook.studies.survey.eight_models.comparison import joined
from claimbook.studies.survey.stages.image_comparison import compared

IMAGES = {"name": "mnist", "data": "sample", "seed": 0, "side": 28, "train_rows": 200, "test_rows": 30}
SETTINGS = {
    "cnn": {"channels": [2], "units": 8, "epochs": 2, "learning_rate": 0.01},
    "lstm": {"units": 8, "epochs": 2, "learning_rate": 0.01},
    "pixels": {"cnn": 14, "lstm": 20},
    "sizes": {"network_pixels": 20, "shared_pixels": 9, "explained": 20, "shuffled": 30, "repeats": 2},
    "neighbourhood": {"rows": 1, "samples": 20, "share": 0.2},
}


class InTurn:
    def __init__(self):
        self.jobs = []

    def map(self, work, given, **_):
        self.jobs += given
        return {name: {k: np.asarray(v) for k, v in work(**own).items()} for name, own in given.items()}


@pytest.mark.parametrize(("name", "batches"), [("lstm", 3 + 2), ("cnn", 2 + 2 + 3)])
def test_a_network_in_batches_of_pixels_gives_the_cells_of_one_job(name, batches, tmp_path, monkeypatch):
    monkeypatch.setattr(on_images, "TRAINING", tmp_path)
    run, stage = {"run": {"images": IMAGES, "name": name, "seed": 0, "settings": SETTINGS}}, InTurn()
    whole = compared(InTurn(), run, 1)
    monkeypatch.setattr(jobs, "BATCH", 8)
    split = compared(stage, run, 1)
    assert len(stage.jobs) == 1 + batches
    assert split.keys() == whole.keys()
    assert whole[f"saliency.mean.{name}"] > 1e-3
    # Rounding decides whether a change of almost nothing is counted.
    for key in (key for key in whole if "saliency.size" not in key and "saliency.by_row" not in key):
        assert split[key] == pytest.approx(whole[key], abs=1e-5, nan_ok=True), key


def test_the_first_flip_that_works_is_kept():
    parts = [{"flip.by_row": np.array(rows)} for rows in ([[1, 0, 0], [0.5, 0, 0]], [[1, 1, 0], [0.9, 0.7, 0]])]
    assert joined(parts)["flip.by_row"].tolist() == [[1, 1, 0], [0.5, 0.7, 0]]
