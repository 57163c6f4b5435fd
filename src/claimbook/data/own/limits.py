"""The most that the readers take."""

from claimbook.errors import ClaimbookError

LIMITS = {
    "bytes": 1_000_000_000,
    "rows": 2_000_000,
    "columns": 2_000,
    "cells": 50_000_000,
    "classes": 200,
    "files": 200_000,
    "pixels": 150_000_000,
    "values": 1_000_000_000,
}


def within(limit: str, count: int, holder: object, remedy: str) -> None:
    if count > LIMITS[limit]:
        raise ClaimbookError(f"{holder} has more than the limit of {LIMITS[limit]:,} {limit}. {remedy}")


def table_within(rows: int, columns: int, holder: object) -> None:
    within("columns", columns, holder, "Keep only the columns that matter.")
    within("rows", rows, holder, "Use a sample of its rows.")
    within("cells", rows * columns, holder, "Use a sample of its rows, or fewer columns.")
