"""A finished report on the user's table or images. The data is read and split first, so a fault writes nothing."""

import re
from dataclasses import asdict
from pathlib import Path
from typing import Any

import numpy as np
from jinja2 import Environment, StrictUndefined

from claimbook.data.own.limits import LIMITS
from claimbook.data.own.listing import list_images
from claimbook.data.own.options import TableOptions
from claimbook.evaluate.data_checks import check_images, check_table
from claimbook.review.text import printable
from claimbook.starter.project import Content, Kind, templates
from claimbook.studies.own.cautions import yaml_text
from claimbook.studies.own.image_data import split_images
from claimbook.studies.own.table_data import split_table

START: dict[str, Any] = {"seed": 0, "split": {"test": 0.2, "validation": 0.2, "copies": "auto"}}
SMALL, LARGE = 32, 64  # sides in pixels
PAGES = ("index", "models", "explanations")
ROWS_SHOWN = (
    "The site will show the names of classes, columns and categories, and cells of a few example rows."
    " `examples: 0` in params.yaml hides those rows."
)
PICTURES_HIDDEN = (
    "The site will show the names of classes, and none of your pictures."
    " `pictures: true` in params.yaml shows a few beside their heat maps, and publishes them with the site."
)


def table_kind(file: Path, target: str, options: TableOptions | None = None) -> Kind:
    reading = {"target": target, **asdict(options or TableOptions())}
    found = split_table(Path(file), START | {"table": reading})
    leaks = [own for own in check_table(found.table, found.sides.held_out, found.groups).columns if own.gives_away]
    # The file's own name could hold anything. The suffix tells its format.
    suffix = Path(file).suffix.lower()
    source = f"data/table{suffix if re.fullmatch(r'[.a-z0-9]+', suffix) else '.txt'}"
    notes = [note.text for note in found.table.notes]
    notes += [f"{yaml_text(own.name)} alone gives the target away. The report says what to do." for own in leaks]
    notes.append(ROWS_SHOWN)
    return _kind({source: Path(file)}, notes, kind="table", noun="row", source=source, table=reading)


def images_kind(folder: Path) -> Kind:
    folder = Path(folder)
    paths = [path for own in list_images(folder, [], {}).values() for path in own]
    side = LARGE if len(paths) * LARGE**2 * 3 <= LIMITS["values"] else SMALL
    found = split_images(folder, START | {"side": side})
    if np.median(found.images.sizes) <= SMALL < side:  # more pixels would add time and nothing else
        found = split_images(folder, START | {"side": (side := SMALL)})
    notes = [note.text for note in found.images.notes]
    if check_images(found.images, found.copies, found.sides.held_out).size.predicts:
        notes.append("The size of a picture predicts its class. The report says what that means.")
    notes.append(PICTURES_HIDDEN)
    files = {f"data/images/{path.relative_to(folder).as_posix()}": path for path in paths}
    return _kind(files, notes, kind="image", noun="image", source="data/images", side=side)


def _kind(data: dict[str, Path], notes: list[str], **values: Any) -> Kind:
    """The user's names reach params.yaml alone, as quoted values. No page, claim or command holds one."""
    # Jinja's usual braces are Quarto's and DVC's too.
    jinja = Environment("<%", "%>", "<<(", ")>>", "<#", "#>", trim_blocks=True, keep_trailing_newline=True)
    jinja.undefined, jinja.filters["yaml"] = StrictUndefined, yaml_text
    texts = {name: jinja.from_string(text).render(START | values) for name, text in templates("own_report").items()}
    pages = {name: texts[name] for name in (f"report/own/{page}.qmd" for page in PAGES)}
    files: dict[str, Content] = {**pages, **texts, **data}
    return Kind(files, methods=True, notes=[*map(printable, notes)])
