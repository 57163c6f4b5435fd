"""`claimbook show`"""

import argparse
import json
from typing import TYPE_CHECKING, Any

from claimbook.cli.terminal import columns, command, labelled, say, say_json, value
from claimbook.review.text import counted, flat

if TYPE_CHECKING:
    from claimbook.review.provenance import Link

SHORT = 12  # digits of a checksum
SET_APART = {"id", "paper", "kind", "section", "text", "verdict", "outcome", "reported", "measured", "checks", "stages"}


def add(subparsers: Any) -> None:
    parser = command(
        subparsers,
        "show",
        run,
        summary="show one entry, and all that it rests on",
        more="That is both values, each rule, and the stages with their parameters, source files and data checksums.",
        examples="adv-c33",
    )
    parser.add_argument("id", metavar="ID", help="as `claimbook ledger` lists it")
    parser.add_argument("--record", action="store_true", help="show the entry of the published run")


def run(arguments: argparse.Namespace) -> None:
    from claimbook.review.provenance import provenance

    entry, chain = provenance(arguments.id, of_record=arguments.record)
    if arguments.json:
        say_json(entry | {"chain": chain})
        return
    _print_entry(entry)
    listed: set[tuple[str, str]] = set()
    for link in chain:
        _print_link(link, listed)
        listed.update(link.sources.items(), link.data.items())
    if chain:
        say()
        say(f"To recompute it: claimbook verify {entry['id']}{' --record' if arguments.record else ''}")


def _print_entry(entry: dict[str, Any]) -> None:
    from claimbook.ledger.entries import section_words
    from claimbook.ledger.verdicts import meanings

    own = entry.get("own") or entry["kind"] == "finding"
    heading = f"{entry['id']}: a {entry['kind']} of {entry['paper']}"
    say(", ".join(filter(None, [heading, section_words(entry["section"])])))
    say()
    labelled("Says" if entry["kind"] in ("claim", "finding") else "Shows", entry["text"])
    labelled("Verdict", f"{entry['verdict']}. {meanings(own).get(entry['verdict'], '')}")
    for name, content in entry.items():
        if name not in {*SET_APART, "own", "arithmetic", "correction"} and (name, content) != ("reason", entry["why"]):
            for index, item in enumerate(content if isinstance(content, list) else [content]):
                labelled("" if index else name.replace("_", " ").capitalize(), flat(item))
    if entry["checks"]:
        rows = [["Check", "Reported" if own else "Paper", "Ours", "Rule", "Outcome"]]
        for what, check in entry["checks"].items():
            outcome = _outcome(check)
            rows.append(
                [what, entry["reported"].get(what, ""), value(entry["measured"][what], 4), check["rule"] or "", outcome]
            )
        say()
        columns(rows, indent=0)
        labelled("Spread", "; ".join(dict.fromkeys(filter(None, (m["spread"] for m in entry["measured"].values())))))
    if correction := entry.get("correction"):
        _print_correction(correction, entry["text"])
    for recount in entry.get("arithmetic", []):
        say()
        labelled("Arithmetic", recount["says"])
        rows = [[row["what"], row["reported"], row["expected"], row["outcome"]] for row in recount["values"]]
        columns([["Check", "Printed", "Expected", "Outcome"], *rows], indent=0)


def _print_correction(correction: dict[str, Any], said: str) -> None:
    say()
    if correction["problem"] != said:
        labelled("Erratum", correction["problem"])
    labelled("Where", correction["where"])
    labelled("Analyses", ", ".join(correction["analyses"]))
    labelled("At risk", ", ".join(correction["at_risk"]))
    labelled("Conclusion", correction["conclusion"] or "")
    evidence = f", on {correction['evidence']} evidence" if correction["evidence"] else ""
    labelled("Effect", (correction["effect"] or "") + evidence)
    if correction["trials"]:
        say()
        columns([["Entry", "Test", "Ours", "The conclusion", "Outcome"], *map(_trial, correction["trials"])], indent=0)


def _trial(trial: dict[str, Any]) -> list[str]:
    role = trial["role"].replace("_", " ")
    if not (found := trial["comparison"]):
        return [trial["entry"], "All of it", "", f"{role} it holds", trial["outcome"]]
    return [trial["entry"], found["what"], value(found["ours"], 4), f"{role} {found['rule']}", _outcome(found)]


def _outcome(check: dict[str, Any]) -> str:
    return ": ".join(filter(None, (check["outcome"], check["note"]))) or "only shown"


def _print_link(link: "Link", listed: set[tuple[str, str]]) -> None:
    say()
    facts = [link.seconds is not None and f"{link.seconds:g} s", link.commit and f"commit {link.commit[:SHORT]}"]
    say(", ".join([f"Stage {link.stage}", *(fact for fact in facts if fact)]))
    parts = {
        "command": [link.command],
        "after": [", ".join(link.parents)],
        "parameters": [f"{name} = {json.dumps(given, ensure_ascii=False)}" for name, given in link.params.items()],
    }
    for label, files in (("data", link.data), ("sources", link.sources)):
        parts[label] = [
            f"{checksum[:SHORT]} {file}" for file, checksum in files.items() if (file, checksum) not in listed
        ]
        if repeated := len(files) - len(parts[label]):
            parts[label].append(f"{repeated} of those above")
    if link.packages:
        parts["packages"] = [
            f"Python {link.packages['python']} and {counted(len(link.packages) - 1, 'package')} (see --json)"
        ]
    for label, lines in parts.items():
        for index, line in enumerate(lines):
            labelled("" if index else label, line, indent=2)
