"""The one parallel map: over local processes, or over a Dask cluster when its scheduler's address is set.

Every job gets one thread, so that its result does not depend on how many workers or cores there are.
"""

import atexit
import gc
import os
import signal
import threading
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import as_completed
from typing import Any, TypeVar

import cloudpickle
import psutil
from joblib import cpu_count
from joblib.externals.loky import get_reusable_executor, process_executor
from joblib.externals.loky.process_executor import TerminatedWorkerError
from threadpoolctl import threadpool_limits

from claimbook.errors import ClaimbookError
from claimbook.pipeline.orphans import end_with

SCHEDULER = "CLAIMBOOK_SCHEDULER"
WORKERS = "CLAIMBOOK_WORKERS"
ONE_THREAD = dict.fromkeys(("OMP_NUM_THREADS", "MKL_NUM_THREADS", "OPENBLAS_NUM_THREADS", "NUMBA_NUM_THREADS"), "1")
CONNECT_SECONDS = 20
_BUSY = threading.Lock()  # global seeds belong to a process, so it runs one job at a time

Result = TypeVar("Result")


def spare_the_collector() -> None:
    """The libraries make millions of lasting objects. Searching them for garbage at exit would take over a second."""
    atexit.register(gc.freeze)
    # loky would take a later job's imports or data for a leak, and start its worker again.
    process_executor._MAX_MEMORY_LEAK_SIZE = 2**62


def _start_worker(parent: int) -> None:
    spare_the_collector()
    end_with(parent)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # at Ctrl-C the stage ends its workers


def local_workers(gigabytes: float) -> int:
    """As many as are asked for, or else as the cores and the free memory allow."""
    if (asked := os.environ.get(WORKERS)) is None:
        return max(1, min(cpu_count(), int(psutil.virtual_memory().available / (gigabytes * 2**30))))
    if not asked.isdecimal() or int(asked) < 1:
        raise ClaimbookError(f"{WORKERS} is {asked!r}, but must be a whole number of 1 or more.")
    return int(asked)


def finished(calls: Mapping[str, Callable[[], Result]], gigabytes: float) -> Iterator[tuple[str, Result]]:
    """Each named call's result, as it comes. One call holds up to `gigabytes` of memory."""
    if not calls:
        return
    address = os.environ.get(SCHEDULER)
    yield from _on_cluster(calls, address) if address else _on_processes(calls, local_workers(gigabytes))


def _on_processes(calls: Mapping[str, Callable[[], Result]], workers: int) -> Iterator[tuple[str, Result]]:
    # The pool outlives this map, so that a stage's next one does not wait for the libraries to load again.
    pool = get_reusable_executor(
        min(workers, len(calls)), timeout=60, initializer=_start_worker, initargs=(os.getpid(),), env=ONE_THREAD
    )
    waiting = {pool.submit(call): name for name, call in calls.items()}
    try:
        for future in as_completed(waiting):
            result = future.result()
            yield waiting.pop(future), result
    except TerminatedWorkerError as error:
        raise ClaimbookError(
            f"a worker process was killed, perhaps for lack of memory. Set {WORKERS} to fewer than {workers}."
        ) from error
    finally:
        if waiting:
            pool.shutdown(kill_workers=True)


def _on_one_thread(packed: bytes) -> Any:
    """Run a call on a Dask worker. It is unpacked here, since a library counts its threads as it loads."""
    with _BUSY:
        os.environ.update(ONE_THREAD)
        call = cloudpickle.loads(packed)
        with threadpool_limits(1):
            return call()


def _on_cluster(calls: Mapping[str, Callable[[], Result]], address: str) -> Iterator[tuple[str, Result]]:
    try:
        import distributed
    except ModuleNotFoundError as error:
        raise ClaimbookError(f"{SCHEDULER} is set, but Dask comes with claimbook's extra `methods`.") from error

    try:
        client = distributed.Client(address, timeout=CONNECT_SECONDS)
    except (OSError, ValueError) as error:
        raise ClaimbookError(f"{SCHEDULER} is {address}, but no Dask scheduler answers there: {error}") from error
    with client:
        waiting: dict[Any, str] = {
            client.submit(_on_one_thread, cloudpickle.dumps(call), pure=False): name for name, call in calls.items()
        }
        for future in distributed.as_completed(list(waiting)):
            result = future.result()
            yield waiting.pop(future), result
            future.release()
