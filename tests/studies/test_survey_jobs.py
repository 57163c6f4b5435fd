import numpy as np
import pytest

from claimbook.studies.survey.eight_models import jobs, on_images
from claimbook.studies.survey.eight_models.comparison import joined
from claimbook.studies.survey.eight_models.scans import leading_pixels, random_pixels, scans
from claimbook.studies.survey.images import load
from claimbook.studies.survey.stages.image_comparison import compared

IMAGES = {"name": "mnist", "data": "sample", "seed": 0, "side": 28, "train_rows": 200, "test_rows": 30}
SETTINGS = {
    "cnn": {"channels": [2], "units": 8, "epochs": 2, "learning_rate": 0.01},
    "lstm": {"units": 8, "epochs": 2, "learning_rate": 0.01},
    "pixels": {"cnn": 14, "lstm": 20},
    "sizes": {"network_pixels": 20, "shared_pixels": 9, "explained": 20, "repeats": 2}
    | {"shuffled": 30, "lstm_shuffled": 25, "shared_shuffled": 20},
    "neighbourhood": {"rows": 1, "samples": 20, "share": 0.2},
}


class InTurn:
    def __init__(self):
        self.jobs = []

    def map(self, work, given, **_):
        self.jobs += given
        return {name: {k: np.asarray(v) for k, v in work(**own).items()} for name, own in given.items()}


@pytest.mark.parametrize(("name", "batches"), [("lstm", 4 * 3 + 4 * 2 + 3), ("cnn", 4 * 2 + 4 * 2 + 3)])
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
    parts = [{"by_row": np.array(rows)} for rows in ([[1, 0, 0], [0.5, 0, 0]], [[1, 1, 0], [0.9, 0.7, 0]])]
    assert joined("flip", parts)["by_row"].tolist() == [[1, 1, 0], [0.5, 0.7, 0]]


def test_a_model_is_trained_again_only_for_other_data_options_or_seed(tmp_path, monkeypatch):
    monkeypatch.setattr(on_images, "TRAINING", tmp_path)
    (train, test), trained, fit = load(IMAGES), [], on_images.fit_tree
    monkeypatch.setattr(on_images, "fit_tree", lambda *given, **own: trained.append(fit(*given, **own)) or trained[-1])
    for options in ({}, {"mlp": {"epochs": 1}}):
        assert (on_images.fit("tree", train, 0, options).predict(test.x) == trained[0].predict(test.x)).all()
    assert len(trained) == 1
    on_images.fit("tree", train.take(slice(100)), 0, {})
    on_images.fit("tree", train, 0, {"tree": {"depth": 2}})
    on_images.fit("tree", train, 1, {})
    assert len(trained) == 4


@pytest.mark.parametrize("name", on_images.MODELS)
def test_a_kept_model_answers_as_one_trained_afresh(name, tmp_path, monkeypatch):
    monkeypatch.setattr(on_images, "TRAINING", tmp_path)
    options = SETTINGS | {"xgboost": {"trees": 2, "bins": 4}, "mlp": {"epochs": 2}, "deep_mlp": {"epochs": 2}}
    train, test = load(IMAGES)
    fresh = on_images.trainer(name)(train, seed=0, **options.get(name, {})).predict(test.x)
    for _ in range(2):
        assert np.array_equal(on_images.fit(name, train, 0, options).predict(test.x), fresh)


def test_a_model_is_examined_on_its_leading_pixels_or_a_sample_of_them():
    importance = np.array([0, 5, 1, 4, 0, 3.0])
    assert leading_pixels(importance, 3, 0).tolist() == [1, 3, 5]
    samples = {tuple(leading_pixels(importance, 3, seed, most=2).tolist()) for seed in range(20)}
    assert samples == {(1, 3), (1, 5), (3, 5)}
    assert set(random_pixels(10, 784, 3)) < set(random_pixels(100, 784, 3))


def test_on_all_pixels_only_permutation_is_run_a_second_time():
    settings = {"sizes": SETTINGS["sizes"] | {"shared_pixels": 784}}
    wanted = scans(np.arange(784), IMAGES, "tree", 3, settings)
    assert sorted(s.method for s in set(wanted.values())) == ["dependence", "flip", *["permutation"] * 2, "saliency"]
    assert (wanted["permutation"][2:], wanted["shared.permutation"][2:]) == ((30, 3), (20, 0))
