"""A plain page for each stage, and for each source file that a stage or a figure runs. Quarto renders none of them."""

import hashlib
import json
import shlex
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from markupsafe import Markup
from pygments import highlight
from pygments.formatters.html import HtmlFormatter
from pygments.lexers.python import PythonLexer

from claimbook.files import atomic, sha256
from claimbook.ledger.evidence import leaves
from claimbook.pipeline.code import Code
from claimbook.pipeline.locate import source_root
from claimbook.publish.html import asset, document
from claimbook.publish.places import CODE, SCRATCH, source_page, stage_page
from claimbook.publish.stages import Stage

STYLE = CODE / "listing.css"


def _highlighted(file: Path) -> Markup:
    """Kept by checksum, since a study's sources take seconds and every render needs them."""
    source = file.read_bytes()
    kept = SCRATCH / "highlighted" / hashlib.sha256(source).hexdigest()
    if not kept.exists():
        with atomic(kept) as draft:
            draft.write_text(highlight(source, PythonLexer(), HtmlFormatter(nowrap=True)), encoding="utf-8")
    return Markup(kept.read_text(encoding="utf-8"))


def _write(site: Path, page: Path, template: str, **values: Any) -> None:
    (site / page).parent.mkdir(parents=True, exist_ok=True)
    top = "../" * len(page.parent.parts)
    (site / page).write_text(document(template, top=top, style=STYLE, **values), encoding="utf-8")


def _write_source(site: Path, name: str, file: Path) -> Path:
    _write(site, source_page(name), "source.html", title=name, code=_highlighted(file))
    return source_page(name)


def write_function(draw: Callable[..., Any], site: Path) -> Path | None:
    """The page of the module that defines a function. One that a page defines has none."""
    module = getattr(getattr(draw, "func", draw), "__module__", "")
    file = Path(getattr(sys.modules.get(module), "__file__", None) or "")
    if module == "__main__" or file.suffix != ".py":
        return None
    return _write_source(site, f"{module.replace('.', '/')}.py", file)


def _located(source: str) -> Path | None:
    root = source_root(Path(source).parts[0].removesuffix(".py"))
    return root / source if root and ".." not in Path(source).parts and (root / source).is_file() else None


def write_stages(stages: Iterable[Stage], site: Path, run: Markup) -> None:
    """`run` says which run the stages are of."""
    (site / CODE).mkdir(parents=True, exist_ok=True)
    (site / STYLE).write_text(asset("listing.css"), encoding="utf-8")
    present: dict[str, tuple[Path, str] | None] = {}
    for stage in stages:
        ran = stage.piece.sources if stage.piece else Code(stage.module).sources() if stage.module else {}
        sources = []
        for name in filter(lambda name: name.endswith(".py"), ran):  # a module's data files are not published
            if name not in present:
                file = _located(name)
                present[name] = (_write_source(site, name, file), sha256(file)) if file else None
            page, checksum = present[name] or (None, None)
            sources.append({"name": name, "page": page, "changed": checksum != ran[name]})
        own = f"{(stage.module or '').replace('.', '/')}.py"
        main = _located(own) if own in ran else None
        _write(
            site,
            stage_page(stage.name),
            "stage.html",
            title=stage.name,
            stage=stage,
            command=shlex.join(stage.command),
            run=run,
            parents={name: stage_page(name) for name in stage.parents},
            params={name: json.dumps(value, ensure_ascii=False, default=str) for name, value in leaves(stage.params)},
            main={"name": own, "code": _highlighted(main)} if main else None,
            sources=sources,
        )
