"""HTML from the package's templates. Whatever a claim file or a result says stays text.

Pages get raw HTML, not Markdown, because Quarto's filters take seconds over a large table.
"""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from importlib.resources import files
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup, escape


def asset(name: str) -> str:
    return files("claimbook.publish").joinpath("assets", name).read_text(encoding="utf-8")


def prose(text: str) -> str:
    """With the apostrophes that Pandoc gives the rest of a page."""
    return text if isinstance(text, Markup) else re.sub(r"(?<=\w)'", "’", text)


def _without_shortcodes(html: str) -> str:
    return html.replace("{", "&#123;").replace("`", "&#96;")


def inert(text: str) -> str:
    """Text that neither HTML, a Quarto shortcode nor a Markdown fence reads as its own."""
    return _without_shortcodes(str(escape(text)))


@cache
def _templates() -> Environment:
    templates = Environment(
        loader=PackageLoader("claimbook.publish"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.filters["prose"] = prose
    return templates


def document(template: str, /, **values: Any) -> str:
    """A whole file, which Quarto does not read."""
    return _templates().get_template(template).render(values)


def fragment(template: str, macro: str, /, *values: Any, **named: Any) -> Markup:
    """A template's macro, on one line and with nothing that Quarto could take for a shortcode or a fence."""
    html = str(getattr(_templates().get_template(template).module, macro)(*values, **named))
    return Markup(_without_shortcodes(re.sub(r"\s+", " ", html, flags=re.ASCII).strip()))


def table(header: Sequence[str], rows: Iterable[Sequence[str]], look: str = "") -> Markup:
    """A table that scrolls sideways on a narrow screen. A cell is text, unless it is `Markup`."""
    return fragment("cards.html", "table", header, rows, look)


def raw(html: str, script: str | None = None) -> str:
    """HTML as Markdown. Given a cell's HTML output, Quarto would load jQuery and RequireJS from another host."""
    return f"```{{=html}}\n{html}{f'<script>{asset(script)}</script>' if script else ''}\n```"
