import os
import signal
import time
from functools import partial

import numpy as np
import pytest
from threadpoolctl import threadpool_info

from claimbook.errors import ClaimbookError
from claimbook.pipeline import workers


def finished(calls):
    return dict(workers.finished(calls, gigabytes=0.1))


def test_results_are_the_same_on_any_number_of_workers_and_each_has_one_thread(monkeypatch):
    def product(seed):
        matrix = np.random.default_rng(seed).normal(size=(300, 300))
        return (matrix @ matrix).tobytes(), {pool["num_threads"] for pool in threadpool_info()}, os.getpid()

    found = []
    for count in ("1", "3"):
        monkeypatch.setenv(workers.WORKERS, count)
        found.append(finished({str(seed): partial(product, seed) for seed in range(6)}))
    one, three = ({name: result[:2] for name, result in results.items()} for results in found)
    assert one == three
    assert len({result[0] for result in one.values()}) == 6
    assert {threads for result in one.values() for threads in result[1]} == {1}
    assert os.getpid() not in {result[2] for results in found for result in results.values()}


def test_a_failed_job_stops_the_others_and_the_next_map_works(monkeypatch):
    monkeypatch.setenv(workers.WORKERS, "2")
    with pytest.raises(ZeroDivisionError):
        finished({"endless": partial(time.sleep, 10_000), "bad": lambda: 1 / 0})
    assert finished({"good": lambda: 1}) == {"good": 1}


def test_a_killed_worker_names_the_remedy():
    with pytest.raises(ClaimbookError, match=f"killed.*{workers.WORKERS}"):
        finished({"killed": lambda: os.kill(os.getpid(), signal.SIGKILL)})


def test_large_jobs_get_fewer_workers(monkeypatch):
    monkeypatch.delenv(workers.WORKERS, raising=False)
    monkeypatch.setattr(workers, "cpu_count", lambda: 64)
    assert workers.local_workers(gigabytes=0.001) == 64
    assert workers.local_workers(gigabytes=1e6) == 1


@pytest.mark.parametrize("count", ["0", "-1", "two", "1.5", ""])
def test_a_bad_number_of_workers_is_named(monkeypatch, count):
    monkeypatch.setenv(workers.WORKERS, count)
    with pytest.raises(ClaimbookError, match="whole number"):
        finished({"job": int})
