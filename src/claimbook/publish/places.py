"""Where the site's files lie."""

import re
from pathlib import Path

SITE = Path("_site")
SCRATCH = Path(".quarto/claimbook")  # what the pre-render step leaves for Quarto
STAGED = SCRATCH / "staged"  # files that join the site after the render, which may begin by emptying it
VALUES, CODE = Path("values"), Path("code")  # in the site


def project_root() -> Path:
    """Quarto runs a page in the page's own folder."""
    here = Path.cwd()
    return next((folder for folder in (here, *here.parents) if (folder / "dvc.yaml").is_file()), here)


def stage_page(stage: str) -> Path:
    name = re.sub(r"[^\w.-]", "_", stage)
    return CODE / "stages" / f"{name}.html"


def source_page(source: str) -> Path:
    return CODE / "sources" / f"{source}.html"


def pdf_file(key: str) -> Path:
    return Path("pdf", f"{key}.pdf")
