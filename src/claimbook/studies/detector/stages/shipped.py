"""The test figures of the detector that `claimbook detect` uses, so that every build's page can show them."""

from claimbook.attack.shipped import shipped
from claimbook.pipeline.results import MEASURES
from claimbook.pipeline.stage import Results, Stage, main


def run(_: Stage) -> Results:
    return {MEASURES: shipped()["measures"]}


if __name__ == "__main__":
    main(run)
