"""Where this claimbook was installed from, so that a new project can require the same one.

It is on no package index, where its bare name would be someone else's package.
"""

import json
from dataclasses import dataclass, field
from importlib import metadata
from pathlib import Path
from typing import Any
from urllib.parse import urlencode, urlsplit, urlunsplit
from urllib.request import url2pathname

from claimbook.errors import ClaimbookError
from claimbook.files import sha256

REMEDY = "Name its wheel, its folder or its git+ URL with --source."


@dataclass(frozen=True)
class Origin:
    place: str  # a URL, or one of `files`
    files: dict[str, Path] = field(default_factory=dict)  # to copy into the project
    notes: tuple[str, ...] = ()

    def requirement(self, methods: bool) -> str:
        """A line of `requirements.txt`."""
        extras = "[methods]" if methods else ""
        return f"./{self.place}{extras}" if self.files else f"claimbook{extras} @ {self.place}"


def installed_origin() -> Origin:
    noted = next((found.read_text("direct_url.json") for found in metadata.distributions(name="claimbook")), None)
    if not noted:
        raise ClaimbookError(f"a project must require this claimbook, but where it came from is unknown. {REMEDY}")
    return noted_origin(json.loads(noted))


def noted_origin(noted: dict[str, Any]) -> Origin:
    """From the content of an installer's `direct_url.json`."""
    url, archive = noted["url"], noted.get("archive_info", {})
    checksum = archive.get("hashes", {}).get("sha256")
    if vcs := noted.get("vcs_info"):
        url = f"{vcs['vcs']}+{url.partition('?')[0]}@{vcs['commit_id']}"
    elif url.startswith("file:") and not noted.get("subdirectory"):
        return _on_disk(Path(url2pathname(urlsplit(url).path)), checksum)
    fragment = {"sha256": checksum, "subdirectory": noted.get("subdirectory")}
    fragment = {name: value for name, value in fragment.items() if value}
    return _at_url(f"{url}#{urlencode(fragment, safe='/')}" if fragment else url)


def named_origin(source: str) -> Origin:
    """From what `--source` says."""
    return _at_url(source) if "://" in source else _on_disk(Path(source).resolve(), None)


def _only_here(place: object) -> str:
    return (
        f"requirements.txt takes claimbook from {place}, which other machines and the publishing workflow cannot reach."
        " Before you share the project, name a public git URL or a wheel there."
    )


def _on_disk(path: Path, checksum: str | None) -> Origin:
    if path.is_dir():
        return Origin(path.as_uri(), notes=(_only_here(path),))
    if not path.is_file() or (checksum and sha256(path) != checksum):
        raise ClaimbookError(f"a project must require this claimbook, but {path} is gone or has changed. {REMEDY}")
    name = f"vendor/{path.name}"
    return Origin(name, {name: path})


def _at_url(url: str) -> Origin:
    """A user's name may be a token, and so may a query. Only SSH needs the name, and there it is no secret."""
    parts = urlsplit(url)
    user = f"{parts.username}@" if parts.username and parts.scheme.endswith("ssh") else ""
    host = user + parts.netloc.rpartition("@")[2]
    public = f"{parts.scheme}://{host}{urlunsplit(('', '', parts.path, '', parts.fragment))}"
    if parts.scheme.endswith("file"):
        public = public.replace("+file:///", "+file://localhost/")  # the pip of Python 3.11 wants a host here
        return Origin(public, notes=(_only_here(public),))
    dropped = host != parts.netloc or parts.query
    return Origin(public, notes=("requirements.txt has claimbook's URL without its credentials.",) if dropped else ())
