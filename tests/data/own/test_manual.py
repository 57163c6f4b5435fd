import re
from pathlib import Path

import numpy as np
from PIL import Image

from claimbook.counterfactual.dice import dice

TABLE, IMAGES = re.findall(
    r"```python\n(.*?)```", (Path(__file__).parents[3] / "docs/own-data.md").read_text("utf-8"), re.S
)


def test_the_table_example_gives_counterfactuals_in_the_users_terms(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    plans = ["basic", "gold", "plus"]
    rows = [
        f"{20 + i * 7 % 50},{plans[i % 3]},0{i % 7 + 1}/02/2024,{['stayed', 'left'][i % 3 == 1]}\n" for i in range(90)
    ]
    Path("customers.csv").write_text("age,plan,joined,outcome\n" + "".join(rows))
    exec(TABLE, made := {})
    encoder, model, test = made["encoder"], made["model"], made["test"]
    assert [leak.name for leak in made["checks"].leaks] == ["plan"]
    found = dice(model, test.x[:3], made["train"], categorical=encoder.categorical, seed=0)
    changed = encoder.decode(found.rows)
    assert list(changed["plan"] == "gold") == list(made["shown"]["plan"][:3] != "gold")
    assert (model.labels(encoder.encode(changed)) != test.y[:3]).all()


def test_the_image_example(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for i, pixels in enumerate(np.random.default_rng(0).integers(256, size=(10, 9, 9), dtype=np.uint8)):
        Path(f"pictures/{i % 2}").mkdir(parents=True, exist_ok=True)
        Image.fromarray(pixels).save(f"pictures/{i % 2}/{i}.png")
    exec(IMAGES, made := {})
    assert (made["train"].x.shape, sorted(made["test"].y)) == ((8, 64 * 64), [0, 1])
