"""The report's stages and figures, run in this process on what `init` would write."""

import io
import json
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import matplotlib as mpl
import numpy as np
import pandas as pd
import pytest
from PIL import Image
from ruamel.yaml import YAML

from claimbook.data.own.options import TableOptions
from claimbook.errors import ClaimbookError
from claimbook.pipeline.results import read_result, write_result
from claimbook.pipeline.stage import Stage
from claimbook.starter.own import images_kind, table_kind
from claimbook.studies.own import cautions
from claimbook.studies.own.figures import images, models, tables
from claimbook.studies.own.figures.labels import drawable, use_plain_text
from claimbook.studies.own.params import ImageParams, TableParams
from claimbook.studies.own.sides import fair_sample, three_sides
from claimbook.studies.own.source import checksum
from claimbook.studies.own.stages import table_analysis, table_data
from claimbook.studies.own.table_data import split_table

pytestmark = pytest.mark.filterwarnings("ignore:Glyph")
ODD = ["$a^$ ${x}", "<script>x</script>", "{{< meta t >}}", "it's \"[q\\", "=cmd|' /C'", "_名前 😀\u2028b"]


def params_of(kind):
    return YAML(typ="safe").load(kind.files["params.yaml"])["quick"]["own"]


def built(folder, kind, source, stages, **changes):
    """Each result by its file's name, as the pages would read it."""
    params = params_of(kind) | {"source": str(source), "explained": 20} | changes
    (TableParams if "table" in params else ImageParams).model_validate(params)
    write_result(folder / "source.json", {"sha256": checksum(source)})
    found = {"measures.json": {}}
    for name, module in zip(("data", "analysis"), stages, strict=False):
        (folder / name).mkdir(exist_ok=True)
        stage = Stage(params, [str(folder / "source.json"), str(folder / "data")], name, {}, {})
        for file, content in module.run(stage).items():
            write_result(folder / name / file, content)
            content = read_result(folder / name / file)
            found[file] = found[file] | content if file == "measures.json" else content
    return found


def report(folder, frame, stages=(table_data, table_analysis), **changes):
    frame.to_csv(file := folder / "table.csv", index=False)
    return built(folder, table_kind(file, frame.columns[-1]), file, stages, **changes)


def customers(rows=300, seed=0):
    rng = np.random.default_rng(seed)
    income, plan = rng.normal(50, 10, rows), rng.choice(["basic", "plus", "gold"], rows)
    left = (50 - income) / 5 + 2 * (plan == "basic") + rng.normal(size=rows) > 1.5
    columns = {
        "customer_id": [f"SECRET{number}" for number in rng.permutation(rows)],
        "income": income,
        "plan": plan,
        "joined": np.datetime64("2020-01-01") + rng.integers(900, size=rows),
        "noise": np.where(rng.random(rows) < 0.2, np.nan, rng.normal(size=rows).round(2)),
        "outcome": np.where(left, "left", "stayed"),
    }
    return pd.DataFrame(columns)


def titles(found):
    facts, measures = found["private-facts.json"], found["measures.json"]
    return [own.title for own in (*cautions.of_leaks(facts), *cautions.of_model(measures), *cautions.of_data(facts))]


def drawn_text(found):
    """All the text in a table's figures."""
    reads = {
        "models.json": (models.scores, models.confusion, models.roc),
        "quality.json": (models.quality,),
        "importance.json": (tables.importance,),
        "effects.json": (tables.effects,),
        "examples.json": (tables.reasons,),
        "changes.json": (tables.changes,),
    }
    texts = []
    with mpl.rc_context():
        use_plain_text()
        for file, draw in ((file, draw) for file, draws in reads.items() for draw in draws):
            draw(found[file]).savefig(svg := io.BytesIO(), format="svg")
            texts += ElementTree.fromstring(svg.getvalue()).itertext()
    return texts


def test_the_planted_columns_are_found_and_no_id_is_kept(tmp_path):
    found = report(tmp_path, customers())
    measures = found["measures.json"]
    assert titles(found) == []
    for measure in ("shap", "drop"):
        ranked = sorted(found["importance.json"], key=lambda own: -own[measure])
        assert [own["column"] for own in ranked[:2]] == ["income", "plan"]
    assert (measures["invalid"], measures["unlawful"], measures["crossing"], measures["found"]["value"]) == (0, 0, 0, 1)
    assert "SECRET" not in json.dumps({name: own for name, own in found.items() if name.endswith(".json")})


def test_the_test_rows_affect_neither_the_preprocessing_nor_the_choice(tmp_path):
    frame = customers()
    before = report(tmp_path, frame)
    test = split_table(tmp_path / "table.csv", params_of(table_kind(tmp_path / "table.csv", "outcome"))).sides.test
    frame.loc[test, "income"] = 1000 - frame.loc[test, "income"]
    after = report(tmp_path, frame)
    assert after["private-encoder.json"] == before["private-encoder.json"]
    assert after["models.json"]["chosen"] == before["models.json"]["chosen"]
    validated = [[own["validation"] for own in run["models.json"]["models"].values()] for run in (before, after)]
    assert validated[0] == validated[1]
    assert "not shown to beat chance" in titles(after)[0]


def test_a_leak_comes_first_with_the_line_that_removes_it(tmp_path):
    frame = customers()
    frame.insert(1, ODD[3], (frame["outcome"] == "left") * 5)
    first = next(cautions.of_leaks(report(tmp_path, frame, [table_data])["private-facts.json"]))
    ignore = YAML(typ="safe").load(first.line)
    assert ignore == {"ignore": [ODD[3]]}
    reading = params_of(table_kind(tmp_path / "table.csv", "outcome"))["table"] | ignore
    assert report(tmp_path, frame, [table_data], table=reading)["measures.json"]["giveaways"] == 0


def test_a_fixed_column_stays_and_a_misspelt_one_is_refused(tmp_path):
    rules = {"fixed": ["Income"], "rising": [], "falling": [], "changes": 5}
    counts = report(tmp_path, customers(), counterfactuals=rules, model="forest")["changes.json"]["counts"]
    assert "plan" in counts
    assert "income" not in counts
    with pytest.raises(ClaimbookError, match="Did you mean 'income'"):
        report(tmp_path, customers(), counterfactuals=rules | {"fixed": ["incme"]})


def test_copies_stay_together_unless_chance_explains_them(tmp_path):
    frame = customers().drop(columns="customer_id")
    rows = report(tmp_path, pd.concat([frame, frame]), [table_data])["private-rows.npz"]
    assert not set(rows["train.x"][:, 0]) & {*rows["test.x"][:, 0], *rows["validation.x"][:, 0]}

    bits = np.random.default_rng(0).integers(2, size=(200, 2))
    found = report(tmp_path, pd.DataFrame({"a": bits[:, 0], "b": bits[:, 1], "y": bits[:, 0] ^ bits[:, 1]}))
    assert found["measures.json"]["balanced_accuracy"]["value"] == 1


def test_odd_names_stay_text(tmp_path):
    frame = customers().drop(columns="customer_id").replace({"basic": ODD[1], "left": ODD[0], "stayed": "01"})
    frame.columns = [ODD[2], ODD[3], ODD[4], "_名前", ODD[0]]
    found = report(tmp_path, frame)
    assert {*frame.columns[:-1], ODD[0], "01"} <= set(drawn_text(found))
    assert [drawable(name, 2) for name in ("Север", "名前")] == ["Север", "class 3"]
    kind = table_kind(tmp_path / "table.csv", ODD[0], TableOptions(missing=ODD[1:]))
    assert params_of(kind)["table"]["missing"] == ODD[1:]
    assert [name for name, text in kind.files.items() if ODD[0] in str(text)] == ["params.yaml"]


def test_many_and_tiny_classes_without_examples(tmp_path):
    rng, y = np.random.default_rng(0), np.repeat(np.arange(14), [2, 3, 60, *[12] * 11])
    frame = pd.DataFrame({"x": rng.normal(y, 1), **{f"z{j}": rng.normal(size=len(y)) for j in range(4)}})
    found = report(tmp_path, frame.assign(y=[f"k{label}" for label in y]), examples=0, columns=2, model="boosting")
    assert found["importance.json"][0]["column"] == "x"
    assert len(found["importance.json"]) == 2
    assert found["examples.json"]["examples"] == []
    assert "Some classes are very small" in titles(found)
    assert "3 others" in drawn_text(found)


@pytest.mark.parametrize("seed", range(20))
def test_the_sides_share_no_group_and_lose_no_class(seed):
    rng = np.random.default_rng(seed)
    y = np.r_[0, 0, 1, 1, 1, rng.integers(2, 5, 120)]
    groups = np.r_[100:105, rng.integers(60, size=120)]
    sides = three_sides(y, "abcde", groups, {"test": 0.2, "validation": 0.2}, seed)
    assert sorted(np.concatenate(sides)) == list(range(len(y)))
    assert sum(len(set(groups[side])) for side in sides) == len(set(groups))
    assert set(y[sides.train]) == set(y[sides.test]) == set(range(5))
    assert (sides.crossing(groups), sides.crossing(y)) == (0, 5)
    assert np.bincount(y[fair_sample(y, 20)]).tolist() == [2, 3, 5, 5, 5]


def test_bad_input_fails_before_there_is_a_project(tmp_path):
    (file := tmp_path / "few.csv").write_text("x,y\n1.5,a\n2.5,a\n3.1,b\n4.7,b\n")
    with pytest.raises(ClaimbookError, match="too few cases"):
        table_kind(file, "y")
    with pytest.raises(ClaimbookError, match="one folder a class"):
        images_kind(tmp_path)


def test_a_file_that_changes_under_a_stage_is_refused(tmp_path):
    customers().to_csv(file := tmp_path / "table.csv", index=False)
    write_result(tmp_path / "source.json", {"sha256": "of an earlier content"})
    params = params_of(table_kind(file, "outcome")) | {"source": str(file)}
    with pytest.raises(ClaimbookError, match="changed after"):
        table_data.run(Stage(params, [str(tmp_path / "source.json")], "data", {}, {}))


def test_a_table_needs_no_torch():
    code = (
        "import sys, claimbook.starter.own, claimbook.studies.own.stages.table_analysis; exit('torch' in sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize(
    ("model", "examples", "asked"), [("cnn", 3, {}), ("logistic", 2, {"pictures": True}), ("logistic", 0, {})]
)
def test_images_are_explained_by_their_planted_patch(tmp_path, model, examples, asked):
    from claimbook.studies.own.stages import image_analysis, image_data

    rng, folder = np.random.default_rng(0), tmp_path / "pictures"
    for name, level in (("dark", 0), (ODD[0], 255)):
        (folder / name).mkdir(parents=True)
        for index in range(30):
            pixels = rng.integers(80, 176, (16, 16), dtype=np.uint8)
            pixels[:4, 12:] = level
            Image.fromarray(pixels).save(folder / name / f"SECRET{index}.png")
    (folder / "dark/SECRET.png").write_text("no picture")
    (folder / "dark/copy.png").write_bytes((folder / "dark/SECRET0.png").read_bytes())
    kind, stages = images_kind(folder), (image_data, image_analysis)
    assert sum(isinstance(content, Path) for content in kind.files.values()) == 62
    found = built(
        tmp_path, kind, folder, stages, side=16, epochs=2, explained=6, model=model, examples=examples, **asked
    )
    assert titles(found) == []
    assert (found["private-facts.json"]["surplus"], found["measures.json"]["invalid"]) == (1, 0)
    assert np.array(found["attention.json"]["shares"])[:, :2, 6:].sum(axis=(1, 2)).min() > 3 / 16  # it covers 1/16
    assert "SECRET" not in json.dumps(found["private-facts.json"])
    shown = found["examples.npz"]
    assert len(shown["truth"]) == examples
    if asked:
        assert np.array_equal(shown["blend.shift"], (shown["blend"].astype(int) - shown["pictures"])[..., 0])
    else:  # nothing that is published has a picture's size
        assert {array.shape[-2:] for array in shown.values() if array.ndim > 1} == {(8, 8)}
    with mpl.rc_context():
        use_plain_text()
        for draw in (images.heat_maps, images.counterfactuals):
            assert bool(draw(found["examples.npz"]).findobj(mpl.image.AxesImage)) == bool(examples)
        images.attention(found["attention.json"]).savefig(io.BytesIO(), format="svg")


def test_codes_for_no_answer_are_pointed_out_and_never_proposed(tmp_path):
    frame = customers()
    frame["income"] = frame["income"].round().astype(int).mask(frame.index % 8 == 0, -9)
    found = report(tmp_path, frame)
    [caution] = cautions.of_data(found["private-facts.json"])
    [curve] = (panel for panel in found["effects.json"]["panels"] if panel["column"] == "income")
    assert min(curve["values"]) > 0
    table = params_of(table_kind(tmp_path / "table.csv", "outcome"))["table"] | YAML(typ="safe").load(caution.line)
    facts = report(tmp_path, frame, stages=[table_data], table=table)["private-facts.json"]
    assert not facts["codes"]
    assert {own["name"]: own["missing"] for own in facts["columns"]}["income"] == pytest.approx(38 / 300)
