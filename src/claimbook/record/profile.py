"""Which run `make site` publishes. It prints Quarto's profile for a whole record, and otherwise nothing."""

import sys

from claimbook.errors import plain_errors
from claimbook.record.format import PROFILE, Record, exists

if __name__ == "__main__":
    with plain_errors():
        if exists():
            record = Record()
            if record.waiting:
                lack = f"{len(record.waiting)} of its {len(record.planned)} stages"
                print(f"The record still lacks {lack}, so the site shows a build of this folder.", file=sys.stderr)
            else:
                print(PROFILE)
