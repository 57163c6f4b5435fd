"""Memory that one training step frees, kept for the next.

glibc hands large blocks back to the system at once, so every step would wait for fresh pages of zeros. On the
processor that is up to half of a convolutional network's time.
"""

import ctypes
import platform
from collections.abc import Iterator
from contextlib import contextmanager

TRIM_THRESHOLD, MMAP_THRESHOLD, MMAP_MAX = -1, -3, -4  # the numbers of mallopt(3)
KEEPING = {MMAP_MAX: 0, TRIM_THRESHOLD: -1}
USUAL = {MMAP_MAX: 2**16, MMAP_THRESHOLD: 2**25, TRIM_THRESHOLD: 2**26}
"""glibc's settings cannot be read. These are the highest to which it would raise them by itself."""


@contextmanager
def recycled() -> Iterator[None]:
    if platform.libc_ver()[0] != "glibc":
        yield
        return
    glibc = ctypes.CDLL(None)
    for setting in KEEPING.items():
        glibc.mallopt(*setting)
    try:
        yield
    finally:
        for setting in USUAL.items():
            glibc.mallopt(*setting)
        glibc.malloc_trim(0)
