import subprocess
import sys

import psutil

STAGE = """
import os, time
from claimbook.pipeline import workers
def job():
    print(os.getpid(), flush=True)
    time.sleep(600)
list(workers.finished({"job": job}, 0.1))
"""


def test_a_busy_worker_ends_when_its_stage_is_killed():
    with subprocess.Popen([sys.executable, "-c", STAGE], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as stage:
        worker = psutil.Process(int(stage.stdout.readline()))
        stage.kill()
        try:
            stage.communicate(timeout=30)  # the pipe closes only when all that hold it have ended
        except subprocess.TimeoutExpired:
            worker.kill()
            raise
