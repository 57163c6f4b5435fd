import hashlib

import numpy as np
import pandas as pd
import pytest
from sklearn.metrics import roc_auc_score

from claimbook.attack.shipped import shipped
from claimbook.attack.statistics import STATISTICS
from claimbook.data.photos import catalogue
from claimbook.models.weights import WEIGHTS
from claimbook.studies.detector.inputs import FEWEST_PHOTOGRAPHS
from claimbook.studies.detector.plan import ATTACKS, INNOCENT, is_test
from claimbook.studies.detector.stages.compare import FOLDS, NOT_RUN, auc, detector_measures, forest_scores


def test_the_test_photographs_stay_frozen():
    files = " ".join(photo.file for photo in catalogue("full") if is_test(photo.file))
    assert hashlib.sha256(files.encode()).hexdigest()[:16] == "820f5e3e2b30bf98"


@pytest.mark.parametrize("data", ["sample", "full"])
def test_the_smallest_run_can_fill_the_folds_and_the_test(data):
    tested = sum(is_test(photo.file) for photo in catalogue(data)[:FEWEST_PHOTOGRAPHS])
    assert 2 <= tested <= FEWEST_PHOTOGRAPHS - FOLDS


def test_the_shipped_detector_learnt_from_just_the_training_photographs_with_the_pinned_weights():
    provenance = shipped()["provenance"]
    assert provenance["weights"] == WEIGHTS["vgg16"]._asdict()
    assert set(provenance["training_photographs"]) == {p.file for p in catalogue("full") if not is_test(p.file)}


@pytest.mark.parametrize("seed", range(5))
def test_a_resampled_auc_is_scikit_learns_with_ties_and_failed_attacks(seed):
    random = np.random.default_rng(seed)
    clean, attacked, drawn = (
        random.integers(5, size=20),
        random.integers(8, size=20) * 1.0,
        random.integers(20, size=20),
    )
    attacked[::3] = np.nan
    kept = attacked[drawn][~np.isnan(attacked[drawn])]
    expected = roc_auc_score([0] * 20 + [1] * len(kept), [*clean[drawn], *kept])
    assert auc(clean, attacked, np.bincount(drawn, minlength=20)[None]) == pytest.approx([expected])


def test_planted_scores_give_their_rates_and_the_lead():
    rows = pd.DataFrame(
        [(photo, kind) for photo in range(10) for kind in INNOCENT + ATTACKS], columns=["photo", "kind"]
    )
    rows["mirror"] = (rows.kind.isin(ATTACKS) | (rows.kind == "noise") & (rows.photo < 4)) * 1.0
    rows["rival"] = rows.kind.map({"clean": 0, "pgd": 1, "fgsm": 0, "stopped": -1})
    failed = (rows.kind == "fgsm") & (rows.photo < 5)
    found = detector_measures(rows[~failed], {"mirror": 0.5, "rival": 0.5}, seed=0)
    assert [found[f"rival.{kind}.auc"].value for kind in ("pgd", "fgsm", "stopped")] == [1, 0.5, 0]
    assert found["lead.rival"].value == found["mirror.fgsm.flagged"].value == 1
    assert "over 5 " in found["mirror.fgsm.flagged"].spread
    assert (found["mirror.noise.flagged"].value, found["mirror.harmless.flagged"].value) == (0.4, 0.1)
    assert found["rival.deepfool.auc"] == NOT_RUN


def test_the_forest_learns_nothing_from_the_test_photographs():
    files = [photo.file for photo in catalogue("full")[:24]]
    rows = pd.DataFrame([(file, kind) for file in files for kind in ("clean", "pgd")], columns=["photo", "kind"])
    looks_attacked = (rows.kind == "pgd") ^ rows.photo.map(is_test)  # the test says the opposite of training
    found = forest_scores(rows.assign(**dict.fromkeys(STATISTICS, looks_attacked * 1.0)), seed=0)
    np.testing.assert_array_equal(found.thesis, looks_attacked * 1.0)
