"""A control on a page: one slider that moves pictures, or a column of values, along a path. It loads nothing else."""

import base64
import io
import json
from collections.abc import Mapping, Sequence

import numpy as np
from IPython.display import Markdown
from PIL import Image

from claimbook.errors import ClaimbookError
from claimbook.publish.html import asset, inert, raw


def picture_slider(
    positions: Sequence[float],
    frames: np.ndarray,
    titles: Sequence[str],
    notes: Sequence[Sequence[str]],
    *,
    legend: str,
    start: int = 0,
) -> Markdown:
    """`frames` is (paths, positions, height, width) in grey levels. Each path has a title, and a note a position.

    `start` is the index of the position at which it opens.
    """
    if frames.ndim != 4 or frames.shape[:2] != (len(titles), len(positions)) or len(notes) != len(titles):
        raise ClaimbookError("a slider needs, for each title, a picture and a note at each position.")
    panels = "".join(
        f'<div class="panel"><b>{inert(title)}</b><img alt="{inert(title)}" src="{_strip(own)}" '
        f'style="aspect-ratio: {own.shape[2]} / {own.shape[1]}">{_changing("span", said, positions)}</div>'
        for title, own, said in zip(titles, frames, notes, strict=True)
    )
    return _slider(positions, f'<div class="panels">{panels}</div>', legend, start)


def value_slider(
    positions: Sequence[float], values: Mapping[str, Sequence[float]], status: Sequence[str], *, legend: str
) -> Markdown:
    """Each named value at the slider's position, and its change since the first. `status` has a sentence for each."""
    rows = "".join(
        f'<div class="value"><span>{inert(name)}</span>{_changing("b", [f"{value:g}" for value in own], positions)}'
        + _changing(
            "i", [f"{value - own[0]:+g}".replace("-", "−") if value != own[0] else "" for value in own], positions
        )
        + "</div>"
        for name, own in values.items()
    )
    said = _changing("p", status, positions, ' role="status"')
    return _slider(positions, f'{said}<div class="values">{rows}</div>', legend)


def _slider(positions: Sequence[float], body: str, legend: str, start: int = 0) -> Markdown:
    if len(positions) < 2:
        raise ClaimbookError("a slider needs at least two positions.")
    style, script = asset("path_slider.css"), asset("path_slider.js")
    place = _changing("span", [f"λ = {at:.2f}" for at in positions], positions, ' class="at" aria-hidden="true"')
    control = f'<input type="range" min="0" max="{len(positions) - 1}" value="{start}">'
    form = (
        f'<form class="path-slider entry" autocomplete="off" hidden><style>{style}</style>'
        f"<label><b>{inert(legend)}</b>{control}{place}</label>{body}<script>{script}</script></form>"
    )
    return Markdown(raw(form))


def _changing(tag: str, texts: Sequence[str], positions: Sequence[float], attributes: str = "") -> str:
    if len(texts) != len(positions):
        raise ClaimbookError(f"a slider with {len(positions)} positions was given {len(texts)} values for them.")
    return f'<{tag}{attributes} data-texts="{inert(json.dumps(list(texts), ensure_ascii=False))}"></{tag}>'


def _strip(frames: np.ndarray) -> str:
    """The frames side by side in one picture, of which the style sheet shows one."""
    Image.fromarray(np.hstack(list(frames)).astype(np.uint8)).save(png := io.BytesIO(), "png")
    return f"data:image/png;base64,{base64.b64encode(png.getvalue()).decode()}"
