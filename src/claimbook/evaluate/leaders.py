"""Which of several rivals is best on the same cases, with ties kept as ties."""

from collections.abc import Mapping

import numpy as np
from numpy.typing import ArrayLike
from scipy import stats

from claimbook.errors import ClaimbookError
from claimbook.evaluate.paired import holm

LEVEL = 0.05


def leaders(scores: Mapping[str, ArrayLike]) -> list[str]:
    """The rival of the highest mean, then each that a paired t-test with Holm's correction cannot tell from it."""
    cases = {name: np.asarray(own, dtype=float) for name, own in scores.items()}
    shapes = {own.shape for own in cases.values()}
    if len(shapes) > 1 or any(own.ndim != 1 or len(own) < 2 or not np.isfinite(own).all() for own in cases.values()):
        raise ClaimbookError("Each rival needs a finite score on each of the same two or more cases.")
    order = sorted(cases, key=lambda name: -cases[name].mean())
    chances = holm([_chance(cases[order[0]] - cases[name]) for name in order[1:]])
    return order[:1] + [name for name, chance in zip(order[1:], chances, strict=True) if chance >= LEVEL]


def _chance(gaps: np.ndarray) -> float:
    if np.ptp(gaps) < 1e-9:  # the t-test is undefined, or would test rounding error
        return float(abs(gaps[0]) < 1e-9)
    return float(stats.ttest_1samp(gaps, 0).pvalue)
