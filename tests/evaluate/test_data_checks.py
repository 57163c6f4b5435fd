import numpy as np
import pandas as pd
import pytest

from claimbook.data.own.copies import find_copies
from claimbook.data.own.folder import Images
from claimbook.data.own.split import split
from claimbook.data.own.table import Table
from claimbook.evaluate.data_checks import check_images, check_table


def clean(seed, rows=500):
    rng = np.random.default_rng(seed)
    y = rng.random(rows) < 0.2
    return pd.DataFrame(
        {
            "useful": y + rng.normal(size=rows),
            "noise": np.where(np.arange(rows) % 4, rng.normal(size=rows), np.nan),
            # These fit the training rows perfectly, and say nothing of the others.
            "serial": pd.Categorical(np.arange(rows)),
            "id": rng.permutation(rows).astype(str),
            "y": pd.Categorical(np.where(y, "ill", "well")),
        }
    )


def checked(frame):
    frame = frame.reset_index(drop=True)
    table = Table(frame.drop(columns=["id", "y"]), frame["y"], frame[["id"]], "id", {}, ())
    return check_table(table, split(table.y, table.classes, table.groups(), seed=0))


@pytest.mark.parametrize("seed", range(8))
def test_clean_data_passes(seed):
    checks = checked(frame := clean(seed))
    assert (checks.leaks, checks.duplicates.sets, checks.balance.tiny) == ((), (), ())
    assert checks.missing == {"useful": 0, "noise": 0.25, "serial": 0}
    assert checks.balance.majority == (frame["y"] == "well").mean()
    assert checks.balance.uneven


@pytest.mark.parametrize(
    "leak",
    [
        lambda ill: 1e12 + ill + np.linspace(0, 0.5, len(ill)),
        lambda ill: pd.Categorical(np.where(ill, "ward", np.arange(len(ill)) % 3)),
        lambda ill: pd.Series(pd.Timestamp("2024-01-01"), ill.index).where(ill),
    ],
    ids=["number", "category", "gaps"],
)
def test_a_planted_leak_is_found(leak):
    frame = clean(0)
    [found] = checked(frame.assign(leak=leak(frame["y"] == "ill"))).leaks
    assert (found.name, found.accuracy) == ("leak", 1)


def test_order_and_ids_that_predict_are_found():
    ordered = clean(0).sort_values("y")
    assert [leak.name for leak in checked(ordered).leaks] == ["row order"]
    numbered = ordered.assign(id=np.arange(500).astype(str)).sort_index()
    assert [leak.name for leak in checked(numbered).leaks] == ["id"]


def test_duplicates_and_conflicts_are_found():
    frame = clean(0)
    other = frame.iloc[[4]].assign(y=frame["y"][frame["y"] != frame["y"][4]].iloc[:1].array, id="new")
    found = checked(pd.concat([frame, frame.iloc[[1, 1]], other])).duplicates
    assert [list(rows) for rows in found.sets] == [[1, 500, 501], [4, 502]]
    assert ([list(rows) for rows in found.conflicting], found.surplus) == ([[4, 502]], 3)


@pytest.mark.parametrize("planted", [False, True])
def test_image_size_and_copies(planted):
    rng = np.random.default_rng(0)
    y, pixels = np.arange(200) % 2, rng.integers(250, size=(200, 8, 8), dtype=np.uint8)
    sizes = rng.integers(100, 200, size=(200, 2)) + planted * 100 * y[:, None]
    if planted:
        pixels[2], pixels[5] = pixels[0], pixels[4] + 1
    copies = find_copies(pixels)
    checks = check_images(Images(pixels, y, ("a", "b"), (), sizes, {}, ()), copies, split(y, "ab", copies.near, seed=0))
    assert checks.size.predicts == planted
    assert (checks.exact.surplus, checks.near.surplus, len(checks.near.conflicting)) == (planted, 2 * planted, planted)
