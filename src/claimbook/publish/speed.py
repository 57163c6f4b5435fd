"""The benchmark's results, for a page."""

import json
from typing import Any

from IPython.display import Markdown, display
from pydantic import BaseModel, RootModel

from claimbook.errors import ClaimbookError
from claimbook.ledger.numbers import figures
from claimbook.pipeline.validation import validated
from claimbook.publish.html import fragment, table
from claimbook.publish.markdown import escaped
from claimbook.publish.page import show_html
from claimbook.publish.places import project_root

SIZES = ("small", "large")


class Row(BaseModel):
    name: str
    size: str
    peer: str
    ratio: float
    agrees: bool
    peak_mb: float
    target: float
    seconds: float
    peer_seconds: float
    peer_share: float
    work: str
    agreement: str
    data: str
    cores: int

    @property
    def times(self) -> str:
        return f"{self.ratio:,.0f}×" if self.ratio >= 100 else f"{figures(self.ratio)}×"

    @property
    def both(self) -> str:
        return f"{figures(self.seconds)} s against {figures(self.peer_seconds)} s{'*' if self.peer_share < 1 else ''}"


def _races(name: str) -> dict[str, dict[str, Row]]:
    path = project_root() / name
    if not path.is_file():
        return {}
    try:
        content: Any = json.loads(path.read_bytes())
    except ValueError as error:
        raise ClaimbookError(f"{name} is not valid JSON: {error}") from error
    races: dict[str, dict[str, Row]] = {}
    for row in validated(RootModel[list[Row]], content, path).root:
        races.setdefault(row.name, {})[row.size] = row
    return races


def results(name: str) -> None:
    """The ratios in a results file, by its path from the project's top, and what each race demands."""
    if not (races := _races(name)):
        display(Markdown(f"**There are no results yet:** this copy of the project has no `{name}`."))
        return
    rows = [row for sizes in races.values() for row in sizes.values()]
    large = [row for row in rows if row.size == "large"]
    machine = " or ".join(dict.fromkeys(f"{row.cores} cores with `data: {escaped(row.data)}`" for row in rows))
    display(
        Markdown(
            f"At the large size, {sum(row.ratio >= row.target for row in large)} of the {len(large)} races meet their "
            f"target. The answers agree in {sum(row.agrees for row in rows)} of the {len(rows)} runs. "
            f"They ran on {machine}. A cell gives how many times as fast we are, our time against the peer's, and our "
            "peak memory."
        )
    )
    show_html(fragment("site.html", "races", races, SIZES))
    if any(row.peer_share < 1 for row in rows):
        display(Markdown(r"\* The peer did a part of the work, and its time is scaled up to the whole."))
    display(Markdown("\n\n## What each race does"))
    described = [
        [
            f"{row.name}, {row.size}",
            row.work + (f" (the peer does {100 * row.peer_share:.2g}% of it)" if row.peer_share < 1 else ""),
            row.agreement,
        ]
        for row in rows
    ]
    show_html(table(["Race", "Work", "Agreement means"], described))
