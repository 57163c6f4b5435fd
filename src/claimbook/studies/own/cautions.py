"""What a reader must know before trusting the report, gravest first, in plain text."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from claimbook.data.own.words import counted, listed, quoted


@dataclass(frozen=True)
class Caution:
    title: str
    text: str
    grave: bool = False
    line: str | None = None  # for params.yaml


def yaml_text(value: object) -> str:
    """A value for params.yaml, which YAML reads back whatever a name holds. Only what cannot be seen is escaped."""
    text = json.dumps(value, ensure_ascii=False)
    return "".join(letter if letter.isprintable() else f"\\U{ord(letter):08x}" for letter in text)


def of_leaks(facts: dict[str, Any]) -> Iterator[Caution]:
    if leaks := [column for column in facts.get("columns", ()) if column["gives_away"]]:
        names, one = [column["name"] for column in leaks], len(leaks) == 1
        yield Caution(
            f"{listed(names)} {'gives' if one else 'each give'} the target away",
            f"Alone, {quoted(names[0])} predicts held-out rows with a balanced accuracy of {leaks[0]['accuracy']:.3f}. "
            "If it is made from the target, or is known only afterwards, the scores and explanations here describe "
            f"that leak. An easy problem can have such a column honestly. To leave {'it' if one else 'them'} out, put "
            "this in the place of the same line in params.yaml, and build again:",
            grave=True,
            line=f"ignore: {yaml_text([*facts['ignored'], *names])}",
        )
    if facts.get("size", {}).get("predicts"):
        yield Caution(
            "The size of a picture predicts its class",
            f"Width and height alone give a balanced accuracy of {facts['size']['accuracy']:.3f} on held-out images. "
            "The classes may come from different sources, and a model can learn the source from sharpness or "
            "stretching. Take all classes from the same sources, and crop and scale them alike.",
            grave=True,
        )


def of_model(measures: dict[str, Any]) -> Iterator[Caution]:
    if (lead := measures["lead"])["low"] <= 0:
        score = measures["balanced_accuracy"]
        yield Caution(
            "The model is not shown to beat chance, so its explanations mean little",
            f"Its balanced accuracy is {score['value']:.3f} ({score['low']:.3f} to {score['high']:.3f}), where chance "
            f"gives {measures['chance']:.3f}. {'The test set may be too small to tell. ' * (lead['value'] > 0.1)}"
            "Explanations and counterfactuals still describe this model, but may say nothing about the data.",
            grave=True,
        )
    if measures["faithfulness_lead"]["low"] <= 0:
        yield Caution(
            "The explanations are not shown to beat random ones",
            "Taking away what they rank first moves the model no more clearly than taking away anything else.",
        )


def of_data(facts: dict[str, Any]) -> Iterator[Caution]:
    noun = facts["noun"]
    if coded := facts.get("codes"):
        codes = sorted(set().union(*coded.values()))
        yield Caution(
            "Some numbers look like codes for no answer",
            f"The models read {listed(codes, 20)} as quantities, in {listed(coded, 3)}. "
            "No curve or counterfactual proposes them. To read them as gaps in every column, put this in the place of "
            "the same line in params.yaml, and build again:",
            line=f"missing: {yaml_text([*facts['missing'], *map(str, codes)])}",
        )
    ids = [own["name"] for own in facts.get("ids", ()) if own["predicts"]]
    if facts.get("order", {}).get("predicts"):
        yield Caution(
            "The order of the rows predicts the class",
            "That is harmless if the file is sorted. If it is in order of time, this report's random split flatters a "
            "model that is to predict the future."
            + f" The id {listed(ids)} predicts it too, unseen by any model."
            * bool(ids),
        )
    elif ids:
        yield Caution(
            f"The id {listed(ids)} predicts the class",
            "No model sees it, but the classes may have been collected apart, and other columns may show that.",
        )
    if facts["conflicting"] and facts["together"]:
        where = " They are listed in private-files.json, among the results." if noun == "image" else ""
        yield Caution(
            "Some copies have different classes",
            f"This is so in {counted(facts['conflicting'], 'set')} of equal {noun}s. Check their labels.{where}",
        )
    if tiny := facts["tiny"]:
        yield Caution(
            "Some classes are very small",
            f"Too few {noun}s are held out to trust the scores of {listed(tiny)}. The intervals allow for that.",
        )
