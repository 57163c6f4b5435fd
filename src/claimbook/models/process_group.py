"""One call run in several processes that form a torch process group, on this machine.

Lightning's own launchers run the caller's script again, or need a guarded `__main__` and a parent that may have
children. These are fresh interpreters, so a notebook, a plain script and a stage's worker can all start them.
"""

import os
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import cloudpickle
import torch

from claimbook.errors import ClaimbookError
from claimbook.files import atomic
from claimbook.models.device import device

LOOPBACK = "lo0" if sys.platform == "darwin" else "lo"


def on_ranks(call: Callable[[], Any], count: int) -> Any:
    """What `call` returns in the first of `count` processes: tensors and plain values. If one fails, all are ended."""
    if device().type == "cuda" and count > (found := torch.cuda.device_count()):
        raise ClaimbookError(f"The option devices is {count}, but torch finds {found} GPU(s) here.")
    shared = {
        "PYTHONPATH": os.pathsep.join(sys.path),
        "OMP_NUM_THREADS": str(max(1, torch.get_num_threads() // count)),
        "GLOO_SOCKET_IFNAME": LOOPBACK,
        "NCCL_SOCKET_IFNAME": LOOPBACK,
        "WORLD_SIZE": str(count),
        "NODE_RANK": "0",
        "GROUP_RANK": "0",
    }
    with tempfile.TemporaryDirectory() as scratch, ExitStack() as running:
        folder, ranks = Path(scratch), []
        with (folder / "call").open("wb") as file:
            cloudpickle.dump(call, file)
        for rank in map(str, range(count)):
            env = os.environ | shared | {"RANK": rank, "LOCAL_RANK": rank}
            ranks.append(subprocess.Popen([sys.executable, "-m", __name__, scratch], env=env, stdin=subprocess.PIPE))
            running.enter_context(ranks[-1])
            running.callback(ranks[-1].kill)
        while None in (ends := [process.poll() for process in ranks]) and not any(ends):
            time.sleep(0.1)
        for error in folder.glob("error-*"):
            raise ClaimbookError(error.read_text(encoding="utf-8"))
        if any(ends):
            raise ClaimbookError(f"One of {count} training processes ended with status {next(filter(None, ends))}.")
        return torch.load(folder / "result", map_location="cpu", weights_only=True)


def _end_with_parent() -> None:
    os.read(sys.stdin.fileno(), 1)  # The pipe closes however the parent ends.
    os._exit(1)


def _serve(folder: Path) -> None:
    threading.Thread(target=_end_with_parent, daemon=True).start()
    rank, count, cuda = int(os.environ["RANK"]), int(os.environ["WORLD_SIZE"]), device().type == "cuda"
    if cuda:
        torch.cuda.set_device(rank)
    # They meet through a file, so that no port need be free, and two runs never find each other.
    meeting = (folder / "meeting").as_uri()
    torch.distributed.init_process_group("nccl" if cuda else "gloo", meeting, rank=rank, world_size=count)
    try:
        with (folder / "call").open("rb") as file:
            result = cloudpickle.load(file)()
    except ClaimbookError as error:
        with atomic(folder / f"error-{rank}") as draft:
            draft.write_text(str(error), encoding="utf-8")
        sys.exit(1)
    if rank == 0:
        torch.save(result, folder / "result")
    torch.distributed.destroy_process_group()


if __name__ == "__main__":
    _serve(Path(sys.argv[1]))
