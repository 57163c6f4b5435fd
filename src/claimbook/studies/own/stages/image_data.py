"""Read, split and check the images."""

from collections import Counter

from claimbook.data.own.words import Note, counted
from claimbook.evaluate.data_checks import check_images
from claimbook.pipeline.stage import Results, Stage, main
from claimbook.studies.own.image_data import split_images
from claimbook.studies.own.sides import described, packed
from claimbook.studies.own.source import PIN, unchanged


def run(stage: Stage) -> Results:
    with unchanged(stage) as source:
        found = split_images(source, stage.params)
    images, sides = found.images, found.sides
    for note in images.notes:
        print(note.text)
    checks = check_images(images, found.copies, sides.held_out)
    used = sides.at_most(stage.params["rows"], images.y)
    x = {name: images.pixels[side] for name, side in used._asdict().items()}

    # A file's name is an id, and an error's text can hold it too.
    reasons = Counter(reason.partition(" (")[0] for reason in images.skipped.values())
    notes = [note for note in images.notes if note.topic != "left out"]
    notes += [Note("left out", f"Left out as {why}: {counted(count, 'file')}.") for why, count in reasons.items()]
    facts = described(images.y, sides, used, checks.balance, checks.near) | {
        "noun": "image",
        "sha256": stage.read(PIN)["sha256"],
        "together": stage.params["split"]["copies"] != "apart",
        "size": {"accuracy": checks.size.accuracy, "predicts": checks.size.predicts},
        "notes": notes,
    }
    names = {"exact": checks.exact.sets, "near": checks.near.sets, "conflicting": checks.near.conflicting}
    files = {kind: [[images.files[i] for i in own] for own in sets] for kind, sets in names.items()}
    return {
        "measures.json": {"giveaways": int(checks.size.predicts), "crossing": sides.crossing(found.groups)},
        "private-facts.json": facts,
        "private-files.json": files | {"skipped": images.skipped},
        "private-rows.npz": packed(x, images.y, found.groups, used),
    }


if __name__ == "__main__":
    main(run)
