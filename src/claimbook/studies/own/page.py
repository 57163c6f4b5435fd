"""What the report's pages call: `report = open_report()`. It is a paper's pages, with the user's data in words."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import fields
from functools import cached_property
from itertools import chain
from typing import Any

import numpy as np
from markupsafe import Markup

from claimbook.data.own.options import TableOptions
from claimbook.data.own.words import counted, listed, quoted
from claimbook.ledger.measures import Measure
from claimbook.ledger.numbers import printed
from claimbook.publish.html import inert, table
from claimbook.publish.page import PaperPages, show_html
from claimbook.publish.theme import use_theme
from claimbook.review.text import printable
from claimbook.studies.own import cautions
from claimbook.studies.own.figures.labels import use_plain_text

MOST_LINES = 15  # of a table, before it folds away
BOX = Markup('<div class="border rounded px-3 pt-3 my-3"><p><b><span class="{}">{}</span></b></p><p>{}</p>{}</div>')
QUOTE_NO_CELL = ("split", "numbers", "images")  # topics of the readers' notes
OPTION = re.compile(f"&#96;({'|'.join(option.name for option in fields(TableOptions))})&#96;")


def _text(value: object) -> Markup:
    return Markup(inert(printable(str(value))))


def _note(text: str) -> Markup:
    """The names of options are set as code."""
    return Markup(OPTION.sub(r"<code>\1</code>", str(_text(text))))


def _say(*sentences: str) -> None:
    show_html(Markup("<p>{}</p>").format(_text(" ".join(sentences))))


def _table(header: Sequence[str], rows: Iterable[Sequence[object]], summary: str) -> None:
    cells = [[cell if isinstance(cell, Markup) else _text(cell) for cell in row] for row in rows]
    html = table(header, cells[:MOST_LINES])
    if rest := cells[MOST_LINES:]:
        more = Markup("<details><summary>{} more {}</summary>{}</details>")
        html += more.format(len(rest), summary, table(header, rest))
    show_html(html)


def _estimate(stored: dict[str, Any]) -> str:
    value, interval = printed(Measure(**stored))
    return Markup('{} <span class="spread short">{}</span>').format(value, interval) if interval else value


class Report(PaperPages):
    @cached_property
    def _facts(self) -> dict[str, Any]:
        """Private, so that the site has only what these methods print of it."""
        return self.read("data/private-facts.json")

    def cautions(self, *, data: bool = True) -> None:
        """Leaks and a weak model. With `data`, also the lesser doubts about the data."""
        found = chain(cautions.of_leaks(self._facts), cautions.of_model(self.read("analysis/measures.json")))
        for own in chain(found, cautions.of_data(self._facts) if data else ()):
            line = Markup("<p><code>{}</code></p>").format(_text(own.line)) if own.line else ""
            show_html(BOX.format("fails" if own.grave else "undecided", _text(own.title), _text(own.text), line))

    def leading(self) -> None:
        """The columns that a table's model uses most."""
        if names := [own["column"] for own in self.read("analysis/importance.json")[:3] if own["shap"]]:
            _say(f"By mean SHAP value, its answers rest most on {', then '.join(map(quoted, names))}.")

    def data(self) -> None:
        """What the data is, and how it was split."""
        facts, noun = self._facts, self._facts["noun"]
        task = f"{counted(facts['cases'], noun)} in {len(facts['classes'])} classes"
        if noun == "row":
            task += f" of {quoted(facts['target'])}, with {counted(len(facts['columns']), 'column')} to predict from"
        lines = [f"The data has {task}."]
        if not (surplus := facts["surplus"]):
            lines.append(f"No {noun} is a copy of another.")
        else:
            how = "equal to" if noun == "row" else "equal or nearly equal to"
            lines.append(f"{counted(surplus, noun)} {'is' if surplus == 1 else 'are'} {how} an earlier one.")
            apart = f"Such {noun}s are taken for separate cases, which may lie on different sides of the split."
            lines.append("Copies stay on one side of the split." if facts["together"] else apart)
        if facts["uneven"]:
            lines.append("The classes are uneven, so a plain accuracy would mislead, and none is given.")
        _say(*lines)
        sides = facts["counts"].values()
        rows = [
            [place, name, *(f"{count:,}" for count in (sum(counts), *counts))]
            for place, (name, *counts) in enumerate(zip(facts["classes"], *sides, strict=True), 1)
        ]
        _table(["No.", "Class", "All", "Training", "Validation", "Test"], rows, "classes")
        for side, used in facts["used"].items():
            if used < sum(facts["counts"][side]):
                _say(f"The {side} side is cut to a random {counted(used, noun)}, from the largest classes first.")

    def columns(self) -> None:
        """A table's columns, and how well each alone predicts the class."""
        columns = self._facts["columns"]
        rows = [
            [own["name"], own["kind"], f"{own['missing']:.1%}" if own["missing"] else "none", f"{own['accuracy']:.3f}"]
            for own in columns
        ]
        _table(["Column", "Read as", "Missing", "Balanced accuracy alone"], rows, "columns")
        if (modelled := self._facts["modelled"]) < len(columns):
            _say(f"The models get the {modelled} columns that are most related to the class in the training rows.")

    def notes(self) -> None:
        """What the reader decided. A title above a table is never shown, and no cell is if examples are turned off."""
        notes, examples = self._facts["notes"], self._paper.params[self._paper.filled("${scale}.own.examples")]
        shown = [n["text"] for n in notes if n["topic"] in QUOTE_NO_CELL or (examples and n["topic"] != "layout")]
        if shown:
            _table(["Decided in reading"], [[_note(text)] for text in shown], "notes")
        kept = len(notes) - len(shown)
        _say(
            f"The data’s SHA-256 starts with {self._facts['sha256'][:16]}.",
            f"The build printed {counted(kept, 'further note')}, which may quote the data." if kept else "",
        )

    def pictures(self) -> None:
        """Whether the examples' pictures are published."""
        if len(self.read("analysis/examples.npz").get("pictures", ())):
            _say(
                "The examples’ pictures are published, scaled down, and each also blended with one training picture.",
                "They are in the figures, in the downloads, and in a record if one is made.",
            )
        else:
            _say(
                "No picture is published. Each map is averaged on a coarse grid, since a full one traces its picture.",
                "To publish the examples’ pictures and full maps, set “pictures: true” in params.yaml and build again.",
            )

    def scores(self) -> None:
        found = self.read("analysis/models.json")
        rows = [
            [
                Markup("<b>{}</b> (explained)").format(own["label"]) if name == found["chosen"] else own["label"],
                "" if own["validation"] is None else f"{own['validation']:.3f}",
                *(_estimate(own[measure]) for measure in ("balanced_accuracy", "auc")),
            ]
            for name, own in found["models"].items()
        ]
        _table(["Model", "Validation: balanced accuracy", "Test: balanced accuracy", "Test: AUC"], rows, "models")
        if found["asked"] != "best":
            _say("The explained model is the one that params.yaml names.")

    def classes(self) -> None:
        """The explained model's scores for each class, the lowest recall first."""
        found = self.read("analysis/models.json")
        model = found["models"][found["chosen"]]
        counts = np.array(model["confusion"])
        hits, sizes, calls = counts.diagonal(), counts.sum(axis=1), counts.sum(axis=0)

        def share(i: int, of: np.ndarray) -> str:
            return f"{hits[i] / of[i]:.3f} ({hits[i]:,} of {of[i]:,})" if of[i] else "never predicted"

        rows = [
            [found["classes"][i], share(i, sizes), share(i, calls), f"{model['roc'][i]['auc']:.3f}"]
            for i in np.argsort(hits / sizes, kind="stable")
        ]
        _table(["Class", "Recall", "Precision", "AUC"], rows, "classes")

    def counterfactuals(self) -> None:
        """The constraints, and the changes that turn each of a table's example rows."""
        found, rules = self.read("analysis/examples.json"), self.read("analysis/changes.json")["rules"]
        words = {"fixed": "Kept fixed", "rising": "Only raised", "falling": "Only lowered"}
        held = [f"{title}: {listed(rules[name], 100)}." for name, title in words.items() if rules[name]]
        _say(*held or ["Every column may change. Name in params.yaml those that cannot, such as an age."])

        def change(own: dict[str, str]) -> Markup:
            unit = found["units"].get(own["column"])
            parts = own["column"] + (f" ({unit})" if unit else ""), own["from"], own["to"]
            return Markup("<bdi>{}</bdi>: <bdi>{}</bdi> → <b><bdi>{}</bdi></b>").format(*map(_text, parts))

        rows: list[list[object]] = []
        for number, own in enumerate(found["examples"], 1):
            rows.append([number, f"{own['predicted']} ({own['chance']:.1%})", "None was found.", ""])
            if answer := own["counterfactual"]:
                changes = Markup("<br>").join(map(change, answer["changes"]))
                rows[-1][2:] = changes, f"{answer['becomes']} ({answer['chance']:.1%})"
        if rows:
            _table(["Example", "The model says", "With these changes", "It says"], rows, "examples")


def open_report() -> Report:
    """It fails if a result is stale or missing."""
    use_theme()
    use_plain_text()
    return Report("own")
