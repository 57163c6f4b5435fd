"""`claimbook detect`"""

import argparse
from typing import Any

from claimbook.cli.terminal import command, say, say_json
from claimbook.errors import ClaimbookError


def add(subparsers: Any) -> None:
    parser = command(
        subparsers,
        "detect",
        run,
        summary="say whether photographs carry an adversarial attack on VGG16",
        more="It downloads VGG16's weights on first use, and fails only if a file cannot be read.",
        examples="data/photos/coffee.png\nphotos/*.png --json",
    )
    parser.add_argument("images", nargs="+", metavar="IMAGE", help="used as it is if 224x224, and else resampled")


def run(arguments: argparse.Namespace) -> None:
    from claimbook.pipeline.extras import require_methods

    require_methods("claimbook detect")
    from claimbook.attack.shipped import detect

    answers, faults = [], []
    for found in detect(arguments.images):
        if isinstance(found, ClaimbookError):
            faults.append(str(found))
        elif arguments.json:
            answers.append(found)
        else:
            say(f"{'attacked' if found.attacked else 'passed':8}  {found.probability:.3f}  {found.file}")
    if arguments.json:
        say_json(answers)
    if faults:
        raise ClaimbookError("\nclaimbook: ".join(faults))
