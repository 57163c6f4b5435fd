"""Whole ledgers as plain JSON values: this folder's, the record's, or a saved one."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from claimbook.errors import ClaimbookError
from claimbook.ledger.claims import read_claims
from claimbook.ledger.errata import read_errata
from claimbook.ledger.local import LocalRun
from claimbook.ledger.paper import CLAIMS, ERRATA, REPORT, Paper, paper_keys
from claimbook.pipeline.freshness import StaleResults
from claimbook.pipeline.results import json_text
from claimbook.record.format import Record
from claimbook.record.run import RecordedRun

Row = dict[str, Any]  # an entry, with the fields of `claimbook ledger --json`


@dataclass(frozen=True)
class Ledger:
    entries: list[Row]
    unbuilt: dict[str, str] = field(default_factory=dict)  # why each paper was left out


def known(name: str, among: Iterable[str], noun: str) -> str:
    """`name` as it is spelt among the known ones, in any letter case."""
    spelt = {other.casefold(): other for other in among}
    if (typed := name.strip().casefold()) in spelt:
        return spelt[typed]
    if close := get_close_matches(typed, spelt, n=1):
        raise ClaimbookError(f"there is no {noun} {name} (did you mean {spelt[close[0]]}?).")
    choices = f" There are: {', '.join(spelt.values())}." if 0 < len(spelt) <= 12 else ""
    raise ClaimbookError(f"there is no {noun} {name}.{choices}")


def papers_of(ids: Sequence[str]) -> dict[str, str]:
    """The paper of each id, by the id as the claim file spells it."""
    owners: dict[str, str] = {}
    for key in sorted(paper_keys(), key=lambda key: not any(id_.startswith(f"{key}-") for id_ in ids)):
        claims = read_claims(REPORT / key / CLAIMS)
        owners |= {item.id: key for _, item in claims.items()}
        if not all(id_ in owners for id_ in ids):
            owners |= {erratum.id: key for erratum in read_errata(REPORT / key / ERRATA, claims).errata}
        if all(id_ in owners for id_ in ids):
            break
    return {(spelt := known(id_, owners, "entry")): owners[spelt] for id_ in ids}


def _chosen(papers: Sequence[str], among: Sequence[str]) -> list[str]:
    return list(dict.fromkeys(known(key, among, "paper") for key in papers)) or list(among)


def _with_entries(entries: list[Row], unbuilt: dict[str, str]) -> Ledger:
    if not entries:
        complaints = "\n".join(f"{key}: {message}" for key, message in unbuilt.items())
        raise ClaimbookError(complaints or "the claim files have no entries.")
    return Ledger(entries, unbuilt)


def current(papers: Sequence[str] = ()) -> Ledger:
    keys, run = _chosen(papers, paper_keys()), LocalRun()
    entries, unbuilt = [], {}
    for key in keys:
        try:
            entries += [entry.as_json() for entry in Paper(key, run).entries.values()]
        except StaleResults as error:
            unbuilt[key] = str(error)
    return _with_entries(entries, unbuilt)


def recorded(papers: Sequence[str] = ()) -> Ledger:
    """The ledger as published, with what has changed in the project since among each entry's caveats."""
    run = RecordedRun(record := Record())
    published = record.entries()
    held = dict.fromkeys(entry["paper"] for entry in published)
    keys = _chosen(papers, sorted({*held, *paper_keys()}))
    entries = [
        entry
        | {"caveats": [words for stage in entry["stages"] if stage in record.pieces for words in run.caveats(stage)]}
        for entry in published
        if entry["paper"] in keys
    ]
    return _with_entries(entries, {key: "the record does not hold all its stages." for key in keys if key not in held})


def saved(path: Path) -> Ledger:
    try:
        content = json.loads(path.read_bytes())
    except OSError as error:
        raise ClaimbookError(f"cannot read {path}: {error.strerror}. Name a file, `record` or `current`.") from error
    except ValueError as error:
        raise ClaimbookError(f"{path} is not JSON ({error}). Save one with `claimbook ledger --json`.") from error
    entries = content.get("entries") if isinstance(content, dict) else None
    if not isinstance(entries, list) or not all(map(_is_entry, entries)):
        raise ClaimbookError(f"{path} is not a ledger. Save one with `claimbook ledger --json`.")
    return Ledger(entries, content.get("unbuilt") or {})


def _is_entry(entry: Any) -> bool:
    return (
        isinstance(entry, dict)
        and all(isinstance(entry.get(name), str) for name in ("id", "paper", "verdict"))
        and all(isinstance(entry.get(name), dict) for name in ("reported", "measured"))
        and all(isinstance(measure, dict) for measure in entry["measured"].values())
    )


def mentions(entry: Row, words: Sequence[str]) -> bool:
    """Whether every word stands in the entry's id, section, text, reason or the names of its checks."""
    text = " ".join([entry["id"], entry["section"] or "", entry["text"], entry["why"], *entry["measured"]]).casefold()
    return all(word.casefold() in text for word in words)


def plain(entry: Row) -> Row:
    """As it would be read back from a file."""
    return json.loads(json_text(entry))
