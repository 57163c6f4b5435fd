"""All sets together: the advice, and whether one method leads everywhere."""

import pandas as pd

from claimbook.explain.local import METHODS
from claimbook.pipeline.results import MEASURES
from claimbook.pipeline.stage import Results, Stage, main

GATHERED = (".use", ".cost", ".ties", ".calls", ".given")  # for the tables that show all sets


def contests(table: pd.DataFrame) -> Results:
    """A contest is a set and a measure. A method leads one if it is the best there or tied with the best."""
    led = table[table.leads]
    count, wins = len(led.groupby(["set", "measure"])), led.method.value_counts()
    faithful = led[led.measure == "faithfulness"].method.value_counts()
    entered = table.groupby("method").set.nunique().reindex(faithful.index)

    def labels(chosen: pd.Series) -> str:
        return ", ".join(method.label for name, method in METHODS.items() if chosen.get(name, False)) or "None"

    return {
        "contests": count,
        "most_led": wins.max(),
        "most_leading": labels(wins == wins.max()),
        "always_leading": (wins == count).sum(),
        "sets": table.set.nunique(),
        "most_faithful_led": faithful.max(),
        "most_faithful_leading": labels(faithful == faithful.max()),
        "faithful_where_supported": labels(faithful == entered),
        "always_faithful": (faithful == table.set.nunique()).sum(),
    }


def run(stage: Stage) -> Results:
    found = stage.read(f"scores/{MEASURES}") | stage.read(f"brain/{MEASURES}")
    # A stand-in that repeats the lesions would count their contests twice.
    parts = ["scores"] if stage.read("brain-data.json")["data"] == "sample" else ["scores", "brain"]
    table = pd.concat(stage.read(f"{part}/table.csv") for part in parts)
    gathered = {name: value for name, value in found.items() if name.endswith(GATHERED)}
    return {MEASURES: gathered | contests(table), "table.csv": table}


if __name__ == "__main__":
    main(run)
