"""Numbers that stand for no answer, as surveys and credit files write it."""

import numpy as np
from numpy.typing import ArrayLike

NINES = [-99, -999, -9999, -99999]
BELOW = [-7, -8, -9, -77, -88, -97, -98, -888, -997, -998, *NINES]
ABOVE = [999, 9999, 99999, 999999]
APART = 3  # times the size of the furthest ordinary value


def likely_codes(values: ArrayLike) -> list[int]:
    """A column's only negative values, if all are such as −9 or −99, and a run of nines that lies far from the rest."""
    distinct = np.unique(np.asarray(values, float))
    coded = np.isin(distinct, BELOW + ABOVE)
    if not len(rest := distinct[~coded & ~np.isnan(distinct)]):
        return []
    found = distinct[coded]
    far = np.isin(found, NINES + ABOVE) & (np.abs(found) > APART * np.abs(rest).max())
    return found[far | ((found < 0) & (rest.min() >= 0))].astype(int).tolist()
