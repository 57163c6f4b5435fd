import platform

import psutil
import pytest

from claimbook.models.memory import recycled

SIZE = 2**26


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="other C libraries are left as they are")
def test_freed_memory_is_kept_inside_and_handed_back_afterwards():
    def held_after_freeing():
        bytearray(SIZE)
        return psutil.Process().memory_info().rss

    with recycled():
        kept = held_after_freeing()
    assert psutil.Process().memory_info().rss < kept - SIZE / 2
    assert held_after_freeing() < kept - SIZE / 2
