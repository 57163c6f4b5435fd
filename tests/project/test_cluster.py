"""A real Dask scheduler on the loopback interface, and workers that each have a folder of their own."""

import json
import os
import shutil
import signal
import socket
import subprocess
import time
from pathlib import Path

import pytest

pytestmark = pytest.mark.e2e

DRAWS = """
import os
import signal
from pathlib import Path

import numpy as np

from claimbook.pipeline.stage import main


def draw(seed):
    with open("jobs.log", "a") as log:
        print(seed, file=log)
    if Path("doomed").exists() and len(Path("jobs.log").read_text().split()) == 2:
        os.kill(os.getpid(), signal.SIGKILL)
    matrix = np.random.default_rng(seed).normal(size=(600, 600))
    return {"sum": np.linalg.matrix_power(matrix, 4).sum()}


def run(stage):
    found = stage.map(draw, {str(seed): {"seed": seed} for seed in range(12)})
    return {"squares.json": [job["sum"] for job in found.values()]}


if __name__ == "__main__":
    main(run)
"""
RESULT = "results/quick-sample/toy/squares/squares.json"


@pytest.fixture
def cluster(toy, tmp_path):
    """The scheduler's address, and the folders of its two workers."""
    (toy / "toy/squares.py").write_text(DRAWS)
    started, contact = [], tmp_path / "scheduler.json"

    def start(folder, *command):
        env = toy.env | {"PYTHONPATH": toy.env["PYTHONPATH"].replace(str(toy.folder), str(folder))}
        local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        started.append(subprocess.Popen(["dask", *command, *local], cwd=folder, env=env, start_new_session=True))

    try:
        start(tmp_path, "scheduler", "--port", "0", "--scheduler-file", str(contact))
        for _ in range(600):
            if contact.exists() and contact.read_text().rstrip().endswith("}"):
                break
            time.sleep(0.1)
        address = json.loads(contact.read_text())["address"]
        clone = shutil.ignore_patterns("results", ".cache", ".dvc", ".git")
        folders = [Path(shutil.copytree(toy.folder, tmp_path / name, ignore=clone)) for name in ("first", "second")]
        for folder in folders:
            start(folder, "worker", address, "--nthreads", "1", "--no-nanny")
        from distributed import Client

        with Client(address) as client:
            client.wait_for_workers(2, timeout=120)
        yield address, folders
    finally:
        for process in started:
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()


def test_a_cluster_that_loses_a_worker_gives_the_bytes_of_local_processes(toy, cluster):
    address, (first, second) = cluster
    (first / "doomed").touch()
    assert "squares" in toy.repro(CLAIMBOOK_SCHEDULER=address)
    on_cluster = (toy / RESULT).read_bytes()
    assert not (toy / "jobs.log").exists()
    begun, survived = ((folder / "jobs.log").read_text().split() for folder in (first, second))
    assert len(begun) == 2
    assert begun[1] in survived  # the job in hand when the worker died
    assert not any((folder / name).exists() for folder in (first, second) for name in ("results", ".cache"))

    for count in ("1", "2"):
        shutil.rmtree(toy / ".cache")
        toy.repro("--force", CLAIMBOOK_WORKERS=count)
        assert (toy / RESULT).read_bytes() == on_cluster
    assert len((toy / "jobs.log").read_text().split()) == 24


def test_a_worker_with_other_code_is_refused(toy, cluster):
    address, folders = cluster
    for folder in folders:
        (folder / "toy/squares.py").write_text(DRAWS + "# an older version\n")
    assert "a Dask worker has other code" in toy.run("dvc repro", fails=True, CLAIMBOOK_SCHEDULER=address)
    assert not (toy / RESULT).exists()


def test_an_absent_scheduler_is_named(monkeypatch):
    from claimbook.errors import ClaimbookError
    from claimbook.pipeline import workers

    with socket.socket() as held:  # ours, and not listening
        held.bind(("127.0.0.1", 0))
        monkeypatch.setenv(workers.SCHEDULER, f"tcp://127.0.0.1:{held.getsockname()[1]}")
        monkeypatch.setattr(workers, "CONNECT_SECONDS", 1)
        with pytest.raises(ClaimbookError, match="no Dask scheduler answers"):
            dict(workers.finished({"job": int}, gigabytes=1))
